#pragma once

#include <atomic>
#include <exception>

namespace chronoscope {

/// Thrown out of a computation whose Monitor was cancelled.
struct Cancelled : std::exception {};

/// The watcher's side of a computation. Safe to use from any thread.
class Monitor {
public:
    void cancel() { cancelled_ = true; }
    [[nodiscard]] double fractionDone() const { return done_; }

private:
    friend class Progress;
    std::atomic<bool> cancelled_ = false;
    std::atomic<double> done_ = 0;
};

/// The worker's side: a share of the whole job, cheap to copy and to divide. A default one reports to nobody.
class Progress {
public:
    Progress() = default;
    explicit Progress(Monitor& monitor) : monitor_(&monitor) {}

    [[nodiscard]] Progress part(double fraction) const {
        Progress smaller = *this;
        smaller.share_ *= fraction;
        return smaller;
    }

    [[nodiscard]] bool isCancelled() const { return monitor_ != nullptr && monitor_->cancelled_; }

    /// Counts a fraction of this share as done. Throws Cancelled if the job was.
    void advance(double fraction) const {
        if (monitor_ == nullptr) {
            return;
        }
        if (isCancelled()) {
            throw Cancelled{};
        }
        double before = monitor_->done_;
        while (!monitor_->done_.compare_exchange_weak(before, before + share_ * fraction)) {
        }
    }

private:
    Monitor* monitor_ = nullptr;
    double share_ = 1;
};

} // namespace chronoscope
