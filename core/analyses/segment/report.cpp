#include "core/analyses/segment/outcome.h"
#include "core/analyses/wording.h"

namespace chronoscope::segment {
namespace {

/// The states of the first cycle that an experiment closes, and its first again. Staying in a state is no cycle.
Indices firstCycle(const segmentation::KripkeModel& model) {
    for (Indices walk : model.walks) {
        walk.erase(std::unique(walk.begin(), walk.end()), walk.end());
        for (auto step = walk.begin(); step != walk.end(); ++step) {
            if (const auto before = std::find(walk.begin(), step, *step); before != step) {
                return {before, step + 1};
            }
        }
    }
    return {};
}

QStringList withoutStructure(const Outcome& outcome) {
    QStringList names;
    for (std::size_t i = 0; i < outcome.checks.size(); ++i) {
        if (!outcome.checks[i]->work.structure.found()) {
            names << toQString(outcome.study->experiments[i].name);
        }
    }
    return names;
}

QString modelSentence(const Study& study) {
    Index segments = 0;
    for (const Experiment& experiment : study.experiments) {
        segments += experiment.segmentCount();
    }
    QString sentence =
        (study.experiments.size() > 1
             ? Words::tr("%1 experiments fall into %2 segments and %3").arg(study.experiments.size())
             : Words::tr("%1 time points fall into %2 segments and %3").arg(study.experiments[0].course.times.size()))
            .arg(segments)
            .arg(counted(std::ssize(study.model.states), Words::tr("1 state"), Words::tr("%L1 states")));
    if (const Indices cycle = firstCycle(study.model); !cycle.empty() && cycle.size() < 8) {
        sentence = Words::tr("%1, with the cycle %2").arg(sentence, toQString(pathText(cycle)));
    }
    return study.genes.sets.annotated.empty() || !study.options.query.isEmpty()
               ? sentence + u'.'
               : sentence + "; " + study.genes.matchRate() + u'.';
}

} // namespace

QString summaryOf(const Outcome& outcome) {
    const Study& study = *outcome.study;
    if (withoutStructure(outcome).size() == std::ssize(study.experiments)) {
        return Words::tr(
            "No structure: the time points fit as well when they are shuffled, so these cuts mean nothing.");
    }
    QStringList sentences{modelSentence(study)};
    if (outcome.checks.empty()) {
        sentences << (study.options.checks == Options::Checks::On ? Words::tr("Not checked yet.")
                                                                  : Words::tr("Not checked."));
    }
    if (!outcome.answers.empty()) {
        sentences << toQString(outcome.answers.front().headline()) + u'.';
    }
    return sentences.join(u' ');
}

QStringList warningsOf(const Outcome& outcome) {
    const Study& study = *outcome.study;
    QStringList warnings;
    if (const QStringList names = withoutStructure(outcome);
        !names.isEmpty() && names.size() < std::ssize(study.experiments)) {
        warnings
            << Words::tr(
                   "No structure in %1: its time points fit as well when they are shuffled, so its cuts mean nothing.")
                   .arg(names.join(", "));
    }
    if (!study.hasTerms && !study.genes.sets.annotated.empty()) {
        warnings << Words::tr("No term is enriched in a raised cluster, so bars and states are named by their genes.");
    }
    if (study.options.method == Options::Method::Published &&
        std::ranges::any_of(study.experiments, [](const Experiment& one) { return !one.chosenCount; })) {
        warnings << Words::tr("The published method leans to as many segments as it may make. Give it their number.");
    }
    return warnings << study.warnings;
}

QString methodsOf(const Outcome& outcome, std::uint64_t seed) {
    const Study& study = *outcome.study;
    const Options& options = study.options;
    QStringList sentences{
        Words::tr(
            "Time courses were segmented in Chronoscope %1 (seed %2), after Ramakrishnan et al. (2010). Replicates "
            "were averaged on a log scale, genes lacking over 20% of the time points were left out, other gaps were "
            "interpolated, and genes and time points were centred.")
            .arg(programVersion())
            .arg(seed),
        options.method == Options::Method::Mixture
            ? Words::tr("Each window was scored by the penalised likelihood of a Gaussian mixture of %1 clusters and a "
                        "background, and dynamic programming found the best tiling.")
                  .arg(options.clusters)
            : Words::tr(
                  "Each pair of neighbouring windows was scored by how %1 clusters regroup between them (λ = %2), "
                  "and dynamic programming found the best tiling.")
                  .arg(options.clusters)
                  .arg(options.balance)};
    for (std::size_t i = 0; i < study.experiments.size(); ++i) {
        const Experiment& experiment = study.experiments[i];
        const segmentation::WindowLengths lengths = experiment.search->options.lengths;
        QString sentence =
            (experiment.chosenCount
                 ? Words::tr("%1 (%2, %3 time points) was cut into a chosen %4 segments of %5 to %6 points")
                 : Words::tr("%1 (%2, %3 time points) scored best with %4 segments of %5 to %6 points"))
                .arg(inQuotes(experiment.name), genesText(std::ssize(experiment.course.genes)),
                     QString::number(experiment.course.times.size()), QString::number(experiment.segmentCount()),
                     QString::number(lengths.shortest), QString::number(lengths.longest));
        if (!outcome.checks.empty()) {
            sentence += Words::tr("; its gain exceeded that of the best of %1 shuffles of time by %2")
                            .arg(segmentation::StructureCheck::shuffles)
                            .arg(numberText(outcome.checks[i]->work.structure.margin(), 2));
        }
        sentences << sentence + u'.';
    }
    if (!outcome.checks.empty()) {
        sentences << Words::tr("The support of a cut is the share of %1 random halves of the genes that repeat it.")
                         .arg(segmentation::Halves::count);
    }
    if (!study.genes.sets.annotated.empty()) {
        sentences << study.genes.methods(study.inputs, options);
    }
    sentences << (study.hasTerms
                      ? Words::tr("Segments were labelled by the terms of their raised clusters, and fused into "
                                  "states by complete linkage at a Jaccard index of %1.")
                      : Words::tr("Segments were labelled by their raised clusters, matched by shared genes, and "
                                  "fused into states by complete linkage at a Jaccard index of %1."))
                     .arg(numberText(options.fusing));
    return sentences.join(u' ');
}

} // namespace chronoscope::segment
