#pragma once

#include "widgets/figure/figure_style.h"
#include "widgets/figure/panel_geometry.h"

namespace chronoscope::widgets {

/// Where a graph's boxes and arrows lie. Lengths are those of text: multiplied by `scale`, they are the scene's.
class GraphShapes {
public:
    static constexpr double lineHeight = 14;
    static constexpr double padding = 6;

    GraphShapes(const figure::Graph& graph, const PanelGeometry& geometry, const FigureStyle& style);

    struct Box {
        QRectF outline;
        QString title;
        QStringList subtitle, lines;

        [[nodiscard]] double headHeight() const {
            return lineHeight * static_cast<double>(1 + subtitle.size()) + padding;
        }
    };

    struct Arrow {
        QPolygonF course; ///< From the edge of one box to that of the other. Empty if they overlap.
        QPointF label;    ///< Its centre.
    };

    /// Routes an arrow for each of the graph's edges, and then one for each node's entry.
    [[nodiscard]] std::vector<Arrow> routeArrows() const;

    double scale = 1;
    QRectF room;
    std::vector<Box> boxes;

private:
    [[nodiscard]] Arrow between(std::size_t from, std::size_t to, double bend) const;
    [[nodiscard]] Arrow beside(std::size_t node, QPointF way, bool loops, const std::string& label) const;
    [[nodiscard]] std::vector<Arrow> around(std::size_t node, bool loops, const std::string& label) const;
    [[nodiscard]] QRectF labelBox(const Arrow& arrow, const std::string& label) const;
    [[nodiscard]] double clutter(const QPolygonF& course, const QList<QRectF>& taken) const;
    [[nodiscard]] double clutter(const QRectF& words, const QList<QRectF>& taken) const;
    [[nodiscard]] QPointF placeLabel(const Arrow& arrow, const std::string& label, QList<QRectF> taken) const;

    const figure::Graph& graph_;
    QFont small_;
};

} // namespace chronoscope::widgets
