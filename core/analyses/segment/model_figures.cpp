#include "core/analyses/columns.h"
#include "core/analyses/diagrams.h"
#include "core/analyses/in_english.h"
#include "core/analyses/segment/figures.h"
#include "core/analyses/wording.h"

namespace chronoscope::segment {
namespace {

using figure::Emphasis;

/// A cell of the layout: a box, and room for arrows around it.
constexpr double cellWidth = 285;
constexpr double cellHeight = 146;

/// A long name, as files have, would cover the boxes on either side of its arrow.
std::string nameForArrow(const Study& study, Index experiment) {
    constexpr qsizetype half = 7;
    const auto shortened = [](const Experiment& one) {
        const QString name = toQString(one.name);
        return name.size() > 2 * half + 2 ? utf8(name.first(half) + u'…' + name.last(half)) : one.name;
    };
    const std::string own = shortened(study.experiments[experiment]);
    return std::ranges::count(study.experiments, own, shortened) == 1 ? own : study.experiments[experiment].name;
}

/// One arrow for each pair of states, labelled with the experiments that took it.
figure::Graph stateGraph(const Study& study) {
    const segmentation::KripkeModel& model = study.model;
    figure::Graph graph{.subject = Subject::Item, .nodeWidth = 205, .nodeHeight = 112};
    for (Index state = 0; state < std::ssize(model.states); ++state) {
        graph.nodes.push_back({study.stateName(state), cellWidth * study.layout.centres(0, state),
                               cellHeight * study.layout.centres(1, state),
                               utf8(Words::tr("State %1").arg(toQString(stateLetter(state)))), study.membersText(state),
                               study.describeState(state), figure::series(state)});
    }
    for (const Indices& walk : model.walks) {
        graph.nodes[walk.front()].entry = utf8(Words::tr("start"));
    }
    for (const segmentation::Transition& step : model.transitions) {
        const auto from = static_cast<std::size_t>(step.from);
        const auto to = static_cast<std::size_t>(step.to);
        const std::string label =
            nameForArrow(study, step.experiment) + (step.times > 1 ? " ×" + std::to_string(step.times) : "");
        if (!graph.edges.empty() && graph.edges.back().from == from && graph.edges.back().to == to) {
            graph.edges.back().label += ", " + label;
        } else {
            graph.edges.push_back({from, to, label});
        }
    }
    for (std::size_t state = 0; state < model.states.size(); ++state) {
        if (model.states[state].isEnd) {
            graph.edges.push_back({state, state, utf8(Words::tr("end")), figure::muted, figure::Stroke::Dashed});
        }
    }
    return graph;
}

figure::Figure diagramOf(const Study& study, figure::Graph graph, const Selection& selection) {
    const auto around = [](Index cells, double size, double margin) {
        return Range{-margin, static_cast<double>(cells - 1) * size + margin};
    };
    return graphFigure(std::move(graph), around(study.layout.columns, cellWidth, 135),
                       around(study.layout.rows, cellHeight, 84), selection);
}

std::string dotEscaped(const std::string& text) {
    const std::string quoted = segmentation::quotedName(text); // DOT escapes the same two characters.
    return quoted.substr(1, quoted.size() - 2);
}

} // namespace

figure::Figure statesFigure(const Study& study, const Selection& selection) {
    figure::Graph graph = stateGraph(study);
    const Focus focus = study.focusOf(selection);
    for (Index state = 0; state < std::ssize(graph.nodes); ++state) {
        if (focus.state == state ||
            (focus.process && std::ranges::binary_search(study.model.states[state].labels, *focus.process))) {
            graph.nodes[state].emphasis = Emphasis::Lit;
        }
    }
    figure::Figure diagram = diagramOf(study, std::move(graph), selection);
    diagram.caption =
        utf8(Words::tr("Segments with like processes are one state, which lists the strongest of them. An arrow "
                       "is a step from one segment to the next, named by its experiment; ×2 was taken twice. %1.")
                 .arg(genesShown(study, allIndices(std::ssize(study.experiments)))));
    return diagram;
}

figure::Figure answerFigure(const Outcome& outcome, const Selection& selection) {
    const Study& study = *outcome.study;
    figure::Graph graph = stateGraph(study);
    if (outcome.answers.empty()) {
        figure::Figure diagram = diagramOf(study, std::move(graph), selection);
        diagram.caption =
            utf8(Words::tr("Ask a question, and the path that answers it lights up. “As measured” looks only at "
                           "each experiment’s own segments; the others follow every arrow."));
        return diagram;
    }
    const Answer& answer = outcome.answers[selectedAmong(namesOf(outcome.answers), {selection.contrast}, 1, 0).front()];
    const Indices& path = answer.verdict.path;
    for (Index state = 0; state < std::ssize(graph.nodes); ++state) {
        graph.nodes[state].emphasis = std::ranges::contains(path, state) ? Emphasis::Lit : Emphasis::Faded;
    }
    for (figure::Edge& edge : graph.edges) {
        std::vector<std::string> steps;
        for (std::size_t step = 1; step < path.size(); ++step) {
            if (std::cmp_equal(path[step - 1], edge.from) && std::cmp_equal(path[step], edge.to)) {
                steps.push_back(std::to_string(step));
            }
        }
        edge.emphasis = steps.empty() ? Emphasis::Faded : Emphasis::Lit;
        if (!steps.empty()) {
            edge.colour = figure::diverging(answer.verdict.holds() ? -1 : 1);
            edge.label = utf8(QString("(%1) %2").arg(toQString(joined(steps)), toQString(edge.label)));
        }
    }
    figure::Figure diagram = diagramOf(study, std::move(graph), selection);
    diagram.panels.front().title = answer.headline();
    diagram.caption =
        utf8(answer.shown.evidence.isEmpty() ? Words::tr("No one path shows this. It was judged from the lit state.")
                                             : answer.shown.evidence);
    return diagram;
}

figure::Figure orderingsFigure(const Study& study, const Selection& selection) {
    constexpr Index mostRows = 4;
    constexpr double rowHeight = 112;
    constexpr double rightColumn = 520;
    const Index rows = std::min(std::ssize(study.orderings), mostRows);
    figure::Graph graph{.nodeWidth = 290, .nodeHeight = 100};
    for (Index row = 0; row < rows; ++row) {
        const segmentation::SharedOrdering& ordering = study.orderings[row];
        std::vector<Place> places = ordering.steps;
        for (const Indices* labels : {&ordering.before, &ordering.after}) {
            const bool isFirst = labels == &ordering.before;
            const auto words = [&] {
                const QString count = counted(std::ssize(*labels), Words::tr("1 process"), Words::tr("%L1 processes"));
                return std::pair{
                    joined(textsOf(places, [&](Place place) { return study.placeName(place); }).values, "; "),
                    utf8((isFirst ? Words::tr("First: %1") : Words::tr("Then: %1")).arg(count))};
            };
            const auto [where, title] = words();
            graph.nodes.push_back({std::apply(fullName, inEnglish(words)), isFirst ? 0 : rightColumn,
                                   rowHeight * (static_cast<double>(rows - 1) / 2 - static_cast<double>(row)), title,
                                   where, study.headlines(*labels, places, 4),
                                   figure::series(study.stateOf(places.front()))});
            std::ranges::for_each(places, [](Place& place) { ++place.segment; });
        }
        graph.edges.push_back(
            {graph.nodes.size() - 2, graph.nodes.size() - 1,
             utf8(Words::tr("in %1 of %2 experiments").arg(places.size()).arg(study.experiments.size()))});
    }
    if (rows == 0) {
        graph.nodes.push_back({.x = rightColumn / 2, .title = utf8(Words::tr("No two experiments share a step"))});
    }
    figure::Figure pairs =
        graphFigure(std::move(graph), {-160, rightColumn + 160}, {-2 * rowHeight, 2 * rowHeight}, selection);
    pairs.caption = utf8(Words::tr("Processes that are directly followed by the same others in several experiments, "
                                   "largest first. Shown: %1 of %L2.")
                             .arg(rows)
                             .arg(study.orderings.size()));
    return pairs;
}

QByteArray dotOf(const Study& study) {
    const figure::Graph graph = stateGraph(study);
    std::string dot =
        "digraph model {\n    node [shape=box, style=rounded, fontname=\"Arial\"];\n    edge [fontname=\"Arial\"];\n";
    const auto idOf = [](std::size_t state) { return '"' + stateLetter(static_cast<Index>(state)) + '"'; };
    for (std::size_t state = 0; state < graph.nodes.size(); ++state) {
        const figure::Node& node = graph.nodes[state];
        dot += "    " + idOf(state) + " [label=\"" + dotEscaped(node.title) + "\\n" + dotEscaped(node.subtitle) + "\\n";
        for (const std::string& line : node.lines) {
            dot += dotEscaped(line) + "\\l";
        }
        dot += "\"];\n";
        if (!node.entry.empty()) {
            const std::string start = "start" + std::to_string(state);
            dot.append("    " + start).append(" [shape=point];\n    ").append(start + " -> " + idOf(state) + ";\n");
        }
    }
    for (const figure::Edge& edge : graph.edges) {
        dot += "    " + idOf(edge.from) + " -> " + idOf(edge.to) + " [label=\"" + dotEscaped(edge.label) +
               (edge.stroke == figure::Stroke::Dashed ? "\", style=dashed];\n" : "\"];\n");
    }
    return QByteArray::fromStdString(dot + "}\n");
}

} // namespace chronoscope::segment
