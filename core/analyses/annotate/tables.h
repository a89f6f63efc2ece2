#pragma once

#include "core/analyses/annotate/study.h"

namespace chronoscope::annotate {

/// "times": one row for each sample.
[[nodiscard]] ResultTable timesTable(const Study& study);

/// "curves": each placed sample's log likelihood at every grid point.
[[nodiscard]] ResultTable curvesTable(const Study& study);

/// "genes": the fits of the modelled genes.
[[nodiscard]] ResultTable modelledGenesTable(const Study& study);

/// "all-genes": every gene of the reference and why it was used or not, those that change most clearly first.
[[nodiscard]] ResultTable allGenesTable(const Study& study);

[[nodiscard]] Term termOf(annotation::GeneFate fate);

} // namespace chronoscope::annotate
