#pragma once

#include "core/data/matrix.h"

#include <algorithm>

/// Sets as ascending positions without repeats.
namespace chronoscope {

[[nodiscard]] inline Indices asSet(Indices members) {
    std::ranges::sort(members);
    members.erase(std::unique(members.begin(), members.end()), members.end());
    return members;
}

[[nodiscard]] inline Indices intersection(const Indices& a, const Indices& b) {
    Indices both;
    std::ranges::set_intersection(a, b, std::back_inserter(both));
    return both;
}

/// The share of all their members that are in both; 0 for two empty sets.
[[nodiscard]] inline double jaccard(const Indices& a, const Indices& b) {
    const auto both = static_cast<double>(intersection(a, b).size());
    return both > 0 ? both / (static_cast<double>(a.size() + b.size()) - both) : 0;
}

} // namespace chronoscope
