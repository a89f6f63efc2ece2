#pragma once

#include "core/analyses/rhythm/prepared.h"
#include "core/rhythm/change.h"
#include "core/rhythm/consensus.h"

namespace chronoscope::rhythms {

/// What one detector makes of all the samples of a condition.
struct Opinion {
    rhythm::Method method;
    Vector p, q;
    Indices calls;
};

struct Condition {
    SampleGroup group;
    rhythm::Timeline timeline;
    std::vector<rhythm::Rhythm> rhythms; ///< From the chosen detector.
    std::vector<Opinion> opinions;       ///< The chosen detector's first.
    std::optional<rhythm::Consensus> consensus;
    Indices calls;  ///< By the consensus if there is one.
    Indices ranked; ///< All genes, the surest first.

    [[nodiscard]] const std::string& name() const { return group.name; }
    [[nodiscard]] bool isRhythmic(Index gene) const { return std::ranges::binary_search(calls, gene); }
    [[nodiscard]] Index flagged(rhythm::Flag flag) const {
        return std::ranges::count(rhythms, flag, &rhythm::Rhythm::flag);
    }
    [[nodiscard]] Indices tested() const;
};

/// A condition against the first.
struct Comparison {
    std::size_t condition = 0;
    std::string name;
    std::vector<rhythm::Change> changes;
    Indices ranked;
};

/// A finished rhythm analysis with all that its tables and figures need.
struct Study {
    /// Throws Problem.
    Study(Inputs given, Options chosen, std::uint64_t seed, Progress progress);

    Inputs inputs; ///< Keeps the table alive.
    Options options;
    Prepared data;
    std::vector<std::string> shortGeneNames;
    std::vector<Condition> conditions;
    std::vector<Comparison> comparisons;
    QStringList omissions; ///< What could not be done, and why.

    [[nodiscard]] const std::vector<std::string>& genes() const { return data.course.table.genes; }
    [[nodiscard]] rhythm::Settings settings() const;

    /// Empty if there is only one condition, and it has no name.
    [[nodiscard]] std::vector<std::string> conditionNames() const;
    [[nodiscard]] std::vector<std::string> comparisonNames() const;
    [[nodiscard]] std::size_t selectedCondition(const Selection& selection) const;
    [[nodiscard]] const Comparison& selectedComparison(const Selection& selection) const;

    /// The period that dials and phases are drawn on: the middle of a narrow range, or else the usual one found.
    [[nodiscard]] double cycle() const;
};

} // namespace chronoscope::rhythms
