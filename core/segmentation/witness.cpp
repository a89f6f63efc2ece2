#include "core/segmentation/witness.h"

#include <algorithm>
#include <functional>
#include <map>

namespace chronoscope::segmentation {
namespace {

class Explainer {
    using enum Formula::Operator;
    using Test = std::function<bool(Index)>;

public:
    Explainer(const Formula& formula, const Truths& truths, const std::vector<Indices>& successors)
        : formula_(formula), truths_(truths), successors_(successors) {}

    const Indices& explain(Index node, Index state) {
        auto known = known_.find({node, state});
        if (known == known_.end()) {
            Indices path =
                formula_.nodes[node].isTemporal() ? explainTemporal(node, state) : explainLogical(node, state);
            known = known_.emplace(std::pair(node, state), path.empty() ? Indices{state} : std::move(path)).first;
        }
        return known->second;
    }

private:
    [[nodiscard]] Test is(Index node, bool truth) const {
        return [this, node, truth](Index state) { return truths_[node][state] == truth; };
    }

    /// The longest explanation among the operands that decide the matter.
    Indices explainLogical(Index at, Index state) {
        const Formula::Node& node = formula_.nodes[at];
        if (node.op < Not) {
            return {};
        }
        const bool truth = truths_[at][state];
        const bool left = truths_[node.left][state];
        const bool right = truths_[node.right][state];
        const bool isJunction = node.op == And || node.op == Or;
        const bool leftDecides = isJunction ? left == truth : node.op != Implies || !truth;
        const bool rightDecides = isJunction ? right == truth : node.op == Iff || (node.op == Implies && left);
        const Indices first = leftDecides ? explain(node.left, state) : Indices();
        const Indices second = rightDecides ? explain(node.right, state) : Indices();
        return second.size() >= first.size() ? second : first;
    }

    Indices explainTemporal(Index at, Index state) {
        const Formula::Node& node = formula_.nodes[at];
        const bool truth = truths_[at][state];
        const Test anywhere = [](Index) { return true; };
        if (node.op == Next) {
            const auto next = std::ranges::find_if(successors_[state], is(node.left, truth));
            return next == successors_[state].end() ? Indices() : continued({state, *next}, node.left);
        }
        if (node.op == Until && truth) {
            return continued(shortestPath(state, is(node.left, true), is(node.right, true)), node.right);
        }
        if (node.op != Until && truth == (node.op == Finally)) {
            return continued(shortestPath(state, anywhere, is(node.left, truth)), node.left);
        }
        if (node.op == Globally && node.paths != Formula::Paths::Some) {
            const Test isTested = [&](Index other) { return explain(node.left, other).size() > 1; };
            return continued(shortestPath(state, anywhere, isTested), node.left);
        }
        if (node.op != Globally && node.paths == Formula::Paths::Some) {
            return {}; // No path shows that there is none.
        }
        const Test breaksOff = [&](Index other) { return !truths_[node.left][other] && !truths_[node.right][other]; };
        const Indices broken = node.op == Until ? shortestPath(state, is(node.right, false), breaksOff) : Indices();
        return broken.empty() ? endlessPath(state, is(at, truth)) : continued(broken, node.left);
    }

    Indices continued(Indices path, Index node) {
        if (!path.empty()) {
            const Indices& rest = explain(node, path.back());
            path.insert(path.end(), rest.begin() + 1, rest.end());
        }
        return path;
    }

    /// Empty if there is none.
    [[nodiscard]] Indices shortestPath(Index from, const Test& mayPass, const Test& isGoal) const {
        std::map<Index, Index> cameFrom{{from, from}};
        Indices queue{from};
        for (std::size_t i = 0; i < queue.size(); ++i) {
            const Index state = queue[i];
            if (isGoal(state)) {
                Indices path{state};
                while (path.back() != from) {
                    path.push_back(cameFrom[path.back()]);
                }
                return {path.rbegin(), path.rend()};
            }
            for (const Index next : successors_[state]) {
                if (mayPass(state) && cameFrom.emplace(next, state).second) {
                    queue.push_back(next);
                }
            }
        }
        return {};
    }

    /// Goes on until it meets itself or, in a chain, ends.
    [[nodiscard]] Indices endlessPath(Index from, const Test& stays) const {
        Indices path{from};
        while (true) {
            const Indices& successors = successors_[path.back()];
            if (const auto back = std::ranges::find_first_of(successors, path); back != successors.end()) {
                path.push_back(*back);
                return path;
            }
            const auto next = std::ranges::find_if(successors, stays);
            if (next == successors.end()) {
                return path;
            }
            path.push_back(*next);
        }
    }

    const Formula& formula_;
    const Truths& truths_;
    const std::vector<Indices>& successors_;
    std::map<std::pair<Index, Index>, Indices> known_;
};

} // namespace

Indices explainingPath(const Formula& formula, const Truths& truths, const std::vector<Indices>& successors,
                       Index start) {
    return Explainer(formula, truths, successors).explain(std::ssize(formula.nodes) - 1, start);
}

} // namespace chronoscope::segmentation
