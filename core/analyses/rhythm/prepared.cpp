#include "core/analyses/rhythm/prepared.h"

#include "core/analyses/wording.h"
#include "core/rhythm/timeline.h"

namespace chronoscope::rhythms {
namespace {

/// Daily courses are sampled at steps that divide the day. Steps of one may merely count the samples.
bool passesForHours(double step) {
    return step != 1 && std::fmod(24, step) == 0;
}

} // namespace

Prepared::Prepared(const Inputs& inputs, const Options& options) : Courses(inputs, options, timesOfACourse) {
    if (unit == TimeUnit::Unstated && !options.periods) {
        const rhythm::Timeline timeline(timesOf(groups.front()));
        if (timeline.points() > 1 && !passesForHours(timeline.usualStep())) {
            throw Problem("period", Words::tr("The times have no unit, and steps of %1 need not be hours. State the "
                                              "periods in the unit of the times: 20 to 28 for a day in hours.")
                                        .arg(numberText(timeline.usualStep())));
        }
        unit = TimeUnit::Hour;
        warnings << Words::tr("The times have no unit, and were taken to be hours. If they are not, state the periods "
                              "in their unit.");
    }
    const Range circadian = rhythm::Settings().periods;
    periods = options.periods.value_or(
        Range{convertTime(circadian.min, TimeUnit::Hour, unit), convertTime(circadian.max, TimeUnit::Hour, unit)});
}

} // namespace chronoscope::rhythms
