#include "widgets/studio/paper_form.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace chronoscope::widgets {

PaperForm::PaperForm(QWidget* parent) : QWidget(parent), rows_(new QFormLayout(this)) {
    rows_->setContentsMargins(0, 10, 0, 0);
    rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void PaperForm::showPaper(const PaperFigure& paper) {
    const QScopedValueRollback guard(showing_, true);
    paper_ = paper;
    std::ranges::for_each(refreshers_, &std::function<void()>::operator());
}

void PaperForm::edit(const std::function<void()>& change) {
    if (!showing_) {
        const PaperFigure before = paper_;
        change();
        const PaperFigure after = paper_;
        after == before ? showPaper(after) : Q_EMIT edited(after);
    }
}

QLineEdit* PaperForm::textBox(const QString& name, const Binding<QString>& binding) {
    auto* box = new QLineEdit;
    box->setObjectName(name);
    onShow([box, binding] {
        box->setText(binding.read());
        box->setCursorPosition(0);
    });
    connect(box, &QLineEdit::editingFinished, this, [this, box, binding] {
        if (box->isModified()) {
            edit([&] { binding.write(box->text()); });
        }
    });
    return box;
}

QLineEdit* PaperForm::addText(const QString& name, const QString& label, const Binding<QString>& binding) {
    QLineEdit* box = textBox(name, binding);
    rows_->addRow(label, box);
    return box;
}

QWidget* PaperForm::addNumber(const QString& name, const QString& label, const NumberLook& look,
                              const Binding<double>& binding) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setRange(look.limits.min, look.limits.max);
    box->setDecimals(look.decimals);
    box->setSuffix(look.suffix.isEmpty() ? QString() : u' ' + look.suffix);
    box->setKeyboardTracking(false);
    onShow([box, binding] { box->setValue(binding.read()); });
    connect(box, &QDoubleSpinBox::valueChanged, this,
            [this, binding](double value) { edit([&] { binding.write(value); }); });
    rows_->addRow(label, box);
    return box;
}

QComboBox* PaperForm::addChoice(const QString& name, const QString& label, std::function<QStringList()> choices,
                                const Binding<int>& binding) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    onShow([box, binding, choices = std::move(choices)] {
        box->clear();
        box->addItems(choices());
        box->setCurrentIndex(binding.read());
    });
    connect(box, &QComboBox::activated, this, [this, binding](int index) { edit([&] { binding.write(index); }); });
    rows_->addRow(label, box);
    return box;
}

} // namespace chronoscope::widgets
