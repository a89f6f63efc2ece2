#include "core/analyses/annotate/figure_parts.h"
#include "core/analyses/annotate/figures.h"
#include "core/analyses/annotate/tables.h"
#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

namespace chronoscope::annotate {
namespace {

std::string titleOf(const Study& study, Index row) {
    std::string title = study.reference.table.genes[row];
    if (const auto* names = study.inputs.get<GeneNames>(Role::GeneNames)) {
        const auto entry = std::ranges::find_if(
            names->entries, [&](const GeneName& name) { return std::ranges::count(name.identifiers, title) > 0; });
        title = entry == names->entries.end() || entry->symbol.empty() ? title : entry->symbol + " (" + title + ")";
    }
    const annotation::GeneFate fate = study.annotation.choice.fates[row];
    return fate == annotation::GeneFate::Used
               ? title
               : utf8(Words::tr("%1, not used: %2").arg(toQString(title), toQString(termOf(fate).label).toLower()));
}

figure::Points referencePoints(const std::vector<double>& times, const VectorView& values) {
    figure::Points points;
    for (Index i = 0; i < values.size(); ++i) {
        points.points.push_back({times[i], values[i], figure::ink, figure::Shape::Cross});
    }
    return points;
}

figure::Panel fittedPanel(const Study& study, Index gene) {
    constexpr double z95 = 1.96;
    const annotation::Annotation& result = study.annotation;
    const bool natural = study.options.method == annotation::Method::Published;
    const QString scale =
        study.reference.scale == Scale::Log ? Words::tr("log") : (natural ? Words::tr("ln") : Words::tr("log₂"));
    figure::Panel panel = timePanel(study, Words::tr("Time"), Words::tr("Relative expression (%1)").arg(scale));

    const Trace trace = traceOf(result.curves.grid.points, study.options.period);
    const Vector mean = result.curves.mean.row(gene).cast<double>();
    const Vector spread = z95 * result.curves.variance.row(gene).cwiseSqrt().cast<double>();
    figure::Points samples{.subject = Subject::Sample, .size = figure::Points::Size::Small};
    for (Index sample = 0; sample < study.sampleCount(); ++sample) {
        samples.points.push_back(samplePoint(study, shownGroups(study), sample, result.placements[sample].time,
                                             result.sampleValues(gene, sample)));
    }
    panel.marks = {figure::Band{trace.times, trace.of(mean - spread), trace.of(mean + spread), figure::muted},
                   figure::Line{trace.times, trace.of(mean), figure::ink}, std::move(samples),
                   referencePoints(result.referenceTimes, result.referenceValues.row(gene).transpose())};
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
    using Glyph = figure::LegendEntry::Glyph;
    constexpr std::size_t mostGenes = 4;
    const annotation::Annotation& result = study.annotation;
    const Index clearest =
        result.choice.referenceRows[ascendingOrder(result.flat.referenceFlat - result.flat.referenceGp).front()];

    figure::Figure shown{.highlighted = {.samples = selection.samples},
                         .caption = utf8(Words::tr("The reference’s measurements."))};
    bool anyFitted = false;
    for (const Index row : selectedAmong(study.reference.table.genes, selection.genes, mostGenes, clearest)) {
        const auto gene = study.modelledRow(row);
        const bool fitted = gene && result.curves.fits[*gene].status == annotation::FitStatus::Fitted;
        shown.panels.push_back(fitted ? fittedPanel(study, *gene) : measuredPanel(study, row));
        shown.panels.back().title = titleOf(study, row);
        anyFitted = anyFitted || fitted;
    }
    shown.columns = shown.panels.size() > 2 ? 2 : 1;
    shown.legend.entries = {{utf8(Words::tr("reference")), figure::ink, Glyph::Point, figure::Shape::Cross}};
    if (anyFitted) {
        shown.legend.entries.push_back({utf8(Words::tr("fit")), figure::ink, Glyph::Line});
        shown.legend.entries.push_back({utf8(Words::tr("95% band")), figure::muted, Glyph::Band});
        const figure::Legend groups = groupLegend(study, {&shownGroups(study)});
        std::ranges::copy(groups.entries, std::back_inserter(shown.legend.entries));
        shown.caption =
            utf8(Words::tr("The Gaussian process fitted to the reference, and the samples at their estimated "
                           "times, coloured by %1.")
                     .arg(toQString(groups.title).toLower()));
    }
    return shown;
}

} // namespace chronoscope::annotate
