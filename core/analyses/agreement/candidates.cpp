#include "core/analyses/agreement/candidates.h"

#include "core/analyses/annotate/report.h"
#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

#include <numeric>

namespace chronoscope::agreement {

namespace {

template <class Distance>
Vector ofEveryPair(Index samples, Distance distance) {
    Vector distances(samples * (samples - 1) / 2);
    for (Index a = 0, pair = 0; a < samples; ++a) {
        for (Index b = 0; b < a; ++b) {
            distances[pair++] = distance(a, b);
        }
    }
    return distances;
}

} // namespace

double Candidate::differences(double leastLogFoldChange) const {
    return static_cast<double>(calledChanges.end() - std::ranges::lower_bound(calledChanges, leastLogFoldChange));
}

Agreement::Agreement(const Inputs& inputs, annotate::Options options, Progress progress)
    : study(inputs, options, progress.part(0.4)) {
    const Matrix& scores = study.pca.scores;
    pcaDistances =
        ofEveryPair(study.sampleCount(), [&](Index a, Index b) { return (scores.row(a) - scores.row(b)).norm(); });
    if (study.groups.anyRecorded()) {
        add({"recorded", utf8(Words::tr("Recorded"))}, recordedTimes(), study.groups.recorded);
    }
    for (const auto& [method, name] :
         {std::pair{annotation::Method::Nearest, Term{"nearest", utf8(Words::tr("Nearest neighbour"))}},
          {annotation::Method::Published, Term{"published", utf8(Words::tr("Published"))}}}) {
        options.method = method;
        const annotate::Study other(inputs, options, progress.part(0.3));
        add(name, other.estimatedTimes(), other.groups.estimated);
        warnings = annotate::warningsOf(other);
    }
    add({"anchored", utf8(Words::tr("Anchored"))}, study.estimatedTimes(), study.groups.estimated);
}

/// A sample with only a phase recorded counts as taken in the middle of it.
Vector Agreement::recordedTimes() const {
    Vector times = asVector(study.recordedTimes);
    for (Index sample = 0; sample < times.size(); ++sample) {
        if (const auto group = study.groups.recorded[sample];
            std::isnan(times[sample]) && group && *group < study.phases.intervals.size()) {
            times[sample] = std::midpoint(study.phases.intervals[*group].start, study.phases.intervals[*group].end);
        }
    }
    return times;
}

void Agreement::add(Term name, const Vector& times, const annotate::Membership& groups) {
    const std::vector<std::string> labels = study.groups.labels(groups);
    std::vector<std::string> order = study.groups.names;
    std::erase_if(order, [&](const std::string& level) { return !std::ranges::contains(labels, level); });
    Vector distances = ofEveryPair(times.size(), [&](Index a, Index b) {
        return std::abs(annotation::timeDifference(times[a], times[b], study.options.period));
    });
    const double correlation = pearson(distances, pcaDistances);
    candidates.push_back({std::move(name), times, groups, std::move(distances), correlation,
                          differential::testConsecutive(study.samples, labels, order, {}, {})});
    std::vector<double>& changes = candidates.back().calledChanges;
    for (const auto& contrast : candidates.back().contrasts) {
        for (const Index gene : contrast.differences.called(falseDiscoveryRate)) {
            changes.push_back(std::abs(contrast.differences.logFoldChange[gene]));
        }
    }
    std::ranges::sort(changes);
}

} // namespace chronoscope::agreement
