#include "widgets/figure/panel_geometry.h"

#include <algorithm>
#include <cmath>

namespace chronoscope::widgets {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

struct ExtentFinder {
    Extent extent{{infinity, -infinity}, {infinity, -infinity}};
    std::optional<Extent> cells; ///< A heat map fills its panel.

    void add(double x, double y) {
        if (std::isfinite(x) && std::isfinite(y)) {
            extent.x = {std::min(extent.x.min, x), std::max(extent.x.max, x)};
            extent.y = {std::min(extent.y.min, y), std::max(extent.y.max, y)};
        }
    }
    void add(const std::vector<double>& xs, const std::vector<double>& ys) {
        for (std::size_t i = 0; i < xs.size(); ++i) {
            add(xs[i], ys[i]);
        }
    }
    void operator()(const figure::Line& line) { add(line.x, line.y); }
    void operator()(const figure::Area& area) { add(area.x, area.y); }
    void operator()(const figure::HeatMap& map) {
        add(0, 0);
        add(static_cast<double>(map.levels.cols() - 1), static_cast<double>(map.levels.rows() - 1));
        cells = Extent{{-0.5, static_cast<double>(map.levels.cols()) - 0.5},
                       {-0.5, static_cast<double>(map.levels.rows()) - 0.5}};
    }
    void operator()(const figure::Band& band) {
        add(band.x, band.lower);
        add(band.x, band.upper);
    }
    void operator()(const figure::Points& points) {
        for (const auto& point : points.points) {
            add(point.x, point.y);
        }
    }
    void operator()(const figure::Boxes& boxes) {
        for (const auto& box : boxes.boxes) {
            add(box.x.min, box.y.min);
            add(box.x.max, box.y.max);
        }
    }
    void operator()(const figure::Labels& labels) {
        for (const auto& label : labels.labels) {
            add(label.x, label.y);
        }
    }
    void operator()(const figure::Graph& graph) {
        for (const auto& node : graph.nodes) {
            add(node.x - graph.nodeWidth / 2, node.y - graph.nodeHeight / 2);
            add(node.x + graph.nodeWidth / 2, node.y + graph.nodeHeight / 2);
        }
    }
    void operator()(const figure::Segments& segments) {
        for (const auto& segment : segments.segments) {
            add(segment.x0, segment.y0);
            add(segment.x1, segment.y1);
        }
    }
};

Range padded(Range data) {
    if (data.min > data.max) {
        return {};
    }
    const double size = std::max(std::abs(data.min), std::abs(data.max));
    const double margin = data.width() > 1e-9 * size ? data.width() / 20 : std::max(size / 10, 1.0);
    return {data.min == 0 && data.max > 0 ? 0 : data.min - margin, data.max + margin};
}

/// How far inside each side of the box a point lies.
std::array<double, 4> depthsIn(const QRectF& box, QPointF point) {
    constexpr double slack = 1e-6;
    return {point.x() - box.left() + slack, box.right() - point.x() + slack, point.y() - box.top() + slack,
            box.bottom() - point.y() + slack};
}

QPolygonF finitePoints(const PanelGeometry& geometry, const std::vector<double>& xs, const std::vector<double>& ys) {
    QPolygonF points;
    for (std::size_t i = 0; i < xs.size(); ++i) {
        if (const QPointF point = geometry.toScene(xs[i], ys[i]); std::isfinite(point.x() + point.y())) {
            points << point;
        }
    }
    return points;
}

} // namespace

AxisScale AxisScale::over(Range range, double length) {
    const double rough = range.width() / std::clamp(length, 4.0, 11.0);
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    for (const double multiple : {1, 2, 5}) {
        if (rough <= 1.2 * multiple * decade) {
            return {range, multiple * decade};
        }
    }
    return {range, 10 * decade};
}

std::vector<AxisScale::Tick> AxisScale::ticks() const {
    constexpr int mostTicks = 30;
    constexpr double slack = 1e-9;
    const double stepDigit = std::floor(std::log10(tickStep) + slack);
    const double topDigit = std::floor(std::log10(std::max(std::abs(range.min), std::abs(range.max))));
    const bool plain = stepDigit > -6 && topDigit < 7;
    std::vector<Tick> all;
    const double first = std::ceil(range.min / tickStep - slack);
    for (int i = 0; i < mostTicks && first + i <= range.max / tickStep + slack; ++i) {
        const double value = (first + i) * tickStep + 0.0;
        QString label =
            plain ? QString::number(value, 'f', std::max(0, -static_cast<int>(stepDigit)))
                  : QString::number(value, 'g', std::clamp(static_cast<int>(topDigit - stepDigit) + 1, 1, 15));
        all.push_back({value, label.replace(u'-', u'−')});
    }
    return all;
}

Extent extentOf(const figure::Panel& panel) {
    ExtentFinder finder;
    for (const figure::Mark& mark : panel.marks) {
        std::visit(finder, mark);
    }
    const Extent fitted = finder.cells.value_or(Extent{padded(finder.extent.x), padded(finder.extent.y)});
    const auto usable = [](const std::optional<Range>& stated, Range otherwise) {
        const Range range = stated && stated->width() > 0 ? *stated : otherwise;
        return range.width() > 0 && std::isfinite(range.width()) ? range : Range();
    };
    return {usable(panel.x.range, fitted.x), usable(panel.y.range, fitted.y)};
}

QPointF PanelGeometry::toData(QPointF position) const {
    return {x.range.min + x.range.width() * (position.x() - plot.left()) / plot.width(),
            y.range.min + y.range.width() * (plot.bottom() - position.y()) / plot.height()};
}

QRectF PanelGeometry::boxIn(Range xs, Range ys) const {
    const QRectF box(toScene(xs.min, ys.max), toScene(xs.max, ys.min));
    return box.isValid() ? box & plot : QRectF();
}

QList<QPolygonF> PanelGeometry::curveIn(const std::vector<double>& xs, const std::vector<double>& ys) const {
    const QPolygonF points = finitePoints(*this, xs, ys);
    QList<QPolygonF> pieces;
    bool continues = false;
    for (qsizetype i = 1; i < points.size(); ++i) {
        const auto from = depthsIn(plot, points[i - 1]);
        const auto to = depthsIn(plot, points[i]);
        Range inside;
        for (std::size_t side = 0; side < from.size(); ++side) {
            const double crossing = from[side] / (from[side] - to[side]);
            inside.min = from[side] < 0 ? std::max(inside.min, to[side] < 0 ? infinity : crossing) : inside.min;
            inside.max = to[side] < 0 ? std::min(inside.max, crossing) : inside.max;
        }
        const QLineF step(points[i - 1], points[i]);
        if (inside.min <= inside.max) {
            if (!continues) {
                pieces << QPolygonF({step.pointAt(inside.min)});
            }
            pieces.back() << step.pointAt(inside.max);
        }
        continues = inside.min <= inside.max && inside.max == 1;
    }
    return pieces;
}

QPolygonF PanelGeometry::areaIn(const std::vector<double>& xs, const std::vector<double>& ys) const {
    QPolygonF outline = finitePoints(*this, xs, ys);
    for (std::size_t side = 0; side < 4; ++side) { // Sutherland and Hodgman's way.
        QPolygonF cut;
        for (qsizetype i = 0; i < outline.size(); ++i) {
            const QLineF edge(outline[i], outline[(i + 1) % outline.size()]);
            const double from = depthsIn(plot, edge.p1())[side];
            const double to = depthsIn(plot, edge.p2())[side];
            if ((from < 0) != (to < 0)) {
                cut << edge.pointAt(from / (from - to));
            }
            if (to >= 0) {
                cut << edge.p2();
            }
        }
        outline = std::move(cut);
    }
    return outline;
}

} // namespace chronoscope::widgets
