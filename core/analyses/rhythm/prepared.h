#pragma once

#include "core/analyses/rhythm/rhythm.h"

namespace chronoscope::rhythms {

/// The samples of one condition that have a time and some value, in the order of time and then of replicate.
struct SampleGroup {
    std::string name; ///< Empty if there is only one.
    Indices samples;
};

/// A table as the detectors get it: divided into conditions, and on the scale that they work on.
struct Prepared {
    enum class Values { AsGiven, Log, Logged, LoggedCounts, LoggedCpm };

    /// Throws Problem.
    Prepared(const Inputs& inputs, const Options& options);

    Dataset course;
    TimeUnit unit;
    Range periods;
    std::vector<SampleGroup> groups; ///< The control first.
    Values kind = Values::AsGiven;
    Matrix values;    ///< Of every gene and sample.
    Indices fewReads; ///< The genes that are not to be tested.
    QStringList warnings;

    /// A group's columns, with the genes that are not to be tested missing.
    [[nodiscard]] Matrix valuesOf(const SampleGroup& group) const;
    [[nodiscard]] std::vector<double> timesOf(const SampleGroup& group) const;
    [[nodiscard]] bool isLogarithmic() const { return kind != Values::AsGiven; }
};

} // namespace chronoscope::rhythms
