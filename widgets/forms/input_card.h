#pragma once

#include "core/analyses/input.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QToolButton;

namespace chronoscope::widgets {

/// The paths of the local files that are being dragged.
[[nodiscard]] QStringList droppedPaths(const QDropEvent& event);

/// One role's file: what it holds, its scale, and buttons to open or remove it. Its object name is the role's key.
class InputCard : public QFrame {
    Q_OBJECT

public:
    enum class Need { Required, Optional };

    InputCard(Role role, Need need, QWidget* parent = nullptr);

    [[nodiscard]] Role role() const { return role_; }

    /// `opened` are those among the inputs that the user can remove.
    void showInputs(const Inputs& inputs, const Inputs& opened, io::BareNumbers bareNumbers);

Q_SIGNALS:
    void openRequested();
    void editRequested(QPoint position);
    void filesDropped(const QStringList& paths);
    void removeRequested();
    void scaleChosen(std::optional<chronoscope::Scale> scale);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showName();

    Role role_;
    Need need_;
    QString fileName_;
    QToolButton* edit_;
    QToolButton* open_;
    QToolButton* remove_;
    QLabel* name_;
    QLabel* details_;
    QComboBox* scale_;
};

} // namespace chronoscope::widgets
