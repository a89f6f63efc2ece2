#pragma once

#include "core/data/matrix.h"

#include <compare>

namespace chronoscope::segmentation {

/// One experiment as the labels of each of its segments, each an ascending set.
using Chain = std::vector<Indices>;

/// A segment of an experiment.
struct Place {
    Index experiment = 0;
    Index segment = 0;

    auto operator<=>(const Place&) const = default;
};

struct State {
    std::vector<Place> members;
    Indices labels;     ///< Those of more than half of its members.
    Indices successors; ///< Never empty: an end follows itself.
    bool isEnd = false; ///< No experiment went on from it.
};

struct Transition {
    Index from = 0, to = 0;
    Index experiment = 0;
    Index times = 0; ///< How often that experiment took it.
};

struct KripkeModel {
    std::vector<Chain> chains;
    std::vector<State> states; ///< In order of first appearance.
    std::vector<Transition> transitions;
    std::vector<Indices> walks; ///< The state of each experiment's segments. Their first are the initial states.

    /// Whether one experiment went through these states in this order. Staying at an end counts.
    [[nodiscard]] bool observed(Indices path) const;
};

/// Fuses segments whose labels have a Jaccard index of at least `similarity` into one state.
[[nodiscard]] KripkeModel fuse(std::vector<Chain> chains, double similarity);

/// Labels that come directly before other labels, in two experiments or more.
struct SharedOrdering {
    Indices before, after;
    std::vector<Place> steps; ///< For each of those experiments, the earlier segment of a step that shows it.
};

/// Those that no other contains, the most widely shared and the largest first.
[[nodiscard]] std::vector<SharedOrdering> sharedOrderings(const std::vector<Chain>& chains);

} // namespace chronoscope::segmentation
