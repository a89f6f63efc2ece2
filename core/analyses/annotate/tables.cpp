#include "core/analyses/annotate/tables.h"

#include "core/analyses/columns.h"
#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

namespace chronoscope::annotate {
namespace {

using annotation::GeneFate;
using annotation::GeneFit;
using annotation::Placement;

std::vector<Term> fateTerms() {
    return {{"", utf8(Words::tr("Used"))},
            {"operon", utf8(Words::tr("Operon duplicate"))},
            {"low-expression", utf8(Words::tr("Low expression"))},
            {"not-in-samples", utf8(Words::tr("Not in the samples"))},
            {"too-few-times", utf8(Words::tr("Too few times"))},
            {"constant", utf8(Words::tr("Constant"))},
            {"flat-in-reference", utf8(Words::tr("Flat in the reference"))},
            {"flat-in-samples", utf8(Words::tr("Flat fits the samples better"))}};
}

void addPhaseProbabilities(const Study& study, ResultTable& table) {
    const auto& phases = study.phases.intervals;
    if (phases.empty()) {
        return;
    }
    Matrix probabilities = Matrix::Constant(study.sampleCount(), std::ssize(phases), missing);
    Numbers ofOwnPhase{std::vector(study.sampleCount(), missing), 2};
    for (Index sample = 0; sample < study.sampleCount(); ++sample) {
        const double time = study.annotation.placements[sample].time;
        if (study.annotation.hasCurve(sample)) {
            const auto all = study.annotation.posterior(sample).probabilities(study.phases);
            probabilities.row(sample) = (asVector(all) * 1e6).array().round() / 1e6;
            const auto own = study.phases.at(time);
            ofOwnPhase.values[sample] = own ? probabilities(sample, static_cast<Index>(*own)) : missing;
        }
    }
    table.columns.push_back({"phase_probability", utf8(Words::tr("P(phase)")), std::move(ofOwnPhase)});
    for (Index phase = 0; phase < std::ssize(phases); ++phase) {
        table.columns.push_back({"p_" + phases[phase].name, {}, Numbers{toStdVector(probabilities.col(phase))}});
    }
}

ResultTable geneTable(const Study& study, std::string id, const Indices& rows) {
    const annotation::Annotation& result = study.annotation;
    const auto ofModelled = [&](auto value, int decimals = -1) {
        return numbersOf(
            rows,
            [&](Index row) {
                const auto gene = study.modelledRow(row);
                return gene ? value(*gene) : missing;
            },
            decimals);
    };
    const auto ofFit = [&](double GeneFit::* member) {
        return ofModelled([&](Index gene) { return result.curves.fits[gene].*member; });
    };
    const auto fate = [&](Index row) { return result.choice.fates[row]; };
    const annotation::FlatComparison& flat = result.flat;
    ResultTable table{std::move(id),
                      Subject::Gene,
                      0,
                      {{"gene", utf8(Words::tr("Gene")), Texts{pick(study.reference.table.genes, rows)}},
                       {"length_scale", withUnit(Words::tr("Length scale"), study.unit), ofFit(&GeneFit::lengthScale)},
                       {"signal_variance", utf8(Words::tr("Signal variance")), ofFit(&GeneFit::signalVariance)},
                       {"noise_variance", utf8(Words::tr("Noise variance")), ofFit(&GeneFit::noiseVariance)},
                       {"log_marginal_likelihood", utf8(Words::tr("Log likelihood")), ofFit(&GeneFit::logLikelihood)},
                       {"used",
                        {},
                        termsOf(
                            rows, [&](Index row) { return fate(row) == GeneFate::Used; }, falseOrTrue())},
                       {"reason", utf8(Words::tr("Status")), termsOf(rows, fate, fateTerms())},
                       {"gain_in_reference", utf8(Words::tr("Gain over flat")),
                        ofModelled([&](Index gene) { return flat.referenceGp[gene] - flat.referenceFlat[gene]; }, 1)},
                       {"gain_in_samples", {}, ofModelled([&](Index gene) {
                            return flat.samplesGp[gene] - flat.samplesFlat[gene];
                        })}}};
    addGeneNames(table, study.inputs.geneNames(Role::Reference));
    table.leadingOnScreen = {"gene", "symbol", "reason", "gain_in_reference"};
    hideEmptyColumns(table);
    return table;
}

} // namespace

Term termOf(GeneFate fate) {
    return fateTerms()[static_cast<std::size_t>(fate)];
}

ResultTable timesTable(const Study& study) {
    const auto& placements = study.annotation.placements;
    const int decimals = study.timeDecimals();
    const auto phaseName = [&](const Placement& placement) {
        const auto phase = study.phases.at(placement.time);
        return phase ? study.phases.intervals[*phase].name : std::string();
    };
    ResultTable table{
        "times",
        Subject::Sample,
        0,
        {{"sample", utf8(Words::tr("Sample")), Texts{study.samples.table.samples}},
         {"time", withUnit(Words::tr("Time"), study.unit), numbersOf(placements, &Placement::time, decimals)},
         {"lower", utf8(Words::tr("From")),
          numbersOf(
              placements, [](const Placement& p) { return p.interval.min; }, decimals)},
         {"upper", utf8(Words::tr("To")),
          numbersOf(
              placements, [](const Placement& p) { return p.interval.max; }, decimals)},
         {"phase", utf8(Words::tr("Phase")), textsOf(placements, phaseName)},
         {"flag", utf8(Words::tr("Flag")),
          termsOf(placements, &Placement::flag,
                  {{},
                   {"no-fit", utf8(Words::tr("No fit"))},
                   {"edge", utf8(Words::tr("Edge"))},
                   {"two-peaks", utf8(Words::tr("Two peaks"))}})},
         {"unit", {}, Texts{std::vector(placements.size(), std::string(symbolOf(study.unit)))}},
         {"recorded_time", withUnit(Words::tr("Recorded time"), study.unit), Numbers{study.recordedTimes, decimals}},
         {"recorded_phase", utf8(Words::tr("Recorded phase")),
          textsOf(study.samples.sheet.records, &SampleRecord::phase)},
         {"mislabelled", utf8(Words::tr("Label")),
          termsOf(study.mislabelled, std::identity(), {{"false"}, {"true", utf8(Words::tr("Doubtful"))}})},
         {"second_peak", withUnit(Words::tr("Second peak"), study.unit),
          numbersOf(placements, &Placement::rivalTime, decimals)},
         {"correlation", utf8(Words::tr("Correlation")), numbersOf(placements, &Placement::correlation, 2)}}};
    addPhaseProbabilities(study, table);
    table.leadingOnScreen = {"sample", "time", "lower", "upper", "flag", "phase", "phase_probability"};
    hideEmptyColumns(table);
    return table;
}

ResultTable mislabelledTable(const Study& study) {
    ResultTable table = timesTable(study);
    table.id = "mislabelled";
    table.leadingOnScreen = {"sample", "recorded_phase", "recorded_time", "phase", "time", "lower", "upper"};
    const QStringList wanted{"sample", "time", "lower", "upper", "phase", "unit", "recorded_time", "recorded_phase"};
    std::erase_if(table.columns, [&](const Column& column) { return !wanted.contains(toQString(column.key)); });
    const Indices rows = indicesWhere(study.sampleCount(), [&](Index sample) { return study.mislabelled[sample]; });
    for (Column& column : table.columns) {
        std::visit([&](auto& cells) { cells.values = pick(cells.values, rows); }, column.cells);
    }
    return table;
}

ResultTable evidenceTable(const Study& study) {
    using annotation::Finding;
    const auto& findings = study.placed->findings;
    const auto gene = [&](const Finding& finding) {
        return study.reference.table.genes[study.annotation.choice.referenceRows[finding.gene]];
    };
    ResultTable table{
        "evidence",
        Subject::Gene,
        1,
        {{"sample",
          {},
          textsOf(findings, [&](const Finding& finding) { return study.samples.table.samples[finding.sample]; })},
         {"gene", utf8(Words::tr("Gene")), textsOf(findings, gene)},
         {"role", utf8(Words::tr("Role")),
          termsOf(findings, &Finding::disagrees,
                  {{"drives", utf8(Words::tr("Drives"))}, {"disagrees", utf8(Words::tr("Disagrees"))}})},
         {"observed", utf8(Words::tr("Observed")), numbersOf(findings, &Finding::observed, 2)},
         {"expected", utf8(Words::tr("Expected")), numbersOf(findings, &Finding::expected, 2)},
         {"z", "z", numbersOf(findings, &Finding::deviation, 1)},
         {"support", utf8(Words::tr("Support")), numbersOf(findings, &Finding::support, 1)}},
        {"gene", "symbol"}};
    addGeneNames(table, study.inputs.geneNames(Role::Reference));
    return table;
}

ResultTable phasesTable(const Phases& phases, int decimals) {
    return {"phases-used",
            Subject::None,
            0,
            {{"phase", utf8(Words::tr("Phase")), textsOf(phases.intervals, &Phase::name)},
             {"start", withUnit(Words::tr("Start"), phases.unit), numbersOf(phases.intervals, &Phase::start, decimals)},
             {"end", withUnit(Words::tr("End"), phases.unit), numbersOf(phases.intervals, &Phase::end, decimals)},
             {"unit", {}, Texts{std::vector(phases.intervals.size(), std::string(symbolOf(phases.unit)))}}}};
}

ResultTable curvesTable(const Study& study) {
    const annotation::Annotation& result = study.annotation;
    Texts samples;
    Numbers times;
    Numbers likelihoods;
    for (Index sample = 0; sample < study.sampleCount(); ++sample) {
        for (Index point = 0; point < result.curves.grid.size() && result.hasCurve(sample); ++point) {
            samples.values.push_back(study.samples.table.samples[sample]);
            times.values.push_back(annotation::wrapTime(result.curves.grid.points[point], study.options.period));
            likelihoods.values.push_back(result.logLikelihood(point, sample));
        }
    }
    return {"curves",
            Subject::None,
            0,
            {{"sample", {}, std::move(samples)},
             {"time", {}, std::move(times)},
             {"log_likelihood", {}, std::move(likelihoods)}}};
}

ResultTable modelledGenesTable(const Study& study) {
    return geneTable(study, "genes", study.annotation.choice.referenceRows);
}

ResultTable allGenesTable(const Study& study) {
    const annotation::Annotation& result = study.annotation;
    Vector shortfall = Vector::Constant(std::ssize(result.choice.fates), missing);
    shortfall(result.choice.referenceRows) = result.flat.referenceFlat - result.flat.referenceGp;
    return geneTable(study, "all-genes", ascendingOrder(shortfall));
}

} // namespace chronoscope::annotate
