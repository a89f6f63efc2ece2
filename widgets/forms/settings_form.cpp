#include "widgets/forms/settings_form.h"

#include <QToolButton>
#include <QVBoxLayout>

namespace chronoscope::widgets {

SettingsForm::SettingsForm(const std::vector<FieldInfo>& fields, QWidget* parent)
    : QWidget(parent), advanced_(new QToolButton) {
    auto* layout = new QVBoxLayout(this);
    auto* drawer = new QWidget;
    auto* drawerLayout = new QVBoxLayout(drawer);
    for (QVBoxLayout* column : {layout, drawerLayout}) {
        column->setContentsMargins({});
        column->setSpacing(12);
    }
    for (const FieldInfo& field : fields) {
        auto* editor = new FieldEditor(field);
        (field.prominence == Prominence::Main ? layout : drawerLayout)->addWidget(editor);
        connect(editor, &FieldEditor::edited, this,
                [this, key = field.key](const Value& value) { Q_EMIT edited(key, value); });
        editors_ << editor;
    }

    advanced_->setObjectName("advanced");
    advanced_->setCheckable(true);
    const auto showDrawer = [this, drawer](bool open) {
        advanced_->setText((open ? "▾  " : "▸  ") + tr("Advanced"));
        drawer->setVisible(open);
    };
    connect(advanced_, &QToolButton::toggled, this, showDrawer);
    layout->addWidget(advanced_);
    layout->addWidget(drawer);
    showDrawer(false);
    advanced_->setVisible(drawerLayout->count() > 0);
}

void SettingsForm::setSettings(const Settings& settings) {
    for (FieldEditor* editor : std::as_const(editors_)) {
        editor->setValue(settings.at(editor->info().key));
    }
}

void SettingsForm::suggestFrom(const Inputs& inputs) {
    for (FieldEditor* editor : std::as_const(editors_)) {
        editor->suggestFrom(inputs);
    }
}

void SettingsForm::setOffered(const QString& key, bool offered) {
    findChild<FieldEditor*>(key)->setVisible(offered);
}

bool SettingsForm::commit() {
    bool valid = true;
    for (FieldEditor* editor : std::as_const(editors_)) {
        if (!editor->commit()) {
            valid = false;
            reveal(*editor);
        }
    }
    return valid;
}

void SettingsForm::mark(const QString& key) {
    for (FieldEditor* editor : std::as_const(editors_)) {
        editor->setMarked(editor->info().key == key);
        if (editor->info().key == key) {
            reveal(*editor);
        }
    }
}

void SettingsForm::reveal(const FieldEditor& editor) {
    advanced_->setChecked(advanced_->isChecked() || editor.info().prominence == Prominence::Advanced);
}

} // namespace chronoscope::widgets
