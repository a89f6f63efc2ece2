#pragma once

#include "core/analyses/view_tools.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace chronoscope::widgets {

/// Builds a question from a sentence and names, which it completes. The formula that this makes is shown, and can be
/// edited or typed outright; a mistake in it is selected.
class QuestionBar : public QWidget {
    Q_OBJECT

public:
    explicit QuestionBar(QuestionForm form, QWidget* parent = nullptr);

Q_SIGNALS:
    void asked(const QString& key, const chronoscope::Value& value);

private:
    [[nodiscard]] QComboBox* makeNameBox(const QString& name, const QString& prompt) const;
    void writeFormula();
    void ask();

    QuestionForm form_;
    QComboBox* sentences_;
    QList<QComboBox*> names_;
    QLineEdit* formula_;
    QLabel* error_;
};

} // namespace chronoscope::widgets
