#include "core/analyses/rhythm/detectors.h"

#include "core/analyses/wording.h"
#include "core/rhythm/detector.h"

namespace chronoscope::rhythms {

std::vector<std::pair<rhythm::Method, Choice>> detectorChoices() {
    using enum rhythm::Method;
    return {{Cosinor, {"cosinor", Words::tr("Cosinor")}},
            {Jtk, {"jtk", "JTK_CYCLE"}},
            {Arser, {"arser", "ARSER"}},
            {LombScargle, {"lomb-scargle", Words::tr("Lomb–Scargle")}},
            {Haystack, {"haystack", "HAYSTACK"}},
            {FftNlls, {"fft-nlls", "FFT-NLLS"}}};
}

Choice choiceOf(rhythm::Method method) {
    const auto choices = detectorChoices();
    return std::ranges::find(choices, method, &std::pair<rhythm::Method, Choice>::first)->second;
}

QString periodsText(Range periods, TimeUnit unit) {
    return periods.width() > 0 ? timeRangeText(periods, unit) : timeText(periods.min, unit);
}

QString reasonFor(const rhythm::Refusal& refusal, rhythm::Method method, const rhythm::Timeline& timeline,
                  Range periods, TimeUnit unit) {
    using enum rhythm::Refusal::Cause;
    const QString name = choiceOf(method).label;
    switch (refusal.cause) {
    case TooFewTimes:
        return Words::tr("%1 needs at least %2 distinct times, and there are %3.")
            .arg(name, numberText(refusal.limit), QString::number(timeline.points()));
    case TooFewSamples:
        return Words::tr("%1 needs at least %2 samples, and there are %3.")
            .arg(name, numberText(refusal.limit), QString::number(timeline.samples()));
    case CourseTooShort:
        return Words::tr("The course covers %1, which is too short for %2 to see a period of %3.")
            .arg(timeText(refusal.limit, unit), name, periodsText(periods, unit));
    case StepTooLong:
        return Words::tr("Samples at least %1 apart cannot show a period under %2, and the range starts at %3.")
            .arg(timeText(refusal.limit / 2, unit), timeText(refusal.limit, unit), timeText(periods.min, unit));
    case UnevenTimes:
        return Words::tr("%1 needs evenly spaced times with none left out.").arg(name);
    case OffGrid:
        return Words::tr("%1 needs times that are whole steps apart, and these are uneven.").arg(name);
    case FixedPeriod:
        return Words::tr("%1 estimates the period, so it needs a range of them.").arg(name);
    case TooManyTimes:
        return Words::tr("%1 takes at most %2 distinct times, and there are %3.")
            .arg(name, numberText(refusal.limit), numberText(static_cast<double>(timeline.points()), 9));
    case SearchTooLarge:
        return Words::tr("With %1 and periods of %2, %3 would have too many waves to try.")
            .arg(samplesText(timeline.samples()), periodsText(periods, unit), name);
    case NoReplicates:
        break;
    }
    return Words::tr("Resampling draws among replicates, and no time has more than one sample.");
}

QString alternativesFor(const rhythm::Timeline& timeline, Range periods) {
    QStringList able;
    for (const auto& [method, choice] : detectorChoices()) {
        try {
            const rhythm::Detector prepared(method, timeline, {periods});
            able << choice.label;
        } catch (const rhythm::Refusal&) {
            continue;
        }
    }
    return able.isEmpty() ? QString() : Words::tr("%1 can take this design.").arg(listText(able));
}

} // namespace chronoscope::rhythms
