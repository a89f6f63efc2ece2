#pragma once

#include "widgets/forms/field_editor.h"

class QToolButton;

namespace chronoscope::widgets {

/// An editor for each of an analysis's fields: the few that matter, then the rest under "Advanced".
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    explicit SettingsForm(const std::vector<FieldInfo>& fields, QWidget* parent = nullptr);

    void setSettings(const Settings& settings);
    void suggestFrom(const Inputs& inputs);

    void setOffered(const QString& key, bool offered);

    /// Announces whatever is still being typed. False if some editor holds no valid value.
    bool commit();

    /// Draws attention to the field with this key, if there is one, and away from all others.
    void mark(const QString& key);

Q_SIGNALS:
    void edited(const QString& key, const chronoscope::Value& value);

private:
    void reveal(const FieldEditor& editor);

    QList<FieldEditor*> editors_;
    QToolButton* advanced_;
};

} // namespace chronoscope::widgets
