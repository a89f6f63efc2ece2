#pragma once

#include "app/desktop/side_panel.h"
#include "app/desktop/workbench.h"
#include "widgets/forms/input_card.h"

class QListWidget;

namespace chronoscope::desktop {

/// The left column: the current analysis's files, and the list of analyses.
class DataPanel : public SidePanel {
    Q_OBJECT

public:
    explicit DataPanel(Workbench& workbench, QWidget* parent = nullptr);

    void showAnalysis(const Analysis& analysis);

    /// Draws attention to the card with this key, if there is one, and away from all others.
    void mark(const QString& key);

Q_SIGNALS:
    void analysisChosen(const chronoscope::Analysis* analysis);
    void phaseTypingRequested();

private:
    void addCard(Role role, widgets::InputCard::Need need);
    void refresh();

    Workbench& workbench_;
    const Analysis* analysis_ = nullptr;
    QVBoxLayout* cardColumn_;
    QList<widgets::InputCard*> cards_;
    QListWidget* analyses_;
};

} // namespace chronoscope::desktop
