#include "core/segmentation/kripke.h"

#include "core/data/index_sets.h"
#include "core/segmentation/linkage.h"

#include <map>

namespace chronoscope::segmentation {
namespace {

bool containsOrdering(const SharedOrdering& outer, const SharedOrdering& inner) {
    return std::ranges::includes(outer.steps, inner.steps, {}, &Place::experiment, &Place::experiment) &&
           std::ranges::includes(outer.before, inner.before) && std::ranges::includes(outer.after, inner.after);
}

std::vector<SharedOrdering> maximalOrderings(std::vector<SharedOrdering> all) {
    constexpr std::size_t most = 2000; // Their number can double with each experiment.
    std::ranges::stable_sort(all, std::greater{}, [](const SharedOrdering& one) {
        return std::pair(one.steps.size(), one.before.size() * one.after.size());
    });
    std::vector<SharedOrdering> kept;
    for (SharedOrdering& one : all) {
        if (kept.size() < most && !one.before.empty() && !one.after.empty() &&
            std::ranges::none_of(kept, [&](const SharedOrdering& other) { return containsOrdering(other, one); })) {
            kept.push_back(std::move(one));
        }
    }
    return kept;
}

} // namespace

bool KripkeModel::observed(Indices path) const {
    while (path.size() > 1 && states[path.back()].isEnd && path.back() == path[path.size() - 2]) {
        path.pop_back();
    }
    return std::ranges::any_of(walks, [&](const Indices& walk) { return !std::ranges::search(walk, path).empty(); });
}

KripkeModel fuse(std::vector<Chain> chains, double similarity) {
    std::vector<Place> places;
    std::vector<Indices> labels;
    for (Index experiment = 0; experiment < std::ssize(chains); ++experiment) {
        for (Index segment = 0; segment < std::ssize(chains[experiment]); ++segment) {
            places.push_back({experiment, segment});
            labels.push_back(chains[experiment][segment]);
        }
    }
    const Indices stateOf = groupSimilar(labels, similarity);
    KripkeModel model{std::move(chains)};
    model.walks.resize(model.chains.size());
    model.states.resize(asSet(stateOf).size());
    std::map<std::array<Index, 3>, Index> steps;
    for (std::size_t i = 0; i < places.size(); ++i) {
        model.states[stateOf[i]].members.push_back(places[i]);
        model.walks[places[i].experiment].push_back(stateOf[i]);
        if (places[i].segment > 0) {
            ++steps[{stateOf[i - 1], stateOf[i], places[i].experiment}];
        }
    }
    for (const auto& [step, times] : steps) {
        model.transitions.push_back({step[0], step[1], step[2], times});
        model.states[step[0]].successors.push_back(step[1]);
    }
    for (Index i = 0; i < std::ssize(model.states); ++i) {
        State& state = model.states[i];
        state.labels = inMost(pick(labels, indicesWhere(std::ssize(labels), [&](Index j) { return stateOf[j] == i; })));
        state.isEnd = state.successors.empty();
        state.successors = state.isEnd ? Indices{i} : asSet(state.successors);
    }
    return model;
}

std::vector<SharedOrdering> sharedOrderings(const std::vector<Chain>& chains) {
    std::vector<SharedOrdering> found;
    for (Index experiment = 0; experiment < std::ssize(chains); ++experiment) {
        const Chain& chain = chains[experiment];
        std::vector<SharedOrdering> widened = found;
        for (Index segment = 0; segment + 1 < std::ssize(chain); ++segment) {
            widened.push_back({chain[segment], chain[segment + 1], {{experiment, segment}}});
            for (const SharedOrdering& earlier : found) {
                SharedOrdering both{intersection(earlier.before, chain[segment]),
                                    intersection(earlier.after, chain[segment + 1]), earlier.steps};
                if (!both.before.empty() && !both.after.empty()) {
                    both.steps.push_back({experiment, segment});
                    widened.push_back(std::move(both));
                }
            }
        }
        found = maximalOrderings(std::move(widened));
    }
    std::erase_if(found, [](const SharedOrdering& one) { return one.steps.size() < 2; });
    return found;
}

} // namespace chronoscope::segmentation
