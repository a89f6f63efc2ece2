#pragma once

#include "core/analyses/analysis.h"

/// Which samples make up a time course, and under which condition.
namespace chronoscope {

struct SampleGroup {
    std::string name; ///< Empty if there is only one.
    Indices samples;
};

/// Those that have a time and some value. Throws Problem if there are none.
[[nodiscard]] Indices timedSamples(const Dataset& course, const QString& tableName, QStringList& warnings);

/// Divides the samples by the column `by`, with the control first. If no column is named, their conditions divide them,
/// provided that one has `timesOfACourse` times. Throws Problem.
[[nodiscard]] std::vector<SampleGroup> groupsOf(const Inputs& inputs, const SampleSheet& sheet, const Indices& samples,
                                                const QString& by, const QString& controlName,
                                                std::size_t timesOfACourse);

/// The conditions, if there are several.
[[nodiscard]] QStringList conditionLevels(const Inputs& inputs);

/// The columns that may divide the samples, and "none".
[[nodiscard]] QStringList groupingsOf(const Inputs& inputs);

} // namespace chronoscope
