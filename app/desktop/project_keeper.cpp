#include "app/desktop/project_keeper.h"

#include "app/desktop/file_dialogs.h"
#include "core/project/project_file.h"

#include <QDir>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

#include <mutex>

namespace chronoscope::desktop {
namespace {

constexpr auto recentKey = "recentProjects";

/// Else a save that was superseded could finish after its successor, or a copy appear after it was dropped.
std::mutex& savingLock() {
    static std::mutex lock;
    return lock;
}

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

std::unique_ptr<QLockFile> lockOf(const QString& copy) {
    auto lock = std::make_unique<QLockFile>(copy + ".lock");
    lock->setStaleLockTime(0); // It is stale only when its process is gone.
    return lock;
}

} // namespace

ProjectKeeper::ProjectKeeper(Workbench& workbench, QWidget& window)
    : workbench_(workbench), window_(window),
      copyPath_(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + u'.' + projectSuffix)),
      copyLock_(lockOf(copyPath_)) {
    autosaveTimer_.setSingleShot(true);
    autosaveTimer_.setInterval(std::chrono::seconds(20));
    connect(&autosaveTimer_, &QTimer::timeout, this, &ProjectKeeper::autosave);
    connect(&quietJobs_, &JobRunner::failed, &workbench.jobs(), [&workbench](const QString&, const QString& message) {
        Q_EMIT workbench.jobs().failed(
            {}, tr("No recovery copy could be kept, so save your project soon. %1").arg(message));
    });
    connect(&workbench.document(), &Document::changed, this, [this] {
        showState();
        if (!autosaveTimer_.isActive()) {
            autosaveTimer_.start();
        }
    });
    showState();
}

QString ProjectKeeper::title() const {
    return path_.isEmpty() ? tr("Untitled") : QFileInfo(path_).completeBaseName();
}

void ProjectKeeper::showState() {
    window_.setWindowTitle(title() + "[*] – Chronoscope");
    window_.setWindowFilePath(path_);
    window_.setWindowModified(workbench_.document().isModified());
}

void ProjectKeeper::setPath(const QString& path) {
    path_ = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    if (!path.isEmpty()) {
        constexpr qsizetype mostRecent = 8;
        QStringList recent = QStringList{path_} + recentProjects();
        recent.removeDuplicates();
        QSettings().setValue(recentKey, recent.mid(0, mostRecent));
    }
    showState();
}

QStringList ProjectKeeper::recentProjects() {
    return QSettings().value(recentKey).toStringList();
}

QStringList ProjectKeeper::orphanedCopies() {
    QStringList copies;
    for (const QFileInfo& copy :
         recoveryFolder().entryInfoList({QString("*.") + projectSuffix}, QDir::Files, QDir::Time)) {
        if (lockOf(copy.filePath())->tryLock(0)) {
            copies << copy.filePath();
        }
    }
    return copies;
}

void ProjectKeeper::autosave() {
    if (!workbench_.document().isModified()) {
        dropCopy();
        return;
    }
    if (!copyLock_->isLocked() && recoveryFolder().mkpath(".")) {
        QFile::setPermissions(recoveryFolder().path(),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner); // The data may be unpublished.
        copyLock_->tryLock(0);
    }
    quietJobs_.start("copy", {}, [project = workbench_.document().project(), path = copyPath_](Progress progress) {
        const std::scoped_lock guard(savingLock());
        saveProject(project, path, progress);
        return [] {};
    });
}

void ProjectKeeper::dropCopy() {
    if (copyLock_->isLocked()) {
        quietJobs_.cancelAll();
        const std::scoped_lock guard(savingLock());
        QFile::remove(copyPath_);
        copyLock_->unlock();
    }
}

void ProjectKeeper::release(const std::function<void()>& then) {
    if (!workbench_.document().isModified()) {
        then();
        return;
    }
    auto* box =
        new QMessageBox(QMessageBox::Warning, tr("Unsaved Work"), tr("Save the changes to %1?").arg(inQuotes(title())),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::Save);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box, &QMessageBox::finished, this, [this, box, then] {
        if (const auto answer = box->standardButton(box->clickedButton()); answer == QMessageBox::Save) {
            save(then);
        } else if (answer == QMessageBox::Discard) {
            then();
        }
    });
    box->open();
}

void ProjectKeeper::startNew() {
    release([this] {
        workbench_.adopt({});
        dropCopy();
        setPath({});
    });
}

void ProjectKeeper::open(const QString& path) {
    release([this, path] {
        workbench_.jobs().start("project", tr("Opening %1").arg(QFileInfo(path).fileName()),
                                [this, path](Progress progress) {
                                    return [this, path, project = openProject(path, progress)] {
                                        workbench_.adopt(project);
                                        dropCopy();
                                        setPath(path);
                                        Q_EMIT opened();
                                    };
                                });
    });
}

void ProjectKeeper::recover(const QString& copy) {
    release([this, copy] {
        workbench_.jobs().start("project", tr("Recovering"), [this, copy](Progress progress) {
            return [this, copy, project = openProject(copy, progress)] {
                workbench_.adopt(project);
                workbench_.document().markSaved({});
                dropCopy();
                copyPath_ = copy; // It stays until the work is saved or given up.
                copyLock_ = lockOf(copy);
                copyLock_->tryLock(0);
                setPath({});
                Q_EMIT opened();
            };
        });
    });
}

void ProjectKeeper::save(const std::function<void()>& then) {
    path_.isEmpty() ? saveAs(then) : write(path_, then);
}

void ProjectKeeper::saveAs(const std::function<void()>& then) {
    const Document& document = workbench_.document();
    askWhereToSave(&window_, tr("Save Project"),
                   path_.isEmpty() ? document.project().recipe.experiments.at(document.current()).title() : title(),
                   {{projectSuffix, tr("Chronoscope project")}},
                   [this, then](const QString& path) { write(path, then); });
}

void ProjectKeeper::write(const QString& path, const std::function<void()>& then) {
    workbench_.jobs().start("save", tr("Saving %1").arg(QFileInfo(path).fileName()),
                            [=, this, project = workbench_.document().project()](Progress progress) {
                                const std::scoped_lock guard(savingLock());
                                saveProject(project, path, progress);
                                return [=, this] {
                                    workbench_.document().markSaved(project);
                                    setPath(path);
                                    autosave();
                                    Q_EMIT saved(path);
                                    if (then) {
                                        release(then); // There may have been more changes meanwhile.
                                    }
                                };
                            });
}

} // namespace chronoscope::desktop
