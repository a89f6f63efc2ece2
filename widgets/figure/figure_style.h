#pragma once

#include "core/data/figure.h"
#include "core/numeric/progress.h"

#include <QColor>
#include <QFont>

class QWidget;

namespace chronoscope::widgets {

/// How figures look. Every figure is laid out with text of `textSize` scene units; an export scales the whole scene.
struct FigureStyle {
    static constexpr int textSize = 12;
    static constexpr int smallTextSize = 11;
    static constexpr double lineWidth = 1.6;

    QColor background = Qt::white;
    QColor ink = QColor(0x1a, 0x1a, 0x1a);
    QStringList families{"Arial", "Helvetica", "Liberation Sans"};
    std::map<int, std::uint32_t> ownColours; ///< As in Figure.
    double pixelsPerUnit = 4;                ///< For what can only be drawn as an image.
    bool onScreen = false;                   ///< Then speed counts for more than vectors.
    Progress progress;                       ///< Through which the drawing of many points can be cancelled.

    [[nodiscard]] static FigureStyle forScreen(const QWidget& widget);

    [[nodiscard]] QFont font(int size = textSize, QFont::Weight weight = QFont::Normal) const;
    [[nodiscard]] QColor colour(figure::Colour colour) const;

    /// The colour mixed into the background: a tint that needs no transparency.
    [[nodiscard]] QColor tint(figure::Colour colour, float strength) const;
    [[nodiscard]] QColor bandFill(figure::Colour colour) const;
};

} // namespace chronoscope::widgets
