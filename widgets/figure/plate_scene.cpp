#include "widgets/figure/plate_scene.h"

#include <QPainter>
#include <QScopeGuard>

namespace chronoscope::widgets {

PlateScene::PlateScene(const figure::Plate& plate, FigureStyle look) : plate_(plate), style_(std::move(look)) {
    constexpr double pointsPerMillimetre = 72 / 25.4;
    constexpr double letterRoom = 12;
    size_ = QSizeF(plate.page.width, plate.page.height) * pointsPerMillimetre * FigureStyle::textSize /
            plate.page.textPoints;
    style_.families.prepend(QString::fromStdString(plate.page.font));
    style_.families.removeDuplicates();

    // A row is as high as the most rows of panels in it need.
    std::vector<QRect> places;
    std::vector<int> heights;
    int column = plate.columns;
    for (const auto& [figure, columns] : plate.cells) {
        const int span = std::clamp(columns, 1, plate.columns);
        if (column + span > plate.columns) {
            column = 0;
            heights.push_back(1);
        }
        places.emplace_back(std::exchange(column, column + span), static_cast<int>(heights.size()) - 1, span, 1);
        heights.back() =
            std::max(heights.back(), (static_cast<int>(figure.panels.size()) + figure.columns - 1) / figure.columns);
    }
    std::vector<double> tops{0};
    for (const int height : heights) {
        tops.push_back(tops.back() + 0.55 + 0.45 * height);
    }
    for (std::size_t i = 0; i < places.size(); ++i) {
        const QRect& place = places[i];
        const double perColumn = size_.width() / plate.columns;
        const double perRow = size_.height() / tops.back();
        cells_.emplace_back(QPointF(place.x() * perColumn, tops[place.y()] * perRow),
                            QPointF((place.x() + place.width()) * perColumn, tops[place.y() + 1] * perRow));
        const QRectF area = cells_.back().adjusted(5, plate.letterOf(i).empty() ? 5 : 5 + letterRoom, -5, -5);
        figures_.push_back(std::make_unique<FigureScene>(plate.cells[i].figure, area, style_));
    }
    alignAxes();
}

/// A margin does not follow one that long names or a legend have made far wider: its plot would shrink to no purpose.
void PlateScene::alignAxes() {
    std::vector<QMarginsF> own;
    std::ranges::transform(figures_, std::back_inserter(own), &FigureScene::margins);
    for (std::size_t i = 0; i < figures_.size() && figures_.size() > 1; ++i) {
        const auto shared = [&](qreal (QRectF::*edge)() const, qreal (QMarginsF::*margin)() const, double reach) {
            double widest = 0;
            for (std::size_t other = 0; other < own.size(); ++other) {
                if (qFuzzyCompare((cells_[i].*edge)() + 1, (cells_[other].*edge)() + 1) &&
                    (own[other].*margin)() <= (own[i].*margin)() + reach) {
                    widest = std::max(widest, (own[other].*margin)());
                }
            }
            return widest;
        };
        const auto& panels = plate_.cells[i].figure.panels;
        if (!std::ranges::all_of(panels, &figure::Panel::isDiagram)) {
            figures_[i]->widenMargins(
                {shared(&QRectF::left, &QMarginsF::left, 45), shared(&QRectF::top, &QMarginsF::top, 90),
                 shared(&QRectF::right, &QMarginsF::right, 30), shared(&QRectF::bottom, &QMarginsF::bottom, 90)});
        }
    }
}

void PlateScene::paint(QPainter& painter, const QRectF& target) const {
    constexpr int letterSize = 14;
    painter.save();
    const auto restore = qScopeGuard([&] { painter.restore(); }); // Painting may be cancelled.
    painter.fillRect(target, style_.background);
    painter.translate(target.topLeft());
    painter.scale(target.width() / size_.width(), target.height() / size_.height());
    for (std::size_t i = 0; i < figures_.size(); ++i) {
        figures_[i]->paint(painter);
        painter.setPen(style_.ink);
        painter.setFont(style_.font(letterSize, QFont::Bold));
        painter.drawText(cells_[i].adjusted(4, 2, 0, 0), Qt::AlignLeft | Qt::AlignTop | Qt::TextDontClip,
                         QString::fromStdString(plate_.letterOf(i)));
    }
}

} // namespace chronoscope::widgets
