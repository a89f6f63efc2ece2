#include "app/desktop/settings_panel.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace chronoscope::desktop {

SettingsPanel::SettingsPanel(Document& document, QWidget* parent) : SidePanel(222, parent), document_(document) {
    auto* run = new QPushButton(tr("Run"));
    run->setObjectName("run");
    run->setProperty("primary", true);
    run->setMinimumHeight(36);
    connect(run, &QPushButton::clicked, this, &SettingsPanel::runRequested);
    addSection(tr("Settings"));
    column().addSpacing(6);
    column().addWidget(run);
    column().addStretch();
}

void SettingsPanel::showAnalysis(const Analysis& analysis) {
    delete form_;
    form_ = new widgets::SettingsForm(analysis.fields());
    column().insertWidget(1, form_);
    auto refresh = [this, &analysis, suggested = Inputs()]() mutable {
        const Request request = document_.requestFor(analysis);
        if (request.inputs != std::exchange(suggested, request.inputs)) {
            form_->suggestFrom(request.inputs);
        }
        form_->setSettings(request.settings);
    };
    refresh();
    connect(&document_, &Document::changed, form_, refresh);
    connect(form_, &widgets::SettingsForm::edited, &document_,
            [&document = document_, &analysis](const QString& key, const Value& value) {
                document.setSetting(analysis, key, value);
            });
}

} // namespace chronoscope::desktop
