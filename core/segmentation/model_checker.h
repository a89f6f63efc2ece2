#pragma once

#include "core/segmentation/formula.h"
#include "core/segmentation/kripke.h"

#include <optional>

namespace chronoscope::segmentation {

/// What a name in a formula stands for: it is true where any of these labels is, or else throughout an experiment.
struct Proposition {
    Indices labels; ///< Ascending.
    std::optional<Index> experiment;
};

/// For each node of a formula, whether it is true in each state or segment.
using Truths = std::vector<std::vector<bool>>;

/// CTL over the model's states. There is a proposition for each of the formula's names.
[[nodiscard]] Truths truthsInStates(const Formula& formula, const std::vector<Proposition>& propositions,
                                    const KripkeModel& model);

/// LTL is checked over each experiment's own segments, and X is false in the last.
struct Verdict {
    std::vector<bool> fromStart; ///< Whether it holds from the start of each experiment.

    /// States from an initial one on: a counterexample or, if the formula holds, an example. A path that goes round for
    /// ever ends with a state that it has been in.
    Indices path;
    Index experiment = 0; ///< From whose start the path leads.
    Indices undetected;   ///< The names that are true nowhere, which can make a formula hold for no good reason.

    [[nodiscard]] bool holds() const;
};

[[nodiscard]] Verdict check(const Formula& formula, const std::vector<Proposition>& propositions,
                            const KripkeModel& model);

} // namespace chronoscope::segmentation
