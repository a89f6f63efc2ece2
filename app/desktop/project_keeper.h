#pragma once

#include "app/desktop/workbench.h"

#include <QLockFile>

namespace chronoscope::desktop {

/// Sees that no work is lost: saves and opens the project, asks before it is dropped, and keeps a copy for a crash.
class ProjectKeeper : public QObject {
    Q_OBJECT

public:
    ProjectKeeper(Workbench& workbench, QWidget& window);

    [[nodiscard]] QString title() const;

    /// Each first asks about unsaved work.
    void startNew();
    void open(const QString& path);
    void recover(const QString& copy);

    /// `then` follows only if the project was saved.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});

    /// Runs `then` once the work is saved or given up, and not if the user cancels.
    void release(const std::function<void()>& then);

    /// Writes the copy now or, if nothing is unsaved, deletes it. This otherwise happens soon after each change.
    void autosave();
    [[nodiscard]] bool isAutosaving() const { return quietJobs_.busy(); }

    [[nodiscard]] static QStringList recentProjects();

    /// The copies of windows that did not close properly, the newest first.
    [[nodiscard]] static QStringList orphanedCopies();

Q_SIGNALS:
    void opened();
    void saved(const QString& path);

private:
    void write(const QString& path, const std::function<void()>& then);
    void setPath(const QString& path);
    void showState();
    void dropCopy();

    Workbench& workbench_;
    QWidget& window_;
    QString path_;
    QString copyPath_;
    std::unique_ptr<QLockFile> copyLock_;
    QTimer autosaveTimer_;
    JobRunner quietJobs_; ///< Its work is not shown, and not cancelled with the rest.
};

} // namespace chronoscope::desktop
