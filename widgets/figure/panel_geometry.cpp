#include "widgets/figure/panel_geometry.h"

#include <algorithm>
#include <cmath>

namespace chronoscope::widgets {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

struct ExtentFinder {
    Extent extent{{infinity, -infinity}, {infinity, -infinity}};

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

} // namespace

AxisScale AxisScale::fit(const figure::Axis& axis, Range data, double length) {
    const Range range = axis.range.value_or(padded(data));
    const double rough = range.width() / std::clamp(length, 3.0, 11.0);
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    for (const double multiple : {1, 2, 5}) {
        if (rough <= 1.2 * multiple * decade) {
            return {range, multiple * decade};
        }
    }
    return {range, 10 * decade};
}

int AxisScale::decimals() const {
    return std::max(0, -static_cast<int>(std::floor(std::log10(tickStep) + 1e-9)));
}

QStringList AxisScale::labels() const {
    QStringList all;
    const double first = std::ceil(range.min / tickStep);
    for (int i = 0; (first + i) * tickStep <= range.max; ++i) {
        all << QString::number((first + i) * tickStep, 'f', decimals());
    }
    return all;
}

Extent extentOf(const figure::Panel& panel) {
    ExtentFinder finder;
    for (const figure::Mark& mark : panel.marks) {
        std::visit(finder, mark);
    }
    return finder.extent;
}

QPointF PanelGeometry::toScene(double dataX, double dataY) const {
    return {plot.left() + plot.width() * (dataX - x.range.min) / x.range.width(),
            plot.bottom() - plot.height() * (dataY - y.range.min) / y.range.width()};
}

bool PanelGeometry::shows(double dataX, double dataY) const {
    return dataX >= x.range.min && dataX <= x.range.max && dataY >= y.range.min && dataY <= y.range.max;
}

QList<QPointF> PanelGeometry::clip(const std::vector<double>& xs, const std::vector<double>& ys) const {
    QList<QPointF> points;
    const auto add = [&](double dataX, double dataY) {
        if (std::isfinite(dataY)) {
            points.append({dataX, std::clamp(dataY, y.range.min, y.range.max)});
        }
    };
    for (std::size_t i = 0; i < xs.size(); ++i) {
        for (const double edge : {x.range.min, x.range.max}) {
            if (i > 0 && (xs[i - 1] - edge) * (xs[i] - edge) < 0) {
                add(edge, std::lerp(ys[i - 1], ys[i], (edge - xs[i - 1]) / (xs[i] - xs[i - 1])));
            }
        }
        if (xs[i] >= x.range.min && xs[i] <= x.range.max) {
            add(xs[i], ys[i]);
        }
    }
    return points;
}

} // namespace chronoscope::widgets
