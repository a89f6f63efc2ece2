#include "core/analyses/diagrams.h"
#include "core/analyses/rhythm/figures.h"
#include "core/analyses/rhythm/report.h"
#include "core/analyses/rhythm/tables.h"
#include "core/analyses/wording.h"
#include "core/stats/harmonic.h"

namespace chronoscope::rhythms {
namespace {

constexpr double fullColourDeviations = 2;

/// By the peak nearest the middle of the course, which an error in the period moves least.
Indices sortedByPhase(const Condition& condition, const Indices& genes, double cycle) {
    Vector phases(genes.size());
    std::ranges::transform(genes, phases.begin(), [&](Index gene) {
        const rhythm::Rhythm& wave = condition.rhythms[gene];
        const double middle = condition.timeline.meanTime();
        const double nearest = middle + std::remainder(wave.peakTime - middle, wave.period) * cycle / wave.period;
        return withinCycle(nearest - condition.timeline.distinct.front(), cycle);
    });
    return pick(genes, ascendingOrder(phases));
}

Matrix centredMeans(const Study& study, const Condition& condition, const Indices& genes) {
    const Matrix means = condition.timeline.means(study.data.values(genes, condition.group.samples));
    return means.colwise() - rowMoments(means).mean;
}

figure::Panel phaseMapPanel(const Study& study, const Condition& condition, const Indices& genes,
                            const Matrix& levels) {
    const std::vector<double>& times = condition.timeline.distinct;
    figure::Panel panel{.title = condition.name(), .x = timeColumns(times, study.data.unit)};
    const double rounding = 1e-6 * condition.timeline.shortestStep();
    for (Index column = 0; column < std::ssize(times); ++column) {
        if (!nightsWithin(study, {times[column] + rounding, times[column] + 2 * rounding}).empty()) {
            const auto x = static_cast<double>(column);
            if (panel.spans.empty() || panel.spans.back().end < x - 1) {
                panel.spans.push_back({x - 0.5, x, {}, figure::ink});
            }
            panel.spans.back().end = x + 0.5;
        }
    }
    panel.y.categories = pick(study.shortGeneNames, Indices(genes.rbegin(), genes.rend()));
    panel.marks = {figure::HeatMap{levels.cast<float>(), figure::Colour::Role::Diverging, pick(study.genes(), genes),
                                   Subject::Gene}};
    return panel;
}

/// Clockwise from the top.
Eigen::Vector2d onDial(double turns, double radius) {
    return radius * Eigen::Vector2d(std::sin(rhythm::fullTurn * turns), std::cos(rhythm::fullTurn * turns));
}

figure::Area wedge(Range turns, double radius, figure::Colour colour, float opacity) {
    constexpr int pieces = 24;
    figure::Area area{{0}, {0}, colour, opacity};
    for (int i = 0; i <= pieces; ++i) {
        const Eigen::Vector2d point = onDial(turns.min + turns.width() * i / pieces, radius);
        area.x.push_back(point.x());
        area.y.push_back(point.y());
    }
    return area;
}

Vector peakCounts(const Condition& condition, double cycle) {
    constexpr Index bins = 24;
    Vector counts = Vector::Zero(bins);
    for (const Index gene : condition.calls) {
        if (const double peak = condition.rhythms[gene].peakTime; !std::isnan(peak)) {
            counts[static_cast<Index>(withinCycle(peak, cycle) / cycle * bins + 1e-9) % bins] += 1;
        }
    }
    return counts;
}

figure::Panel dialPanel(const Study& study, std::size_t which, double outermost) {
    const double cycle = study.cycle();
    const Vector counts = peakCounts(study.conditions[which], cycle);
    figure::Panel panel{.title = study.conditions[which].name(),
                        .x = {.range = Range{-1.4, 1.4}},
                        .y = {.range = Range{-1.25, 1.25}},
                        .isDiagram = true};
    for (const Range night : nightsWithin(study, {0, cycle})) {
        panel.marks.emplace_back(wedge({night.min / cycle, night.max / cycle}, 1, figure::ink, 0.09F));
    }
    const auto bins = static_cast<double>(counts.size());
    for (Index bin = 0; bin < counts.size(); ++bin) {
        const auto start = static_cast<double>(bin);
        if (counts[bin] > 0) {
            panel.marks.emplace_back(wedge({(start + 0.05) / bins, (start + 0.95) / bins},
                                           std::sqrt(counts[bin] / outermost), figure::series(which), 0.85F));
        }
    }
    figure::Labels labels;
    figure::Segments ticks;
    constexpr int marks = 8;
    for (int i = 0; i < marks; ++i) {
        const double turns = static_cast<double>(i) / marks;
        const Eigen::Vector2d place = onDial(turns, 1);
        ticks.segments.push_back({place.x(), place.y(), 1.04 * place.x(), 1.04 * place.y(), figure::muted});
        labels.labels.push_back({1.18 * place.x(), 1.15 * place.y(),
                                 utf8(timeText(turns * cycle, i == 0 ? study.data.unit : TimeUnit::Unstated))});
    }
    panel.marks.insert(panel.marks.end(),
                       {circle(0, 0, 0.5, figure::muted), circle(0, 0, 1, figure::muted), ticks, labels});
    return panel;
}

figure::Points geneDots(std::size_t count) {
    constexpr std::size_t crowd = 300;
    return {.subject = Subject::Gene, .size = count > crowd ? figure::Points::Size::Tiny : figure::Points::Size::Small};
}

std::string withCount(const QString& label, std::size_t count) {
    return utf8(QString("%1 (%2)").arg(label, QLocale().toString(static_cast<qulonglong>(count))));
}

} // namespace

figure::Figure phaseMapFigure(const Study& study, const Selection& selection) {
    constexpr std::size_t mostSideBySide = 3;
    constexpr std::size_t fallback = 20;
    const Condition& chosen = study.conditions[study.selectedCondition(selection)];
    const Indices surest(chosen.ranked.begin(), chosen.ranked.begin() + std::min(fallback, chosen.ranked.size()));
    const Indices genes = sortedByPhase(chosen, chosen.calls.empty() ? surest : chosen.calls, study.cycle());
    const auto shown = study.conditions.size() <= mostSideBySide ? std::span(study.conditions) : std::span(&chosen, 1);

    // One scale for a gene in every panel, so that a damped rhythm looks paler.
    Vector variance = Vector::Constant(std::ssize(genes), std::numeric_limits<double>::min());
    std::vector<Matrix> deviations;
    for (const Condition& condition : shown) {
        const Vector own = rowMoments(deviations.emplace_back(centredMeans(study, condition, genes))).variance;
        variance = (own.array() > variance.array()).select(own, variance);
    }
    figure::Figure drawn{.columns = static_cast<int>(shown.size()), .highlighted = {selection.genes}};
    for (std::size_t i = 0; i < shown.size(); ++i) {
        drawn.panels.push_back(
            phaseMapPanel(study, shown[i], genes,
                          deviations[i].array().colwise() / (fullColourDeviations * variance.array().sqrt())));
    }
    drawn.panels.front().y.title = utf8(Words::tr("Genes, by peak time"));
    drawn.legend.bar = figure::ColourBar{utf8(Words::tr("Standard deviations from the gene’s mean")), "−2", "2"};
    const QString where = chosen.name().empty() ? QString() : u' ' + Words::tr("in %1").arg(toQString(chosen.name()));
    const QString what = chosen.calls.empty()
                             ? Words::tr("No gene is rhythmic%1; these are the %2 with the smallest p")
                                   .arg(where, genesText(std::ssize(genes)))
                             : Words::tr("The %1 with a rhythm%2 (%3)")
                                   .arg(genesText(std::ssize(genes)), where, criterionText(study, chosen));
    drawn.caption =
        utf8(Words::tr("%1, in the order of their peaks. A cell is the mean of a time’s replicates, from %2.")
                 .arg(what, designText(chosen)) +
             (study.options.night ? u' ' + Words::tr("Bars mark the nights.") : QString()));
    return drawn;
}

figure::Figure peakTimesFigure(const Study& study, const Selection& /*selection*/) {
    double most = 1;
    QStringList counts;
    for (const Condition& condition : study.conditions) {
        most = std::max(most, peakCounts(condition, study.cycle()).maxCoeff());
        counts << QLocale().toString(static_cast<qulonglong>(condition.calls.size()));
    }
    const double outermost = 4 * std::ceil(most / 4);
    figure::Figure drawn{.columns =
                             static_cast<int>(std::ceil(std::sqrt(static_cast<double>(study.conditions.size()))))};
    for (std::size_t i = 0; i < study.conditions.size(); ++i) {
        drawn.panels.push_back(dialPanel(study, i, outermost));
    }
    drawn.caption = utf8(
        Words::tr("Peak times of the rhythmic genes (n = %1), from time zero on a dial of %2. A wedge’s area is its "
                  "number of genes; the rings mark %3 and %4.")
            .arg(counts.join("; "), timeText(study.cycle(), study.data.unit), numberText(outermost / 4, 9),
                 numberText(outermost, 9)));
    return drawn;
}

figure::Figure precisionFigure(const Study& study, const Selection& selection) {
    const std::size_t which = study.selectedCondition(selection);
    const Condition& condition = study.conditions[which];
    const figure::Colour colour = figure::series(which);
    std::array<figure::Points, 3> clouds{geneDots(condition.rhythms.size()), geneDots(condition.calls.size()),
                                         geneDots(0)};
    for (Index gene = 0; gene < std::ssize(condition.rhythms); ++gene) {
        const rhythm::Rhythm& wave = condition.rhythms[gene];
        const bool called = condition.isRhythmic(gene);
        const bool atEdge = wave.flag == rhythm::Flag::AtEdge;
        if (wave.amplitudeError <= 1) {
            clouds[called ? 1 + static_cast<int>(atEdge) : 0].points.push_back(
                {wave.period, wave.amplitudeError, called ? (atEdge ? figure::ink : colour) : figure::muted,
                 called && atEdge ? figure::Shape::Triangle : figure::Shape::Circle, study.genes()[gene]});
        }
    }
    return {.panels = {{.title = condition.name(),
                        .x = {withUnit(Words::tr("Period"), study.data.unit)},
                        .y = {utf8(Words::tr("Relative amplitude error")), Range{0, 1}},
                        .marks = {clouds.begin(), clouds.end()}}},
            .legend = {{},
                       {{withCount(Words::tr("rhythmic"), clouds[1].points.size()), colour},
                        {.label = withCount(Words::tr("rhythmic, period at the edge"), clouds[2].points.size()),
                         .colour = figure::ink,
                         .shape = figure::Shape::Triangle},
                        {withCount(Words::tr("not rhythmic"), clouds[0].points.size()), figure::muted}}},
            .highlighted = {selection.genes},
            .caption =
                utf8(Words::tr("The error is half the width of the amplitude’s 95% interval, over the amplitude: "
                               "0 is a clean wave. Genes above 1 show no sign of one, and are not drawn. From %1.")
                         .arg(designText(condition)))};
}

figure::Figure changesFigure(const Study& study, const Selection& selection) {
    const Comparison& comparison = study.selectedComparison(selection);
    const Condition& control = study.conditions.front();
    const Condition& other = study.conditions[comparison.condition];
    const double cycle = study.cycle();
    const std::vector<Term> terms = changeTerms();
    // The first colours of the palette stand for the conditions.
    const auto colourOf = [](std::size_t kind) { return kind == 0 ? figure::muted : figure::series(kind + 1); };
    std::vector amplitudes(terms.size(),
                           geneDots(std::ranges::count_if(comparison.changes, [](const rhythm::Change& change) {
                               return change.verdict != rhythm::RhythmChange::None;
                           })));
    amplitudes.front() = geneDots(control.calls.size());
    std::vector peaks = amplitudes;
    double largest = 0;
    for (Index gene = 0; gene < std::ssize(comparison.changes); ++gene) {
        const rhythm::Change& change = comparison.changes[gene];
        const auto kind = static_cast<std::size_t>(change.verdict);
        if (std::isnan(change.p) || (kind == 0 && !control.isRhythmic(gene) && !other.isRhythmic(gene))) {
            continue;
        }
        const figure::Colour colour = colourOf(kind);
        amplitudes[kind].points.push_back(
            {change.control.amplitude, change.other.amplitude, colour, figure::shapeOf(colour), study.genes()[gene]});
        peaks[kind].points.push_back({withinCycle(change.control.peakTime, cycle), change.phase.estimate, colour,
                                      figure::shapeOf(colour), study.genes()[gene]});
        largest = std::max({largest, change.control.amplitude, change.other.amplitude});
    }
    const auto amplitudeIn = [](const Condition& condition) {
        return figure::Axis{utf8(Words::tr("Amplitude in %1").arg(toQString(condition.name())))};
    };
    figure::Figure drawn{
        .panels = {{.x = amplitudeIn(control), .y = amplitudeIn(other), .marks = {diagonal({0, largest})}},
                   {.x = {withUnit(Words::tr("Peak in %1").arg(toQString(control.name())), study.data.unit),
                          Range{0, cycle}},
                    .y = {withUnit(Words::tr("Delay in %1").arg(toQString(other.name())), study.data.unit)},
                    .marks = {figure::Line{{0, cycle}, {0, 0}, figure::muted, figure::Stroke::Dashed}}}},
        .columns = 2,
        .highlighted = {selection.genes},
        .caption =
            utf8(Words::tr("Genes that are rhythmic in either condition, and on the right those that are in both. "
                           "Coloured ones change at q < %1. From %2 and %3.")
                     .arg(numberText(study.options.falseDiscoveryRate), QString::number(control.timeline.samples()),
                          samplesText(other.timeline.samples())))};
    for (std::size_t kind = 0; kind < terms.size(); ++kind) {
        const QString label = kind == 0 ? Words::tr("Same rhythm") : toQString(terms[kind].label);
        drawn.legend.entries.push_back(pointEntry(withCount(label, amplitudes[kind].points.size()), colourOf(kind)));
        drawn.panels[0].marks.emplace_back(std::move(amplitudes[kind]));
        drawn.panels[1].marks.emplace_back(std::move(peaks[kind]));
    }
    return drawn;
}

} // namespace chronoscope::rhythms
