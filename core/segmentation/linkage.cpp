#include "core/segmentation/linkage.h"

#include "core/data/index_sets.h"
#include "core/numeric/parallel.h"

#include <map>

namespace chronoscope::segmentation {

Indices groupSimilar(const std::vector<Indices>& sets, double leastSimilarity) {
    const Index count = std::ssize(sets);
    Matrix similarity = Matrix::Zero(count, count);
    parallelFor(count, {}, [&](Index a) {
        for (Index b = 0; b < a; ++b) {
            similarity(a, b) = similarity(b, a) = jaccard(sets[a], sets[b]);
        }
    });
    // Similarities only fall, so a set's closest changes only when that one is merged.
    Indices closest(count);
    Vector best(count);
    const auto update = [&](Index set) { best[set] = similarity.col(set).maxCoeff(&closest[set]); };
    std::ranges::for_each(allIndices(count), update);
    Indices leader = allIndices(count);
    for (Index one = 0; count > 0 && best.maxCoeff(&one) >= leastSimilarity && best[one] > 0;) {
        const Index kept = std::min(one, closest[one]);
        const Index gone = std::max(one, closest[one]);
        const Vector merged = similarity.col(kept).cwiseMin(similarity.col(gone));
        similarity.col(kept) = merged;
        similarity.row(kept) = merged;
        similarity.col(gone).setZero();
        similarity.row(gone).setZero();
        std::ranges::replace(leader, gone, kept);
        for (Index set = 0; set < count; ++set) {
            if (set == kept || set == gone || closest[set] == kept || closest[set] == gone) {
                update(set);
            }
        }
    }
    std::map<Index, Index> groups;
    for (Index& group : leader) {
        group = groups.emplace(group, groups.size()).first->second;
    }
    return leader;
}

Indices inMost(const std::vector<Indices>& sets) {
    std::map<Index, std::size_t> counts;
    for (const Indices& set : sets) {
        for (const Index member : set) {
            ++counts[member];
        }
    }
    Indices common;
    for (const auto& [member, count] : counts) {
        if (2 * count > sets.size()) {
            common.push_back(member);
        }
    }
    return common;
}

} // namespace chronoscope::segmentation
