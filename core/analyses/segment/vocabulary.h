#pragma once

#include "core/analyses/segment/study.h"
#include "core/segmentation/model_checker.h"

/// The names that a question may use: experiments, terms by name or identifier, clusters, and genes.
namespace chronoscope::segment {

struct Meaning {
    std::string name; ///< As the study spells it.
    segmentation::Proposition proposition;
};

/// In any letter case. A term with bars is true where the chart shows them. One without, such as one too broad to be
/// tested, is true where any term below it has a bar. A gene is true where its cluster is up: it becomes a further
/// label of `model`, which is a copy of the study's.
[[nodiscard]] std::optional<Meaning> meaningOf(const Study& study, const std::string& name,
                                               segmentation::KripkeModel& model);

/// What is worth offering: the processes that were found, the distinct ones first, the experiments, and the genes.
[[nodiscard]] QStringList likelyNames(const Study& study);

/// The known name that is nearest to a mistyped or partial one, or nothing.
[[nodiscard]] QString nearestName(const Study& study, const QString& name);

} // namespace chronoscope::segment
