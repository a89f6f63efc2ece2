#include "widgets/forms/labels.h"

#include <QStyle>

#include <array>

namespace chronoscope::widgets {

QLabel* plainLabel(Tone tone, const QString& text) {
    constexpr std::array names{"body", "muted", "heading", "title", "section", "summary", "warning", "error"};
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setProperty("tone", names[static_cast<std::size_t>(tone)]);
    label->setText(text);
    if (tone >= Tone::Summary) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    return label;
}

void showText(QLabel& label, const QString& text) {
    label.setText(text);
    label.setVisible(!text.isEmpty());
}

void setStyleFlag(QWidget& widget, const char* property, bool value) {
    if (widget.property(property).toBool() != value) {
        widget.setProperty(property, value);
        widget.style()->unpolish(&widget);
        widget.style()->polish(&widget);
    }
}

} // namespace chronoscope::widgets
