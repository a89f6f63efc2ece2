#include "core/analyses/annotate/figure_parts.h"
#include "core/analyses/validate/checked_reference.h"
#include "core/analyses/wording.h"

namespace chronoscope::validate {
namespace {

using annotation::Trial;

figure::Colour trialColour(Trial trial) {
    return figure::series(static_cast<std::size_t>(trial));
}

std::string trialLabel(Trial trial) {
    return trialTerms()[static_cast<std::size_t>(trial)].label;
}

template <class IsFlat>
figure::Panel againstFlat(const QString& title, const std::vector<std::string>& genes, const Vector& flat,
                          const Vector& fitted, IsFlat isFlat) {
    figure::Points kept{.subject = Subject::Gene, .size = figure::Points::Size::Tiny};
    figure::Points dropped{.subject = Subject::Gene, .size = figure::Points::Size::Small};
    for (Index gene = 0; gene < flat.size(); ++gene) {
        const figure::Colour colour = isFlat(gene) ? figure::series(4) : figure::muted;
        (isFlat(gene) ? dropped : kept)
            .points.push_back({flat[gene], fitted[gene], colour, figure::shapeOf(colour), genes[gene]});
    }
    return {.title = utf8(Words::tr("%1: %L2 flat").arg(title).arg(dropped.points.size())),
            .x = {utf8(Words::tr("Log likelihood, flat"))},
            .y = {utf8(Words::tr("Log likelihood, Gaussian process"))},
            .marks = {diagonal(rangeOf(fitted.array().isNaN().select(missing, flat))), std::move(kept),
                      std::move(dropped)}};
}

} // namespace

figure::Figure errorFigure(const CheckedReference& checked, const Selection& selection) {
    const bool anyReal = checked.validation.samples.front().isReal();
    figure::Panel panel = annotate::timePanel(checked, Words::tr("Recorded time"), {});
    panel.y.title = withUnit(Words::tr("Estimated less recorded"), checked.unit);
    figure::Points points{.subject = Subject::Sample};
    for (const annotation::TrialSample& sample : checked.validation.samples) {
        if (sample.isReal() == anyReal) {
            points.points.push_back({sample.trueTime, sample.error, trialColour(sample.trial),
                                     figure::shapeOf(trialColour(sample.trial)), sample.name});
        }
    }
    panel.marks = {figure::Line{{checked.span.min, checked.span.max}, {0, 0}, figure::muted, figure::Stroke::Dashed},
                   std::move(points)};
    panel.spans.clear(); // Colours stand for the trials here.
    figure::Figure shown{
        .panels = {std::move(panel)},
        .legend = {anyReal ? utf8(Words::tr("Held out")) : std::string()},
        .highlighted = selection,
        .caption = utf8(anyReal ? Words::tr("The reference’s own samples, each placed by a fit that had not seen it.")
                                : Words::tr("Samples simulated from the fitted curves."))};
    for (const Trial trial : checked.trials()) {
        if ((trial <= Trial::Replicate) == anyReal) {
            shown.legend.entries.push_back(pointEntry(trialLabel(trial), trialColour(trial)));
        }
    }
    return shown;
}

figure::Figure accuracyFigure(const CheckedReference& checked, const Selection& /*selection*/) {
    const Vector tolerances = checked.tolerances(200);
    figure::Panel panel{.x = {withUnit(Words::tr("Tolerance"), checked.unit), rangeOf(tolerances)},
                        .y = {utf8(Words::tr("Samples within it (%)")), Range{0, 103}}};
    figure::Figure shown{.caption = utf8(Words::tr(
                             "How many samples are placed within a given distance of their true time. "
                             "Simulated samples are drawn from the fitted curves, and so are easier than real ones."))};
    for (const Trial trial : checked.trials()) {
        const Vector errors = checked.errorsOf(trial);
        const bool real = trial <= Trial::Replicate;
        panel.marks.emplace_back(figure::Line{
            toStdVector(tolerances),
            toStdVector(tolerances.unaryExpr([&](double tolerance) { return 100 * shareWithin(errors, tolerance); })),
            trialColour(trial), real ? figure::Stroke::Solid : figure::Stroke::Dashed});
        shown.legend.entries.push_back(
            {trialLabel(trial), trialColour(trial),
             real ? figure::LegendEntry::Glyph::Line : figure::LegendEntry::Glyph::DashedLine});
    }
    shown.panels = {std::move(panel)};
    return shown;
}

figure::Figure geneCheckFigure(const CheckedReference& checked, const Selection& selection) {
    const annotation::Validation& validation = checked.validation;
    const Index gene = selectedAmong(checked.modelledGenes, selection.genes, 1,
                                     ascendingOrder(validation.bounded.leaveOneTimeOut).front())
                           .front();
    const std::string name =
        fullName(checked.modelledGenes[gene], checked.shortGeneNames[validation.whole.choice.referenceRows[gene]]);
    figure::Figure shown{
        .legend = {{}, annotate::fitLegend()},
        .caption = utf8(Words::tr("%1 with and without bounds on its length scale. The score is the mean log density "
                                  "of a time’s values, predicted from the other times.")
                            .arg(toQString(name)))};
    for (const auto& [check, title] : {std::pair{&validation.bounded, Words::tr("%1, bounded: score %2")},
                                       {&validation.unbounded, Words::tr("%1, unbounded: score %2")}}) {
        figure::Panel& panel =
            shown.panels.emplace_back(annotate::fitPanel(checked, validation.whole, check->curves, gene));
        panel.spans.clear();
        panel.title = utf8(title.arg(toQString(checked.shortGeneNames[validation.whole.choice.referenceRows[gene]]),
                                     numberText(check->leaveOneTimeOut[gene])));
    }
    shown.panels.front().x.title.clear();
    return shown;
}

figure::Figure filterFigure(const CheckedReference& checked, const Selection& selection) {
    const annotation::FlatComparison& own = checked.validation.whole.flat;
    const annotation::FlatComparison& heldOut = checked.validation.heldOutFlat;
    figure::Figure shown{.legend = {{},
                                    {pointEntry(utf8(Words::tr("changes with time")), figure::muted),
                                     pointEntry(utf8(Words::tr("a flat line explains it better")), figure::series(4))}},
                         .highlighted = selection,
                         .caption = utf8(Words::tr("The published method’s two gene filters. The anchored method keeps "
                                                   "these genes, and gives them little weight."))};
    shown.panels.push_back(againstFlat(Words::tr("In the reference"), checked.modelledGenes, own.referenceFlat,
                                       own.referenceGp, [&](Index gene) { return own.flatInReference(gene); }));
    if (!checked.validation.heldOutRows.empty()) {
        shown.panels.push_back(againstFlat(
            Words::tr("In held-out samples"), pick(checked.reference.table.genes, checked.validation.heldOutRows),
            heldOut.samplesFlat, heldOut.samplesGp, [&](Index gene) { return heldOut.flatInSamples(gene); }));
    }
    shown.columns = static_cast<int>(shown.panels.size());
    return shown;
}

} // namespace chronoscope::validate
