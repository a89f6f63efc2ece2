#include "core/analyses/agreement/agreement.h"

#include "core/analyses/agreement/candidates.h"
#include "core/analyses/annotate/report.h"
#include "core/analyses/citations.h"
#include "core/analyses/columns.h"
#include "core/analyses/example_files.h"
#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

namespace chronoscope::agreement {
namespace {

std::vector<ResultTable> agreementTables(const Agreement& agreement) {
    const auto& candidates = agreement.candidates;
    Terms names;
    ResultTable times{
        "annotations", Subject::Sample, 0, {{"sample", {}, Texts{agreement.study.samples.table.samples}}}};
    ResultTable counts{
        "thresholds", Subject::None, 0, {{"least_log2_fold_change", {}, Numbers{toStdVector(thresholds)}}}};
    for (const Candidate& candidate : candidates) {
        names.values.push_back(static_cast<int>(names.levels.size()));
        names.levels.push_back(candidate.name);
        times.columns.push_back({candidate.name.code + "_time", {}, Numbers{toStdVector(candidate.times)}});
        times.columns.push_back(
            {candidate.name.code + "_phase", {}, Texts{agreement.study.groups.labels(candidate.groups)}});
        counts.columns.push_back({candidate.name.code, {}, numbersOf(thresholds, [&](double least) {
                                      return candidate.differences(least);
                                  })});
    }
    const auto differences = [&](double least) {
        return numbersOf(candidates, [&](const Candidate& candidate) { return candidate.differences(least); }, 0);
    };
    const ResultTable scores{
        "agreement",
        Subject::None,
        0,
        {{"annotation", utf8(Words::tr("Annotation")), names},
         {"pca_correlation", utf8(Words::tr("r with PCA")), numbersOf(candidates, &Candidate::correlation, 3)},
         {"differential_genes", utf8(Words::tr("Genes")), differences(0)},
         {"two_fold", utf8(Words::tr("Two-fold")), differences(1)}}};
    return {scores, times, counts};
}

QString agreementSentence(const Agreement& agreement) {
    QStringList scores;
    for (const Index i : ascendingOrder(-asVector(numbersOf(agreement.candidates, &Candidate::correlation).values))) {
        if (const Candidate& candidate = agreement.candidates[i]; !std::isnan(candidate.correlation)) {
            scores << QString("%1 %L2")
                          .arg(inSentence(toQString(candidate.name.label)))
                          .arg(candidate.correlation, 0, 'f', 3);
        }
    }
    return scores.isEmpty() ? Words::tr("The samples’ times do not differ enough to be compared with their PCA.")
                            : Words::tr("Agreement of the times with the samples’ PCA: %1.").arg(scores.join(", "));
}

} // namespace

About AgreementAnalysis::about() {
    return {.id = "agreement",
            .version = 2,
            .title = Words::tr("Compare the methods"),
            .question = Words::tr("Which times do my data bear out?"),
            .description = Words::tr(
                "Set the recorded labels beside those of all three methods, by PCA and by differential genes."),
            .required = {Role::Reference, Role::Samples},
            .optional = annotate::Study::optionalRoles(),
            .references = {cited::nushi}};
}

std::vector<Field<annotate::Options>> AgreementAnalysis::fields() {
    return Field<Options>::inherited(annotate::optionFields(), {"method"});
}

Example AgreementAnalysis::example() {
    return exampleFiles(simulation::simulateCulture(), about().roles());
}

Result AgreementAnalysis::run(const Request& request, const Options& options, Progress progress) {
    const auto agreement = std::make_shared<const Agreement>(request.inputs, options, progress);
    return {.summary = agreementSentence(*agreement),
            .warnings = agreement->warnings,
            .methods = Words::tr("Annotations were compared in Chronoscope %1 by Pearson’s correlation, over all pairs "
                                 "of samples, of their "
                                 "distance in time with their distance in the first two principal components of the "
                                 "median-polished table, "
                                 "and by the number of genes that differed between consecutive phases (moderated "
                                 "t-test, q < 0.05). Phases "
                                 "inferred from the same genes make these p-values optimistic.")
                           .arg(programVersion()),
            .geneCounts = annotate::geneCountsOf(agreement->study.annotation.choice),
            .tables = agreementTables(*agreement),
            .views = {{"pca", Words::tr("PCA"), {}, Subject::None, drawing(agreement, componentsFigure)},
                      {"distances", Words::tr("Distances"), {}, Subject::None, drawing(agreement, distancesFigure)},
                      {"differences", Words::tr("Differential genes"), "agreement", Subject::None,
                       drawing(agreement, thresholdFigure)},
                      {"venn", Words::tr("Venn"), {}, Subject::None, drawing(agreement, sharedGenesFigure)}}};
}

} // namespace chronoscope::agreement
