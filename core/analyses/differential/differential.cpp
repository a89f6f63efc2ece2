#include "core/analyses/differential/differential.h"

#include "core/analyses/called_lists.h"
#include "core/analyses/citations.h"
#include "core/analyses/columns.h"
#include "core/analyses/differential/contrasts.h"
#include "core/analyses/example_files.h"
#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

namespace chronoscope::differential {
namespace {

ResultTable differencesTable(const Contrasts& contrasts) {
    ResultTable table;
    for (const Contrast& contrast : contrasts.all) {
        const Differences& differences = contrast.differences;
        const Indices genes = ascendingOrder(differences.tests.p);
        const auto numbers = [&](const Vector& values, int decimals = -1) {
            return Numbers{toStdVector(values(genes)), decimals};
        };
        const auto higherIn = [&](Index gene) {
            const double change = differences.logFoldChange[gene];
            return std::abs(change) > 0 ? (change > 0 ? contrast.later : contrast.earlier) : std::string();
        };
        appendRows(table, {"differential",
                           Subject::Gene,
                           1,
                           {{"contrast", {}, Texts{std::vector(genes.size(), contrast.name())}},
                            {"gene", utf8(Words::tr("Gene")), Texts{pick(contrasts.samples.table.genes, genes)}},
                            {"log2_fold_change", utf8(Words::tr("log₂ FC")), numbers(differences.logFoldChange, 2)},
                            {"t", "t", numbers(differences.tests.t, 2)},
                            {"p", "p", numbers(differences.tests.p)},
                            {"q", "q", numbers(differences.tests.q)},
                            {"higher_in", utf8(Words::tr("Higher in")), textsOf(genes, higherIn)},
                            {"mean_log2", utf8(Words::tr("Mean")), numbers(differences.meanLog, 2)}},
                           {"gene", "symbol", "log2_fold_change", "q", "higher_in"}});
    }
    addGeneNames(table, contrasts.inputs.geneNames(Role::Samples));
    return table;
}

ResultTable contrastsTable(const Contrasts& contrasts) {
    const auto samples = [&](bool second) {
        return numbersOf(
            contrasts.all,
            [&](const Contrast& contrast) {
                return static_cast<double>(
                    std::ranges::count(contrast.design.members, second, &TwoGroups::Member::second));
            },
            0);
    };
    const auto called = [&](double sign) {
        return numbersOf(
            contrasts.all,
            [&](const Contrast& contrast) {
                const Differences& differences = contrast.differences;
                return static_cast<double>(
                    (sign *
                         differences.logFoldChange(differences.called(contrasts.options.falseDiscoveryRate)).array() >
                     0)
                        .count());
            },
            0);
    };
    return {"contrasts",
            Subject::None,
            0,
            {{"contrast", {}, Texts{contrasts.names()}},
             {"samples_first_named", {}, samples(true)},
             {"samples_second_named", {}, samples(false)},
             {"higher", {}, called(1)},
             {"lower", {}, called(-1)}}};
}

QString countsSentence(const Contrasts& contrasts) {
    const double rate = contrasts.options.falseDiscoveryRate;
    const auto calls = [&](const Contrast& contrast) { return std::ssize(contrast.differences.called(rate)); };
    const Contrast& most = *std::ranges::max_element(contrasts.all, {}, calls);
    if (contrasts.all.size() == 1) {
        const Index up = (most.differences.logFoldChange(most.differences.called(rate)).array() > 0).count();
        return Words::tr("At q < %1, %2 higher in %3 than in %4, and %5 lower.")
            .arg(numberText(rate), counted(up, Words::tr("1 gene is"), Words::tr("%L1 genes are")),
                 toQString(most.later), toQString(most.earlier), numberText(static_cast<double>(calls(most) - up), 9));
    }
    Index total = 0;
    for (const Contrast& contrast : contrasts.all) {
        total += calls(contrast);
    }
    return Words::tr("%1 differences at q < %2 over %3 contrasts by %4; most in %5 (%6).")
        .arg(numberText(static_cast<double>(total), 9), numberText(rate), QString::number(contrasts.all.size()),
             QString(contrasts.factor.name).replace(u'-', u' '), toQString(most.name()), genesText(calls(most)));
}

QString inferredCaveat() {
    return Words::tr("These groups were inferred from the same genes, so the p-values are optimistic.");
}

QString methodsParagraph(const Contrasts& contrasts) {
    QStringList sentences{
        Words::tr("Samples were grouped by %1, and each group was compared with the one before in Chronoscope %2, by "
                  "the moderated t-test of limma (Smyth 2004) on those two groups alone. P-values were adjusted "
                  "within each contrast by the method of Benjamini and Hochberg.")
            .arg(contrasts.factor.name, programVersion())};
    if (contrasts.samples.scale == Scale::Counts) {
        sentences << Words::tr("Genes with few reads were left out; counts were normalised by TMM (Robinson and "
                               "Oshlack 2010) and weighted by voom (Law et al. 2014).");
    }
    if (!contrasts.options.batch.isEmpty()) {
        sentences << Words::tr("The model had a term for each %1.").arg(contrasts.options.batch);
    }
    return (contrasts.factor.inferred ? sentences << inferredCaveat() : sentences).join(u' ');
}

GeneLists calledGenes(const Contrasts& contrasts) {
    std::vector<std::pair<std::string, const Differences*>> named;
    named.reserve(contrasts.all.size());
    for (const Contrast& contrast : contrasts.all) {
        named.emplace_back(contrast.name(), &contrast.differences);
    }
    return calledLists(named, contrasts.samples.table.genes, contrasts.options.falseDiscoveryRate);
}

} // namespace

About DifferentialAnalysis::about() {
    return {.id = "differential",
            .title = Words::tr("Find differential genes"),
            .question = Words::tr("Which genes differ between phases or groups?"),
            .description = Words::tr("Compare each group of samples with the one before, by limma’s moderated t-test."),
            .required = {Role::Samples},
            .optional = {Role::SamplesSheet, Role::Estimates, Role::Phases, Role::GeneNames},
            .references = {cited::smyth, cited::voom, cited::benjamini}};
}

std::vector<Field<Options>> DifferentialAnalysis::fields() {
    using Bound = Field<Options>;
    const QString automatic = Words::tr("Automatic");
    return {Bound::plain(
                &Options::by,
                {"by", Words::tr("Group by"),
                 Words::tr("A column of the sample sheet, or estimated-phase. Automatic takes the estimated phase, "
                           "the phase, the condition or the time, whichever is there."),
                 Prominence::Main, automatic, TextKind{factorNames}}),
            Bound::plain(&Options::order, {"order", Words::tr("Groups, in order"),
                                           Words::tr("With commas between them. Each is compared with the one before."),
                                           Prominence::Main, Words::tr("All"), TextKind{}}),
            Bound::plain(&Options::batch,
                         {"batch", Words::tr("Batch"),
                          Words::tr("A column whose effect is taken away, such as the day of extraction or the donor."),
                          Prominence::Main, Words::tr("None"), TextKind{factorNames}}),
            Bound::plain(&Options::falseDiscoveryRate, {"fdr",
                                                        Words::tr("False discovery rate"),
                                                        Words::tr("A gene counts as different if its q is below this."),
                                                        Prominence::Advanced,
                                                        {},
                                                        NumberKind{{1e-9, 1}}})};
}

Example DifferentialAnalysis::example() {
    return exampleFiles(simulation::simulateCulture({.mislabelled = 0}), about().roles());
}

Result DifferentialAnalysis::run(const Request& request, const Options& options, Progress progress) {
    const auto contrasts = std::make_shared<const Contrasts>(request.inputs, options, progress);
    const std::vector<std::string> names = contrasts->names();
    Result result{
        .summary = countsSentence(*contrasts),
        .methods = methodsParagraph(*contrasts),
        .geneCounts = {{"reading", contrasts->samples.table.values.rows()}},
        .tables = {differencesTable(*contrasts), contrastsTable(*contrasts)},
        .views = {
            {"volcano", Words::tr("Volcano"), "differential", Subject::None, drawing(contrasts, volcanoFigure), names},
            {"ma", Words::tr("MA"), "differential", Subject::None, drawing(contrasts, meanDifferenceFigure), names},
            {"genes", Words::tr("Genes"), "differential", Subject::Gene, drawing(contrasts, groupsFigure), names},
            {"heat-map", Words::tr("Heat map"), {}, Subject::None, drawing(contrasts, heatMapFigure), names},
            {"counts", Words::tr("Counts"), {}, Subject::None, drawing(contrasts, countsFigure)},
            {"venn",
             Words::tr("Venn"),
             {},
             Subject::None,
             drawing(contrasts, overlapFigure),
             names.size() > 3 ? names : std::vector<std::string>()}}};
    for (const Contrast& contrast : contrasts->all) {
        result.geneCounts.emplace_back(toQString(contrast.name()),
                                       (!contrast.differences.tests.p.array().isNaN()).count());
    }
    if (const GeneLists called = calledGenes(*contrasts); !called.lists.empty()) {
        result.provided.byRole[Role::GeneLists] = inputOfLists(Words::tr("From “%1”").arg(about().title), called);
    }
    const auto drift = [](const Contrast& contrast) { return std::abs(median(contrast.differences.logFoldChange)); };
    if (const Contrast& worst = *std::ranges::max_element(contrasts->all, {}, drift); drift(worst) > 0.5) {
        result.warnings << Words::tr("In %1 most genes move the same way. Check that the table was normalised.")
                               .arg(toQString(worst.name()));
    }
    if (contrasts->factor.inferred) {
        result.warnings << inferredCaveat();
    }
    if (const auto skipped = std::ssize(contrasts->order) - 1 - std::ssize(names); skipped > 0) {
        result.warnings << Words::tr("Pairs of groups left out for want of replicates: %1.").arg(skipped);
    }
    return result;
}

} // namespace chronoscope::differential
