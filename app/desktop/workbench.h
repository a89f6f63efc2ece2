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
    void openAny(const QStringList& paths, const Analysis& analysis);
    void openExample(const Analysis& analysis);

    /// Waits for files that are still being read.
    void run(const Analysis& analysis);

    void cancel();

    /// Whether the result is out of date only in its phases. It is then brought up to date unasked.
    [[nodiscard]] bool followsByItself(const Analysis& analysis) const;

private:
    void followPhases();
    void startRun(const Analysis& analysis);

    Document document_;
    JobRunner jobs_;
    const Analysis* waitingToRun_ = nullptr;
};

} // namespace chronoscope::desktop
