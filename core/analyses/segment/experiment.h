#pragma once

#include "core/analyses/segment/options.h"
#include "core/analyses/segment/remembered.h"
#include "core/segmentation/checks.h"
#include "core/segmentation/course.h"

namespace chronoscope::segment {

struct Checks {
    segmentation::StructureCheck structure;
    segmentation::Halves halves;
};

/// One time course, cut into segments, with the terms of their clusters.
struct Experiment {
    std::string name;
    TimeUnit unit = TimeUnit::Unstated;
    segmentation::Course course;
    std::shared_ptr<const Remembered<segmentation::Tilings>> search;
    std::optional<Index> chosenCount; ///< Of segments, unless it is automatic.
    segmentation::Segmentation found;

    struct ListedCluster {
        Index segment = 0, cluster = 0;
    };
    std::vector<ListedCluster> clusters; ///< All of them, in order.
    std::vector<Indices> lists;          ///< Their genes as rows of the table, the leading ones first.
    Enrichment enrichment;               ///< Of the lists. Only tests that pass are kept.

    [[nodiscard]] Index segmentCount() const { return std::ssize(found.segments); }
    [[nodiscard]] const segmentation::Cluster& cluster(Index list) const {
        return found.segments[clusters[list].segment].clusters[clusters[list].cluster];
    }
    [[nodiscard]] Indices listsOf(Index segment) const {
        return indicesWhere(std::ssize(clusters), [&](Index list) { return clusters[list].segment == segment; });
    }

    /// From midway between its first point and the one before, to midway after its last.
    [[nodiscard]] Range spanOf(Index segment) const;
    [[nodiscard]] Range span() const { return {course.times.front(), course.times.back()}; }
};

/// Throws Problem.
[[nodiscard]] std::vector<Experiment> segmentExperiments(const Request& request, const Options& options,
                                                         const enrich::AnnotatedGenes& genes, QStringList& warnings,
                                                         Progress progress);

using CheckedExperiments = std::vector<std::shared_ptr<const Remembered<Checks>>>;

[[nodiscard]] CheckedExperiments checkExperiments(const std::vector<Experiment>& experiments, Progress progress);

/// Whether checkExperiments would return at once.
[[nodiscard]] bool areChecked(const std::vector<Experiment>& experiments);

} // namespace chronoscope::segment
