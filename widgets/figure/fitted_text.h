#pragma once

#include <QFontMetricsF>
#include <QStringList>

/// Words made to fit the room that a figure has for them.
namespace chronoscope::widgets {

/// In at most `lines` lines, broken between words. What is still too long ends in an ellipsis.
[[nodiscard]] QStringList wrapped(const std::string& text, const QFontMetricsF& metrics, double width, int lines = 2);

/// In one line or, if the room is high enough, two. What is still too long is abbreviated.
[[nodiscard]] QString fitLabel(const QString& label, const QFontMetricsF& metrics, QSizeF room);

[[nodiscard]] double widest(const QStringList& texts, const QFontMetricsF& metrics);

} // namespace chronoscope::widgets
