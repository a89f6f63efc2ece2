#include "core/analyses/validate/validate.h"

#include "core/analyses/annotate/figures.h"
#include "core/analyses/annotate/report.h"
#include "core/analyses/citations.h"
#include "core/analyses/columns.h"
#include "core/analyses/example_files.h"
#include "core/analyses/validate/checked_reference.h"
#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

namespace chronoscope::validate {
namespace {

using annotation::Trial;
using annotation::TrialSample;

QString errorToExpect(const CheckedReference& checked) {
    const Vector errors = checked.errors(&TrialSample::isReal);
    if (std::isnan(mean(errors))) {
        return Words::tr("No sample of the reference could be held out and placed again, so its error is unknown; more "
                         "times or replicates would tell.");
    }
    const std::vector<double> times = distinctValues(checked.validation.whole.referenceTimes);
    const Vector errorAtTime = asVector(times).unaryExpr([&](double time) {
        return mean(checked.errors([&](const TrialSample& sample) {
            return sample.isReal() &&
                   std::abs(annotation::timeDifference(sample.trueTime, time, checked.options.period)) <
                       1e-6 * checked.span.width();
        }));
    });
    const Index worst = ascendingOrder(-errorAtTime).front();
    return (checked.unit == TimeUnit::Unstated
                ? Words::tr("Expect an error of about %1 time units; it is worst near time %2, where it is %3.")
                : Words::tr("Expect an error of about %1; it is worst near %2, where it is %3."))
        .arg(timeText(mean(errors), checked.unit, 2), timeText(times[worst], checked.unit),
             timeText(errorAtTime[worst], checked.unit, 2));
}

ResultTable trialSamplesTable(const CheckedReference& checked) {
    const auto& samples = checked.validation.samples;
    const int decimals = checked.timeDecimals();
    const auto placed = [&](auto part) {
        return numbersOf(samples, [&](const TrialSample& sample) { return part(sample.placement); }, decimals);
    };
    ResultTable table{
        "validation",
        Subject::Sample,
        1,
        {{"study", utf8(Words::tr("Trial")), termsOf(samples, &TrialSample::trial, trialTerms())},
         {"sample", utf8(Words::tr("Sample")), textsOf(samples, &TrialSample::name)},
         {"true_time", withUnit(Words::tr("Time"), checked.unit), numbersOf(samples, &TrialSample::trueTime, decimals)},
         {"time", utf8(Words::tr("Placed")), placed([](const auto& placement) { return placement.time; })},
         {"lower", {}, placed([](const auto& placement) { return placement.interval.min; })},
         {"upper", {}, placed([](const auto& placement) { return placement.interval.max; })},
         {"error", utf8(Words::tr("Error")), numbersOf(samples, &TrialSample::error, decimals)}},
        {"sample", "true_time", "time", "error"}};
    return table;
}

ResultTable trialsTable(const CheckedReference& checked) {
    const std::vector<Trial> trials = checked.trials();
    const auto covered = [&](Trial trial) {
        const auto inside = checked.errors([&](const TrialSample& sample) {
            return sample.trial == trial && sample.placement.covers(sample.trueTime);
        });
        return checked.options.method == annotation::Method::Nearest
                   ? missing
                   : 100 * static_cast<double>(inside.size()) / static_cast<double>(checked.errorsOf(trial).size());
    };
    return {"studies",
            Subject::None,
            0,
            {{"study", utf8(Words::tr("Trial")), termsOf(trials, std::identity(), trialTerms())},
             {"samples", "n",
              numbersOf(
                  trials, [&](Trial trial) { return static_cast<double>(checked.errorsOf(trial).size()); }, 0)},
             {"mean_error", withUnit(Words::tr("Error"), checked.unit),
              numbersOf(
                  trials, [&](Trial trial) { return mean(checked.errorsOf(trial)); }, checked.timeDecimals())},
             {"percent_covered", utf8(Words::tr("Covered (%)")), numbersOf(trials, covered, 0)}}};
}

ResultTable accuracyTable(const CheckedReference& checked) {
    const std::vector<double> tolerances = toStdVector(checked.tolerances(8));
    ResultTable table;
    for (const Trial trial : checked.trials()) {
        const Vector errors = checked.errorsOf(trial);
        appendRows(table, {"accuracy",
                           Subject::None,
                           0,
                           {{"study",
                             {},
                             termsOf(
                                 tolerances, [&](double) { return trial; }, trialTerms())},
                            {"tolerance", {}, Numbers{tolerances}},
                            {"share_within", {}, numbersOf(tolerances, [&](double tolerance) {
                                 return shareWithin(errors, tolerance);
                             })}}});
    }
    return table;
}

ResultTable geneChecksTable(const CheckedReference& checked) {
    const annotation::Validation& validation = checked.validation;
    const Indices genes = ascendingOrder(validation.bounded.leaveOneTimeOut);
    const auto lengthScales = [&](const annotation::GeneCheck& check) {
        return numbersOf(genes, [&](Index gene) { return check.curves.fits[gene].lengthScale; });
    };
    const annotation::FlatComparison& flat = validation.whole.flat;
    ResultTable table{
        "gene-checks",
        Subject::Gene,
        0,
        {{"gene", utf8(Words::tr("Gene")), Texts{pick(checked.modelledGenes, genes)}},
         {"loo", utf8(Words::tr("Score")), Numbers{toStdVector(validation.bounded.leaveOneTimeOut(genes)), 2}},
         {"loo_unbounded", utf8(Words::tr("Unbounded")),
          Numbers{toStdVector(validation.unbounded.leaveOneTimeOut(genes)), 2}},
         {"length_scale", withUnit(Words::tr("Length scale"), checked.unit), lengthScales(validation.bounded)},
         {"length_scale_unbounded", utf8(Words::tr("Unbounded")), lengthScales(validation.unbounded)},
         {"log_marginal_likelihood", {}, Numbers{toStdVector(flat.referenceGp(genes))}},
         {"flat_log_likelihood", {}, Numbers{toStdVector(flat.referenceFlat(genes))}}},
        {"gene", "symbol"}};
    addGeneNames(table, checked.inputs.geneNames(Role::Reference));
    return table;
}

} // namespace

About ValidateAnalysis::about() {
    return {.id = "validate",
            .version = 2,
            .title = Words::tr("Check the reference"),
            .question = Words::tr("How good is my reference?"),
            .description = Words::tr(
                "Hold parts of the reference out and place them again, to see what error to expect and where."),
            .required = {Role::Reference},
            .optional = annotate::ReferenceSetup::optionalRoles(),
            .references = {cited::nushi}};
}

std::vector<Field<annotate::Options>> ValidateAnalysis::fields() {
    return annotate::optionFields();
}

Example ValidateAnalysis::example() {
    return exampleFiles(simulation::simulateCulture(), about().roles());
}

Result ValidateAnalysis::run(const Request& request, const Options& options, Progress progress) {
    const auto checked = std::make_shared<const CheckedReference>(request, options, progress);
    Result result{
        .summary = errorToExpect(*checked),
        .warnings = checked->warnings(),
        .methods =
            Words::tr(
                "The reference was validated with Chronoscope %1. Alternate times, the remaining inner times and each "
                "replicate were held out in turn and placed by a fit to the rest; the expected error is their mean "
                "absolute "
                "error. Five samples at each of 41 times were also drawn from the fitted curves, with 0%, 20% and 30% "
                "of the "
                "genes drawn regardless of time.")
                .arg(programVersion()),
        .geneCounts = annotate::geneCountsOf(checked->validation.whole.choice),
        .tables = {trialSamplesTable(*checked), trialsTable(*checked), accuracyTable(*checked),
                   geneChecksTable(*checked)},
        .views = {{"errors", Words::tr("Errors"), "validation", Subject::None, drawing(checked, errorFigure)},
                  {"accuracy", Words::tr("Accuracy"), "studies", Subject::None, drawing(checked, accuracyFigure)},
                  {"genes", Words::tr("Worst genes"), "gene-checks", Subject::Gene, drawing(checked, geneCheckFigure)},
                  {"filters", Words::tr("Gene filters"), {}, Subject::None, drawing(checked, filterFigure)}}};
    if (const Index unplaced = checked->errors(&TrialSample::isReal).array().isNaN().count(); unplaced > 0) {
        result.warnings << Words::tr("Held out, %1 resembled no time of the rest. They are no part of the error.")
                               .arg(samplesText(unplaced));
    }
    if (checked->growth) {
        result.views.push_back(
            {"growth", Words::tr("Growth"), {}, Subject::None, drawing(checked, annotate::growthFigure)});
    }
    return result;
}

} // namespace chronoscope::validate
