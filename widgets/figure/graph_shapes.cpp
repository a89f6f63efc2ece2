#include "widgets/figure/graph_shapes.h"

#include "widgets/figure/fitted_text.h"

#include <QPainterPath>

namespace chronoscope::widgets {
namespace {

constexpr int arrowSteps = 32;

/// Long lines wrap for as long as that costs no other line its place.
QStringList flowedLines(const std::vector<std::string>& lines, const QFontMetricsF& metrics, double width,
                        qsizetype rows) {
    QStringList flowed;
    const qsizetype count = std::min<qsizetype>(std::ssize(lines), rows);
    for (qsizetype i = 0; i < count; ++i) {
        const QStringList parts = wrapped(lines[i], metrics, width - 8, flowed.size() + count - i < rows ? 2 : 1);
        for (qsizetype part = 0; part < parts.size(); ++part) {
            flowed << (part == 0 ? "• " : "  ") + parts[part];
        }
    }
    return flowed;
}

/// Where the step from `inside` a box to `outside` it crosses its edge.
QPointF leaving(const QRectF& box, QPointF inside, QPointF outside) {
    for (int halving = 0; halving < 10; ++halving) {
        const QPointF middle = (inside + outside) / 2;
        (box.contains(middle) ? inside : outside) = middle;
    }
    return outside;
}

} // namespace

GraphShapes::GraphShapes(const figure::Graph& graph, const PanelGeometry& geometry, const FigureStyle& style)
    : graph_(graph), small_(style.font(FigureStyle::smallTextSize)) {
    constexpr double largestText = 1.2;
    const double perUnit = geometry.plot.width() / geometry.x.range.width();
    scale = std::min(perUnit, largestText);
    room = {geometry.plot.topLeft() / scale, geometry.plot.size() / scale};
    const double textWidth = graph.nodeWidth * perUnit / scale - 2 * padding;
    const QFontMetricsF small(small_);
    const QFontMetricsF bold(style.font(FigureStyle::textSize, QFont::Bold));
    for (const figure::Node& node : graph.nodes) {
        Box box{.title = wrapped(node.title, bold, textWidth, 1).value(0),
                .subtitle = wrapped(node.subtitle, small, textWidth)};
        const double left = graph.nodeHeight * perUnit / scale - box.headHeight() - padding;
        box.lines = flowedLines(node.lines, small, textWidth, std::max(1, static_cast<int>(left / lineHeight)));
        const double body = box.lines.isEmpty() ? 0 : lineHeight * static_cast<double>(box.lines.size()) + padding;
        box.outline.setSize(
            {std::max(bold.horizontalAdvance(box.title), widest(box.subtitle + box.lines, small)) + 2 * padding,
             box.headHeight() + body});
        box.outline.moveCenter(geometry.toScene(node.x, node.y) / scale);
        boxes.push_back(std::move(box));
    }
}

GraphShapes::Arrow GraphShapes::between(std::size_t from, std::size_t to, double bend) const {
    const QRectF start = boxes[from].outline.adjusted(-1, -1, 1, 1);
    const QRectF end = boxes[to].outline.adjusted(-2, -2, 2, 2);
    if (start.intersects(end)) {
        return {};
    }
    const QLineF chord(start.center(), end.center());
    const QPointF control = chord.center() + 2 * bend / chord.length() * QPointF(chord.dy(), -chord.dx());
    QPolygonF curve;
    for (int step = 0; step <= arrowSteps; ++step) {
        const double t = static_cast<double>(step) / arrowSteps;
        curve << (1 - t) * (1 - t) * chord.p1() + 2 * t * (1 - t) * control + t * t * chord.p2();
    }
    const auto first = std::ranges::find_if(curve, [&](QPointF point) { return !start.contains(point); });
    const auto last = std::find_if(first, curve.end(), [&](QPointF point) { return end.contains(point); });
    Arrow arrow{QPolygonF({leaving(start, first[-1], *first)})};
    std::copy(first, last, std::back_inserter(arrow.course));
    arrow.course << leaving(end, *last, last[-1]);
    arrow.label = (arrow.course[(arrow.course.size() - 1) / 2] + arrow.course[arrow.course.size() / 2]) / 2;
    // Along an edge that is too short to show on both sides of its label, the label stands aside.
    if (const QLineF seen(arrow.course.front(), arrow.course.back());
        std::abs(seen.dx()) < 110 && std::abs(seen.dy()) < 0.45 * std::abs(seen.dx())) {
        arrow.label.ry() += control.y() > chord.center().y() ? 11 : -11;
    }
    return arrow;
}

GraphShapes::Arrow GraphShapes::beside(std::size_t node, QPointF way, bool loops, const std::string& label) const {
    const QRectF& box = boxes[node].outline;
    const QPointF out = way.y() == 0 ? way : QPointF(0, way.y());
    const QPointF along(-out.y(), out.x());
    const QPointF foot = box.center() + QPointF(way.x() * (box.width() / 2 + 1), way.y() * (box.height() / 2 + 1));
    Arrow arrow{QPolygonF({foot + 20 * out, foot + 10 * out, foot + out})};
    if (loops) {
        QPainterPath loop(foot - 8 * along);
        loop.cubicTo(foot - 20 * along + 28 * out, foot + 20 * along + 28 * out, foot + 8 * along + out);
        arrow.course.clear();
        for (int step = 0; step <= arrowSteps; ++step) {
            arrow.course << loop.pointAtPercent(static_cast<double>(step) / arrowSteps);
        }
    }
    const double half = labelBox(arrow, label).width() / 2;
    arrow.label = way.y() == 0 ? foot + (24 + half) * out
                               : foot + 13 * out + QPointF((way.x() < 0 ? -1 : 1) * (half + (loops ? 14 : 4)), 0);
    return arrow;
}

QRectF GraphShapes::labelBox(const Arrow& arrow, const std::string& label) const {
    QRectF box(0, 0, QFontMetricsF(small_).horizontalAdvance(QString::fromStdString(label)), lineHeight);
    box.moveCenter(arrow.label);
    return box;
}

double GraphShapes::clutter(const Arrow& arrow, const std::string& label, const QList<QRectF>& taken) const {
    const QRectF words = labelBox(arrow, label);
    const QRectF bounds = arrow.course.boundingRect().adjusted(-1, -1, 1, 1);
    double cost = room.contains(words) && room.contains(bounds) ? 0 : 30;
    for (const Box& box : boxes) {
        cost += !label.empty() && box.outline.intersects(words) ? 8 : 0;
        if (box.outline.intersects(bounds)) {
            cost += 3.0 * static_cast<double>(std::ranges::count_if(
                              arrow.course, [&](QPointF at) { return box.outline.contains(at); }));
        }
    }
    for (const QRectF& other : taken) {
        cost += !label.empty() && other.intersects(words) ? 1.5 : 0;
        if (other.intersects(bounds)) {
            cost += std::ranges::any_of(arrow.course, [&](QPointF at) { return other.contains(at); }) ? 1 : 0;
        }
    }
    return cost;
}

std::vector<GraphShapes::Arrow> GraphShapes::routeArrows() const {
    constexpr std::size_t mostToUntangle = 120;
    const auto& edges = graph_.edges;
    std::vector<Arrow> arrows(edges.size() + boxes.size());
    QList<QRectF> taken;
    const auto choose = [&](std::size_t place, const std::vector<Arrow>& candidates, const std::string& label) {
        const Arrow& best = *std::ranges::min_element(
            candidates, {}, [&](const Arrow& candidate) { return clutter(candidate, label, taken); });
        arrows[place] = best;
        if (edges.size() <= mostToUntangle) {
            taken << labelBox(best, label);
            for (qsizetype i = 0; i < best.course.size(); i += 2) {
                taken << QRectF(best.course[i] - QPointF(6, 6), QSizeF(12, 12));
            }
        }
    };
    const auto around = [&](std::size_t node, bool loops, const std::string& label) {
        std::vector<Arrow> candidates;
        for (const QPointF way : {QPointF(0.3, -1), {-0.3, -1}, {0.3, 1}, {-0.3, 1}, {1, 0}, {-1, 0}}) {
            candidates.push_back(beside(node, loops ? way : QPointF(-way.x(), way.y()), loops, label));
        }
        return candidates;
    };
    for (std::size_t i = 0; i < edges.size(); ++i) {
        if (edges[i].from != edges[i].to) {
            // Arrows bow to their left, which rounds a clockwise cycle and parts two that run against each other.
            std::vector<Arrow> candidates;
            for (const double bend : {edges[i].directed ? 14 : 0, 26, -14, 40, -30, 58, -50, 85, -85}) {
                candidates.push_back(between(edges[i].from, edges[i].to, bend));
            }
            choose(i, candidates, edges[i].label);
        }
    }
    for (std::size_t i = 0; i < edges.size(); ++i) {
        if (edges[i].from == edges[i].to) {
            choose(i, around(edges[i].from, true, edges[i].label), edges[i].label);
        }
    }
    for (std::size_t node = 0; node < boxes.size(); ++node) {
        if (const std::string& entry = graph_.nodes[node].entry; !entry.empty()) {
            choose(edges.size() + node, around(node, false, entry), entry);
        }
    }
    return arrows;
}

} // namespace chronoscope::widgets
