#pragma once

#include "app/desktop/document.h"
#include "app/desktop/job_runner.h"

namespace chronoscope::desktop {

/// The long actions on a document: each starts a job, and changes the document when the job is done.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(QObject* parent = nullptr);

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] JobRunner& jobs() { return jobs_; }

    void open(Role role, const QStringList& paths);

    /// `tables` are more of the same drop, which have been read already.
    void openAny(const QStringList& paths, const Analysis& analysis, const std::vector<InputPtr>& tables = {});
    void openExample(const Analysis& analysis);

    /// Takes a project that was read from a file, and computes its figures again.
    void adopt(Project project);

    /// Waits for files that are still being read.
    void run(const Analysis& analysis);

    void cancel();

    /// Whether the result is out of date only in its phases. It is then brought up to date unasked.
    [[nodiscard]] bool followsByItself(const Run& run) const;

Q_SIGNALS:
    /// These files hold a table that needs a correction to be read. `use` takes it once it has been.
    void tableInDoubt(chronoscope::Role role, const QStringList& paths,
                      const std::function<void(chronoscope::InputPtr)>& use);
    void tablesOpened(const chronoscope::Inputs& inputs);

private:
    void followPhases();
    void startRun(const Run& run);
    void take(int experiment, const Inputs& inputs, const QString& undoText);

    Document document_;
    JobRunner jobs_;
    const Analysis* waitingToRun_ = nullptr;
};

} // namespace chronoscope::desktop
