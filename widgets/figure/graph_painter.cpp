#include "widgets/figure/graph_painter.h"

#include "core/data/matrix.h"
#include "widgets/figure/graph_shapes.h"

#include <QPainter>

namespace chronoscope::widgets {
namespace {

struct GraphPainter {
    QPainter& painter;
    const FigureStyle& style;

    [[nodiscard]] QColor shade(figure::Colour colour, figure::Emphasis emphasis, float strength = 1) const {
        return style.tint(colour, strength * (emphasis == figure::Emphasis::Faded ? 0.4F : 1));
    }

    void paintArrow(const figure::Edge& edge, QPolygonF course) const {
        const QColor colour = shade(edge.colour, edge.emphasis);
        const double width = edge.width * (edge.emphasis == figure::Emphasis::Lit ? 3 : 1.4);
        if (const double head = 6.5 + 1.6 * width; edge.directed) {
            const QPointF tip = course.back();
            while (course.size() > 1 && QLineF(course.back(), tip).length() < head) {
                course.removeLast();
            }
            QLineF shaft(tip, course.back());
            shaft.setLength(head);
            const QPointF barb = 0.38 * QPointF(shaft.dy(), -shaft.dx());
            course << shaft.pointAt(0.9);
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour);
            painter.drawPolygon(QPolygonF({tip, shaft.p2() + barb, shaft.p2() - barb}));
        }
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(colour, width, edge.stroke == figure::Stroke::Dashed ? Qt::DashLine : Qt::SolidLine,
                            Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(course);
    }

    void paintLabel(const figure::Edge& edge, QPointF centre) const {
        painter.setFont(style.font(FigureStyle::smallTextSize));
        const QString text = QString::fromStdString(edge.label);
        QRectF box(0, 0, QFontMetricsF(painter.font()).horizontalAdvance(text) + 4, GraphShapes::lineHeight - 1);
        box.moveCenter(centre);
        painter.fillRect(box, style.background);
        painter.setPen(shade(figure::ink, edge.emphasis));
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
    }

    void paintNode(const figure::Node& node, const GraphShapes::Box& box) const {
        constexpr double corner = 6;
        const QRectF& outline = box.outline;
        painter.setPen(Qt::NoPen);
        painter.setBrush(shade(node.colour, node.emphasis, 0.22F));
        painter.drawRoundedRect(outline, corner, corner);
        if (!box.lines.isEmpty()) {
            const QRectF body = outline.adjusted(0, box.headHeight(), 0, 0);
            painter.setBrush(style.background);
            painter.drawRoundedRect(body, corner, corner);
            painter.drawRect(QRectF(body.topLeft(), QSizeF(body.width(), corner)));
        }
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(shade(node.colour, node.emphasis), node.emphasis == figure::Emphasis::Lit ? 3 : 1.2));
        painter.drawRoundedRect(outline, corner, corner);

        QRectF line(outline.topLeft() + QPointF(GraphShapes::padding, GraphShapes::padding / 2),
                    QSizeF(outline.width(), GraphShapes::lineHeight));
        const auto write = [&](const QStringList& texts, const QFont& font, float strength) {
            painter.setFont(font);
            painter.setPen(shade(figure::ink, node.emphasis, strength));
            for (const QString& text : texts) {
                painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip, text);
                line.translate(0, GraphShapes::lineHeight);
            }
        };
        write({box.title}, style.font(FigureStyle::textSize, QFont::Bold), 1);
        write(box.subtitle, style.font(FigureStyle::smallTextSize), 0.8F);
        line.translate(0, GraphShapes::padding - 1);
        write(box.lines, style.font(FigureStyle::smallTextSize), 1);
    }
};

} // namespace

void paintGraph(QPainter& painter, const figure::Graph& graph, const PanelGeometry& geometry,
                const FigureStyle& style) {
    const GraphShapes shapes(graph, geometry, style);
    const std::vector<GraphShapes::Arrow> arrows = shapes.routeArrows();
    std::vector<figure::Edge> edges = graph.edges;
    for (const figure::Node& node : graph.nodes) {
        edges.push_back({.label = node.entry, .emphasis = std::min(node.emphasis, figure::Emphasis::Normal)});
    }
    painter.save();
    painter.scale(shapes.scale, shapes.scale);
    painter.setClipRect(shapes.room.adjusted(-4, -4, 4, 4), Qt::IntersectClip);
    const GraphPainter brush{painter, style};
    // SVG has no clipping, so what is wholly out of view is not drawn.
    const Indices shown = indicesWhere(std::ssize(edges), [&](Index i) {
        return std::ranges::any_of(arrows[i].course, [&](QPointF point) { return shapes.room.contains(point); });
    });
    for (const Index i : shown) {
        brush.paintArrow(edges[i], arrows[i].course);
    }
    for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
        if (shapes.room.intersects(shapes.boxes[i].outline)) {
            brush.paintNode(graph.nodes[i], shapes.boxes[i]);
        }
    }
    for (const Index i : shown) {
        if (!edges[i].label.empty()) {
            brush.paintLabel(edges[i], arrows[i].label);
        }
    }
    painter.restore();
}

const figure::Node* nodeAt(const figure::Graph& graph, const PanelGeometry& geometry, QPointF position,
                           const FigureStyle& style) {
    const GraphShapes shapes(graph, geometry, style);
    for (std::size_t i = graph.nodes.size(); i-- > 0;) {
        if (shapes.boxes[i].outline.contains(position / shapes.scale)) {
            return &graph.nodes[i];
        }
    }
    return nullptr;
}

} // namespace chronoscope::widgets
