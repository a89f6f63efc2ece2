#pragma once

#include "app/desktop/navigator.h"
#include "app/desktop/side_panel.h"
#include "app/desktop/workbench.h"
#include "widgets/forms/input_card.h"

namespace chronoscope::desktop {

/// The left column: where to go, and the current analysis's files.
class DataPanel : public SidePanel {
    Q_OBJECT

public:
    explicit DataPanel(Workbench& workbench, QWidget* parent = nullptr);

    [[nodiscard]] Navigator& navigator() const { return *navigator_; }
    void showAnalysis(const Analysis& analysis);

    /// Draws attention to the card with this key, if there is one, and away from all others.
    void mark(const QString& key);

Q_SIGNALS:
    /// To review a table, or to type or choose what the role holds. `position` is on the screen.
    void editRequested(chronoscope::Role role, QPoint position);

private:
    void addCard(Role role, widgets::InputCard::Need need);
    void refresh();

    Workbench& workbench_;
    const Analysis* analysis_ = nullptr;
    Navigator* navigator_;
    QVBoxLayout* cardColumn_;
    QList<widgets::InputCard*> cards_;
    std::optional<Inputs> shown_;
};

} // namespace chronoscope::desktop
