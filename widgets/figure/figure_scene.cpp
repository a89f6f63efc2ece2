#include "widgets/figure/figure_scene.h"

#include "widgets/figure/mark_painter.h"
#include "widgets/figure/panel_chart.h"
#include "widgets/figure/panel_frame.h"

#include <QPainter>

namespace chronoscope::widgets {
namespace {

constexpr double pageMargin = 6;

} // namespace

FigureScene::FigureScene(figure::Figure figure, QSizeF size, FigureStyle look)
    : QGraphicsScene(QRectF({}, size)), figure_(std::move(figure)), style_(std::move(look)),
      legend_(figure_.legend, size.width() - 2 * pageMargin, style_) {
    setItemIndexMethod(NoIndex);
    setBackgroundBrush(style_.background);
    layOut(sceneRect().adjusted(pageMargin, pageMargin, -pageMargin, -2 * pageMargin - legend_.height()));
    for (std::size_t i = 0; i < geometries_.size(); ++i) {
        addChart(*this, figure_.panels[i], geometries_[i], style_);
    }
}

/// Plot areas are of one size and line up, whatever their frames need.
void FigureScene::layOut(const QRectF& area) {
    constexpr double smallestPlot = 20;
    const int count = static_cast<int>(figure_.panels.size());
    const int columns = figure_.columns;
    const int rows = (count + columns - 1) / columns;
    std::vector<double> lefts(columns);
    std::vector<QMarginsF> ofRow(rows);
    double right = 0;
    for (int i = 0; i < count; ++i) {
        const QMarginsF margins =
            frameMargins(figure_.panels[i], {area.width() / columns, area.height() / rows}, style_);
        lefts[i % columns] = std::max(lefts[i % columns], margins.left());
        right = std::max(right, margins.right());
        ofRow[i / columns].setTop(std::max(ofRow[i / columns].top(), margins.top()));
        ofRow[i / columns].setBottom(std::max(ofRow[i / columns].bottom(), margins.bottom()));
    }
    QSizeF room = area.size();
    for (const double left : lefts) {
        room.rwidth() -= left + right;
    }
    for (const QMarginsF& margins : ofRow) {
        room.rheight() -= margins.top() + margins.bottom();
    }
    const QSizeF plot = QSizeF(room.width() / columns, room.height() / rows).expandedTo({smallestPlot, smallestPlot});

    for (int i = 0; i < count; ++i) {
        const QMarginsF margins = ofRow[i / columns] + QMarginsF(lefts[i % columns], 0, right, 0);
        const QPointF corner(i % columns == 0 ? area.left() : cells_.back().right(),
                             i < columns ? area.top() : cells_[i - columns].bottom());
        cells_.emplace_back(corner, plot.grownBy(margins));
        geometries_.push_back(geometryIn(figure_.panels[i], cells_.back() - margins));
    }
}

void FigureScene::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    for (std::size_t i = 0; i < geometries_.size(); ++i) {
        paintFrame(*painter, figure_.panels[i], cells_[i], geometries_[i], style_);
        paintMarks(*painter, figure_.panels[i], geometries_[i], figure_.highlighted, style_);
    }
    legend_.paint(*painter, {pageMargin, height() - pageMargin - legend_.height()}, style_);
}

std::vector<FigureScene::Hit> FigureScene::points() const {
    std::vector<Hit> hits;
    for (std::size_t i = 0; i < geometries_.size(); ++i) {
        for (const figure::Mark& mark : figure_.panels[i].marks) {
            const auto* cloud = std::get_if<figure::Points>(&mark);
            if (cloud == nullptr) {
                continue;
            }
            for (const figure::Point& point : cloud->points) {
                if (!point.name.empty() && geometries_[i].shows(point.x, point.y)) {
                    hits.push_back({&point, cloud->subject, geometries_[i].toScene(point.x, point.y)});
                }
            }
        }
    }
    return hits;
}

QPointF FigureScene::spanPosition(std::size_t panel, double x) const {
    return {geometries_[panel].toScene(x, 0).x(),
            spanBar(figure_.panels[panel], cells_[panel], geometries_[panel]).center().y()};
}

double FigureScene::roundedXAt(std::size_t panel, QPointF position) const {
    const PanelGeometry& geometry = geometries_[panel];
    const double share = std::clamp((position.x() - geometry.plot.left()) / geometry.plot.width(), 0.0, 1.0);
    const double stepsPerUnit = std::pow(10, std::ceil(-std::log10(geometry.x.range.width() / 60)));
    return std::round(std::lerp(geometry.x.range.min, geometry.x.range.max, share) * stepsPerUnit) / stepsPerUnit;
}

std::optional<FigureScene::SpanHit> FigureScene::spanAt(QPointF position) const {
    constexpr double reach = 5;
    for (std::size_t panel = 0; panel < geometries_.size(); ++panel) {
        const auto& spans = figure_.panels[panel].spans;
        const QRectF bar = spanBar(figure_.panels[panel], cells_[panel], geometries_[panel]);
        for (std::size_t i = 0; i < spans.size() && bar.contains(position); ++i) {
            const double pastStart = position.x() - spanPosition(panel, spans[i].start).x();
            const double pastEnd = position.x() - spanPosition(panel, spans[i].end).x();
            if (pastStart >= -reach && pastEnd <= reach) {
                const auto side = std::abs(pastEnd) < std::abs(pastStart) ? Phases::Side::End : Phases::Side::Start;
                const bool onBoundary = std::min(std::abs(pastEnd), std::abs(pastStart)) <= reach;
                return SpanHit{panel, i, onBoundary ? std::optional(side) : std::nullopt, roundedXAt(panel, position)};
            }
        }
    }
    return std::nullopt;
}

std::optional<FigureScene::Hit> FigureScene::pointNear(QPointF position) const {
    constexpr double reach = 9;
    const auto distance = [&](const Hit& hit) { return QLineF(hit.position, position).length(); };
    const std::vector<Hit> hits = points();
    const auto nearest = std::ranges::min_element(hits, {}, distance);
    return nearest != hits.end() && distance(*nearest) <= reach ? std::optional(*nearest) : std::nullopt;
}

} // namespace chronoscope::widgets
