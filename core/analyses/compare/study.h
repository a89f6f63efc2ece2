#pragma once

#include "core/analyses/compare/part.h"
#include "core/analyses/enrich/tested_lists.h"
#include "core/comparison/network.h"

namespace chronoscope::compare {

/// A finished comparison or clustering, with all that its tables and figures need.
struct Study {
    enum class Aim { Compare, Cluster };

    /// Throws Problem.
    Study(Aim aim, const Request& request, Options chosen, Progress progress);

    Inputs inputs; ///< Keeps the table alive.
    Options options;
    Samples data;
    std::vector<std::string> shortGeneNames;
    std::vector<Part> parts;
    QStringList omissions; ///< The conditions that could not be compared, and why.
    GeneLists lists;
    std::optional<enrich::TestedLists> terms;   ///< If there are annotations.
    std::optional<comparison::Network> network; ///< Of the parts, if there are several.
    Indices networkOrder;                       ///< Like ones side by side.

    [[nodiscard]] bool compares() const { return parts.front().compared != nullptr; }
    [[nodiscard]] const std::vector<std::string>& genes() const { return data.course.table.genes; }
    [[nodiscard]] const std::string& control() const { return data.groups.front().name; }

    /// Empty for a clustering.
    [[nodiscard]] std::vector<std::string> partNames() const;
    [[nodiscard]] const Part& selectedPart(const Selection& selection) const;

private:
    void compareConditions(std::uint64_t seed, Progress progress);
    void clusterSamples(std::uint64_t seed, Progress progress);
    void linkParts();
    void listGenes();
};

} // namespace chronoscope::compare
