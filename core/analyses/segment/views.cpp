#include "core/analyses/columns.h"
#include "core/analyses/segment/figures.h"
#include "core/analyses/wording.h"

namespace chronoscope::segment {
namespace {

ViewTools::Detail genesInFocus(const Study& study, const Selection& selection) {
    const Focus focus = study.focusOf(selection);
    QString name;
    Indices genes;
    if (focus.process) {
        const Process& process = study.processes[*focus.process];
        const auto own = std::ranges::find_if(
            process.bars, [&](const Bar& bar) { return focus.place == bar.place && focus.isUp == bar.isUp; });
        const Bar& bar = own != process.bars.end() ? *own : process.strongest();
        name = toQString(study.barWords(process, bar));
        genes = bar.genes;
    } else if (focus.list) {
        name = toQString(study.clusterWords(focus.place->experiment, *focus.list));
        genes = study.experiments[focus.place->experiment].lists[*focus.list];
    } else {
        return {};
    }
    return {name + ": " + genesText(std::ssize(genes)), study.genes.table(genes)};
}

/// Only for a state that was clicked itself: a bar chosen elsewhere should not take the diagram's room.
ViewTools::Detail processesInFocus(const Study& study, const Selection& selection) {
    const Focus focus = study.focusOf(selection);
    if (!focus.state || focus.place) {
        return {};
    }
    const Indices& labels = study.model.states[*focus.state].labels;
    return {toQString(study.stateWords(*focus.state)) + ": " +
                counted(std::ssize(labels), Words::tr("1 process"), Words::tr("%L1 processes")),
            {.id = "processes", .columns = {{"process", utf8(Words::tr("Process")), textsOf(labels, [&](Index label) {
                                                 return study.processes[label].name;
                                             })}}}};
}

ViewTools::Detail termsOfSegment(const Study& study, const Selection& selection) {
    const Place place = shownSegment(study, selection);
    return {Words::tr("Enriched in %1").arg(toQString(study.placeName(place))), enrichmentTable(study, place)};
}

/// With several experiments, the others keep the counts that they have.
std::pair<QString, Value> chooseCount(const Study& study, const std::string& item) {
    QStringList counts;
    for (Index i = 0; i < std::ssize(study.experiments); ++i) {
        std::optional<Index> count = study.experiments[i].chosenCount;
        for (const auto& [segments, tiling] : study.experiments[i].search->work) {
            count = countName(study, i, segments) == item ? segments : count;
        }
        counts << (count ? QString::number(*count) : "auto");
    }
    if (counts.size() == 1 && study.options.segmentsOfEach.isEmpty()) {
        return {"segments", counts.front().toDouble()};
    }
    return {"segments-each", counts.join(u',')};
}

/// In another language than English, has the figures show their items and questions in it, as they do genes' symbols.
std::vector<View> translated(std::vector<View> views, const Outcome& outcome) {
    const Study& study = *outcome.study;
    if (study.itemWords.empty()) {
        return views;
    }
    const auto symbols = std::make_shared<figure::Symbols>(study.itemWords);
    for (const Answer& answer : outcome.answers) {
        symbols->emplace(answer.english.question, answer.shown.question);
    }
    for (std::size_t gene = 0; gene < study.genes.genes.size(); ++gene) {
        symbols->emplace(study.genes.genes[gene], study.genes.symbols[gene]);
    }
    for (View& view : views) {
        view.figure = [draw = std::move(view.figure), symbols](const Selection& selection) {
            figure::Figure drawn = draw(selection);
            drawn.symbols = symbols;
            return drawn;
        };
    }
    return views;
}

} // namespace

std::vector<View> viewsOf(const std::shared_ptr<const Outcome>& outcome) {
    const std::shared_ptr<const Study>& study = outcome->study;
    const bool isChecked = !outcome->checks.empty();
    const auto ofExperiments = [&](View view) {
        if (study->experiments.size() > mostExperimentsShown) {
            view.parts = textsOf(study->experiments, &Experiment::name).values;
            view.tools.partsLabel = Words::tr("Experiment");
        }
        return view;
    };
    const auto secondOf = [](const auto& entry) { return entry.second; };
    const ViewTools withGenes{.detail = drawing(study, genesInFocus)};

    std::vector<View> views{ofExperiments({.id = "gantt",
                                           .title = Words::tr("Gantt"),
                                           .figure = drawing(study, ganttFigure),
                                           .tools = {.searchPrompt = Words::tr("Search for a process or gene"),
                                                     .detail = withGenes.detail}}),
                            {.id = "states",
                             .title = Words::tr("States"),
                             .figure = drawing(study, statesFigure),
                             .tools = {.detail = drawing(study, processesInFocus)}},
                            {.id = "questions",
                             .title = Words::tr("Questions"),
                             .figure = drawing(outcome, answerFigure),
                             .parts = namesOf(outcome->answers),
                             .tools = {.partsLabel = Words::tr("Asked"), .questions = questionForm(study)}}};
    if (study->experiments.size() > 1) {
        views.push_back({.id = "orderings", .title = Words::tr("Shared"), .figure = drawing(study, orderingsFigure)});
    }
    views.push_back(ofExperiments({.id = "time-line",
                                   .title = Words::tr("Time line"),
                                   .figure = drawing(outcome, timeLineFigure),
                                   .tools = withGenes,
                                   .isFinal = isChecked}));
    if (study->hasTerms) {
        views.push_back({.id = "processes",
                         .title = Words::tr("Processes"),
                         .figure = drawing(study, processesFigure),
                         .parts = textsOf(segmentNames(*study), secondOf).values,
                         .tools = {.partsLabel = Words::tr("Segment"), .detail = drawing(study, termsOfSegment)}});
    }
    views.push_back({.id = "cuts",
                     .title = Words::tr("Cuts"),
                     .table = "cuts",
                     .subject = Subject::Item,
                     .figure = drawing(outcome, cutFigure),
                     .isFinal = isChecked});
    views.push_back(ofExperiments(
        {.id = "flow", .title = Words::tr("Flow"), .figure = drawing(study, flowFigure), .tools = withGenes}));
    views.push_back({.id = "genes",
                     .title = Words::tr("Genes"),
                     .table = "clusters",
                     .subject = Subject::Gene,
                     .figure = drawing(study, geneFigure)});
    views.push_back(
        ofExperiments({.id = "gain",
                       .title = Words::tr("Gain"),
                       .figure = drawing(outcome, gainFigure),
                       .tools = {.choice = [study](const std::string& item) { return chooseCount(*study, item); }},
                       .isFinal = isChecked}));
    return translated(std::move(views), *outcome);
}

} // namespace chronoscope::segment
