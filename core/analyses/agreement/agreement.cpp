#include "core/analyses/agreement/agreement.h"

#include "core/analyses/annotate/figure_parts.h"
#include "core/analyses/annotate/report.h"
#include "core/analyses/columns.h"
#include "core/analyses/differential/contrasts.h"
#include "core/analyses/example_files.h"
#include "core/analyses/wording.h"

#include <numeric>
#include <set>

namespace chronoscope::agreement {
namespace {

constexpr double falseDiscoveryRate = 0.05;

/// One way of giving the samples their times and phases, and how well the data bear it out.
struct Candidate {
    Term name;
    Vector times;
    annotate::Membership groups;
    Vector timeDistances; ///< Of every pair of samples.
    double correlation = missing;
    std::vector<differential::Contrast> contrasts;

    [[nodiscard]] double differences(double leastLogFoldChange) const {
        std::size_t total = 0;
        for (const auto& contrast : contrasts) {
            total += contrast.differences.called(falseDiscoveryRate, leastLogFoldChange).size();
        }
        return static_cast<double>(total);
    }
};

template <class Distance>
Vector ofEveryPair(Index samples, Distance distance) {
    Vector distances(samples * (samples - 1) / 2);
    for (Index a = 0, pair = 0; a < samples; ++a) {
        for (Index b = 0; b < a; ++b) {
            distances[pair++] = distance(a, b);
        }
    }
    return distances;
}

struct Agreement {
    annotate::Study study; ///< The anchored one, whose principal components all candidates are held against.
    Vector pcaDistances;
    std::vector<Candidate> candidates;
    QStringList warnings;

    Agreement(const Inputs& inputs, annotate::Options options, Progress progress)
        : study(inputs, options, progress.part(0.4)) {
        const Matrix& scores = study.pca.scores;
        pcaDistances =
            ofEveryPair(study.sampleCount(), [&](Index a, Index b) { return (scores.row(a) - scores.row(b)).norm(); });
        if (study.groups.anyRecorded()) {
            add({"recorded", utf8(Words::tr("Recorded"))}, recordedTimes(), study.groups.recorded);
        }
        for (const auto& [method, name] :
             {std::pair{annotation::Method::Nearest, Term{"nearest", utf8(Words::tr("Nearest neighbour"))}},
              {annotation::Method::Published, Term{"published", utf8(Words::tr("Published"))}}}) {
            options.method = method;
            const annotate::Study other(inputs, options, progress.part(0.3));
            add(name, other.estimatedTimes(), other.groups.estimated);
            warnings = annotate::warningsOf(other);
        }
        add({"anchored", utf8(Words::tr("Anchored"))}, study.estimatedTimes(), study.groups.estimated);
    }

    /// A sample with only a phase recorded counts as taken in the middle of it.
    [[nodiscard]] Vector recordedTimes() const {
        Vector times = asVector(study.recordedTimes);
        for (Index sample = 0; sample < times.size(); ++sample) {
            if (const auto group = study.groups.recorded[sample];
                std::isnan(times[sample]) && group && *group < study.phases.intervals.size()) {
                times[sample] = std::midpoint(study.phases.intervals[*group].start, study.phases.intervals[*group].end);
            }
        }
        return times;
    }

    void add(Term name, const Vector& times, const annotate::Membership& groups) {
        const std::vector<std::string> labels = study.groups.labels(groups);
        std::vector<std::string> order = study.groups.names;
        std::erase_if(order, [&](const std::string& level) { return std::ranges::count(labels, level) == 0; });
        Vector distances = ofEveryPair(times.size(), [&](Index a, Index b) {
            return std::abs(annotation::timeDifference(times[a], times[b], study.options.period));
        });
        const double correlation = pearson(distances, pcaDistances);
        candidates.push_back({std::move(name), times, groups, std::move(distances), correlation,
                              differential::testConsecutive(study.samples, labels, order, {}, {})});
    }
};

figure::Figure componentsFigure(const Agreement& agreement, const Selection& selection) {
    figure::Figure shown{
        .columns = 2,
        .highlighted = selection,
        .caption = utf8(
            Words::tr("The same principal components under each annotation. In a good one, the colours lie apart."))};
    std::vector<const annotate::Membership*> memberships;
    for (const Candidate& candidate : agreement.candidates) {
        shown.panels.push_back(annotate::pcaPanel(agreement.study, toQString(candidate.name.label),
                                                  *memberships.emplace_back(&candidate.groups)));
    }
    shown.legend = annotate::groupLegend(agreement.study, memberships);
    return shown;
}

figure::Figure distancesFigure(const Agreement& agreement, const Selection& /*selection*/) {
    constexpr Index mostPairs = 4000;
    const Index pairs = agreement.pcaDistances.size();
    figure::Figure shown{.columns = 2,
                         .caption = utf8(Words::tr("Pairs of samples. Those that are alike should be close in time; r "
                                                   "is Pearson’s correlation over all %L1 pairs.")
                                             .arg(pairs))};
    for (const Candidate& candidate : agreement.candidates) {
        figure::Points points{.size = figure::Points::Size::Tiny};
        for (Index pair = 0; pair < pairs; pair += 1 + pairs / mostPairs) {
            points.points.push_back({candidate.timeDistances[pair], agreement.pcaDistances[pair], figure::accent});
        }
        if (!std::isnan(candidate.correlation)) {
            shown.panels.push_back({.title = utf8(Words::tr("%1: r = %L2")
                                                      .arg(toQString(candidate.name.label))
                                                      .arg(candidate.correlation, 0, 'f', 3)),
                                    .x = {withUnit(Words::tr("Distance in time"), agreement.study.unit)},
                                    .y = {utf8(Words::tr("Distance in the PCA"))},
                                    .marks = {std::move(points)}});
        }
    }
    return shown;
}

const Vector thresholds = Vector::LinSpaced(31, 0, 3);

figure::Figure thresholdFigure(const Agreement& agreement, const Selection& /*selection*/) {
    figure::Figure shown{.panels = {{.x = {utf8(Words::tr("Least log₂ fold change, either way")), rangeOf(thresholds)},
                                     .y = {utf8(Words::tr("Differential genes (q < 0.05)"))}}},
                         .caption = utf8(Words::tr("Summed over consecutive phases. Purer phases give more, but so "
                                                   "does inferring them from the same genes."))};
    for (const Candidate& candidate : agreement.candidates) {
        const figure::Colour colour = figure::series(shown.legend.entries.size());
        shown.panels.front().marks.emplace_back(figure::Line{
            toStdVector(thresholds),
            toStdVector(thresholds.unaryExpr([&](double least) { return candidate.differences(least); })), colour});
        shown.legend.entries.push_back({candidate.name.label, colour, figure::LegendEntry::Glyph::Line});
    }
    return shown;
}

figure::Figure sharedGenesFigure(const Agreement& agreement, const Selection& /*selection*/) {
    std::vector<NamedSet> sets;
    for (const Candidate& candidate : agreement.candidates) {
        std::set<Index> genes;
        for (const auto& contrast : candidate.contrasts) {
            std::ranges::copy(contrast.differences.called(falseDiscoveryRate, 1), std::inserter(genes, genes.end()));
        }
        if (agreement.candidates.size() <= 3 || candidate.name.code != "nearest") {
            sets.push_back({candidate.name.label, {genes.begin(), genes.end()}});
        }
    }
    figure::Figure venn = vennDiagram(sets);
    venn.caption =
        utf8(Words::tr("Genes that change at least two-fold, at q < 0.05, between any two consecutive phases."));
    return venn;
}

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
        return numbersOf(
            candidates, [&](const Candidate& candidate) { return candidate.differences(least); }, 0);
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
                          .arg(toQString(candidate.name.label).toLower())
                          .arg(candidate.correlation, 0, 'f', 3);
        }
    }
    return scores.isEmpty() ? Words::tr("The samples’ times do not differ enough to be compared with their PCA.")
                            : Words::tr("Agreement of the times with the samples’ PCA: %1.").arg(scores.join(", "));
}

} // namespace

About AgreementAnalysis::about() {
    return {.id = "agreement",
            .title = Words::tr("Compare the methods"),
            .question = Words::tr("Which times do my data bear out?"),
            .description = Words::tr(
                "Set the recorded labels beside those of all three methods, by PCA and by differential genes."),
            .required = {Role::Reference, Role::Samples},
            .optional = annotate::Study::optionalRoles()};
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
