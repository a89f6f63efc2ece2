#pragma once

#include "core/analyses/analysis.h"
#include "core/analyses/annotate/options.h"
#include "core/stats/pca.h"

namespace chronoscope::annotate {

/// Classes of samples that share a colour: the phases or, without any, equal stretches of the course; then any other
/// phase names that were recorded.
struct Groups {
    std::vector<std::string> names;
    std::vector<std::optional<std::size_t>> recorded, estimated; ///< For each sample.

    [[nodiscard]] bool anyRecorded() const;
};

/// A finished annotation with all that its tables and figures need. Every time is in `unit`.
struct Study {
    /// Throws Problem.
    Study(const Request& request, const Options& chosen, Progress progress);

    Inputs inputs; ///< Keeps the tables alive.
    Options options;
    Dataset reference;
    Dataset samples;
    TimeUnit unit;
    Phases phases;
    annotation::Annotation annotation;
    std::vector<double> recordedTimes;
    Groups groups;
    Pca pca;

    [[nodiscard]] Index sampleCount() const { return std::ssize(annotation.placements); }

    /// The whole course, or one cycle.
    [[nodiscard]] Range span() const;

    /// The row of a reference gene among the modelled ones.
    [[nodiscard]] std::optional<Index> modelledRow(Index referenceRow) const;
};

} // namespace chronoscope::annotate
