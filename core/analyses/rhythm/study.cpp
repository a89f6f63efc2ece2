#include "core/analyses/rhythm/study.h"

#include "core/analyses/columns.h"
#include "core/analyses/diagrams.h"
#include "core/analyses/factors.h"
#include "core/analyses/rhythm/detectors.h"
#include "core/analyses/wording.h"
#include "core/numeric/parallel.h"
#include "core/rhythm/detector.h"
#include "core/stats/moderated_t.h"

namespace chronoscope::rhythms {
namespace {

std::vector<rhythm::Method> methodsBeside(const Options& options) {
    using enum rhythm::Method;
    std::vector<rhythm::Method> methods;
    if (options.beside == Beside::Automatic) {
        methods = {options.method == Cosinor ? Jtk : Cosinor};
    } else if (options.beside == Beside::Paper) {
        methods = {Arser, Haystack, FftNlls};
    } else if (options.beside == Beside::All) {
        methods.assign(rhythm::allMethods.begin(), rhythm::allMethods.end());
    }
    std::erase(methods, options.method);
    return methods;
}

Opinion opinionOf(rhythm::Method method, const rhythm::Detector& detector, const Vector& p, double rate) {
    return {.method = method, .p = p, .calls = detector.calls(p, rate)};
}

/// Sets the q-values and the ranking. Each is a sort, and in a short course they take as long as a detector does.
void rankGenes(Condition& condition) {
    parallelFor(std::ssize(condition.opinions) + 1, {}, [&](Index i) {
        if (i < std::ssize(condition.opinions)) {
            condition.opinions[i].q = benjaminiHochberg(condition.opinions[i].p);
        } else {
            condition.ranked = ascendingOrder(condition.opinions.front().p);
            std::ranges::stable_partition(condition.ranked, [&](Index gene) { return condition.isRhythmic(gene); });
        }
    });
}

QString inCondition(const SampleGroup& group, const QString& text) {
    return group.name.empty() ? text : toQString(group.name) + ": " + text;
}

Problem explainDesign(const Study& study, const SampleGroup& group, const rhythm::Timeline& timeline,
                      const rhythm::Refusal& refusal) {
    const QString reason =
        inCondition(group, reasonFor(refusal, study.options.method, timeline, study.data.periods, study.data.unit));
    if (const QString others = alternativesFor(timeline, study.data.periods); !others.isEmpty()) {
        return {"method", reason + u' ' + others};
    }
    using enum rhythm::Refusal::Cause;
    if (refusal.cause == TooFewTimes || refusal.cause == TooFewSamples) {
        return {study.options.by.isEmpty() ? infoOf(Role::Samples).key : "by",
                reason + u' ' +
                    Words::tr("Check the samples’ times and conditions. With the period fixed, the cosinor "
                              "needs four samples at three times.")};
    }
    return {"period",
            reason + u' ' + Words::tr("State the shortest and longest period to look for, in the course’s unit.")};
}

rhythm::Consensus consensusOf(const Study& study, const Condition& condition, const Matrix& values, std::uint64_t seed,
                              Progress progress) {
    const Options& options = study.options;
    try {
        return rhythm::resample(options.method, study.settings(), condition.timeline, values, study.genes(),
                                {options.rounds, options.falseDiscoveryRate, options.votes, seed}, progress);
    } catch (const rhythm::Refusal& refusal) {
        const QString reason = reasonFor(refusal, options.method, rhythm::Timeline(condition.timeline.distinct),
                                         study.data.periods, study.data.unit);
        throw Problem(
            "rounds",
            inCondition(condition.group,
                        refusal.cause == rhythm::Refusal::Cause::NoReplicates
                            ? Words::tr("%1 Set the rounds to 0.").arg(reason)
                            : Words::tr("A round has one sample a time. %1 Set the rounds to 0.").arg(reason)));
    }
}

/// Throws Refusal if the chosen detector cannot take the design.
Condition examineCondition(Study& study, const SampleGroup& group, std::uint64_t seed, Progress progress) {
    const Options& options = study.options;
    Condition condition{group, rhythm::Timeline(study.data.timesOf(group))};
    rhythm::Detector detector(options.method, condition.timeline, study.settings());
    const Matrix values = study.data.valuesOf(group);
    const std::vector<rhythm::Method> others = methodsBeside(options);
    const double runs = 1.0 + static_cast<double>(others.size()) + options.rounds;
    if (options.rounds > 0) {
        condition.consensus = consensusOf(study, condition, values, seed, progress.part(options.rounds / runs));
    }

    condition.rhythms = detector.detect(values, progress.part(1 / runs));
    for (const Index gene : study.data.fewReads) {
        condition.rhythms[gene].flag = rhythm::Flag::FewReads;
    }
    const Vector p = asVector(numbersOf(condition.rhythms, &rhythm::Rhythm::p).values);
    condition.opinions = {opinionOf(options.method, detector, p, options.falseDiscoveryRate)};
    condition.calls = condition.consensus ? condition.consensus->calls() : condition.opinions.front().calls;

    for (const rhythm::Method method : others) {
        try {
            rhythm::Detector other(method, condition.timeline, study.settings());
            condition.opinions.push_back(
                opinionOf(method, other, other.pValues(values, progress.part(1 / runs)), options.falseDiscoveryRate));
        } catch (const rhythm::Refusal& refusal) {
            progress.advance(1 / runs);
            study.omissions << inCondition(
                group, Words::tr("%1 It was left out.")
                           .arg(reasonFor(refusal, method, condition.timeline, study.data.periods, study.data.unit)));
        }
    }
    rankGenes(condition);
    return condition;
}

void examineConditions(Study& study, std::uint64_t seed, Progress progress) {
    const std::vector<SampleGroup>& groups = study.data.groups;
    const Progress each = progress.part(1 / static_cast<double>(groups.size()));
    for (const SampleGroup& group : groups) {
        try {
            study.conditions.push_back(examineCondition(study, group, seed, each));
        } catch (const rhythm::Refusal& refusal) {
            // A few stray samples, such as a pooled control, must not stop the courses beside them.
            const rhythm::Timeline timeline(study.data.timesOf(group));
            const bool stray = std::ranges::any_of(
                groups, [&](const SampleGroup& other) { return other.samples.size() > 2 * group.samples.size(); });
            if (!stray || (&group == &groups.front() && !study.options.control.isEmpty())) {
                throw explainDesign(study, group, timeline, refusal);
            }
            each.advance(1);
            study.omissions << Words::tr("%1 was left out. %2")
                                   .arg(inQuotes(group.name), reasonFor(refusal, study.options.method, timeline,
                                                                        study.data.periods, study.data.unit));
        }
    }
}

void compareConditions(Study& study, Progress progress) {
    const Condition& control = study.conditions.front();
    const Progress each = progress.part(1 / static_cast<double>(study.conditions.size() - 1));
    for (std::size_t i = 1; i < study.conditions.size(); ++i) {
        const Condition& other = study.conditions[i];
        Comparison comparison{i, contrastName(control.name(), other.name())};
        try {
            comparison.changes = rhythm::compareRhythms({control.timeline, study.data.valuesOf(control.group)},
                                                        {other.timeline, study.data.valuesOf(other.group)},
                                                        study.data.periods, study.options.falseDiscoveryRate, each);
        } catch (const rhythm::Refusal&) {
            study.omissions << Words::tr("%1 was not tested: the range of periods is too wide for so long a course.")
                                   .arg(toQString(comparison.name));
            continue;
        }
        comparison.ranked = ascendingOrder(asVector(numbersOf(comparison.changes, &rhythm::Change::rhythmP).values));
        study.comparisons.push_back(std::move(comparison));
    }
}

} // namespace

Indices Condition::tested() const {
    return indicesWhere(std::ssize(rhythms), [&](Index gene) { return !std::isnan(rhythms[gene].p); });
}

Study::Study(Inputs given, Options chosen, std::uint64_t seed, Progress progress)
    : inputs(std::move(given)), options(std::move(chosen)), data(inputs, options),
      shortGeneNames(shortNames(genes(), inputs.geneNames(Role::Samples))) {
    if (options.votes && *options.votes > options.rounds) {
        throw Problem("consensus", Words::tr("A gene cannot get %1 votes in %2 rounds. Ask for more rounds, or for "
                                             "fewer votes.")
                                       .arg(*options.votes)
                                       .arg(options.rounds));
    }
    const double comparing = data.groups.size() > 1 ? 1 / (4.0 + options.rounds) : 0;
    examineConditions(*this, seed, progress.part(1 - comparing));
    if (conditions.size() > 1) {
        compareConditions(*this, progress.part(comparing));
    }
    if (std::ranges::all_of(conditions, [](const Condition& condition) {
            return condition.flagged(rhythm::Flag::Gaps) > 0 && condition.tested().empty();
        })) {
        throw Problem("method", Words::tr("ARSER needs a value at every time, and every gene has a gap. The cosinor "
                                          "takes gaps."));
    }
}

rhythm::Settings Study::settings() const {
    return {data.periods, options.pValues, options.likelihoodEstimator, data.isLogarithmic()};
}

std::vector<std::string> Study::conditionNames() const {
    return conditions.front().name().empty() ? std::vector<std::string>()
                                             : textsOf(conditions, &Condition::name).values;
}

std::vector<std::string> Study::comparisonNames() const {
    return textsOf(comparisons, &Comparison::name).values;
}

std::size_t Study::selectedCondition(const Selection& selection) const {
    return selectedAmong(conditionNames(), {selection.contrast}, 1, 0).front();
}

const Comparison& Study::selectedComparison(const Selection& selection) const {
    return comparisons[selectedAmong(comparisonNames(), {selection.contrast}, 1, 0).front()];
}

double Study::cycle() const {
    const Condition& first = conditions.front();
    const double usual = median(asVector(numbersOf(pick(first.rhythms, first.calls), &rhythm::Rhythm::period).values));
    return data.periods.max <= 1.5 * data.periods.min || std::isnan(usual) ? settings().middlePeriod()
                                                                           : QString::number(usual, 'g', 2).toDouble();
}

} // namespace chronoscope::rhythms
