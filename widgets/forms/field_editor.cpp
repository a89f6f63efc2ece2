#include "widgets/forms/field_editor.h"

#include "core/io/input_error.h"
#include "widgets/forms/labels.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTextDocument>
#include <QVBoxLayout>

namespace chronoscope::widgets {

FieldEditor::FieldEditor(FieldInfo info, QWidget* parent)
    : QWidget(parent), info_(std::move(info)), error_(plainLabel(Tone::Error)) {
    setObjectName(info_.key);
    setToolTip(Qt::convertFromPlainText(info_.help, Qt::WhiteSpaceNormal));
    auto* row = new QHBoxLayout;
    if (const auto* kind = std::get_if<ChoiceKind>(&info_.kind)) {
        choices_ = new QComboBox;
        choices_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choices_->setAccessibleName(info_.label);
        for (const Choice& choice : kind->choices) {
            choices_->addItem(choice.label, choice.code);
        }
        connect(choices_, &QComboBox::activated, this, &FieldEditor::commit);
        row->addWidget(choices_);
    } else if (const auto* text = std::get_if<TextKind>(&info_.kind); text != nullptr && text->suggestions) {
        suggestions_ = new QComboBox;
        suggestions_->setEditable(true);
        suggestions_->setInsertPolicy(QComboBox::NoInsert);
        suggestions_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        suggestions_->setAccessibleName(info_.label);
        boxes_ << suggestions_->lineEdit();
        boxes_.front()->setPlaceholderText(info_.whenUnset);
        connect(suggestions_, &QComboBox::activated, this, &FieldEditor::commit);
        connect(boxes_.front(), &QLineEdit::editingFinished, this, &FieldEditor::commit);
        row->addWidget(suggestions_);
    } else {
        const int count = std::holds_alternative<RangeKind>(info_.kind) ? 2 : 1;
        for (int i = 0; i < count; ++i) {
            auto* box = new QLineEdit;
            const QStringList ends = info_.whenUnset.split(u' ' + tr("to") + u' '); // As in "20 h to 28 h".
            box->setPlaceholderText(ends.size() == count ? ends[i] : info_.whenUnset);
            box->setAccessibleName(info_.label);
            if (i > 0) {
                row->addWidget(new QLabel(tr("to")));
            }
            row->addWidget(box);
            boxes_ << box;
            connect(box, &QLineEdit::editingFinished, this, [this, box] {
                // Half a range is no mistake while the user is on the way to its other box.
                if (box == boxes_.back() || !boxes_.back()->hasFocus()) {
                    commit();
                }
            });
        }
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(plainLabel(Tone::Body, info_.label));
    layout->addLayout(row);
    layout->addWidget(error_);
    error_->hide();
}

void FieldEditor::setValue(const Value& value) {
    if (shown_ == value) {
        return;
    }
    shown_ = value;
    showText(*error_, {});
    if (choices_ != nullptr) {
        choices_->setCurrentIndex(choices_->findData(toText(value)));
    }
    const QStringList parts = boxes_.size() > 1 ? toText(value).split(u',') : QStringList{toText(value)};
    for (qsizetype i = 0; i < boxes_.size(); ++i) {
        boxes_[i]->setText(parts.value(i));
    }
}

QString FieldEditor::typedText() const {
    if (choices_ != nullptr) {
        return choices_->currentData().toString();
    }
    if (boxes_.size() == 1) {
        return boxes_.front()->text();
    }
    const auto end = [](const QLineEdit* box) { return box->text().trimmed().replace(u',', u'.'); };
    const QString range = end(boxes_.front()) + u',' + end(boxes_.back());
    return range == "," ? QString() : range;
}

bool FieldEditor::commit() {
    try {
        const Value value = info_.parse(typedText());
        showText(*error_, {});
        if (shown_ != value) {
            shown_ = value;
            Q_EMIT edited(value);
        }
        return true;
    } catch (const InputError& error) {
        showText(*error_, error.message());
        return false;
    }
}

void FieldEditor::suggestFrom(const Inputs& inputs) {
    if (suggestions_ != nullptr) {
        const QString typed = typedText();
        suggestions_->clear();
        suggestions_->addItems(std::get<TextKind>(info_.kind).suggestions(inputs));
        suggestions_->setCurrentIndex(-1);
        suggestions_->setEditText(typed);
    }
}

void FieldEditor::setMarked(bool marked) {
    if (choices_ != nullptr) {
        setStyleFlag(*choices_, "marked", marked);
    }
    for (QWidget* box : std::as_const(boxes_)) {
        setStyleFlag(*box, "marked", marked);
    }
}

} // namespace chronoscope::widgets
