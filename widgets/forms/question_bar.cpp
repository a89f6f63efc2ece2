#include "widgets/forms/question_bar.h"

#include "widgets/forms/labels.h"

#include <QComboBox>
#include <QCompleter>
#include <QGridLayout>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QStringListModel>

namespace chronoscope::widgets {

QuestionBar::QuestionBar(QuestionForm form, QWidget* parent)
    : QWidget(parent), form_(std::move(form)), sentences_(new QComboBox), formula_(new QLineEdit),
      error_(plainLabel(Tone::Error)) {
    sentences_->setObjectName("sentence");
    sentences_->setAccessibleName(tr("Question"));
    for (const QuestionForm::Sentence& sentence : form_.sentences) {
        sentences_->addItem(QString(sentence.text).replace("%1", "①").replace("%2", "②"));
    }
    names_ = {makeNameBox("firstName", tr("① Type or choose")), makeNameBox("secondName", tr("② Type or choose"))};
    formula_->setObjectName("formula");
    formula_->setAccessibleName(tr("Formula"));
    formula_->setPlaceholderText(tr("Or type a formula of CTL or LTL, such as AG(a -> AF b)"));
    error_->setObjectName("mistake");
    auto* button = new QPushButton(tr("Ask"));
    button->setObjectName("ask");

    auto* top = new QHBoxLayout;
    top->addWidget(sentences_);
    top->addWidget(names_[0], 1);
    top->addWidget(names_[1], 1);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addLayout(top, 0, 0, 1, 2);
    grid->addWidget(formula_, 1, 0);
    grid->addWidget(button, 1, 1);
    grid->addWidget(error_, 2, 0, 1, 2);
    error_->hide();

    connect(sentences_, &QComboBox::currentIndexChanged, this, &QuestionBar::writeFormula);
    connect(formula_, &QLineEdit::textChanged, error_, &QLabel::hide);
    connect(formula_, &QLineEdit::returnPressed, this, &QuestionBar::ask);
    connect(button, &QPushButton::clicked, this, &QuestionBar::ask);
}

QComboBox* QuestionBar::makeNameBox(const QString& name, const QString& prompt) const {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(prompt);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    qobject_cast<QListView*>(box->view())->setUniformItemSizes(true); // Else it measures every name.
    box->lineEdit()->setPlaceholderText(prompt);
    box->completer()->setCompletionMode(QCompleter::PopupCompletion);
    box->completer()->setFilterMode(Qt::MatchContains);
    qobject_cast<QListView*>(box->completer()->popup())->setUniformItemSizes(true);
    constexpr int roomForNames = 380;
    box->completer()->popup()->setMinimumWidth(roomForNames);
    box->view()->setMinimumWidth(roomForNames);
    box->setModel(new QStringListModel(form_.names, box)); // Last, once neither list measures them.
    box->setCurrentIndex(-1);
    connect(box, &QComboBox::editTextChanged, this, &QuestionBar::writeFormula);
    return box;
}

void QuestionBar::writeFormula() {
    const QuestionForm::Sentence& sentence = form_.sentences[sentences_->currentIndex()];
    names_[1]->setEnabled(sentence.text.contains("%2"));
    QStringList names;
    for (const QComboBox* box : std::as_const(names_)) {
        if (box->isEnabled()) {
            names << box->currentText().trimmed();
        }
    }
    formula_->setText(names.contains(QString()) ? QString() : sentence.formula(names));
}

void QuestionBar::ask() {
    if (formula_->text().trimmed().isEmpty()) {
        showText(*error_, tr("Fill in the sentence, or type a formula."));
    } else if (const auto mistake = form_.check(formula_->text())) {
        showText(*error_, mistake->message);
        formula_->setFocus();
        formula_->setSelection(static_cast<int>(mistake->start), static_cast<int>(mistake->length));
    } else {
        Q_EMIT asked(form_.key, form_.asking(formula_->text()));
    }
}

} // namespace chronoscope::widgets
