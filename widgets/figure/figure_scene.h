#pragma once

#include "widgets/figure/legend_layout.h"
#include "widgets/figure/panel_frame.h"

namespace chronoscope::widgets {

/// A figure laid out in an area. The screen and every export draw this same scene, on any thread. It refers to the
/// figure.
class FigureScene {
public:
    FigureScene(const figure::Figure& figure, const QRectF& area, FigureStyle look);
    FigureScene(const FigureScene&) = delete;
    FigureScene& operator=(const FigureScene&) = delete;

    /// From the area's edges to the plot areas. Widening them lines the axes up with another figure's.
    [[nodiscard]] QMarginsF margins() const { return margins_; }
    void widenMargins(const QMarginsF& least);

    /// Shows another part of a panel's data, and moves nothing else.
    void setExtent(std::size_t panel, Extent extent);

    void paint(QPainter& painter) const;

    [[nodiscard]] const PanelGeometry& geometry(std::size_t panel) const { return frames_[panel]->geometry(); }
    [[nodiscard]] std::optional<std::size_t> panelAt(QPointF position) const;

    struct Hit {
        std::string_view name;
        Subject subject = Subject::None;
        QPointF position;
        std::optional<QPointF> data; ///< Of a point.
    };

    /// The named point nearest to `position`, if one is within a pointer's reach; else the box or row under it.
    [[nodiscard]] std::optional<Hit> hitAt(QPointF position) const;

    /// Every named point that is shown.
    [[nodiscard]] std::vector<Hit> points() const;

    struct SpanHit {
        std::size_t panel = 0;
        std::size_t index = 0;
        std::optional<Phases::Side> boundary; ///< Set within a pointer's reach of one.
        double x = 0;
    };
    [[nodiscard]] std::optional<SpanHit> spanAt(QPointF position) const;

    /// The data's x at a position, as the roundest number that a pointer can tell from its neighbours.
    [[nodiscard]] double roundedXAt(std::size_t panel, QPointF position) const;

    [[nodiscard]] QPointF spanPosition(std::size_t panel, double x) const;

private:
    void layOut(const QMarginsF& least);
    void paintLegend(QPainter& painter) const;
    [[nodiscard]] QMarginsF legendMargins() const;

    const figure::Figure& figure_;
    QRectF area_;
    FigureStyle style_;
    LegendLayout legend_;
    QMarginsF margins_;
    double underPlots_ = 0; ///< Where the lowest axis titles end.
    std::vector<Extent> extents_;
    std::vector<QRectF> plots_;
    std::vector<double> lefts_; ///< The room for each column's y axes.
    std::vector<std::unique_ptr<PanelFrame>> frames_;
};

} // namespace chronoscope::widgets
