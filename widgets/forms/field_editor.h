#pragma once

#include "core/analyses/field.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace chronoscope::widgets {

/// One setting: its label, a box or list for its kind, and what is wrong with it. Its object name is the field's key.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    explicit FieldEditor(FieldInfo info, QWidget* parent = nullptr);

    [[nodiscard]] const FieldInfo& info() const { return info_; }
    void setValue(const Value& value);

    /// Announces what has been typed. False if it is no valid value; the editor then says why.
    bool commit();

    /// For a text field: offers the words that these inputs allow.
    void suggestFrom(const Inputs& inputs);

    void setMarked(bool marked);

Q_SIGNALS:
    void edited(const chronoscope::Value& value);

private:
    [[nodiscard]] QString typedText() const;

    FieldInfo info_;
    QComboBox* choices_ = nullptr;
    QComboBox* suggestions_ = nullptr;
    QList<QLineEdit*> boxes_;
    QLabel* error_;
    std::optional<Value> shown_;
};

} // namespace chronoscope::widgets
