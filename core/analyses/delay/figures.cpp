#include "core/analyses/annotate/figures.h"
#include "core/analyses/annotate/figure_parts.h"
#include "core/analyses/delay/delays.h"
#include "core/analyses/wording.h"

namespace chronoscope::delay {

figure::Figure shiftFigure(const Delays& delays, const Selection& selection) {
    const annotate::Study& study = delays.study;
    const Vector recorded = asVector(study.recordedTimes);
    if (recorded.array().isNaN().all()) {
        return annotate::overviewFigure(study, selection);
    }
    figure::Points points{.subject = Subject::Sample};
    for (Index sample = 0; sample < study.sampleCount(); ++sample) {
        points.points.push_back(annotate::samplePoint(study, study.groups.recorded, sample, recorded[sample],
                                                      study.annotation.placements[sample].time));
    }
    const figure::Panel panel{.x = {withUnit(Words::tr("Time of harvest"), study.unit)},
                              .y = {withUnit(Words::tr("Time on the reference’s course"), study.unit)},
                              .marks = {diagonal(rangeOf(recorded)), std::move(points)}};
    return {
        .panels = {panel},
        .legend = annotate::groupLegend(study, {&study.groups.recorded}),
        .highlighted = selection,
        .caption = utf8(Words::tr(
            "Samples under the controls are behind them. On the dashed line, a sample keeps the reference’s pace."))};
}

figure::Figure changesFigure(const Delays& delays, const Selection& selection) {
    const Treatment& treatment = delays.selected(selection);
    const annotation::DelayAnalysis& analysis = treatment.analysis;
    const std::array colours{figure::muted, figure::series(5), figure::series(4)};
    std::array<figure::Points, 3> clouds;
    clouds.fill({.subject = Subject::Gene, .size = figure::Points::Size::Tiny});
    clouds.back().size = figure::Points::Size::Small;
    for (Index gene = 0; gene < std::ssize(delays.modelledGenes); ++gene) {
        const std::size_t seeming = analysis.raw.tests.q[gene] < falseDiscoveryRate ? 1 : 0;
        const std::size_t kind = analysis.adjusted.tests.q[gene] < falseDiscoveryRate ? 2 : seeming;
        clouds[kind].points.push_back({analysis.raw.logFoldChange[gene],
                                       analysis.adjusted.logFoldChange[gene],
                                       colours[kind],
                                       {},
                                       delays.modelledGenes[gene]});
    }
    const auto entry = [&](const QString& label, std::size_t kind) {
        return figure::LegendEntry{utf8(label.arg(clouds[kind].points.size())), colours[kind]};
    };
    const figure::Legend legend{{},
                                {entry(Words::tr("real effect (%L1)"), 2),
                                 entry(Words::tr("explained by the shift (%L1)"), 1),
                                 entry(Words::tr("unchanged (%L1)"), 0)}};
    figure::Panel panel{.title = treatment.contrast,
                        .x = {utf8(Words::tr("log₂ fold change, as measured"))},
                        .y = {utf8(Words::tr("log₂ fold change, less the shift’s"))}};
    std::ranges::move(clouds, std::back_inserter(panel.marks));
    return {
        .panels = {std::move(panel)},
        .legend = legend,
        .highlighted = selection,
        .caption = utf8(
            Words::tr("Calls are at q < 0.05. A positive change is higher in %1.").arg(toQString(treatment.level)))};
}

figure::Figure courseFigure(const Delays& delays, Selection selection) {
    const Index strongest = ascendingOrder(delays.selected(selection).analysis.adjusted.tests.p).front();
    selection.genes = pick(delays.modelledGenes, selectedAmong(delays.modelledGenes, selection.genes, 1, strongest));
    return annotate::geneFigure(delays.study, selection);
}

} // namespace chronoscope::delay
