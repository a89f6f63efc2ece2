#include "core/analyses/rhythm/prepared.h"

#include "core/analyses/wording.h"

namespace chronoscope::rhythms {

Prepared::Prepared(const Inputs& inputs, const Options& options) : Courses(inputs, options, 3) {
    if (unit == TimeUnit::Unstated && !options.periods) {
        unit = TimeUnit::Hour;
        warnings << Words::tr("The times have no unit, and were taken to be hours. If they are not, state the periods "
                              "in their unit.");
    }
    const Range circadian = rhythm::Settings().periods;
    periods = options.periods.value_or(
        Range{convertTime(circadian.min, TimeUnit::Hour, unit), convertTime(circadian.max, TimeUnit::Hour, unit)});
}

} // namespace chronoscope::rhythms
