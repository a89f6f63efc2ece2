#pragma once

#include <QLabel>

namespace chronoscope::widgets {

/// The style sheet tells these apart by the property "tone".
enum class Tone { Body, Muted, Heading, Title, Section, Summary, Warning, Error };

/// A wrapping label that shows its text as typed. QLabel by itself would take a sample named <b> for markup.
[[nodiscard]] QLabel* plainLabel(Tone tone, const QString& text = {});

/// Shows the text, or hides the label if there is none.
void showText(QLabel& label, const QString& text);

/// Sets a property that the style sheet selects on, and applies the sheet again.
void setStyleFlag(QWidget& widget, const char* property, bool value);

} // namespace chronoscope::widgets
