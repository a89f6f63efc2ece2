#include "core/analyses/annotate/annotate.h"

#include "core/analyses/annotate/course_sheet.h"
#include "core/analyses/annotate/figures.h"
#include "core/analyses/annotate/matching.h"
#include "core/analyses/annotate/report.h"
#include "core/analyses/annotate/tables.h"
#include "core/analyses/citations.h"
#include "core/analyses/example_files.h"
#include "core/analyses/wording.h"
#include "core/io/csv_writer.h"
#include "core/io/sheet_writer.h"

namespace chronoscope::annotate {

namespace {

InputPtr estimatesOf(const Study& study) {
    io::NamedSheet estimates{study.samples.table.samples, {{}, study.unit}, true};
    const std::vector<std::string> phases = study.groups.labels(study.groups.estimated);
    for (Index sample = 0; sample < study.sampleCount(); ++sample) {
        estimates.sheet.records.push_back({.time = study.annotation.placements[sample].time, .phase = phases[sample]});
    }
    const QByteArray text = io::toCsv(io::sheetTable(estimates.samples, estimates.sheet));
    return std::make_shared<Input>(Input{.content = std::move(estimates),
                                         .sources = {{Words::tr("From “%1”").arg(AnnotateAnalysis::about().title)}},
                                         .text = text});
}

} // namespace

About AnnotateAnalysis::about() {
    return {.id = "annotate",
            .version = 2,
            .title = Words::tr("Place samples in time"),
            .question = Words::tr("When were my samples really taken?"),
            .description =
                Words::tr("Compare untimed or doubtful samples with a reference time course, and get each one’s "
                          "time, 95% interval and phase."),
            .required = {Role::Reference, Role::Samples},
            .optional = Study::optionalRoles(),
            .references = {cited::nushi}};
}

Example AnnotateAnalysis::example() {
    return exampleFiles(simulation::simulateCulture(), about().roles());
}

Result AnnotateAnalysis::run(const Request& request, const Options& options, Progress progress) {
    const auto study = std::make_shared<const Study>(request.inputs, options, progress);
    Result result{.summary = summaryOf(*study),
                  .warnings = warningsOf(*study),
                  .methods = methodsOf(*study),
                  .geneCounts = geneCountsOf(study->annotation.choice),
                  .tables = {timesTable(*study), modelledGenesTable(*study), allGenesTable(*study), curvesTable(*study),
                             evidenceTable(*study), mislabelledTable(*study),
                             phasesTable(study->phases, study->timeDecimals()), courseSheet(*study)},
                  .provided = {{{Role::Estimates, estimatesOf(*study)}}}};
    std::vector<View>& views = result.views;
    views.push_back({"overview", Words::tr("Overview"), {}, Subject::None, drawing(study, overviewFigure)});
    if (options.period) {
        views.push_back({"clock", Words::tr("Clock"), {}, Subject::None, drawing(study, clockFigure)});
    }
    views.push_back({"samples", Words::tr("Samples"), "times", Subject::Sample, drawing(study, sampleFigure)});
    views.push_back({"why", Words::tr("Why this time?"), "evidence", Subject::Sample, drawing(study, evidenceFigure),
                     study->samples.table.samples});
    if (study->groups.anyRecorded()) {
        const bool anyInDoubt = std::ranges::contains(study->mislabelled, true);
        views.push_back({"labels", Words::tr("Labels"), anyInDoubt ? "mislabelled" : "", Subject::None,
                         drawing(study, labelsFigure)});
    }
    views.push_back({"genes", Words::tr("Genes"), "all-genes", Subject::Gene, drawing(study, geneFigure)});
    views.push_back({"pca", Words::tr("PCA"), {}, Subject::None, drawing(study, pcaFigure)});
    if (const auto matching =
            std::make_shared<const Matching>(study->reference.table.genes, study->samples.table.genes);
        matching->unmatched.rows() > 0) {
        result.tables.push_back(matching->unmatched);
        views.push_back({"matching", Words::tr("Matching"), matching->unmatched.id, Subject::None,
                         drawing(matching, matchingFigure)});
    }
    if (study->growth) {
        views.push_back({"growth", Words::tr("Growth"), {}, Subject::None, drawing(study, growthFigure)});
    }
    return result;
}

} // namespace chronoscope::annotate
