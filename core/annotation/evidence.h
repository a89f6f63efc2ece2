#pragma once

#include "core/annotation/annotation.h"

namespace chronoscope::annotation {

/// Why a sample got its time, gene by gene. Vectors run over the modelled genes; those that had no say are missing.
struct Evidence {
    Vector observed, expected; ///< On the reference's scale, at the estimated time.
    Vector deviation;          ///< Their difference, in standard deviations.
    Vector support;            ///< How much better this time explains the gene than the course's average time, in nats.

    Indices drivers;    ///< The genes with most support among those that fit, strongest first.
    Indices dissenters; ///< The genes furthest from what is expected, furthest first.
};

class Explainer {
public:
    explicit Explainer(const Annotation& annotation);

    /// Empty lists for a sample that has no time.
    [[nodiscard]] Evidence explain(Index sample) const;

private:
    const Annotation& annotation_;
    Vector centre_, swing_; ///< Each curve's mean and variance over the course. Missing for a gene that was not used.
};

/// One of a sample's drivers or dissenters.
struct Finding {
    Index sample = 0;
    Index gene = 0;
    bool disagrees = false;
    double observed = 0, expected = 0, deviation = 0, support = 0;
};

[[nodiscard]] std::vector<Finding> findEvidence(const Explainer& explainer, Index samples, Progress progress = {});

} // namespace chronoscope::annotation
