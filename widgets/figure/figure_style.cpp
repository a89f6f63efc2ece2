#include "widgets/figure/figure_style.h"

#include <array>
#include <cmath>

namespace chronoscope::widgets {

FigureStyle FigureStyle::forScreen(const QPalette& palette, const QFont& font) {
    return {palette.color(QPalette::Base), palette.color(QPalette::Text), {font.family()}};
}

QFont FigureStyle::font(int size, QFont::Weight weight) const {
    QFont font;
    font.setFamilies(families);
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(size);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting); // Widths must not depend on the device.
    return font;
}

QColor FigureStyle::colour(figure::Colour colour) const {
    // Okabe and Ito's colours, then four of Paul Tol's.
    static constexpr std::array<QRgb, 10> palette{0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0xD55E00,
                                                  0x56B4E9, 0x999933, 0xAA4499, 0x6A5ACD, 0x44AA99};
    switch (colour.role) {
    case figure::Colour::Role::Muted:
        return {0x8a, 0x90, 0x98};
    case figure::Colour::Role::Accent:
        return background.lightness() < ink.lightness() ? palette[5] : palette[0];
    case figure::Colour::Role::Series:
        return palette[colour.series % palette.size()];
    case figure::Colour::Role::Ink:
        break;
    }
    return ink;
}

QColor FigureStyle::tint(figure::Colour colour, float strength) const {
    const QColor full = this->colour(colour);
    return QColor::fromRgbF(std::lerp(background.redF(), full.redF(), strength),
                            std::lerp(background.greenF(), full.greenF(), strength),
                            std::lerp(background.blueF(), full.blueF(), strength));
}

QColor FigureStyle::bandFill(figure::Colour colour) const {
    QColor fill = this->colour(colour);
    fill.setAlphaF(0.22F);
    return fill;
}

} // namespace chronoscope::widgets
