#pragma once

#include "core/numeric/progress.h"

#include <QObject>
#include <QTimer>

#include <functional>
#include <list>
#include <memory>

namespace chronoscope::desktop {

/// Runs work off the window's thread. Destroying it cancels the work and waits for it.
class JobRunner : public QObject {
    Q_OBJECT

public:
    /// Runs in the background, on values that it owns, and returns what is then to be done on the window's thread.
    using Work = std::function<std::function<void()>(Progress)>;

    /// The same, but it may hand over something to be done meanwhile. That is dropped if the work ends or is cancelled
    /// first.
    using Meanwhile = std::function<void(std::function<void()>)>;
    using StagedWork = std::function<std::function<void()>(Progress, const Meanwhile&)>;

    explicit JobRunner(QObject* parent = nullptr);
    ~JobRunner() override;

    /// Cancels an earlier job with the same key.
    void start(const QString& key, const QString& title, Work work);
    void startStaged(const QString& key, const QString& title, StagedWork work);
    void cancel(const QString& key);
    void cancelAll();

    /// Cancelled jobs do not count, though they may still be winding down.
    [[nodiscard]] bool busy() const;

Q_SIGNALS:
    void progressed(const QString& title, double fraction);
    void becameIdle();

    /// `key` names the input or setting at fault if the work threw a Problem, and is the job's own otherwise.
    void failed(const QString& key, const QString& message);

private:
    struct Job;

    void finish(std::list<Job>::iterator job);
    void withdraw(const QString& key);
    void report();
    void runInterim();

    std::list<Job> jobs_;
    QTimer ticker_;
};

} // namespace chronoscope::desktop
