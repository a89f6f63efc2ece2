#pragma once

#include "core/numeric/progress.h"
#include "core/rhythm/rhythm.h"
#include "core/rhythm/timeline.h"

#include <cstdint>
#include <string>

namespace chronoscope::rhythm {

struct Resampling {
    Index rounds = 36;
    double falseDiscoveryRate = 0.05; ///< Within each round, and for the threshold.
    std::optional<Index> threshold;   ///< Calibrated to the rate if absent.
    std::uint64_t seed = 1;
};

/// The resampling consensus. Each round draws one replicate for every gene and time, and votes for
/// the genes that the detector then calls.
struct Consensus {
    /// What it takes to ask for so many votes.
    struct Level {
        Index votes = 0;
        Index genes = 0;
        Index shuffledGenes = 0; ///< After each gene's values were shuffled, with each round's cut-off held.
        double falseDiscoveryRate = missing;
    };

    Indices votes;                  ///< For each gene.
    std::vector<Level> curve;       ///< From one vote to all.
    std::optional<Index> threshold; ///< Absent if no number of votes meets the rate.

    /// The calls on the first sample of every time, on the second, and so on while every time has one.
    std::vector<Indices> singleReplicates;
    Indices average; ///< The calls on the mean of the replicates.

    [[nodiscard]] Indices calls() const;
    [[nodiscard]] Indices inEveryReplicate() const;
};

/// A gene's draws follow from its name and the seed, never from its row. Throws Refusal.
[[nodiscard]] Consensus resample(Method method, const Settings& settings, const Timeline& timeline,
                                 const Matrix& values, const std::vector<std::string>& genes,
                                 const Resampling& resampling, Progress progress = {});

} // namespace chronoscope::rhythm
