#include "core/analyses/compare/links.h"

#include "core/analyses/columns.h"
#include "core/analyses/compare/tables.h"
#include "core/analyses/diagrams.h"
#include "core/analyses/in_english.h"
#include "core/analyses/wording.h"
#include "core/data/index_sets.h"
#include "core/numeric/graph_layout.h"

#include <QLocale>

#include <numbers>

namespace chronoscope::compare {
namespace {

using comparison::Measure;
using Link = std::pair<Index, Index>;

struct MeasureInfo {
    Measure measure;
    std::string code;
    QString label, meaning;
};

std::vector<MeasureInfo> allMeasures() {
    return {{Measure::Overlap, "overlap", Words::tr("Shared genes"),
             Words::tr("The share of the genes that differ in either condition that differ in both.")},
            {Measure::Signed, "signed", Words::tr("Direction"),
             Words::tr("The correlation of the changes of the genes that differ in either condition; negative if they "
                       "are opposite.")},
            {Measure::TopGenes, "top_genes", Words::tr("Most changed genes"),
             Words::tr("The correlation of distances over the 5% most changed genes. It can be high for two "
                       "conditions with no effect.")},
            {Measure::Distance, "distance", Words::tr("Distances, as published"),
             Words::tr("The correlation of all genes’ distances. It can be high for opposite effects, and for two "
                       "conditions with no effect.")}};
}

std::vector<std::string> measureNames() {
    return textsOf(inEnglish(allMeasures), [](const MeasureInfo& info) { return utf8(info.label); }).values;
}

/// The list of measures shows these words for their names.
figure::Figure withMeasureWords(figure::Figure drawn) {
    const auto words = std::make_shared<figure::Symbols>();
    const std::vector<std::string> names = measureNames();
    for (const MeasureInfo& info : allMeasures()) {
        words->emplace(names[words->size()], utf8(info.label));
    }
    drawn.symbols = words;
    return drawn;
}

MeasureInfo selectedMeasure(const Selection& selection) {
    return allMeasures()[selectedAmong(measureNames(), {selection.contrast}, 1, 0).front()];
}

double thresholdIn(const Study& study, const Selection& selection) {
    constexpr double published = 0.54;
    const MeasureInfo info = selectedMeasure(selection);
    if (const auto dragged = selection.thresholds.find(info.code); dragged != selection.thresholds.end()) {
        return dragged->second;
    }
    return info.measure == Measure::Overlap ? study.options.linkThreshold : published;
}

std::vector<Link> allPairs(const Study& study) {
    std::vector<Link> pairs;
    for (Index a = 0; a < std::ssize(study.parts); ++a) {
        for (Index b = a + 1; b < std::ssize(study.parts); ++b) {
            pairs.emplace_back(a, b);
        }
    }
    return pairs;
}

std::vector<Link> linksAbove(const Study& study, Measure measure, double threshold) {
    const auto strength = [&, &weights = study.network->by(measure)](Link link) {
        const double weight = weights(link.first, link.second);
        return measure == Measure::Signed ? std::abs(weight) : weight;
    };
    std::vector<Link> links = allPairs(study);
    std::erase_if(links, [&](Link link) { return !(strength(link) >= threshold && strength(link) > 0); });
    std::ranges::stable_sort(links, std::greater(), strength);
    return links;
}

std::string weightText(double weight) {
    return utf8(QLocale().toString(std::round(100 * weight) / 100 + 0.0, 'f', 2).replace(u'-', u'−'));
}

std::string pairName(const Study& study, Index a, Index b) {
    return study.parts[std::min(a, b)].name + " and " + study.parts[std::max(a, b)].name;
}

/// From −1 to 1 each way. They do not follow the slider, so that links come and go between boxes that stay. On a ring
/// no link runs through a box, but it holds only so many.
Eigen::Matrix2Xd nodePlaces(const Study& study) {
    constexpr Index mostOnRing = 14;
    const Index count = std::ssize(study.parts);
    if (count > mostOnRing) {
        std::vector<Link> strongest = defaultLinks(study);
        strongest.resize(std::min<Index>(std::ssize(strongest), 2 * count));
        const GraphLayout grid = layOutGraph(count, strongest);
        return (Eigen::Vector2d(grid.columns - 1, grid.rows - 1).cwiseInverse().asDiagonal() * grid.centres).array() *
                   2 -
               1;
    }
    Eigen::Matrix2Xd places(2, count);
    for (Index i = 0; i < count; ++i) {
        const double angle = std::numbers::pi * (1 - 2 * static_cast<double>(i) / static_cast<double>(count));
        places.col(study.networkOrder[i]) << std::cos(angle), std::sin(angle);
    }
    return places;
}

figure::Figure networkFigure(const Study& study, const Eigen::Matrix2Xd& places, const Selection& selection) {
    constexpr std::size_t mostLinks = 60;
    constexpr std::size_t mostLabels = 20;
    const double stretch = std::max(1.0, std::sqrt(static_cast<double>(study.parts.size()) / 8));
    const Eigen::Vector2d reach = stretch * Eigen::Vector2d(230, 140);
    figure::Graph graph{.subject = Subject::Item, .nodeWidth = 130, .nodeHeight = 46};
    for (Index i = 0; i < places.cols(); ++i) {
        const Part& part = study.parts[i];
        graph.nodes.push_back({.name = part.name,
                               .x = reach.x() * places(0, i),
                               .y = reach.y() * places(1, i),
                               .title = part.name,
                               .subtitle = utf8(genesText(std::ssize(part.compared->called))),
                               .colour = figure::series(part.conditions.back()),
                               .emphasis = std::ranges::contains(selection.items, part.name)
                                               ? figure::Emphasis::Lit
                                               : figure::Emphasis::Normal});
    }
    const MeasureInfo info = selectedMeasure(selection);
    const double threshold = thresholdIn(study, selection);
    const std::vector<Link> links = linksAbove(study, info.measure, threshold);
    for (const auto& [a, b] : std::span(links).first(std::min(links.size(), mostLinks))) {
        const double weight = study.network->by(info.measure)(a, b);
        graph.edges.push_back(
            {.from = static_cast<std::size_t>(a),
             .to = static_cast<std::size_t>(b),
             .label = links.size() <= mostLabels ? weightText(weight) : std::string(),
             .colour = links.size() > mostLabels && std::abs(weight) < 0.5 ? figure::muted : figure::ink,
             .stroke = study.network->signedly(a, b) < 0 ? figure::Stroke::Dashed : figure::Stroke::Solid,
             .directed = false,
             .width = 0.6 + 2 * std::abs(weight)});
    }
    figure::Figure drawn =
        graphFigure(std::move(graph), {-reach.x() - 80, reach.x() + 80}, {-reach.y() - 35, reach.y() + 35}, selection);
    drawn.panels.front().title = utf8(info.label + " ≥ " + numberText(threshold));
    const QString rule =
        links.size() > mostLinks
            ? Words::tr("The %L1 strongest links of %2 or more; dashed if the effects are opposite.").arg(mostLinks)
            : Words::tr("Links of %1 or more; dashed if the effects are opposite.");
    drawn.caption = utf8(rule.arg(numberText(threshold)) + u' ' + info.meaning);
    return drawn;
}

figure::Figure similarityFigure(const Study& study, const Selection& selection) {
    constexpr Index mostLabelled = 12;
    const MeasureInfo info = selectedMeasure(selection);
    const bool isShare = info.measure == Measure::Overlap;
    const Indices& order = study.networkOrder;
    const Index count = std::ssize(order);
    figure::Boxes cells{.subject = Subject::Item};
    figure::Labels numbers;
    for (Index row = 0; row < count; ++row) {
        for (Index column = 0; column < count; ++column) {
            const double weight = study.network->by(info.measure)(order[row], order[column]);
            const auto x = static_cast<double>(column);
            const auto y = static_cast<double>(count - 1 - row);
            const double level = row == column ? missing : weight;
            cells.boxes.push_back({{x - 0.48, x + 0.48},
                                   {y - 0.47, y + 0.47},
                                   isShare ? figure::sequential(level) : figure::diverging(level),
                                   row == column ? std::string() : pairName(study, order[row], order[column])});
            if (count <= mostLabelled && !std::isnan(level)) {
                numbers.labels.push_back(
                    {.x = x, .y = y, .text = weightText(weight), .onDark = std::abs(weight) > 0.6});
            }
        }
    }
    const std::vector<std::string> names = pick(study.partNames(), order);
    const Range range{-0.5, static_cast<double>(count) - 0.5};
    return {.panels = {{.x = {{}, range, names},
                        .y = {{}, range, {names.rbegin(), names.rend()}},
                        .marks = {std::move(cells), std::move(numbers)}}},
            .legend = {.bar = figure::ColourBar{utf8(info.label), isShare ? "0" : "−1", "1",
                                                isShare ? figure::Colour::Role::Sequential
                                                        : figure::Colour::Role::Diverging}},
            .highlighted = selection,
            .caption = utf8(info.meaning + u' ' + Words::tr("Click a cell for the shared genes."))};
}

ViewTools::Detail genesOfNodeOrCell(const Study& study, const Selection& selection) {
    const std::string item = selection.items.empty() ? std::string() : selection.items.front();
    const auto calledRows = [](const Part& part) { return part.rowsOf(part.compared->called); };
    const auto detail = [&](const Part& part, const Indices& genes) {
        return ViewTools::Detail{toQString(item) + ": " + genesText(std::ssize(genes)),
                                 membersTable(study, part, genes)};
    };
    if (const auto part = std::ranges::find(study.parts, item, &Part::name); part != study.parts.end()) {
        return detail(*part, part->compared->called);
    }
    for (const auto& [a, b] : allPairs(study)) {
        if (const Part& part = study.parts[a]; pairName(study, a, b) == item) {
            return detail(part, pick(part.geneOfRow, intersection(calledRows(part), calledRows(study.parts[b]))));
        }
    }
    return {};
}

} // namespace

std::vector<Link> defaultLinks(const Study& study) {
    return linksAbove(study, Measure::Overlap, study.options.linkThreshold);
}

ResultTable linksTable(const Study& study) {
    const std::vector<Link> pairs = allPairs(study);
    const std::vector<Link> linked = defaultLinks(study);
    const auto weights = [&](const Matrix& all, int decimals) {
        return numbersOf(pairs, [&](Link pair) { return all(pair.first, pair.second); }, decimals);
    };
    const auto names = [&](Index Link::* end) {
        return textsOf(pairs, [&](Link pair) { return study.parts[pair.*end].name; });
    };
    ResultTable table{
        .id = "network",
        .columns = {{"first", utf8(Words::tr("Condition")), names(&Link::first)},
                    {"second", utf8(Words::tr("Other condition")), names(&Link::second)},
                    {"linked", utf8(Words::tr("Linked")),
                     termsOf(
                         pairs, [&](Link pair) { return std::ranges::contains(linked, pair); }, falseOrTrue())},
                    {"shared_genes", utf8(Words::tr("Genes")), weights(study.network->shared, 0)}}};
    for (const MeasureInfo& info : allMeasures()) {
        table.columns.push_back({info.code, utf8(info.label), weights(study.network->by(info.measure), 2)});
    }
    return table;
}

std::vector<View> networkViews(const std::shared_ptr<const Study>& study) {
    const ViewTools tools{.partsLabel = Words::tr("Measure"), .detail = drawing(study, genesOfNodeOrCell)};
    View graph{.id = "network",
               .title = Words::tr("Network"),
               .figure =
                   [study, places = nodePlaces(*study)](const Selection& selection) {
                       return withMeasureWords(networkFigure(*study, places, selection));
                   },
               .parts = measureNames(),
               .tools = tools};
    graph.tools.slider = ViewTools::Slider{Words::tr("Threshold"), drawing(study, thresholdIn),
                                           [](Selection& selection, double threshold) {
                                               selection.thresholds[selectedMeasure(selection).code] = threshold;
                                           }};
    return {std::move(graph),
            {"similarity",
             Words::tr("Similarity"),
             {},
             Subject::None,
             [study](const Selection& selection) { return withMeasureWords(similarityFigure(*study, selection)); },
             measureNames(),
             tools}};
}

} // namespace chronoscope::compare
