#pragma once

#include "core/analyses/annotate/study.h"

namespace chronoscope::annotate {

/// "times": one row for each sample.
[[nodiscard]] ResultTable timesTable(const Study& study);

/// "mislabelled": the samples whose recorded time or phase is probably wrong.
[[nodiscard]] ResultTable mislabelledTable(const Study& study);

/// "evidence": for each sample, the genes that drive its time and those that disagree.
[[nodiscard]] ResultTable evidenceTable(const Study& study);

/// "phases-used": in the form in which they are read.
[[nodiscard]] ResultTable phasesTable(const Phases& phases, int decimals);

/// "curves": each placed sample's log likelihood at every grid point.
[[nodiscard]] ResultTable curvesTable(const Study& study);

/// "genes": the fits of the modelled genes.
[[nodiscard]] ResultTable modelledGenesTable(const Study& study);

/// "all-genes": every gene of the reference and why it was used or not, those that change most clearly first.
[[nodiscard]] ResultTable allGenesTable(const Study& study);

[[nodiscard]] Term termOf(annotation::GeneFate fate);

} // namespace chronoscope::annotate
