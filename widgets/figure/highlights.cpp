#include "widgets/figure/highlights.h"

#include "widgets/figure/point_painter.h"

#include <QPainter>

#include <unordered_set>

namespace chronoscope::widgets {
namespace {

struct Ring {
    QPointF centre;
    double radius = 0;
    const std::string* name = nullptr;
};

std::unordered_set<std::string_view> selectedOf(const figure::Figure& figure, Subject subject) {
    const std::vector<std::string>& names = figure.highlighted.of(subject);
    return {names.begin(), subject == Subject::None ? names.begin() : names.end()};
}

/// The nearest place round the ring that lies in the plot and is free.
std::optional<QRectF> freePlace(const Ring& ring, QSizeF size, const QRectF& plot, const QList<QRectF>& taken) {
    const double inwards = ring.centre.x() < plot.center().x() ? 1 : -1;
    for (const double gap : {0, 12, 26, 42}) {
        for (const QPointF way : {QPointF(1, -1), {1, 1}, {1, 0}, {-1, -1}, {-1, 1}, {-1, 0}, {0, -1}, {0, 1}}) {
            const double reach = ring.radius + gap + 0.5;
            QRectF box({}, size);
            box.moveCenter(ring.centre + QPointF(inwards * way.x() * (size.width() / 2 + reach),
                                                 way.y() * (size.height() / 2 + (way.x() == 0 ? reach : 0.6 * reach))));
            if (plot.contains(box) &&
                std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); })) {
                return box;
            }
        }
    }
    return std::nullopt;
}

void paintNames(QPainter& painter, const figure::Figure& figure, const std::vector<Ring>& rings, const QRectF& plot,
                const FigureStyle& style) {
    painter.setFont(style.font(FigureStyle::smallTextSize));
    const QFontMetricsF metrics(painter.font());
    QList<QRectF> taken;
    for (const Ring& ring : rings) {
        taken << QRectF(ring.centre, QSizeF()).marginsAdded(QMarginsF() + ring.radius - 1);
    }
    for (const Ring& ring : rings) {
        const QString name = shownName(figure, *ring.name);
        const auto box = freePlace(ring, {metrics.horizontalAdvance(name) + 4, metrics.height()}, plot, taken);
        if (!box) {
            continue;
        }
        taken << *box;
        QLineF leader({std::clamp(ring.centre.x(), box->left(), box->right()),
                       std::clamp(ring.centre.y(), box->top(), box->bottom())},
                      ring.centre);
        painter.setPen(QPen(style.ink, 0.6));
        if (leader.length() > ring.radius + 6) {
            leader.setLength(leader.length() - ring.radius);
            painter.drawLine(leader);
        }
        painter.fillRect(*box, style.background);
        painter.drawText(*box, Qt::AlignCenter | Qt::TextDontClip, name);
    }
}

void paintNotches(QPainter& painter, const figure::Figure& figure, const figure::HeatMap& map,
                  const PanelGeometry& geometry) {
    const auto selected = selectedOf(figure, map.subject);
    for (std::size_t row = 0; !selected.empty() && row < map.rowNames.size(); ++row) {
        const auto y = static_cast<double>(map.rowNames.size() - 1 - row);
        if (selected.contains(map.rowNames[row]) && geometry.shows(geometry.x.range.max, y)) {
            const QPointF edge = geometry.toScene(geometry.x.range.max, y);
            painter.drawLine(edge + QPointF(2, 0), edge + QPointF(9, 0));
        }
    }
}

} // namespace

QString shownName(const figure::Figure& figure, const std::string& name) {
    return QString::fromStdString(figure.symbols && figure.symbols->contains(name) ? figure.symbols->at(name) : name);
}

void paintHighlights(QPainter& painter, const figure::Figure& figure, const figure::Panel& panel,
                     const PanelGeometry& geometry, const FigureStyle& style) {
    constexpr std::size_t mostNames = 25;
    constexpr std::size_t mostRings = 300;
    painter.setPen(QPen(style.ink, 1.3));
    painter.setBrush(Qt::NoBrush);
    if (std::ranges::contains(figure.highlighted.items, panel.item)) {
        painter.drawRect(geometry.plot);
    }
    std::vector<Ring> rings;
    for (const figure::Mark& mark : panel.marks) {
        if (const auto* points = std::get_if<figure::Points>(&mark)) {
            const auto selected = selectedOf(figure, points->subject);
            for (const figure::Point& point : points->points) {
                if (!selected.empty() && selected.contains(point.name) && geometry.shows(point.x, point.y)) {
                    rings.push_back(
                        {geometry.toScene(point.x, point.y), radiusOf(points->size, geometry.plot) + 3.5, &point.name});
                }
            }
        } else if (const auto* boxes = std::get_if<figure::Boxes>(&mark)) {
            const auto selected = selectedOf(figure, boxes->subject);
            for (const figure::Box& box : boxes->boxes) {
                if (const QRectF area = geometry.boxIn(box.x, box.y); selected.contains(box.name) && !area.isEmpty()) {
                    painter.drawRect(area);
                }
            }
        } else if (const auto* map = std::get_if<figure::HeatMap>(&mark)) {
            paintNotches(painter, figure, *map, geometry);
        }
    }
    if (rings.size() > mostRings) { // So many rings would be a blot.
        figure::Points dots{.size = figure::Points::Size::Tiny};
        for (const Ring& ring : rings) {
            dots.points.push_back({geometry.toData(ring.centre).x(), geometry.toData(ring.centre).y()});
        }
        paintPoints(painter, dots, geometry, style);
        return;
    }
    for (const Ring& ring : rings) {
        painter.drawEllipse(ring.centre, ring.radius, ring.radius);
    }
    if (rings.size() <= mostNames) {
        paintNames(painter, figure, rings, geometry.plot, style);
    }
}

} // namespace chronoscope::widgets
