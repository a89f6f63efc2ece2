#include "core/analyses/segment/segment.h"

#include "core/analyses/citations.h"
#include "core/analyses/enrich/example_terms.h"
#include "core/analyses/segment/figures.h"
#include "core/analyses/wording.h"

namespace chronoscope::segment {
namespace {

GeneLists clusterLists(const Study& study) {
    GeneLists all;
    std::vector<bool> used(study.genes.genes.size());
    for (Index i = 0; i < std::ssize(study.experiments); ++i) {
        const Experiment& experiment = study.experiments[i];
        for (Index list = 0; list < std::ssize(experiment.lists); ++list) {
            all.lists.push_back({study.clusterName(i, list), pick(study.genes.genes, experiment.lists[list])});
        }
        std::ranges::for_each(experiment.course.genes, [&](Index gene) { used[gene] = true; });
    }
    all.background = pick(study.genes.genes, indicesWhere(std::ssize(used), [&](Index gene) { return used[gene]; }));
    return all;
}

Result resultOf(Outcome finished, std::uint64_t seed) {
    const auto outcome = std::make_shared<const Outcome>(std::move(finished));
    const Study& study = *outcome->study;
    Result result{
        .summary = summaryOf(*outcome),
        .warnings = warningsOf(*outcome),
        .methods = methodsOf(*outcome, seed),
        .geneCounts = {{"reading", std::ssize(study.genes.genes)}},
        .tables = tablesOf(*outcome),
        .views = viewsOf(outcome),
        .provided = {{{Role::GeneLists,
                       inputOfLists(Words::tr("From “%1”").arg(SegmentAnalysis::about().title), clusterLists(study))}}},
        .files = {{"model.dot", dotOf(study)}}};
    if (!study.genes.sets.annotated.empty()) {
        result.geneCounts.emplace_back("annotated", std::ssize(study.genes.sets.annotated));
    }
    for (const Experiment& experiment : study.experiments) {
        result.geneCounts.emplace_back(toQString(experiment.name), std::ssize(experiment.course.genes));
    }
    return result;
}

} // namespace

About SegmentAnalysis::about() {
    return {.id = "segment",
            .version = 2,
            .title = Words::tr("Put processes in order"),
            .question = Words::tr("What happens in which order?"),
            .description =
                Words::tr("Cut time courses where genes regroup, chart their processes, and ask what follows what."),
            .required = {Role::Samples},
            .optional = {Role::SamplesSheet, Role::Annotations, Role::Ontology, Role::GeneNames},
            .references = {cited::goalie, cited::benjamini},
            .takesFilesApart = true,
            .bareNumbers = io::BareNumbers::AreTimes};
}

std::vector<Field<Options>> SegmentAnalysis::fields() {
    return optionFields();
}

Example SegmentAnalysis::example() {
    return enrich::processFiles(about().roles());
}

Result SegmentAnalysis::run(const Request& request, const Options& options, Progress progress) {
    checkQuestionsParse(options.query);
    const double ofChecks = options.checks == Options::Checks::On ? 0.9 : 0;
    Outcome outcome{std::make_shared<const Study>(request, options, progress.part(1 - ofChecks))};
    outcome.answers = answerQuestions(*outcome.study);
    if (options.checks == Options::Checks::Off) {
        return resultOf(std::move(outcome), request.seed);
    }
    const auto checked = [outcome, seed = request.seed, share = progress.part(ofChecks)] {
        return resultOf({outcome.study, outcome.answers, checkExperiments(outcome.study->experiments, share)}, seed);
    };
    if (areChecked(outcome.study->experiments)) {
        return checked();
    }
    Result first = resultOf(std::move(outcome), request.seed);
    first.rest = checked;
    return first;
}

} // namespace chronoscope::segment
