#include "core/analyses/annotate/annotate.h"

#include "core/analyses/annotate/figures.h"
#include "core/analyses/annotate/report.h"
#include "core/analyses/annotate/tables.h"
#include "core/analyses/example_files.h"
#include "core/analyses/wording.h"

namespace chronoscope::annotate {

About AnnotateAnalysis::about() {
    return {.id = "annotate",
            .title = Words::tr("Place samples in time"),
            .question = Words::tr("When were my samples really taken?"),
            .description =
                Words::tr("Compare untimed or doubtful samples with a reference time course, and get each one’s "
                          "time, 95% interval and phase."),
            .required = {Role::Reference, Role::Samples},
            .optional = {Role::ReferenceSheet, Role::SamplesSheet, Role::Phases, Role::Operons, Role::GeneNames}};
}

Example AnnotateAnalysis::example() {
    return exampleFiles(simulation::simulateCulture(), about().roles());
}

Result AnnotateAnalysis::run(const Request& request, const Options& options, Progress progress) {
    const auto study = std::make_shared<const Study>(request, options, progress);
    const auto drawing = [&](auto draw) {
        return [study, draw](const Selection& selection) { return draw(*study, selection); };
    };
    return {.summary = summaryOf(*study),
            .warnings = warningsOf(*study),
            .methods = methodsOf(*study),
            .geneCounts = geneCountsOf(study->annotation.choice),
            .tables = {timesTable(*study), modelledGenesTable(*study), allGenesTable(*study), curvesTable(*study)},
            .views = {{"overview", Words::tr("Overview"), {}, Subject::None, drawing(overviewFigure)},
                      {"samples", Words::tr("Samples"), "times", Subject::Sample, drawing(sampleFigure)},
                      {"genes", Words::tr("Genes"), "all-genes", Subject::Gene, drawing(geneFigure)},
                      {"pca", Words::tr("PCA"), {}, Subject::None, drawing(pcaFigure)}}};
}

} // namespace chronoscope::annotate
