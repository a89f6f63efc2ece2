#include "core/comparison/design.h"

#include "core/stats/descriptive.h"

#include <algorithm>
#include <map>

namespace chronoscope::comparison {

Indices columnsOf(const Design& design) {
    Indices columns(design.size());
    std::ranges::transform(design, columns.begin(), &Sample::column);
    return columns;
}

Index conditionCount(const Design& design) {
    return std::ranges::max(design, {}, &Sample::condition).condition + 1;
}

std::vector<double> sampledTimes(const Design& design) {
    std::vector<double> times(design.size());
    std::ranges::transform(design, times.begin(), &Sample::time);
    return distinctValues(times);
}

std::vector<double> sampledTimes(const Design& design, Index condition) {
    return sampledTimes(
        pick(design, indicesWhere(std::ssize(design), [&](Index i) { return design[i].condition == condition; })));
}

Design againstControl(const Design& design, Index condition) {
    const std::vector<double> control = sampledTimes(design, 0);
    const std::vector<double> treated = sampledTimes(design, condition);
    if (control.size() < 2 || treated.size() < 2) {
        throw Refusal(Refusal::Cause::OneTime);
    }
    const double start = std::max(control.front(), treated.front());
    const double end = std::min(control.back(), treated.back());
    if (start >= end) {
        throw Refusal(Refusal::Cause::NoCommonPeriod);
    }
    Design pair;
    for (Sample sample : design) {
        const std::vector<double>& own = sample.condition == 0 ? control : treated;
        if ((sample.condition == 0 || sample.condition == condition) &&
            sample.time >= *std::prev(std::ranges::upper_bound(own, start)) &&
            sample.time <= *std::ranges::lower_bound(own, end)) {
            sample.condition = sample.condition == 0 ? 0 : 1;
            pair.push_back(sample);
        }
    }
    return pair;
}

bool hasNestedSubjects(const Design& design) {
    std::map<Index, Index> conditionOf;
    return std::ranges::all_of(design,
                               [&](const Sample& sample) {
                                   return conditionOf.emplace(sample.subject, sample.condition).first->second ==
                                          sample.condition;
                               }) &&
           conditionOf.size() > 1;
}

} // namespace chronoscope::comparison
