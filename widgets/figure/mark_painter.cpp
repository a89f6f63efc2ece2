#include "widgets/figure/mark_painter.h"

#include <QPainter>

#include <unordered_set>

namespace chronoscope::widgets {
namespace {

constexpr double tinyRadius = 1.7;

double radiusOf(figure::Points::Size size) {
    constexpr std::array radii{tinyRadius, 3.0, 3.8};
    return radii[static_cast<std::size_t>(size)];
}

void paintSegments(QPainter& painter, const figure::Segments& segments, const PanelGeometry& geometry,
                   const FigureStyle& style) {
    const auto within = [&](double x, double y) {
        return geometry.toScene(std::clamp(x, geometry.x.range.min, geometry.x.range.max),
                                std::clamp(y, geometry.y.range.min, geometry.y.range.max));
    };
    for (const figure::Segment& segment : segments.segments) {
        if (std::isfinite(segment.x0 + segment.y0 + segment.x1 + segment.y1)) {
            painter.setPen(QPen(style.tint(segment.colour, 0.6F), FigureStyle::lineWidth, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(within(segment.x0, segment.y0), within(segment.x1, segment.y1));
        }
    }
}

void paintPoints(QPainter& painter, const figure::Points& points, const PanelGeometry& geometry,
                 const FigureStyle& style) {
    for (const figure::Point& point : points.points) {
        if (geometry.shows(point.x, point.y)) {
            paintSymbol(painter, geometry.toScene(point.x, point.y), radiusOf(points.size), point.shape, point.colour,
                        style);
        }
    }
}

void paintBoxes(QPainter& painter, const figure::Boxes& boxes, const PanelGeometry& geometry,
                const FigureStyle& style) {
    // Neighbouring cells overlap a little, or smoothing would leave pale seams between them.
    constexpr double overlap = 0.25;
    for (const figure::Box& box : boxes.boxes) {
        const QRectF area(geometry.toScene(box.x.min, box.y.max), geometry.toScene(box.x.max, box.y.min));
        if (!area.isEmpty()) {
            painter.fillRect(area.adjusted(-overlap, -overlap, overlap, overlap) & geometry.plot,
                             style.colour(box.colour));
        }
    }
}

void paintLabels(QPainter& painter, const figure::Labels& labels, const PanelGeometry& geometry,
                 const FigureStyle& style) {
    painter.setPen(style.ink);
    painter.setFont(style.font(FigureStyle::textSize + 1));
    for (const figure::Label& label : labels.labels) {
        painter.drawText(QRectF(geometry.toScene(label.x, label.y) - QPointF(50, 10), QSizeF(100, 20)),
                         Qt::AlignCenter | Qt::TextDontClip, QString::fromStdString(label.text));
    }
}

/// Puts the name beside the ring, on the side with more room, unless another name is there.
void paintName(QPainter& painter, QPointF centre, const QString& name, const QRectF& plot, QList<QRectF>& taken,
               const FigureStyle& style) {
    painter.setFont(style.font(FigureStyle::smallTextSize));
    const QFontMetricsF metrics(painter.font());
    QRectF box(0, 0, metrics.horizontalAdvance(name) + 6, metrics.height());
    box.moveCenter(centre + QPointF((centre.x() < plot.center().x() ? 1 : -1) * (box.width() / 2 + 8),
                                    centre.y() - 2 * box.height() < plot.top() ? 11 : -11));
    if (std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); })) {
        taken << box;
        painter.fillRect(box, style.background);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, name);
    }
}

void paintHighlights(QPainter& painter, const figure::Points& points, const PanelGeometry& geometry,
                     const Selection& highlighted, const FigureStyle& style) {
    constexpr std::size_t mostNames = 12;
    const std::vector<std::string>& names = highlighted.of(points.subject);
    const std::unordered_set<std::string_view> wanted(names.begin(), names.end());
    const double radius = radiusOf(points.size) + 3.5;
    QList<QRectF> taken;
    painter.setPen(QPen(style.ink, 1.3));
    painter.setBrush(Qt::NoBrush);
    for (const figure::Point& point : points.points) {
        if (wanted.contains(point.name) && geometry.shows(point.x, point.y)) {
            const QPointF centre = geometry.toScene(point.x, point.y);
            if (names.size() <= mostNames) {
                paintName(painter, centre, QString::fromStdString(point.name), geometry.plot, taken, style);
            }
            painter.drawEllipse(centre, radius, radius);
        }
    }
}

} // namespace

void paintSymbol(QPainter& painter, QPointF centre, double radius, figure::Shape shape, figure::Colour colour,
                 const FigureStyle& style) {
    const auto polygon = [&](std::initializer_list<QPointF> corners) {
        QPolygonF outline;
        for (const QPointF corner : corners) {
            outline << centre + radius * corner;
        }
        painter.drawConvexPolygon(outline);
    };
    if (radius > tinyRadius) {
        painter.setPen(QPen(style.background, 0.6));
    } else {
        painter.setPen(Qt::NoPen);
    }
    painter.setBrush(style.colour(colour));
    switch (shape) { // The sizes give every shape about the same area.
    case figure::Shape::Circle:
        painter.drawEllipse(centre, radius, radius);
        break;
    case figure::Shape::Square:
        polygon({{-0.9, -0.9}, {0.9, -0.9}, {0.9, 0.9}, {-0.9, 0.9}});
        break;
    case figure::Shape::Triangle:
        polygon({{0, -1.35}, {1.25, 0.85}, {-1.25, 0.85}});
        break;
    case figure::Shape::Diamond:
        polygon({{0, -1.3}, {1.3, 0}, {0, 1.3}, {-1.3, 0}});
        break;
    case figure::Shape::InvertedTriangle:
        polygon({{0, 1.35}, {1.25, -0.85}, {-1.25, -0.85}});
        break;
    case figure::Shape::Cross:
        painter.setPen(QPen(style.colour(colour), 1.3));
        for (const QPointF arm : {QPointF(0.8, 0.8), QPointF(0.8, -0.8)}) {
            painter.drawLine(centre - radius * arm, centre + radius * arm);
        }
        break;
    }
}

void paintMarks(QPainter& painter, const figure::Panel& panel, const PanelGeometry& geometry,
                const Selection& highlighted, const FigureStyle& style) {
    for (const figure::Mark& mark : panel.marks) {
        if (const auto* segments = std::get_if<figure::Segments>(&mark)) {
            paintSegments(painter, *segments, geometry, style);
        } else if (const auto* points = std::get_if<figure::Points>(&mark)) {
            paintPoints(painter, *points, geometry, style);
        } else if (const auto* boxes = std::get_if<figure::Boxes>(&mark)) {
            paintBoxes(painter, *boxes, geometry, style);
        } else if (const auto* labels = std::get_if<figure::Labels>(&mark)) {
            paintLabels(painter, *labels, geometry, style);
        }
    }
    for (const figure::Mark& mark : panel.marks) {
        if (const auto* points = std::get_if<figure::Points>(&mark);
            points != nullptr && points->subject != Subject::None) {
            paintHighlights(painter, *points, geometry, highlighted, style);
        }
    }
}

} // namespace chronoscope::widgets
