#pragma once

#include "app/desktop/workbench.h"

#include <QTemporaryDir>

namespace chronoscope::desktop {

/// Opens the import dialog, when asked to or when a table is ambiguous, and does its readings in the background.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(Workbench& workbench, QWidget& window);

    /// Of a filled expression role.
    void review(Role role);

    /// The clipboard's text as a file, to be opened like any other. Nothing if it holds none.
    [[nodiscard]] QStringList pastedFiles();

Q_SIGNALS:
    void helpRequested();

private:
    void ask(Role role, const QStringList& paths, const InputPtr& present, const std::function<void(InputPtr)>& use);
    void askAboutNames();

    Workbench& workbench_;
    QWidget& window_;
    QList<Role> toAskAbout_;
    bool asking_ = false;
    std::optional<QTemporaryDir> pasted_;
    int pastes_ = 0;
};

} // namespace chronoscope::desktop
