#pragma once

#include "core/analyses/rhythm/study.h"

namespace chronoscope::rhythms {

[[nodiscard]] ResultTable rhythmsTable(const Study& study);
[[nodiscard]] ResultTable changesTable(const Study& study);

/// These two need a consensus.
[[nodiscard]] ResultTable consensusTable(const Study& study);
[[nodiscard]] ResultTable replicatesTable(const Study& study);

/// The calls on each single replicate, in all of them, on their average, on all samples, and by the consensus.
struct Approach {
    Term name;
    Indices calls;

    [[nodiscard]] Index sharedWith(const Condition& condition) const {
        return std::ranges::count_if(calls, [&](Index gene) { return condition.isRhythmic(gene); });
    }
};
[[nodiscard]] std::vector<Approach> approachesOf(const Condition& condition);

/// In the order of rhythm::RhythmChange.
[[nodiscard]] std::vector<Term> changeTerms();

/// The rhythmic genes and the changed ones, for other analyses.
[[nodiscard]] InputPtr geneListsOf(const Study& study);

} // namespace chronoscope::rhythms
