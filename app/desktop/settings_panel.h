#pragma once

#include "app/desktop/document.h"
#include "app/desktop/side_panel.h"
#include "widgets/forms/settings_form.h"

namespace chronoscope::desktop {

/// The right column: the current analysis's settings, and the button that runs it.
class SettingsPanel : public SidePanel {
    Q_OBJECT

public:
    explicit SettingsPanel(Document& document, QWidget* parent = nullptr);

    void showAnalysis(const Analysis& analysis);
    [[nodiscard]] widgets::SettingsForm& form() const { return *form_; }

Q_SIGNALS:
    void runRequested();

private:
    Document& document_;
    widgets::SettingsForm* form_ = nullptr;
};

} // namespace chronoscope::desktop
