#pragma once

#include "core/data/matrix.h"
#include "core/data/time_unit.h"

#include <map>
#include <string>
#include <vector>

namespace chronoscope {

enum class Scale { Counts, Linear, Log };

/// Values as they were read. Gene and sample names are unique; a missing value is NaN.
struct ExpressionTable {
    std::vector<std::string> genes;
    std::vector<std::string> samples;
    Matrix values;
    std::vector<double> lengths; ///< Of each gene, in bases. Empty if the file gives none.
};

/// What was recorded about one sample. Whatever was not is NaN or empty.
struct SampleRecord {
    double time = missing;
    std::string replicate;
    std::string condition;
    std::string phase;
    double priorTime = missing; ///< With its standard deviation, what was believed before looking at the genes.
    double priorSpread = missing;
    std::map<std::string, std::string> other; ///< The user's own columns, by heading.
    std::string exclusion;                    ///< Why the sample is left out of every analysis, if it is.
};

/// One record for each column of a table, in its order, with all times in one unit.
struct SampleSheet {
    std::vector<SampleRecord> records;
    TimeUnit unit = TimeUnit::Unstated;

    [[nodiscard]] SampleSheet in(TimeUnit wanted) const {
        SampleSheet converted{records, wanted};
        for (SampleRecord& record : converted.records) {
            for (double* time : {&record.time, &record.priorTime, &record.priorSpread}) {
                *time = convertTime(*time, unit, wanted);
            }
        }
        return converted;
    }

    [[nodiscard]] std::vector<double> times() const {
        std::vector<double> all;
        all.reserve(records.size());
        for (const auto& record : records) {
            all.push_back(record.time);
        }
        return all;
    }
};

/// A table ready for analysis. It refers to values that it does not own, since they can fill the memory.
struct Dataset {
    const ExpressionTable& table;
    SampleSheet sheet;
    Scale scale = Scale::Linear;
};

} // namespace chronoscope
