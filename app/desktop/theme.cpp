#include "app/desktop/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QSettings>

namespace chronoscope::desktop {
namespace {

struct Colours {
    QColor panel, paper, stripe, line, ink, muted, accent, onAccent, selection, warning, error;
};

Colours coloursOf(Theme theme) {
    if (theme == Theme::Dark) {
        return {0x26292e, 0x1b1d21, 0x212428, 0x3b4048, 0xe6e8eb, 0xa0a7b1,
                0x5aa9f0, 0x0e1620, 0x27476b, 0x473b1b, 0x4f2527};
    }
    return {0xf3f5f7, 0xffffff, 0xf8f9fb, 0xd7dce2, 0x1c2128, 0x5d6672,
            0x1b63a8, 0xffffff, 0xd5e6f8, 0xfff4d6, 0xfde7e7};
}

} // namespace

void chooseTheme(Theme theme) {
    QSettings().setValue("darkTheme", theme == Theme::Dark);
    applyTheme(theme);
}

Theme preferredTheme() {
    const QPalette palette = QApplication::palette();
    const bool systemIsDark = palette.window().color().lightness() < palette.windowText().color().lightness();
    return QSettings().value("darkTheme", systemIsDark).toBool() ? Theme::Dark : Theme::Light;
}

void applyTheme(Theme theme) {
    const Colours colours = coloursOf(theme);
    QPalette palette(colours.panel, colours.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, colours.ink);
        palette.setColor(QPalette::Disabled, role, colours.muted);
    }
    palette.setColor(QPalette::Base, colours.paper);
    palette.setColor(QPalette::AlternateBase, colours.stripe);
    palette.setColor(QPalette::Highlight, colours.selection);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Link, colours.accent);

    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::map<QString, QColor> named{{"@panel", colours.panel},       {"@paper", colours.paper},
                                          {"@line", colours.line},         {"@ink", colours.ink},
                                          {"@muted", colours.muted},       {"@accent", colours.accent},
                                          {"@onAccent", colours.onAccent}, {"@selection", colours.selection},
                                          {"@warning", colours.warning},   {"@error", colours.error}};
    for (const auto& [name, colour] : named) {
        sheet.replace(name, colour.name());
    }
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    qApp->setStyleSheet(sheet);
}

} // namespace chronoscope::desktop
