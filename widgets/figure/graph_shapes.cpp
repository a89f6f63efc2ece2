#include "widgets/figure/graph_shapes.h"

#include "core/data/matrix.h"
#include "widgets/figure/fitted_text.h"

#include <QPainterPath>

namespace chronoscope::widgets {
namespace {

constexpr int arrowSteps = 32;

/// A long line wraps, since half a name is of less use than one name fewer.
QStringList flowedLines(const std::vector<std::string>& lines, const QFontMetricsF& metrics, double width,
                        qsizetype rows) {
    QStringList flowed;
    for (const std::string& line : lines) {
        const QStringList parts = wrapped(line, metrics, width - 8, rows > 1 ? 2 : 1);
        if (flowed.size() + parts.size() > rows) {
            break;
        }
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
    // In a small room, boxes list less before their text shrinks past reading.
    const double perX = geometry.plot.width() / geometry.x.range.width();
    const double perY = geometry.plot.height() / geometry.y.range.width();
    scale = std::min({std::max(std::min(perX, perY), 0.88), 1.2 * perX, 1.5 * perY, 1.2});
    room = {geometry.plot.topLeft() / scale, geometry.plot.size() / scale};
    const double textWidth = graph.nodeWidth * perX / scale - 2 * padding;
    const QFontMetricsF small(small_);
    const QFontMetricsF bold(style.font(FigureStyle::textSize, QFont::Bold));
    for (const figure::Node& node : graph.nodes) {
        Box box{.title = wrapped(node.title, bold, textWidth, 1).value(0),
                .subtitle = wrapped(node.subtitle, small, textWidth)};
        const double left = graph.nodeHeight * perY / scale - box.headHeight() - padding;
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
    arrow.label = arrow.course[arrow.course.size() / 2];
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

std::vector<GraphShapes::Arrow> GraphShapes::around(std::size_t node, bool loops, const std::string& label) const {
    std::vector<Arrow> candidates;
    for (const QPointF way : {QPointF(0.3, -1), {-0.3, -1}, {0.3, 1}, {-0.3, 1}, {1, 0}, {-1, 0}}) {
        candidates.push_back(beside(node, loops ? way : QPointF(-way.x(), way.y()), loops, label));
    }
    return candidates;
}

QRectF GraphShapes::labelBox(const Arrow& arrow, const std::string& label) const {
    QRectF box(0, 0, QFontMetricsF(small_).horizontalAdvance(QString::fromStdString(label)), lineHeight);
    box.moveCenter(arrow.label);
    return box;
}

double GraphShapes::clutter(const QPolygonF& course, const QList<QRectF>& taken) const {
    const QRectF bounds = course.boundingRect().adjusted(-1, -1, 1, 1);
    const auto pointsIn = [&](const QRectF& area) {
        return area.intersects(bounds) ? std::ranges::count_if(course, [&](QPointF at) { return area.contains(at); })
                                       : 0;
    };
    double cost = room.contains(bounds) ? 0 : 30;
    for (const Box& box : boxes) {
        cost += 3.0 * static_cast<double>(pointsIn(box.outline));
    }
    return cost + static_cast<double>(std::ranges::count_if(taken, pointsIn));
}

/// The area that the words would hide, or that lies out of view.
double GraphShapes::clutter(const QRectF& words, const QList<QRectF>& taken) const {
    const auto hidden = [&](const QRectF& other) { return (other & words).width() * (other & words).height(); };
    double cost = 3 * (hidden(words) - hidden(room));
    for (const Box& box : boxes) {
        cost += 3 * hidden(box.outline.adjusted(-2, -2, 2, 2));
    }
    for (const QRectF& other : taken) {
        cost += hidden(other);
    }
    return cost;
}

/// On its arrow if that leaves enough of it to see, and else beside it.
QPointF GraphShapes::placeLabel(const Arrow& arrow, const std::string& label, QList<QRectF> taken) const {
    const QRectF box = labelBox(arrow, label).translated(-arrow.label);
    for (const QPointF end : {arrow.course.front(), arrow.course.back()}) {
        taken << QRectF(end - QPointF(14, 14), QSizeF(28, 28));
    }
    std::vector<QPointF> places;
    const QPointF aside(box.width() / 2 + 6, box.height() / 2 + 6);
    for (const QPointF way : {QPointF(0, 0), {0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
        for (const qsizetype sixths : {3, 2, 4}) {
            places.push_back(arrow.course[arrow.course.size() * sixths / 6] +
                             QPointF(way.x() * aside.x(), way.y() * aside.y()));
        }
    }
    return std::ranges::min(places, {}, [&](QPointF place) { return clutter(box.translated(place), taken); });
}

std::vector<GraphShapes::Arrow> GraphShapes::routeArrows() const {
    constexpr std::size_t mostToUntangle = 120;
    const auto& edges = graph_.edges;
    std::vector<Arrow> arrows(edges.size() + boxes.size());
    std::vector<QList<QRectF>> footprints(arrows.size());
    const auto takenByOthers = [&](std::size_t own) {
        QList<QRectF> taken;
        for (std::size_t i = 0; i < arrows.size() && edges.size() <= mostToUntangle; ++i) {
            taken << (i == own ? QList<QRectF>() : footprints[i]);
        }
        return taken;
    };
    const auto choose = [&](std::size_t place, const std::vector<Arrow>& candidates, const std::string& label) {
        const QList<QRectF> taken = takenByOthers(place);
        arrows[place] = std::ranges::min(candidates, {}, [&](const Arrow& candidate) {
            return clutter(candidate.course, taken) +
                   (label.empty() ? 0 : clutter(labelBox(candidate, label), taken) / 100);
        });
        for (const QPointF point : std::as_const(arrows[place].course)) {
            footprints[place] << QRectF(point - QPointF(5, 5), QSizeF(10, 10));
        }
    };
    const auto chooseSide = [&](std::size_t place, std::size_t node, bool loops, const std::string& label) {
        choose(place, around(node, loops, label), label);
        footprints[place] << labelBox(arrows[place], label);
    };
    const Indices steps = indicesWhere(std::ssize(edges), [&](Index i) { return edges[i].from != edges[i].to; });
    for (const Index i : steps) {
        // Arrows bow to their left, which rounds a clockwise cycle and parts two that run against each other.
        std::vector<Arrow> candidates;
        for (const double bend : {edges[i].directed ? 14 : 0, 26, -14, 40, -30, 58, -50, 85, -85}) {
            candidates.push_back(between(edges[i].from, edges[i].to, bend));
        }
        choose(i, candidates, {});
    }
    for (const Index i : steps) {
        if (!arrows[i].course.isEmpty() && !edges[i].label.empty()) {
            arrows[i].label = placeLabel(arrows[i], edges[i].label, takenByOthers(i));
            footprints[i] << labelBox(arrows[i], edges[i].label).adjusted(-4, -1, 4, 1);
        }
    }
    for (std::size_t i = 0; i < arrows.size(); ++i) {
        if (i < edges.size() && edges[i].from == edges[i].to) {
            chooseSide(i, edges[i].from, true, edges[i].label);
        } else if (i >= edges.size() && !graph_.nodes[i - edges.size()].entry.empty()) {
            chooseSide(i, i - edges.size(), false, graph_.nodes[i - edges.size()].entry);
        }
    }
    return arrows;
}

} // namespace chronoscope::widgets
