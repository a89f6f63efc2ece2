#include "core/analyses/annotate/figure_parts.h"
#include "core/analyses/annotate/figures.h"
#include "core/analyses/annotate/tables.h"
#include "core/analyses/wording.h"

namespace chronoscope::annotate {
namespace {

std::string titleOf(const Study& study, Index row) {
    const std::string title = fullName(study.reference.table.genes[row], study.shortGeneNames[row]);
    const annotation::GeneFate fate = study.annotation.choice.fates[row];
    return fate == annotation::GeneFate::Used
               ? title
               : utf8(Words::tr("%1, not used: %2").arg(toQString(title), inSentence(toQString(termOf(fate).label))));
}

figure::Panel fittedPanel(const Study& study, Index gene) {
    const annotation::Annotation& result = study.annotation;
    figure::Panel panel = fitPanel(study, result, result.curves, gene);
    figure::Points samples{.subject = Subject::Sample, .size = figure::Points::Size::Small};
    for (Index sample = 0; sample < study.sampleCount(); ++sample) {
        samples.points.push_back(samplePoint(study, shownGroups(study), sample, result.placements[sample].time,
                                             result.sampleValues(gene, sample)));
    }
    panel.marks.insert(panel.marks.begin(), std::move(samples));
    return panel;
}

/// A gene with no fit still has its measurements.
figure::Panel measuredPanel(const Study& study, Index row) {
    figure::Panel panel = timePanel(study, Words::tr("Time"), Words::tr("Expression, as in the file"));
    std::vector<double> times = study.reference.sheet.times();
    for (double& time : times) {
        time = annotation::wrapTime(time, study.options.period);
    }
    panel.marks = {referencePoints(times, study.reference.table.values.row(row).transpose())};
    return panel;
}

} // namespace

figure::Figure geneFigure(const Study& study, const Selection& selection) {
    constexpr std::size_t mostGenes = 4;
    const annotation::Annotation& result = study.annotation;
    const Index clearest =
        result.choice.referenceRows[ascendingOrder(result.flat.referenceFlat - result.flat.referenceGp).front()];

    figure::Figure shown{.legend = {{}, {fitLegend().front()}},
                         .highlighted = {.samples = selection.samples},
                         .caption = utf8(Words::tr("The reference’s measurements.")),
                         .phases = study.phases};
    bool anyFitted = false;
    for (const Index row : selectedAmong(study.reference.table.genes, selection.genes, mostGenes, clearest)) {
        const auto gene = study.modelledRow(row);
        const bool fitted = gene && result.curves.fits[*gene].status == annotation::FitStatus::Fitted;
        shown.panels.push_back(fitted ? fittedPanel(study, *gene) : measuredPanel(study, row));
        shown.panels.back().title = titleOf(study, row);
        anyFitted = anyFitted || fitted;
    }
    shown.columns = shown.panels.size() > 2 ? 2 : 1;
    if (anyFitted) {
        const figure::Legend groups = groupLegend(study, {&shownGroups(study)});
        shown.legend.entries = fitLegend();
        shown.legend.entries.append_range(groups.entries);
        shown.caption =
            utf8(Words::tr("The Gaussian process fitted to the reference, and the samples at their estimated "
                           "times, coloured by %1.")
                     .arg(inSentence(toQString(groups.title))));
    }
    return shown;
}

} // namespace chronoscope::annotate
