#include "app/desktop/job_runner.h"

#include "core/analyses/analysis.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <mutex>

namespace chronoscope::desktop {

struct JobRunner::Job {
    QString key;
    QString title;
    Monitor monitor;
    bool cancelled = false;
    QFutureWatcher<std::function<void()>>* watcher = nullptr;
    std::mutex interimLock;
    std::function<void()> interim;

    std::function<void()> exchangeInterim(std::function<void()> next) {
        const std::scoped_lock guard(interimLock);
        return std::exchange(interim, std::move(next));
    }

    void cancel() {
        cancelled = true;
        monitor.cancel();
    }
};

JobRunner::JobRunner(QObject* parent) : QObject(parent) {
    ticker_.setInterval(50);
    connect(&ticker_, &QTimer::timeout, this, &JobRunner::report);
    connect(&ticker_, &QTimer::timeout, this, &JobRunner::runInterim);
}

JobRunner::~JobRunner() {
    std::ranges::for_each(jobs_, &Job::cancel);
    for (const Job& job : jobs_) {
        job.watcher->waitForFinished();
    }
}

void JobRunner::start(const QString& key, const QString& title, Work work) {
    startStaged(key, title, [work = std::move(work)](Progress progress, const Meanwhile&) { return work(progress); });
}

void JobRunner::startStaged(const QString& key, const QString& title, StagedWork work) {
    withdraw(key);
    const auto job = jobs_.emplace(jobs_.end());
    job->key = key;
    job->title = title;
    job->watcher = new QFutureWatcher<std::function<void()>>(this);
    connect(job->watcher, &QFutureWatcherBase::finished, this, [this, job] { finish(job); });
    job->watcher->setFuture(
        QtConcurrent::run([this, key, work = std::move(work), &own = *job]() -> std::function<void()> {
            try {
                return work(Progress(own.monitor),
                            [&](std::function<void()> next) { own.exchangeInterim(std::move(next)); });
            } catch (const Problem& problem) {
                return [this, problem] { Q_EMIT failed(problem.key(), problem.message()); };
            } catch (...) { // Cancelled too: a cancelled job's ending is never run.
                return [this, key, message = describeCurrentFailure()] { Q_EMIT failed(key, message); };
            }
        }));
    ticker_.start();
    report();
}

void JobRunner::withdraw(const QString& key) {
    for (Job& job : jobs_) {
        if (job.key == key) {
            job.cancel();
        }
    }
}

void JobRunner::cancel(const QString& key) {
    withdraw(key);
    report();
}

void JobRunner::cancelAll() {
    std::ranges::for_each(jobs_, &Job::cancel);
    report();
}

bool JobRunner::busy() const {
    return !std::ranges::all_of(jobs_, &Job::cancelled);
}

void JobRunner::finish(std::list<Job>::iterator job) {
    const std::function<void()> ending = job->cancelled ? nullptr : job->watcher->result();
    job->watcher->deleteLater();
    jobs_.erase(job);
    if (ending) {
        ending();
        report();
    }
}

void JobRunner::runInterim() {
    for (Job& job : jobs_) {
        if (const std::function<void()> interim = job.cancelled ? nullptr : job.exchangeInterim({})) {
            interim(); // It may change the list.
            return;
        }
    }
}

void JobRunner::report() {
    if (const auto job = std::ranges::find(jobs_, false, &Job::cancelled); job != jobs_.end()) {
        Q_EMIT progressed(job->title, job->monitor.fractionDone());
    } else {
        ticker_.stop();
        Q_EMIT becameIdle();
    }
}

} // namespace chronoscope::desktop
