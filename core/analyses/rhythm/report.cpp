#include "core/analyses/rhythm/report.h"

#include "core/analyses/rhythm/detectors.h"
#include "core/analyses/wording.h"
#include "core/rhythm/detector.h"

namespace chronoscope::rhythms {
namespace {

using rhythm::Method;

QString callsSentence(const Study& study) {
    const Condition& first = study.conditions.front();
    const QString periods = periodsText(study.data.periods, study.data.unit);
    const QString method = choiceOf(study.options.method).label;
    if (study.conditions.size() > 1) {
        QStringList counts;
        for (const Condition& condition : study.conditions) {
            counts << Words::tr("%1 in %2").arg(wholeText(std::ssize(condition.calls)), toQString(condition.name()));
        }
        return Words::tr("Rhythmic genes (%1): %2.")
            .arg(first.consensus ? Words::tr("consensus of %1 rounds").arg(study.options.rounds)
                                 : criterionText(study, first),
                 listText(counts));
    }
    QStringList sentences{(first.calls.size() == 1 ? Words::tr("%1 of %2 has a rhythm of %3 (%4, %5).")
                                                   : Words::tr("%1 of %2 have a rhythm of %3 (%4, %5)."))
                              .arg(wholeText(std::ssize(first.calls)), genesText(std::ssize(first.tested())), periods,
                                   method, criterionText(study, first))};
    if (first.consensus) {
        sentences << Words::tr("All samples at once give %1.").arg(wholeText(std::ssize(first.opinions[0].calls)));
    } else if (first.opinions.size() == 2) {
        sentences << Words::tr("%1 finds %2.")
                         .arg(choiceOf(first.opinions[1].method).label, wholeText(std::ssize(first.opinions[1].calls)));
    }
    return sentences.join(u' ');
}

QString changesSentence(const Study& study, const Comparison& comparison) {
    using enum rhythm::RhythmChange;
    const auto count = [&](auto... kinds) {
        return wholeText((std::ranges::count(comparison.changes, kinds, &rhythm::Change::verdict) + ...));
    };
    return Words::tr("In %1, %2 gain a rhythm and %3 lose it; %4 change in amplitude, %5 in phase and %6 in level.")
        .arg(toQString(study.conditions[comparison.condition].name()), count(Gain), count(Loss),
             count(Amplitude, AmplitudeAndPhase), count(Phase, AmplitudeAndPhase),
             wholeText(std::ranges::count(comparison.changes, true, &rhythm::Change::levelChanged)));
}

QStringList warningsAbout(const Study& study, const Condition& condition) {
    QStringList found;
    const double cycles = condition.timeline.coverage() / study.settings().middlePeriod();
    const Index atEdge =
        std::ranges::count(pick(condition.rhythms, condition.calls), rhythm::Flag::AtEdge, &rhythm::Rhythm::flag);
    if (cycles < 1.5) {
        found << (study.settings().searchesPeriod()
                      ? Words::tr("The course covers under a cycle and a half, so a drift can pass for a rhythm, and "
                                  "periods are rough. If the period is known, give it as both ends of the range.")
                      : Words::tr("The course covers under a cycle and a half, so a drift can pass for a rhythm."));
    } else if (2 * atEdge > std::ssize(condition.calls) && study.options.method != Method::Jtk) {
        found << Words::tr("Most rhythmic genes have a period at the edge of the range. Theirs may lie outside it.");
    }
    if (const Index gaps = condition.flagged(rhythm::Flag::Gaps); gaps > 0) {
        found << Words::tr("ARSER needs a value at every time, so it left out %1. The cosinor takes gaps.")
                     .arg(genesText(gaps));
    }
    if (const Index few = condition.flagged(rhythm::Flag::TooFewValues); few > 0) {
        found << Words::tr("Not tested for want of values: %1.").arg(genesText(few));
    }
    if (condition.consensus && !condition.consensus->threshold) {
        found << Words::tr("No number of votes keeps false discoveries under %1. Each round sees one replicate only, "
                           "so weak rhythms do better with no rounds.")
                     .arg(numberText(study.options.falseDiscoveryRate));
    }
    return found;
}

QString detectorSentence(const Study& study) {
    switch (study.options.method) {
    case Method::Cosinor:
        break;
    case Method::Jtk:
        return Words::tr("by JTK_CYCLE (Hughes et al. 2010)");
    case Method::Arser:
        return study.options.likelihoodEstimator
                   ? Words::tr("by ARSER (Yang and Su 2010), on the mean of each time’s samples")
                   : Words::tr("by ARSER (Yang and Su 2010) with the Yule-Walker and Burg estimators, on the mean of "
                               "each time’s samples");
    case Method::LombScargle:
        return Words::tr("by the Lomb–Scargle periodogram (Glynn et al. 2006)");
    case Method::Haystack:
        return Words::tr("by correlation with seven shapes, after HAYSTACK (Mockler et al. 2007), on the mean of each "
                         "time’s samples");
    case Method::FftNlls:
        return Words::tr("by FFT-NLLS (Plautz et al. 1997), with a linear trend fitted beside the waves");
    }
    return study.settings().searchesPeriod()
               ? Words::tr("by cosinor regression on all samples, with each p-value corrected for the search over "
                           "periods (Davies 1987)")
               : Words::tr("by cosinor regression on all samples");
}

bool hasLowOriginalP(Method method) {
    return method == Method::Arser || method == Method::Haystack || method == Method::FftNlls;
}

} // namespace

QString ruleText(const Study& study, Method method) {
    if (!rhythm::callsByCutoffs(method, study.options.pValues)) {
        return Words::tr("q < %1").arg(numberText(study.options.falseDiscoveryRate));
    }
    return method == Method::Haystack ? Words::tr("its published cut-offs") : Words::tr("amplitude error < 1");
}

QString criterionText(const Study& study, const Condition& condition) {
    if (!condition.consensus) {
        return ruleText(study, study.options.method);
    }
    return condition.consensus->threshold
               ? Words::tr("%1 or more votes of %2").arg(*condition.consensus->threshold).arg(study.options.rounds)
               : Words::tr("consensus of %1 rounds").arg(study.options.rounds);
}

QString designText(const Condition& condition) {
    return Words::tr("%1 at %L2 times").arg(samplesText(condition.timeline.samples())).arg(condition.timeline.points());
}

QString summaryOf(const Study& study) {
    return study.comparisons.size() == 1 ? callsSentence(study) + u' ' + changesSentence(study, study.comparisons[0])
                                         : callsSentence(study);
}

QStringList warningsOf(const Study& study) {
    QStringList found = study.data.warnings + study.omissions;
    std::vector<QStringList> ofEach(study.conditions.size());
    std::ranges::transform(study.conditions, ofEach.begin(),
                           [&](const Condition& condition) { return warningsAbout(study, condition); });
    for (std::size_t i = 0; i < ofEach.size(); ++i) {
        for (const QString& text : std::as_const(ofEach[i])) {
            const bool ofAll = std::ranges::all_of(ofEach, [&](const QStringList& own) { return own.contains(text); });
            found << (ofAll ? text : toQString(study.conditions[i].name()) + ": " + text);
        }
    }
    found.removeDuplicates();
    if (study.options.pValues == rhythm::PValues::Original && hasLowOriginalP(study.options.method)) {
        found << Words::tr("The original p-values of %1 are too small, so noise passes more often than they say.")
                     .arg(choiceOf(study.options.method).label);
    }
    return found;
}

QString methodsOf(const Study& study) {
    const Options& options = study.options;
    QStringList sentences{
        study.data.valuesSentence(),
        Words::tr("Rhythms with a period of %1 were sought in Chronoscope %2, %3.")
            .arg(periodsText(study.data.periods, study.data.unit), programVersion(), detectorSentence(study))};
    if (options.pValues == rhythm::PValues::Calibrated && hasLowOriginalP(options.method)) {
        sentences << Words::tr("P-values were calibrated on Gaussian noise at the same times.");
    }
    sentences << Words::tr("Q-values are those of Benjamini and Hochberg.");
    if (options.rounds > 0) {
        sentences << Words::tr("In each of %1 rounds, one replicate was drawn for every gene and time, and the genes "
                               "that met the criterion (%2) got a vote.")
                         .arg(options.rounds)
                         .arg(ruleText(study, options.method));
    }
    if (options.rounds > 0 && !options.votes) {
        sentences << Words::tr("The threshold was the fewest votes with a false discovery rate of at most %1, as "
                               "estimated from shuffled values.")
                         .arg(numberText(options.falseDiscoveryRate));
    }
    for (const Condition& condition : study.conditions) {
        sentences << (condition.name().empty() ? Words::tr("From %1, genes were called rhythmic by this criterion: %2.")
                                                     .arg(designText(condition), criterionText(study, condition))
                                               : Words::tr("%1 had %2 (criterion: %3).")
                                                     .arg(toQString(condition.name()), designText(condition),
                                                          criterionText(study, condition)));
    }
    if (!study.comparisons.empty()) {
        sentences << Words::tr(
                         "Each condition was compared with %1 by fitting both a cosine of one period, and testing "
                         "the differences in amplitude, peak time and level by Welch’s t, each at q < %2.")
                         .arg(toQString(study.conditions.front().name()), numberText(options.falseDiscoveryRate));
    }
    return sentences.join(u' ');
}

} // namespace chronoscope::rhythms
