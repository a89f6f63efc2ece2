#include "core/segmentation/model_checker.h"

#include "core/data/index_sets.h"
#include "core/segmentation/witness.h"

#include <functional>

namespace chronoscope::segmentation {
namespace {

/// Where a formula is evaluated: a model's states, or one experiment's segments, of which the last has no successor.
struct Frame {
    std::vector<Indices> successors;
    std::function<bool(const Proposition&, Index)> isTrue;
};

bool hasAnyLabel(const Proposition& proposition, const Indices& labels) {
    return !intersection(proposition.labels, labels).empty();
}

/// A node's truth in one state, given its operands' everywhere and its own so far.
bool truthOnce(const Formula::Node& node, const Truths& truths, const Frame& frame, Index state) {
    using enum Formula::Operator;
    const Indices& successors = frame.successors[state];
    const auto afterwards = [&](const std::vector<bool>& truth) {
        const auto isTrue = [&](Index next) { return truth[next]; };
        return node.paths == Formula::Paths::All ? std::ranges::all_of(successors, isTrue)
                                                 : std::ranges::any_of(successors, isTrue);
    };
    const bool left = truths[node.left][state];
    const bool right = truths[node.right][state];
    switch (node.op) {
    case Not:
        return !left;
    case And:
        return left && right;
    case Or:
        return left || right;
    case Implies:
        return !left || right;
    case Iff:
        return left == right;
    case Next:
        return afterwards(truths[node.left]);
    case Finally:
        return left || afterwards(truths.back());
    case Globally:
        return left && (successors.empty() || afterwards(truths.back()));
    case Until:
        return right || (left && afterwards(truths.back()));
    default:
        return node.op == True;
    }
}

/// G is a greatest fixed point, and F and U are least ones.
Truths truthsIn(const Formula& formula, const std::vector<Proposition>& propositions, const Frame& frame) {
    Truths truths;
    for (const Formula::Node& node : formula.nodes) {
        truths.emplace_back(frame.successors.size(), node.op == Formula::Operator::Globally);
        for (bool changed = true; changed;) {
            changed = false;
            for (Index state = std::ssize(frame.successors) - 1; state >= 0; --state) {
                const bool truth = node.op == Formula::Operator::Name ? frame.isTrue(propositions[node.left], state)
                                                                      : truthOnce(node, truths, frame, state);
                changed = changed || truth != truths.back()[state];
                truths.back()[state] = truth;
            }
        }
    }
    return truths;
}

Frame frameOfStates(const KripkeModel& model) {
    Frame frame{{}, [&model](const Proposition& proposition, Index state) {
                    return proposition.experiment ? std::ranges::contains(model.walks[*proposition.experiment], state)
                                                  : hasAnyLabel(proposition, model.states[state].labels);
                }};
    std::ranges::transform(model.states, std::back_inserter(frame.successors), &State::successors);
    return frame;
}

Frame frameOfSegments(const KripkeModel& model, Index experiment) {
    const Chain& chain = model.chains[experiment];
    Frame frame{std::vector<Indices>(chain.size()),
                [&chain, experiment](const Proposition& proposition, Index segment) {
                    return proposition.experiment == experiment || hasAnyLabel(proposition, chain[segment]);
                }};
    for (Index segment = 1; segment < std::ssize(chain); ++segment) {
        frame.successors[segment - 1] = {segment};
    }
    return frame;
}

} // namespace

Truths truthsInStates(const Formula& formula, const std::vector<Proposition>& propositions, const KripkeModel& model) {
    return truthsIn(formula, propositions, frameOfStates(model));
}

bool Verdict::holds() const {
    return !std::ranges::contains(fromStart, false);
}

Verdict check(const Formula& formula, const std::vector<Proposition>& propositions, const KripkeModel& model) {
    const bool linear = formula.isLinear();
    Verdict verdict;
    std::vector<Indices> paths;
    std::vector<bool> detected(propositions.size());
    for (Index experiment = 0; experiment < std::ssize(model.walks); ++experiment) {
        const Frame frame = linear ? frameOfSegments(model, experiment) : frameOfStates(model);
        const Truths truths = truthsIn(formula, propositions, frame);
        const Index start = linear ? 0 : model.walks[experiment].front();
        verdict.fromStart.push_back(truths.back()[start]);
        const Indices path = explainingPath(formula, truths, frame.successors, start);
        paths.push_back(linear ? pick(model.walks[experiment], path) : path);
        for (std::size_t i = 0; i < truths.size(); ++i) {
            if (formula.nodes[i].op == Formula::Operator::Name && std::ranges::contains(truths[i], true)) {
                detected[formula.nodes[i].left] = true;
            }
        }
    }
    const Indices deciding =
        indicesWhere(std::ssize(paths), [&](Index i) { return verdict.fromStart[i] == verdict.holds(); });
    verdict.experiment = std::ranges::max(
        deciding, {}, [&](Index i) { return std::pair(paths[i].size() > 1, model.observed(paths[i])); });
    verdict.path = paths[verdict.experiment];
    verdict.undetected = indicesWhere(std::ssize(detected), [&](Index name) { return !detected[name]; });
    return verdict;
}

} // namespace chronoscope::segmentation
