#include "widgets/forms/labels.h"

#include <QInputDialog>
#include <QStyle>
#include <QToolButton>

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

QToolButton* linkButton(const QString& name, const QString& text, const QString& tip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(tip);
    return button;
}

QString menuText(QString text) {
    return text.replace(u'&', "&&").replace(u'\t', u' ');
}

void askForText(QWidget* parent, const QString& title, const QString& label, const QString& text,
                std::function<void(const QString&)> entered) {
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    dialog->setTextValue(text);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, std::move(entered));
    dialog->open();
}

void setStyleFlag(QWidget& widget, const char* property, bool value) {
    if (widget.property(property).toBool() != value) {
        widget.setProperty(property, value);
        widget.style()->unpolish(&widget);
        widget.style()->polish(&widget);
    }
}

} // namespace chronoscope::widgets
