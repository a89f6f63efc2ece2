#include "core/analyses/annotate/report.h"

#include "core/analyses/columns.h"
#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

namespace chronoscope::annotate {
namespace {

using annotation::Flag;
using annotation::GeneFate;
using annotation::Placement;

Index flagged(const Study& study, Flag flag) {
    return std::ranges::count(study.annotation.placements, flag, &Placement::flag);
}

QString placedClause(const Study& study) {
    const auto& placements = study.annotation.placements;
    const std::vector<double> times = distinctValues(numbersOf(placements, &Placement::time).values);
    const QString first = toQString(study.samples.table.samples.front());
    if (times.empty()) {
        return Words::tr("No sample could be placed");
    }
    if (placements.size() == 1 && study.annotation.hasCurve(0)) {
        return Words::tr("%1 is placed at %2 (95% interval %3)")
            .arg(first, timeText(times.front(), study.unit), timeRangeText(placements.front().interval, study.unit));
    }
    const QString range = timeRangeText({times.front(), times.back()}, study.unit);
    const Index placed = study.sampleCount() - flagged(study, Flag::NoFit);
    return placed == study.sampleCount()
               ? Words::tr("All %L1 samples placed, from %2").arg(placed).arg(range)
               : Words::tr("%L1 of %L2 samples placed, from %3").arg(placed).arg(study.sampleCount()).arg(range);
}

QString filterSentence(const Study& study) {
    const annotation::GeneChoice& choice = study.annotation.choice;
    QStringList steps;
    if (study.inputs.find(Role::Operons) != nullptr) {
        steps << Words::tr("had the highest median of their operon");
    }
    if (const auto threshold =
            annotation::GeneFilter{.minExpression = study.options.minExpression}.threshold(study.reference.scale)) {
        steps << Words::tr("reached %1 in the reference").arg(numberText(*threshold));
    }
    steps << Words::tr("were measured in the samples");
    return Words::
        tr("Of %L1 genes, the %L2 that %3 were each modelled by a Gaussian process with a squared-exponential kernel "
           "(length scale %4), fitted by maximum marginal likelihood.")
            .arg(choice.fates.size())
            .arg(choice.referenceRows.size())
            .arg(listText(steps), timeRangeText(study.annotation.gp.lengthScale, study.unit));
}

} // namespace

QString summaryOf(const Study& study) {
    QStringList clauses{placedClause(study)};
    const auto add = [&](Index count, const QString& one, const QString& several) {
        if (count > 0) {
            clauses << counted(count, one, several);
        }
    };
    add(flagged(study, Flag::NoFit), Words::tr("1 resembles no time of the reference"),
        Words::tr("%L1 resemble no time of the reference"));
    add(flagged(study, Flag::Edge), Words::tr("1 lies at the edge of the reference"),
        Words::tr("%L1 lie at the edge of the reference"));
    add(flagged(study, Flag::TwoPeaks), Words::tr("1 fits two separate times"),
        Words::tr("%L1 fit two separate times"));
    add(std::ranges::count(study.mislabelled, true), Words::tr("1 is probably mislabelled"),
        Words::tr("%L1 are probably mislabelled"));
    return clauses.join("; ") + u'.';
}

QStringList warningsOf(const Study& study) {
    const annotation::Annotation& result = study.annotation;
    QStringList warnings = study.warnings();
    if (result.partialCoverage) {
        warnings << Words::tr("The batch covers only part of the course (about %1, of %2). This method assumes that it "
                              "covers all of it, so these times are probably wrong. Use the anchored method.")
                        .arg(timeRangeText(*result.partialCoverage, study.unit), timeRangeText(study.span, study.unit));
    }
    if (study.inputs.find(Role::Operons) != nullptr &&
        !std::ranges::contains(result.choice.fates, GeneFate::OperonDuplicate)) {
        warnings << Words::tr("No operon of %1 has two genes in the reference.")
                        .arg(study.inputs.find(Role::Operons)->name());
        if (study.inputs.geneNames(Role::Reference) == nullptr) {
            warnings.back() += u' ' + Words::tr("If it names genes by symbol, add a table of gene names.");
        }
    }
    return warnings;
}

QString methodsOf(const Study& study) {
    const annotation::Annotation& result = study.annotation;
    QStringList sentences{
        Words::tr("Samples were placed in time with Chronoscope %1, against a reference of %2 at %L3 times.")
            .arg(programVersion(), samplesText(std::ssize(result.referenceTimes)))
            .arg(distinctValues(result.referenceTimes).size()),
        filterSentence(study)};
    if (study.options.period) {
        sentences
            << Words::tr("Time was cyclic, with a period of %1.").arg(timeText(*study.options.period, study.unit));
    }
    if (study.phasesProposed) {
        sentences << Words::tr(
            "Phases were derived from the smoothed growth curve: exponential growth ended at its steepest point, "
            "with the last doubling as its late part and the two before as its middle, and the stationary "
            "phase began where the slope had fallen to a fifth.");
    }
    if (study.options.method == annotation::Method::Nearest) {
        sentences
            << Words::tr(
                   "Each table was median-polished by itself, and a sample got the commonest time among its nearest "
                   "reference samples (Euclidean distance; k = %1, chosen by leave-one-out).")
                   .arg(result.neighbours.voters);
    } else if (study.options.method == annotation::Method::Published) {
        sentences
            << Words::tr(
                   "Following Nushi et al., each table was median-polished by itself, genes that a flat model "
                   "explained better were dropped (leaving %L1), and a sample’s time was the one that maximised the "
                   "sum of the genes’ predictive log densities. Intervals treat genes as independent, and so "
                   "understate the error.")
                   .arg(std::ranges::count(result.choice.fates, GeneFate::Used));
    } else {
        sentences
            << Words::tr(
                   "Samples were compared with these curves under a Student-t likelihood that allows for each "
                   "sample’s depth, the platform’s response and gene-specific offsets. 95% intervals were calibrated "
                   "by leaving times out of the reference, which tempered the likelihood by a factor of %1.")
                   .arg(numberText(result.sharpness, 2));
    }
    return sentences.join(u' ');
}

std::vector<std::pair<QString, Index>> geneCountsOf(const annotation::GeneChoice& choice) {
    const std::array<std::pair<const char*, GeneFate>, 7> filters{{{"reading", GeneFate::Used},
                                                                   {"operons", GeneFate::OperonDuplicate},
                                                                   {"expression", GeneFate::LowExpression},
                                                                   {"matching", GeneFate::NotInSamples},
                                                                   {"fitting", GeneFate::Constant},
                                                                   {"flat-in-reference", GeneFate::FlatInReference},
                                                                   {"flat-in-samples", GeneFate::FlatInSamples}}};
    std::vector<std::pair<QString, Index>> counts;
    counts.reserve(filters.size());
    for (const auto& filter : filters) {
        counts.emplace_back(filter.first, std::ranges::count_if(choice.fates, [&](GeneFate fate) {
                                return fate == GeneFate::Used || fate > filter.second;
                            }));
    }
    return counts;
}

} // namespace chronoscope::annotate
