#pragma once

#include "widgets/figure/figure_style.h"
#include "widgets/figure/panel_geometry.h"

#include <QMarginsF>

class QPainter;

namespace chronoscope::widgets {

/// What stands round a plot area: the title, the bar of spans, and the axes with their numbers or names and titles.
/// It refers to its arguments.
class PanelFrame {
public:
    PanelFrame(const figure::Panel& panel, const QRectF& plot, Extent extent, const FigureStyle& style);

    [[nodiscard]] const PanelGeometry& geometry() const { return geometry_; }

    /// The room that it needs round a plot area of this size.
    [[nodiscard]] QMarginsF margins() const;

    [[nodiscard]] QRectF spanBar() const;

    /// The y axis's title goes at `left`, so that titles line up.
    void paint(QPainter& painter, double left) const;

private:
    struct Name {
        double value = 0;
        QString text;
    };

    void nameColumns();
    void nameRows();
    void paintSpans(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;
    [[nodiscard]] double spanRoom() const;

    const figure::Panel& panel_;
    const FigureStyle& style_;
    PanelGeometry geometry_;
    QStringList title_, xTitle_, yTitle_;
    std::vector<Name> xNames_, yNames_;
    bool xNamesUpright_ = false;
    double underAxis_ = 0, besideAxis_ = 0, spanHeight_ = 0;
};

} // namespace chronoscope::widgets
