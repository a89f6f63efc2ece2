#include "core/analyses/columns.h"
#include "core/analyses/diagrams.h"
#include "core/analyses/segment/figures.h"
#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

#include <ranges>

namespace chronoscope::segment {
namespace {

using Glyph = figure::LegendEntry::Glyph;

std::string changeTitle() {
    return utf8(Words::tr("Relative expression (%1)").arg("log"));
}

/// Its mean, its middle half, and points to click. Returns the range that they take.
Range addProfile(figure::Panel& panel, const Study& study, Index experiment, Index list) {
    const Experiment& own = study.experiments[experiment];
    const segmentation::Cluster& cluster = own.cluster(list);
    const segmentation::Window window = own.found.segments[own.clusters[list].segment].window;
    figure::Band band{.colour = clusterColour(own, list)};
    figure::Line line{.colour = band.colour};
    figure::Points points{.subject = Subject::Item, .size = figure::Points::Size::Small};
    for (Index point = window.first; point < window.end(); ++point) {
        const Vector values = own.course.unit * own.course.values(cluster.genes, point).cast<double>();
        band.x.push_back(own.course.times[point]);
        band.lower.push_back(quantile(values, 0.25));
        band.upper.push_back(quantile(values, 0.75));
        line.y.push_back(values.mean());
        points.points.push_back({band.x.back(), line.y.back(), band.colour,
                                 figure::shapeOf(figure::series(own.clusters[list].cluster)),
                                 study.clusterName(experiment, list)});
    }
    line.x = band.x;
    const Range taken{std::min(std::ranges::min(band.lower), std::ranges::min(line.y)),
                      std::max(std::ranges::max(band.upper), std::ranges::max(line.y))};
    panel.marks.insert(panel.marks.end(), {std::move(band), std::move(line), std::move(points)});
    return taken;
}

/// The row of the course that has this gene of the table.
std::optional<Index> rowOfGene(const Experiment& experiment, Index gene) {
    const auto found = std::ranges::lower_bound(experiment.course.genes, gene);
    return found != experiment.course.genes.end() && *found == gene
               ? std::optional(found - experiment.course.genes.begin())
               : std::nullopt;
}

figure::Panel timeLinePanel(const Outcome& outcome, Index experiment) {
    const Experiment& own = outcome.study->experiments[experiment];
    figure::Panel panel = coursePanel(*outcome.study, experiment);
    Range data{-1e-6, 1e-6};
    for (Index list = 0; list < std::ssize(own.lists); ++list) {
        const Range taken = addProfile(panel, *outcome.study, experiment, list);
        data = {std::min(data.min, taken.min), std::max(data.max, taken.max)};
    }
    const double top = data.max + 0.06 * data.width();
    const Range height{data.min - 0.05 * data.width(), top + 0.13 * data.width()};
    panel.y = {outcome.study->experiments.size() > 1 ? utf8(Words::tr("Relative (%1)").arg("log")) : changeTitle(),
               height};
    figure::Labels supports;
    for (Index i = 0; i < std::ssize(own.found.cuts); ++i) {
        const segmentation::Cut& cut = own.found.cuts[i];
        const double time = own.spanOf(i).max;
        const bool forced = cut.cause != segmentation::CutCause::Regrouping;
        panel.marks.emplace_back(figure::Line{
            {time, time}, {height.min, top}, figure::muted, forced ? figure::Stroke::Dashed : figure::Stroke::Solid});
        if (const auto support = outcome.supportOf(experiment, cut); support && own.segmentCount() <= 20) {
            supports.labels.push_back({time, std::midpoint(top, height.max), utf8(percentText(support->exact))});
        }
    }
    panel.marks.emplace_back(std::move(supports));
    return panel;
}

} // namespace

figure::Figure timeLineFigure(const Outcome& outcome, const Selection& selection) {
    const Study& study = *outcome.study;
    const Indices shown = shownExperiments(study, selection);
    figure::Figure chart{.needsRoom = true};
    std::size_t clusters = 0;
    for (const Index experiment : shown) {
        chart.panels.push_back(timeLinePanel(outcome, experiment));
        for (const segmentation::Segment& segment : study.experiments[experiment].found.segments) {
            clusters = std::max(clusters, segment.clusters.size());
        }
    }
    for (std::size_t cluster = 0; cluster < clusters; ++cluster) {
        chart.legend.entries.push_back({utf8(Words::tr("cluster %1").arg(cluster + 1)), figure::ink, Glyph::Point,
                                        figure::shapeOf(figure::series(cluster))});
    }
    chart.legend.entries.push_back({utf8(Words::tr("genes regroup")), figure::muted, Glyph::Line});
    chart.legend.entries.push_back(
        {utf8(Words::tr("cut forced by the segments’ length or number")), figure::muted, Glyph::DashedLine});
    if (const Focus focus = study.focusOf(selection); focus.list) {
        const Experiment& own = study.experiments[focus.place->experiment];
        const segmentation::Window window = own.found.segments[focus.place->segment].window;
        const Vector profile = own.course.unit * own.cluster(*focus.list).profile;
        if (const auto panel = std::ranges::find(shown, focus.place->experiment); panel != shown.end()) {
            chart.panels[panel - shown.begin()].marks.emplace_back(
                figure::Line{{own.course.times.begin() + window.first, own.course.times.begin() + window.end()},
                             toStdVector(profile),
                             figure::ink});
        }
    }
    QString caption =
        Words::tr("The mean and middle half of each segment’s clusters, red if raised and blue if lowered; %1.")
            .arg(genesShown(study, shown));
    if (!outcome.checks.empty()) {
        caption +=
            u' ' + Words::tr("Above a cut is its support: the share of %1 random halves of the genes that repeat it.")
                       .arg(segmentation::Halves::count);
    }
    chart.caption = utf8(caption);
    return chart;
}

figure::Figure geneFigure(const Study& study, const Selection& selection) {
    const Index first = std::ranges::min(
        study.experiments | std::views::transform([](const Experiment& one) { return one.course.genes.front(); }));
    const Index gene = selectedAmong(study.genes.genes, selection.genes, 1, first).front();
    const std::string name = fullName(study.genes.genes[gene], study.genes.symbols[gene]);
    figure::Figure chart{
        .legend = {{},
                   {{name, figure::ink, Glyph::Line},
                    {utf8(Words::tr("its cluster, if raised")), figure::diverging(1), Glyph::Band},
                    {utf8(Words::tr("if lowered")), figure::diverging(-1), Glyph::Band}}},
        .caption = utf8(Words::tr("The gene, over the cluster that it joins in each segment. The table numbers "
                                  "these clusters; 0 is the background."))};
    for (const Index experiment : shownExperiments(study, selection)) {
        const Experiment& own = study.experiments[experiment];
        figure::Panel& panel = chart.panels.emplace_back(coursePanel(study, experiment));
        panel.y.title = study.experiments.size() > 1 ? utf8(Words::tr("Relative (%1)").arg("log")) : changeTitle();
        const std::optional<Index> row = rowOfGene(own, gene);
        if (!row) {
            panel.marks = {figure::Labels{
                {{std::midpoint(own.span().min, own.span().max), 0, utf8(Words::tr("Not among the genes analysed"))}}}};
            continue;
        }
        for (Index list = 0; list < std::ssize(own.lists); ++list) {
            if (own.found.segments[own.clusters[list].segment].clusterOf[*row] == own.clusters[list].cluster + 1) {
                addProfile(panel, study, experiment, list);
                panel.marks.pop_back(); // Its points would pass for the gene's.
            }
        }
        panel.marks.emplace_back(figure::Line{
            own.course.times, toStdVector(own.course.unit * own.course.values.row(*row).cast<double>()), figure::ink});
    }
    return chart;
}

std::string countName(const Study& study, Index experiment, Index segments) {
    const QString count = Words::tr("%1 segments").arg(segments);
    return (study.experiments.size() > 1 ? study.experiments[experiment].name + ": " : "") + utf8(count);
}

figure::Figure gainFigure(const Outcome& outcome, const Selection& selection) {
    const Study& study = *outcome.study;
    const bool isMixture = study.options.method == Options::Method::Mixture;
    const Indices shown = shownExperiments(study, selection);
    figure::Figure chart{.columns = static_cast<int>(shown.size())};
    QStringList sentences{
        Words::tr("How well each number of segments explains the course (%1). Click a point to use it.")
            .arg(genesShown(study, shown))};
    for (const Index experiment : shown) {
        const Experiment& own = study.experiments[experiment];
        const segmentation::Tilings& tilings = own.search->work;
        figure::Line gains{.colour = figure::accent};
        figure::Points points{.subject = Subject::Item};
        figure::Panel& panel = chart.panels.emplace_back(figure::Panel{
            .title = study.experiments.size() > 1 ? own.name : std::string(),
            .x = {utf8(Words::tr("Segments")),
                  Range{static_cast<double>(tilings.begin()->first) - 0.5,
                        static_cast<double>(tilings.rbegin()->first) + 0.5},
                  std::vector<std::string>(tilings.rbegin()->first + 1)},
            .y = {utf8(isMixture ? Words::tr("Gain in log-likelihood per gene") : Words::tr("−F per cut"))}});
        for (const auto& [segments, tiling] : tilings) {
            gains.x.push_back(static_cast<double>(segments));
            gains.y.push_back(tiling.score);
            points.points.push_back(
                {gains.x.back(), tiling.score, figure::accent, {}, countName(study, experiment, segments)});
            panel.x.categories[segments] =
                segments % (1 + std::ssize(tilings) / 14) == 0 ? std::to_string(segments) : "";
        }
        chart.highlighted.items.push_back(countName(study, experiment, own.segmentCount()));
        panel.marks = {std::move(gains), std::move(points)};
        if (!outcome.checks.empty()) {
            const segmentation::StructureCheck& check = outcome.checks[experiment]->work.structure;
            sentences << (check.found()
                              ? Words::tr("%1 has structure: it beats shuffled time by %2, where %3 is enough.")
                              : Words::tr("%1 has no structure: it beats shuffled time by %2, short of %3."))
                             .arg(inQuotes(own.name), numberText(check.margin(), 2),
                                  numberText(segmentation::StructureCheck::leastMargin));
        }
    }
    chart.caption = utf8(sentences.join(u' '));
    return chart;
}

} // namespace chronoscope::segment
