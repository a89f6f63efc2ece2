#include "widgets/figure/figure_style.h"

#include <QWidget>

#include <array>
#include <cmath>

namespace chronoscope::widgets {

namespace {

QColor mixed(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

} // namespace

FigureStyle FigureStyle::forScreen(const QWidget& widget) {
    return {.background = widget.palette().color(QPalette::Base),
            .ink = widget.palette().color(QPalette::Text),
            .families = {widget.font().family()},
            .pixelsPerUnit = widget.devicePixelRatioF(),
            .onScreen = true};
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
    if (const auto own = ownColours.find(paletteKey(colour)); own != ownColours.end()) {
        return own->second;
    }
    if (std::isnan(colour.level)) {
        return {0xb8, 0xbc, 0xc2};
    }
    switch (colour.role) {
    case figure::Colour::Role::Muted:
        return {0x8a, 0x90, 0x98};
    case figure::Colour::Role::Accent:
        return background.lightness() < ink.lightness() ? palette[5] : palette[0];
    case figure::Colour::Role::Series:
        return palette[colour.series % palette.size()];
    case figure::Colour::Role::Diverging:
        return mixed(QColor(0xF7F7F7), QColor(colour.level < 0 ? 0x2166AC : 0xB2182B),
                     std::min(std::abs(colour.level), 1.0F));
    case figure::Colour::Role::Sequential:
        return colour.level < 0.5F ? mixed(QColor(0xF7FBFF), QColor(0x6BAED6), std::max(2 * colour.level, 0.0F))
                                   : mixed(QColor(0x6BAED6), QColor(0x08306B), std::min(2 * colour.level - 1, 1.0F));
    case figure::Colour::Role::Ink:
        break;
    }
    return ink;
}

QColor FigureStyle::tint(figure::Colour colour, float strength) const {
    return mixed(background, this->colour(colour), strength);
}

QColor FigureStyle::bandFill(figure::Colour colour) const {
    QColor fill = this->colour(colour);
    fill.setAlphaF(0.22F);
    return fill;
}

} // namespace chronoscope::widgets
