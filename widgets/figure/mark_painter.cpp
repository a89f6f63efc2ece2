#include "widgets/figure/mark_painter.h"

#include "widgets/figure/graph_painter.h"
#include "widgets/figure/point_painter.h"

#include <QPainter>

#include <ranges>

namespace chronoscope::widgets {
namespace {

/// The cells, from 0 to `count`, whose centres lie within half a cell of the range.
std::pair<int, int> cellsWithin(Range range, Eigen::Index count) {
    const auto last = static_cast<double>(count);
    return {static_cast<int>(std::clamp(std::floor(range.min + 0.5), 0.0, last)),
            static_cast<int>(std::clamp(std::ceil(range.max + 0.5), 0.0, last))};
}

struct MarkPainter {
    QPainter& painter;
    const PanelGeometry& geometry;
    const FigureStyle& style;
    const figure::Panel& panel;

    void fill(const QPolygonF& outline, const QColor& colour) const {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawPolygon(outline);
    }

    void fill(Range xs, Range ys, figure::Colour colour) const {
        // Neighbouring cells overlap a little, or smoothing would leave pale seams between them.
        constexpr double overlap = 0.25;
        if (const QRectF area = geometry.boxIn(xs, ys); !area.isEmpty()) {
            painter.fillRect(area.adjusted(-overlap, -overlap, overlap, overlap) & geometry.plot, style.colour(colour));
        }
    }

    void operator()(const figure::Area& area) const {
        QColor colour = style.colour(area.colour);
        colour.setAlphaF(area.opacity);
        fill(geometry.areaIn(area.x, area.y), colour);
    }

    void operator()(const figure::Band& band) const {
        std::vector<double> xs = band.x;
        std::vector<double> ys = band.upper;
        xs.append_range(std::views::reverse(band.x));
        ys.append_range(std::views::reverse(band.lower));
        fill(geometry.areaIn(xs, ys), style.bandFill(band.colour));
    }

    void operator()(const figure::Line& line) const {
        const bool dashed = line.stroke == figure::Stroke::Dashed;
        painter.setPen(QPen(style.colour(line.colour), dashed ? 1 : FigureStyle::lineWidth,
                            dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        painter.setBrush(Qt::NoBrush);
        for (const QPolygonF& piece : geometry.curveIn(line.x, line.y)) {
            painter.drawPolyline(piece);
        }
    }

    void operator()(const figure::Segments& segments) const {
        for (const figure::Segment& segment : segments.segments) {
            painter.setPen(QPen(style.tint(segment.colour, 0.6F), FigureStyle::lineWidth, Qt::SolidLine, Qt::FlatCap));
            for (const QPolygonF& piece : geometry.curveIn({segment.x0, segment.x1}, {segment.y0, segment.y1})) {
                painter.drawLine(piece.front(), piece.back());
            }
        }
    }

    void operator()(const figure::Points& points) const { paintPoints(painter, points, geometry, style); }

    void operator()(const figure::Graph& graph) const { paintGraph(painter, graph, geometry, style); }

    void operator()(const figure::Boxes& boxes) const {
        for (const figure::Box& box : boxes.boxes) {
            fill(box.x, box.y, box.colour);
        }
    }

    void operator()(const figure::HeatMap& map) const {
        const int mostShapes = style.onScreen ? 400 : 7000;
        const auto [left, right] = cellsWithin(geometry.x.range, map.levels.cols());
        const auto [bottom, top] = cellsWithin(geometry.y.range, map.levels.rows());
        const auto block = map.levels.block(map.levels.rows() - top, left, top - bottom, right - left);
        if (block.size() > mostShapes) {
            paintAsImage(block, map.scale, {left - 0.5, right - 0.5}, {bottom - 0.5, top - 0.5});
            return;
        }
        for (int x = left; x < right; ++x) {
            for (int y = bottom; y < top; ++y) {
                fill({x - 0.5, x + 0.5}, {y - 0.5, y + 0.5}, {map.scale, 0, block(top - 1 - y, x - left)});
            }
        }
    }

    /// Cells that share a pixel are averaged, and cells of many pixels keep sharp edges.
    void paintAsImage(const Eigen::Ref<const Eigen::MatrixXf>& levels, figure::Colour::Role scale, Range xs,
                      Range ys) const {
        constexpr int steps = 128;
        std::array<QRgb, 2 * steps + 2> ramp{};
        for (int i = 0; i < std::ssize(ramp); ++i) {
            ramp[i] = style.colour({scale, 0, i > 2 * steps ? NAN : static_cast<float>(i - steps) / steps}).rgb();
        }
        QImage cells(static_cast<int>(levels.cols()), static_cast<int>(levels.rows()), QImage::Format_RGB32);
        auto* const pixels = reinterpret_cast<QRgb*>(cells.bits());
        for (Eigen::Index row = 0; row < levels.rows(); ++row) {
            for (Eigen::Index column = 0; column < levels.cols(); ++column) {
                const float level = std::clamp(levels(row, column), -1.0F, 1.0F);
                pixels[row * levels.cols() + column] =
                    std::isnan(level) ? ramp.back() : ramp[static_cast<int>((level + 1) * steps)];
            }
        }
        const QRectF target = geometry.boxIn(xs, ys);
        const QSize size = (QRectF(geometry.toScene(xs.min, ys.max), geometry.toScene(xs.max, ys.min))
                                .size()
                                .boundedTo(3 * geometry.plot.size()) *
                            style.pixelsPerUnit)
                               .toSize()
                               .expandedTo({1, 1});
        const QImage image =
            cells.scaled(cells.size().boundedTo(size), Qt::IgnoreAspectRatio, Qt::SmoothTransformation).scaled(size);
        const PanelGeometry inImage{image.rect(), {xs}, {ys}};
        paintInStrips(image, inImage.boxIn(geometry.x.range, geometry.y.range).toRect(), target);
    }

    /// SVG and PDF compress an image in one step, which cannot be cancelled. The strips overlap, and so show no seams.
    void paintInStrips(const QImage& image, const QRect& source, const QRectF& target) const {
        constexpr int stripPixels = 1 << 20;
        constexpr int overlap = 8;
        const int step = std::max(stripPixels / std::max(source.width(), 1), overlap);
        const double perRow = target.height() / source.height();
        painter.setRenderHint(QPainter::LosslessImageRendering); // Else a PDF holds it as JPEG.
        for (int top = 0; top < source.height(); top += step) {
            style.progress.advance(0);
            const int rows = std::min(step + overlap, source.height() - top);
            painter.drawImage(QRectF(target.x(), target.y() + top * perRow, target.width(), rows * perRow),
                              image.copy(source.x(), source.y() + top, source.width(), rows));
        }
        painter.setRenderHint(QPainter::LosslessImageRendering, false);
    }

    /// The pale end of a scale is pale in the dark theme too.
    [[nodiscard]] QColor inkFor(const figure::Label& label) const {
        const auto isUnder = [&](const figure::Box& box) {
            return box.colour.role >= figure::Colour::Role::Diverging && box.x.min < label.x && label.x < box.x.max &&
                   box.y.min < label.y && label.y < box.y.max;
        };
        const bool onScale = std::ranges::any_of(panel.marks, [&](const figure::Mark& mark) {
            const auto* boxes = std::get_if<figure::Boxes>(&mark);
            return boxes != nullptr && std::ranges::any_of(boxes->boxes, isUnder);
        });
        return onScale ? QColor(Qt::black) : style.ink;
    }

    void operator()(const figure::Labels& labels) const {
        painter.setFont(style.font());
        const QFontMetricsF metrics(painter.font());
        for (const figure::Label& label : labels.labels) {
            if (!geometry.shows(label.x, label.y)) {
                continue;
            }
            const QString text = QString::fromStdString(label.text);
            constexpr std::array shares{0.5, 0.0, 1.0};
            const QSizeF size = metrics.size(0, text);
            const QPointF offset(size.width() * shares[static_cast<std::size_t>(label.anchor)], size.height() / 2);
            painter.setPen(label.onDark ? QColor(Qt::white) : inkFor(label));
            painter.drawText(QRectF(geometry.toScene(label.x, label.y) - offset, size),
                             Qt::AlignCenter | Qt::TextDontClip, text);
        }
    }
};

int depthOf(const figure::Mark& mark) {
    if (std::holds_alternative<figure::HeatMap>(mark)) {
        return 0;
    }
    if (std::holds_alternative<figure::Area>(mark) || std::holds_alternative<figure::Band>(mark)) {
        return 1;
    }
    return std::holds_alternative<figure::Line>(mark) ? 2 : 3;
}

} // namespace

void paintMarks(QPainter& painter, const figure::Panel& panel, const PanelGeometry& geometry,
                const FigureStyle& style) {
    for (int depth = 0; depth <= 3; ++depth) {
        for (const figure::Mark& mark : panel.marks) {
            if (depthOf(mark) == depth) {
                std::visit(MarkPainter{painter, geometry, style, panel}, mark);
            }
        }
    }
}

} // namespace chronoscope::widgets
