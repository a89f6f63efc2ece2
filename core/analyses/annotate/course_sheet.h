#pragma once

#include "core/analyses/annotate/study.h"

namespace chronoscope::annotate {

/// "course": the samples' sheet with their estimated times and phases in place of the recorded ones, for analyses that
/// need a time course. Times are rounded, so that near ones become replicates. What got no time is excluded.
[[nodiscard]] ResultTable courseSheet(const Study& study);

} // namespace chronoscope::annotate
