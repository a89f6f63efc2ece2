#pragma once

#include "core/analyses/analysis.h"

namespace chronoscope {

/// The samples of one experiment.
struct CourseSource {
    std::string name;
    Dataset data;    ///< Its table has the rows of the samples' own, and lives as long as `input`.
    Indices samples; ///< All have a time.
    InputPtr input;
};

/// Sorts the samples into experiments: by the column `by` or, if that is empty, by file and then by experiment or
/// condition. One with fewer times than `leastPoints` is left out if others have enough. Throws Problem.
[[nodiscard]] std::vector<CourseSource> findCourses(const Inputs& inputs, const QString& by, Index leastPoints,
                                                    QStringList& warnings);

} // namespace chronoscope
