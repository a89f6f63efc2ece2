#pragma once

#include "core/analyses/rhythm/study.h"

namespace chronoscope::rhythms {

[[nodiscard]] QString summaryOf(const Study& study);
[[nodiscard]] QStringList warningsOf(const Study& study);
[[nodiscard]] QString methodsOf(const Study& study);

/// "q < 0.05", or what else makes a call for that detector on one table.
[[nodiscard]] QString ruleText(const Study& study, rhythm::Method method);

/// What makes a gene of that condition rhythmic.
[[nodiscard]] QString criterionText(const Study& study, const Condition& condition);

/// "36 samples at 12 times"
[[nodiscard]] QString designText(const Condition& condition);

} // namespace chronoscope::rhythms
