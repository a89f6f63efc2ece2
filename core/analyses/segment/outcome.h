#pragma once

#include "core/analyses/segment/questions.h"

namespace chronoscope::segment {

/// A study with its answers and, once they are done, its checks.
struct Outcome {
    std::shared_ptr<const Study> study;
    std::vector<Answer> answers;
    CheckedExperiments checks; ///< One for each experiment, or none.

    [[nodiscard]] std::optional<segmentation::Support> supportOf(Index experiment, const segmentation::Cut& cut) const {
        return checks.empty() ? std::nullopt
                              : std::optional(checks[experiment]->work.halves.supportOf(
                                    cut.after, study->experiments[experiment].chosenCount));
    }
};

[[nodiscard]] std::vector<ResultTable> tablesOf(const Outcome& outcome);
[[nodiscard]] std::vector<View> viewsOf(const std::shared_ptr<const Outcome>& outcome);

/// The terms of a segment's clusters, or of all.
[[nodiscard]] ResultTable enrichmentTable(const Study& study, std::optional<Place> place = {});

/// Each cut, by the segment before it, with its name: "2 → 3".
[[nodiscard]] std::vector<std::pair<Place, std::string>> cutNames(const Study& study);

[[nodiscard]] QString summaryOf(const Outcome& outcome);
[[nodiscard]] QStringList warningsOf(const Outcome& outcome);
[[nodiscard]] QString methodsOf(const Outcome& outcome, std::uint64_t seed);

} // namespace chronoscope::segment
