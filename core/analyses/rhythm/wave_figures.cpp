#include "core/analyses/diagrams.h"
#include "core/analyses/rhythm/detectors.h"
#include "core/analyses/rhythm/figures.h"
#include "core/analyses/rhythm/report.h"
#include "core/analyses/wording.h"

namespace chronoscope::rhythms {
namespace {

constexpr std::size_t mostWavePanels = 6;

/// A condition's samples of one gene, and the wave to draw through them.
struct Trace {
    std::size_t condition;
    rhythm::Rhythm wave;
    bool solid;
};

figure::Line waveLine(const Trace& trace, const rhythm::Timeline& timeline) {
    const auto count = static_cast<Index>(std::clamp(96 * timeline.span() / trace.wave.period, 96.0, 4000.0));
    const Vector times = Vector::LinSpaced(count, timeline.distinct.front(), timeline.distinct.back());
    const double centre = timeline.meanTime();
    return {toStdVector(times), toStdVector(times.unaryExpr([&](double time) { return trace.wave.at(time, centre); })),
            figure::series(trace.condition), trace.solid ? figure::Stroke::Solid : figure::Stroke::Dashed};
}

void shadeNights(const Study& study, figure::Panel& panel, const std::vector<double>& xs,
                 const std::vector<double>& ys) {
    const auto padded = [](Range range) {
        const double margin = range.width() > 1e-9 * std::abs(range.max) ? range.width() / 20 : 1;
        return Range{range.min - margin, range.max + margin};
    };
    const Range x = padded(rangeOf(asVector(xs)));
    const Range y = padded(rangeOf(asVector(ys)));
    if (!study.options.night || std::isnan(y.min)) {
        return;
    }
    panel.x.range = x;
    panel.y.range = y;
    for (const Range night : nightsWithin(study, x)) {
        panel.marks.emplace_back(figure::Area{
            {night.min, night.max, night.max, night.min}, {y.min, y.min, y.max, y.max}, figure::ink, 0.09F});
    }
}

figure::Panel wavePanel(const Study& study, Index gene, const std::vector<Trace>& traces) {
    figure::Panel panel{.title = fullName(study.genes()[gene], study.shortGeneNames[gene]),
                        .x = {withUnit(Words::tr("Time"), study.data.unit)},
                        .y = {utf8(study.data.valuesTitle())}};
    std::vector<double> xs;
    std::vector<double> ys;
    for (const Trace& trace : traces) {
        const Condition& condition = study.conditions[trace.condition];
        const figure::Colour colour = figure::series(trace.condition);
        figure::Points points{.subject = Subject::Sample, .size = figure::Points::Size::Small};
        for (Index i = 0; i < condition.timeline.samples(); ++i) {
            const Index sample = condition.group.samples[i];
            points.points.push_back({xs.emplace_back(condition.timeline.times[i]),
                                     ys.emplace_back(study.data.values(gene, sample)), colour, figure::shapeOf(colour),
                                     study.data.course.table.samples[sample]});
        }
        panel.marks.emplace_back(std::move(points));
        if (std::isfinite(trace.wave.period)) {
            const figure::Line line = waveLine(trace, condition.timeline);
            ys.append_range(line.y);
            panel.marks.emplace_back(line);
        }
    }
    shadeNights(study, panel, xs, ys);
    return panel;
}

QString waveText(const Study& study, const Condition& condition, Index gene) {
    const rhythm::Rhythm& wave = condition.rhythms[gene];
    if (std::isnan(wave.period) || std::isnan(wave.p)) {
        return std::isnan(wave.p) ? Words::tr("not tested") : Words::tr("no period");
    }
    return (wave.flag == rhythm::Flag::AtEdge ? Words::tr("period %1 (at the edge of the range), peak at %2, q = %3")
                                              : Words::tr("period %1, peak at %2, q = %3"))
        .arg(timeText(wave.period, study.data.unit), timeText(wave.peakTime, study.data.unit),
             chanceText(condition.opinions.front().q[gene]));
}

QString intervalText(const rhythm::Difference& difference, TimeUnit unit) {
    return Words::tr("%1 (%2 to %3)")
        .arg((difference.estimate > 0 ? "+" : "") + timeText(difference.estimate, unit, 2),
             numberText(difference.lower, 2), numberText(difference.upper, 2))
        .replace(u'-', u'−');
}

template <class TracesOf>
figure::Figure waveGrid(const Study& study, const Selection& selection, const Indices& genes, TracesOf tracesOf) {
    figure::Figure drawn{.columns = genes.size() > 1 ? 2 : 1, .highlighted = {.samples = selection.samples}};
    for (const Index gene : genes) {
        drawn.panels.push_back(wavePanel(study, gene, tracesOf(gene)));
    }
    for (const Trace& trace : tracesOf(genes.front())) {
        if (const std::string& name = study.conditions[trace.condition].name(); !name.empty()) {
            drawn.legend.entries.push_back(pointEntry(name, figure::series(trace.condition)));
        }
    }
    return drawn;
}

QString nightNote(const Study& study) {
    return study.options.night ? u' ' + Words::tr("Nights are shaded.") : QString();
}

} // namespace

std::vector<Range> nightsWithin(const Study& study, Range times) {
    constexpr int mostNights = 400;
    if (!study.options.night) {
        return {};
    }
    const Range night = *study.options.night;
    const double day = convertTime(24, TimeUnit::Hour, study.data.unit);
    const double every = night.width() < day && night.max <= 2 * day ? day : study.cycle();
    std::vector<Range> nights;
    const double first = std::floor((times.min - night.max) / every) + 1;
    for (int i = 0; i < mostNights && night.min + (first + i) * every < times.max; ++i) {
        nights.push_back({std::max(night.min + (first + i) * every, times.min),
                          std::min(night.max + (first + i) * every, times.max)});
    }
    return nights;
}

figure::Figure waveFigure(const Study& study, const Selection& selection) {
    const Indices genes =
        selectedAmong(study.genes(), selection.genes, mostWavePanels, study.conditions.front().ranked.front());
    figure::Figure drawn = waveGrid(study, selection, genes, [&](Index gene) {
        std::vector<Trace> traces;
        traces.reserve(study.conditions.size());
        for (const Condition& condition : study.conditions) {
            traces.push_back({traces.size(), condition.rhythms[gene], condition.isRhythmic(gene)});
        }
        return traces;
    });
    QStringList facts;
    for (const Condition& condition : study.conditions) {
        const QString own = genes.size() == 1 ? designText(condition) + ", " + waveText(study, condition, genes[0])
                                              : designText(condition);
        facts << (condition.name().empty() ? own : toQString(condition.name()) + ": " + own);
    }
    drawn.caption = utf8(
        Words::tr("%2 fit, dashed if not rhythmic. %1.").arg(facts.join("; "), choiceOf(study.options.method).label) +
        nightNote(study));
    return drawn;
}

figure::Figure changedWaveFigure(const Study& study, const Selection& selection) {
    const Comparison& comparison = study.selectedComparison(selection);
    const Indices genes = selectedAmong(study.genes(), selection.genes, mostWavePanels, comparison.ranked.front());
    figure::Figure drawn = waveGrid(study, selection, genes, [&](Index gene) {
        return std::vector<Trace>{{0, comparison.changes[gene].control, true},
                                  {comparison.condition, comparison.changes[gene].other, true}};
    });
    QString caption = Words::tr("Two cosines of one period, through %1 and %2.")
                          .arg(QString::number(study.conditions.front().timeline.samples()),
                               samplesText(study.conditions[comparison.condition].timeline.samples()));
    if (const rhythm::Change& change = comparison.changes[genes[0]]; genes.size() == 1 && !std::isnan(change.level.p)) {
        QStringList parts{Words::tr("amplitude %1").arg(intervalText(change.amplitude, TimeUnit::Unstated))};
        if (!std::isnan(change.phase.p)) {
            parts << Words::tr("peak time %1").arg(intervalText(change.phase, study.data.unit));
        }
        parts << Words::tr("level %1").arg(intervalText(change.level, TimeUnit::Unstated));
        caption += u' ' + Words::tr("Changes, with 95% intervals: %1.").arg(parts.join(", "));
    }
    drawn.caption = utf8(caption + nightNote(study));
    return drawn;
}

} // namespace chronoscope::rhythms
