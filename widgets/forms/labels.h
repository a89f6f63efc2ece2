#pragma once

#include <QLabel>

#include <functional>

class QToolButton;

namespace chronoscope::widgets {

/// The style sheet tells these apart by the property "tone".
enum class Tone { Body, Muted, Heading, Title, Section, Summary, Warning, Error };

/// A wrapping label that shows its text as typed. QLabel by itself would take a sample named <b> for markup.
[[nodiscard]] QLabel* plainLabel(Tone tone, const QString& text = {});

/// Shows the text, or hides the label if there is none.
void showText(QLabel& label, const QString& text);

/// A button that looks like a link.
[[nodiscard]] QToolButton* linkButton(const QString& name, const QString& text, const QString& tip = {});

/// The user's words as a menu's entry, where an ampersand would mark a shortcut.
[[nodiscard]] QString menuText(QString text);

/// Returns at once, and calls back if the user confirms.
void askForText(QWidget* parent, const QString& title, const QString& label, const QString& text,
                std::function<void(const QString&)> entered);

/// Sets a property that the style sheet selects on, and applies the sheet again.
void setStyleFlag(QWidget& widget, const char* property, bool value);

} // namespace chronoscope::widgets
