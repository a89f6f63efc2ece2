#include "core/analyses/columns.h"
#include "core/analyses/diagrams.h"
#include "core/analyses/segment/figures.h"
#include "core/analyses/wording.h"
#include "core/data/index_sets.h"

namespace chronoscope::segment {
namespace {

/// A table of counts, with its first row on top.
struct CountGrid {
    CountGrid(std::vector<std::string> rows, std::vector<std::string> columns) : rowCount(std::ssize(rows)) {
        std::ranges::reverse(rows);
        panel.x = {{}, Range{-0.5, static_cast<double>(columns.size()) - 0.5}, std::move(columns)};
        panel.y = {{}, Range{-0.5, static_cast<double>(rows.size()) - 0.5}, std::move(rows)};
    }

    void add(Index row, Index column, Index count, figure::Colour colour, std::string name = {}) {
        const auto x = static_cast<double>(column);
        const auto y = static_cast<double>(rowCount - 1 - row);
        cells.boxes.push_back({{x - 0.485, x + 0.485}, {y - 0.47, y + 0.47}, colour, std::move(name)});
        counts.labels.push_back(
            {x, y, utf8(numberText(static_cast<double>(count), 9)), {}, std::abs(colour.level) > 0.6F});
    }

    [[nodiscard]] figure::Panel finish() && {
        panel.marks = {std::move(cells), std::move(counts)};
        return std::move(panel);
    }

    Index rowCount;
    figure::Panel panel;
    figure::Boxes cells{.subject = Subject::Item};
    figure::Labels counts;
};

/// The clusters from the first, then the background if it has genes: as numbered in Segment::clusterOf.
Indices clusterOrder(const segmentation::Segment& segment) {
    Indices order = indicesWhere(std::ssize(segment.clusters) + 1, [](Index number) { return number > 0; });
    order.resize(order.size() + (std::ranges::contains(segment.clusterOf, 0) ? 1 : 0), 0);
    return order;
}

std::vector<std::string> clusterHeadings(const segmentation::Segment& segment) {
    return textsOf(clusterOrder(segment),
                   [&](Index number) {
                       if (number == 0) {
                           return utf8(Words::tr("no cluster"));
                       }
                       return utf8(
                           (segment.clusters[number - 1].isUp() ? Words::tr("%1 raised") : Words::tr("%1 lowered"))
                               .arg(number));
                   })
        .values;
}

/// For each of the segment's clusters in turn, its strongest terms that repeat no other.
std::vector<SetTest> leadingTests(const Study& study, Place place) {
    constexpr std::size_t mostRows = 18;
    const Experiment& experiment = study.experiments[place.experiment];
    const Indices lists = experiment.listsOf(place.segment);
    std::vector<SetTest> rows;
    for (const Index list : lists) {
        const auto tests = std::ranges::equal_range(experiment.enrichment.tests, list, {}, &SetTest::list);
        std::vector<Finding> findings;
        for (const SetTest& test : tests) {
            findings.push_back({asSet(enrich::overlapOf(study.genes.sets, experiment.lists, test))});
        }
        Indices distinct = distinctFindings(findings);
        distinct.resize(std::min(distinct.size(), mostRows / lists.size()));
        for (const Index i : distinct) {
            if (!std::ranges::contains(rows, tests[i].set, &SetTest::set)) {
                rows.push_back(tests[i]);
            }
        }
    }
    return rows;
}

/// A band that leaves one range of height and eases into another.
figure::Area ribbon(Range x, Range from, Range to, figure::Colour colour, float opacity) {
    constexpr int steps = 16;
    figure::Area area{.colour = colour, .opacity = opacity};
    for (int step = -steps; step <= steps + 1; ++step) {
        const double t = static_cast<double>(step <= 0 ? steps + step : steps + 1 - step) / steps;
        const double eased = t * t * (3 - 2 * t);
        area.x.push_back(std::lerp(x.min, x.max, t));
        area.y.push_back(step <= 0 ? std::lerp(from.max, to.max, eased) : std::lerp(from.min, to.min, eased));
    }
    return area;
}

/// Raised clusters hang from the top and lowered ones stand on the floor. The background between them is left blank.
std::vector<Range> stackClusters(const segmentation::Segment& segment, double height) {
    const double gap = 0.012 * height;
    std::vector<Range> blocks(segment.clusters.size());
    double top = height;
    double floor = 0;
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        if (const segmentation::Cluster& high = segment.clusters[i]; high.isUp()) {
            blocks[i] = {top - static_cast<double>(high.genes.size()), top};
            top = blocks[i].min - gap;
        }
        if (const std::size_t j = blocks.size() - 1 - i; !segment.clusters[j].isUp()) {
            blocks[j] = {floor, floor + static_cast<double>(segment.clusters[j].genes.size())};
            floor = blocks[j].max + gap;
        }
    }
    return blocks;
}

figure::Panel flowPanel(const Study& study, Index experiment, const Focus& focus) {
    constexpr double half = 0.1;
    const Experiment& own = study.experiments[experiment];
    double height = 1;
    for (const segmentation::Segment& segment : own.found.segments) {
        const auto clustered = std::ssize(segment.clusterOf) - std::ranges::count(segment.clusterOf, 0);
        height = std::max(height, 1.2 * static_cast<double>(clustered));
    }
    figure::Panel panel{
        .title = study.experiments.size() > 1 ? own.name : std::string(),
        .x = {utf8(Words::tr("Segment and state")), Range{-0.3, static_cast<double>(own.segmentCount()) - 0.7}},
        .y = {utf8(Words::tr("Genes")), Range{0, height}}};
    figure::Boxes blocks{.subject = Subject::Item};
    std::vector<Range> leaving;
    for (Index segment = 0; segment < own.segmentCount(); ++segment) {
        const auto x = static_cast<double>(segment);
        const std::vector<Range> stack = stackClusters(own.found.segments[segment], height);
        const Indices lists = own.listsOf(segment);
        panel.x.categories.push_back(std::to_string(segment + 1) + stateLetter(study.stateOf({experiment, segment})));
        for (std::size_t to = 0; to < lists.size(); ++to) {
            blocks.boxes.push_back({{x - half, x + half},
                                    stack[to],
                                    clusterColour(own, lists[to]),
                                    study.clusterName(experiment, lists[to])});
            double arrival = stack[to].max;
            for (std::size_t from = 0; from < leaving.size(); ++from) {
                const double genes = own.found.cuts[segment - 1].shared(from + 1, to + 1);
                const Index source = lists.front() - std::ssize(leaving) + static_cast<Index>(from);
                const bool isLit = focus.list && focus.place->experiment == experiment &&
                                   (focus.list == source || focus.list == lists[to]);
                panel.marks.emplace_back(
                    ribbon({x - 1 + half, x - half}, {leaving[from].max - genes, leaving[from].max},
                           {arrival - genes, arrival}, clusterColour(own, source), isLit ? 0.75F : 0.3F));
                leaving[from].max -= genes;
                arrival -= genes;
            }
        }
        leaving = stack;
    }
    panel.marks.emplace_back(std::move(blocks));
    return panel;
}

} // namespace

std::vector<std::pair<Place, std::string>> segmentNames(const Study& study) {
    std::vector<std::pair<Place, std::string>> names;
    for (Index i = 0; i < std::ssize(study.experiments); ++i) {
        for (Index segment = 0; segment < study.experiments[i].segmentCount(); ++segment) {
            names.emplace_back(Place{i, segment},
                               (study.experiments.size() > 1 ? study.experiments[i].name + " " : "") +
                                   std::to_string(segment + 1));
        }
    }
    return names;
}

Place shownSegment(const Study& study, const Selection& selection) {
    const auto names = segmentNames(study);
    const auto found = std::ranges::find(names, selection.contrast, [](const auto& entry) { return entry.second; });
    return found == names.end() ? Place() : found->first;
}

figure::Figure processesFigure(const Study& study, const Selection& selection) {
    const Place place = shownSegment(study, selection);
    const Experiment& experiment = study.experiments[place.experiment];
    const segmentation::Segment& segment = experiment.found.segments[place.segment];
    const std::vector<SetTest> rows = leadingTests(study, place);
    const auto& sets = study.genes.sets.sets;
    std::vector<std::string> names = textsOf(rows, [&](const SetTest& test) { return sets[test.set].name; }).values;
    names.push_back(utf8(Words::tr("all genes")));
    CountGrid grid(names, clusterHeadings(segment));
    const Indices order = clusterOrder(segment);
    const Indices lists = experiment.listsOf(place.segment);
    const auto& tests = experiment.enrichment.tests;
    for (Index column = 0; column < std::ssize(order); ++column) {
        const Indices members =
            pick(experiment.course.genes, indicesWhere(std::ssize(segment.clusterOf), [&](Index gene) {
                     return segment.clusterOf[gene] == order[column];
                 }));
        const Index list = order[column] > 0 ? lists[column] : -1;
        for (Index row = 0; row < std::ssize(rows); ++row) {
            const auto test = std::ranges::find_if(
                tests, [&](const SetTest& one) { return one.list == list && one.set == rows[row].set; });
            grid.add(row, column, std::ssize(intersection(members, sets[rows[row].set].genes)),
                     figure::sequential(test != tests.end() ? enrich::shadeOf(test->strength()) : 0),
                     test != tests.end() ? names[row] : "");
        }
        grid.add(std::ssize(rows), column, std::ssize(members), figure::sequential(0),
                 list < 0 ? "" : study.clusterName(place.experiment, list));
    }
    grid.panel.x.title = utf8(Words::tr("Clusters of %1").arg(toQString(study.placeName(place))));
    grid.panel.y.range->min = std::min(grid.panel.y.range->max - 8, -0.5);
    return {
        .panels = {std::move(grid).finish()},
        .legend = enrich::shadeLegend(Words::tr("Enriched, with p"), figure::sequential),
        .highlighted = selection,
        .caption = utf8(
            Words::tr("How the genes of each cluster’s leading processes are spread over the segment’s clusters (%1).")
                .arg(genesShown(study, {place.experiment}))),
        .needsRoom = true};
}

figure::Figure cutFigure(const Outcome& outcome, const Selection& selection) {
    const Study& study = *outcome.study;
    const auto cuts = cutNames(study);
    const Place place =
        cuts[selectedAmong(textsOf(cuts, [](const auto& entry) { return entry.second; }).values,
                           selection.items.empty() ? std::vector{selection.contrast} : selection.items, 1, 0)
                 .front()]
            .first;
    const Experiment& experiment = study.experiments[place.experiment];
    const segmentation::Cut& cut = experiment.found.cuts[place.segment];
    const segmentation::Segment& before = experiment.found.segments[place.segment];
    const segmentation::Segment& after = experiment.found.segments[place.segment + 1];
    CountGrid grid(clusterHeadings(before), clusterHeadings(after));
    const Matrix shared = cut.shared(clusterOrder(before), clusterOrder(after));
    for (Index row = 0; row < shared.rows(); ++row) {
        for (Index column = 0; column < shared.cols(); ++column) {
            const double expected = shared.row(row).sum() * shared.col(column).sum() / shared.sum();
            grid.add(
                row, column, static_cast<Index>(shared(row, column)),
                figure::diverging(std::clamp(std::log2((shared(row, column) + 1) / (expected + 1)) / 3, -1.0, 1.0)));
        }
    }
    grid.panel.y.title = utf8(Words::tr("Clusters of %1").arg(toQString(study.placeName(place))));
    grid.panel.x.title =
        utf8(Words::tr("Clusters of %1").arg(toQString(study.placeName({place.experiment, place.segment + 1}))));
    const std::array causes{Words::tr("The genes regroup here."),
                            Words::tr("The groups persist: this cut is there because one segment would be too long."),
                            Words::tr("The groups persist: this cut is there only to make up the number of segments.")};
    QString caption = Words::tr("Genes by their clusters before and after the cut (%1). %2")
                          .arg(genesShown(study, {place.experiment}), causes[static_cast<std::size_t>(cut.cause)]);
    if (const auto support = outcome.supportOf(place.experiment, cut)) {
        caption += u' ' + Words::tr("%1 of random halves of the genes repeat it, and %2 within one point.")
                              .arg(percentText(support->exact), percentText(support->withinOnePoint));
    }
    return {.panels = {std::move(grid).finish()},
            .legend = {.bar = figure::ColourBar{utf8(Words::tr("Against chance")), "⅛×", "8×"}},
            .caption = utf8(caption)};
}

figure::Figure flowFigure(const Study& study, const Selection& selection) {
    const Indices shown = shownExperiments(study, selection);
    const Focus focus = study.focusOf(selection);
    const auto box = figure::LegendEntry::Glyph::Box;
    figure::Figure chart{
        .legend = {{},
                   {{utf8(Words::tr("raised cluster")), figure::diverging(1), box},
                    {utf8(Words::tr("lowered cluster")), figure::diverging(-1), box}}},
        .caption =
            utf8(Words::tr("Each block is a cluster, and each ribbon the genes that pass from it to one of the next "
                           "segment. Genes without a ribbon come from the background or go to it. %1.")
                     .arg(genesShown(study, shown))),
        .needsRoom = true};
    for (const Index experiment : shown) {
        chart.panels.push_back(flowPanel(study, experiment, focus));
    }
    if (focus.list) {
        chart.highlighted.items = {study.clusterName(focus.place->experiment, *focus.list)};
    }
    return chart;
}

} // namespace chronoscope::segment
