#pragma once

#include "core/data/figure.h"

#include <QColor>
#include <QFont>
#include <QPalette>

namespace chronoscope::widgets {

/// How figures look. Every figure is laid out with text of `textSize` scene units; an export scales the whole scene.
struct FigureStyle {
    static constexpr int textSize = 12;
    static constexpr int smallTextSize = 11;
    static constexpr double lineWidth = 1.6;

    QColor background = Qt::white;
    QColor ink = QColor(0x1a, 0x1a, 0x1a);
    QStringList families{"Arial", "Helvetica", "Liberation Sans"};

    [[nodiscard]] static FigureStyle forScreen(const QPalette& palette, const QFont& font);

    [[nodiscard]] QFont font(int size = textSize, QFont::Weight weight = QFont::Normal) const;
    [[nodiscard]] QColor colour(figure::Colour colour) const;

    /// The colour mixed into the background: a tint that needs no transparency.
    [[nodiscard]] QColor tint(figure::Colour colour, float strength) const;
    [[nodiscard]] QColor bandFill(figure::Colour colour) const;
};

} // namespace chronoscope::widgets
