#include "core/analyses/columns.h"
#include "core/analyses/in_english.h"
#include "core/analyses/segment/outcome.h"
#include "core/analyses/wording.h"

namespace chronoscope::segment {
namespace {

Column experimentColumn(const Experiment& experiment, std::size_t rows) {
    return {"experiment", {}, Texts{std::vector(rows, experiment.name)}};
}

Column ordinals(std::string key, const Indices& fromZero, std::string title = {}) {
    return {std::move(key), std::move(title), numbersOf(fromZero, [](Index i) { return i + 1; }, 0)};
}

/// Each experiment's rows, one after the other.
ResultTable stacked(const Outcome& outcome, const std::function<ResultTable(Index, const Experiment&)>& rowsOf) {
    ResultTable table;
    for (Index i = 0; i < std::ssize(outcome.study->experiments); ++i) {
        appendRows(table, rowsOf(i, outcome.study->experiments[i]));
    }
    return table;
}

ResultTable segmentsTable(const Outcome& outcome) {
    const Study& study = *outcome.study;
    return stacked(outcome, [&](Index i, const Experiment& experiment) {
        using segmentation::Segment;
        const auto& all = experiment.found.segments;
        const auto& times = experiment.course.times;
        const Indices numbers = allIndices(experiment.segmentCount());
        const auto leading = [&](Index segment) {
            return joined(study.headlines(study.model.chains[i][segment], {{i, segment}}, 5), "; ");
        };
        return ResultTable{
            .id = "segments",
            .columns = {ordinals("segment", numbers),
                        {"first", {}, numbersOf(all, [](const Segment& one) { return one.window.first + 1; })},
                        {"last", {}, numbersOf(all, [](const Segment& one) { return one.window.end(); })},
                        experimentColumn(experiment, all.size()),
                        {"first_time", {}, numbersOf(all, [&](const Segment& one) { return times[one.window.first]; })},
                        {"last_time", {}, numbersOf(all, [&](const Segment& one) { return times[one.window.last()]; })},
                        {"unit", {}, Texts{std::vector(all.size(), std::string(symbolOf(experiment.unit)))}},
                        {"state", {}, textsOf(study.model.walks[i], stateLetter)},
                        {"gain", {}, numbersOf(all, &Segment::gain)},
                        {"leading_processes", {}, textsOf(numbers, leading)}}};
    });
}

ResultTable cutsTable(const Outcome& outcome) {
    using segmentation::Cut;
    using segmentation::Support;
    ResultTable table = stacked(outcome, [&](Index i, const Experiment& experiment) {
        const auto& cuts = experiment.found.cuts;
        const auto support = [&](double Support::* share) {
            return sharesOf(cuts, [&](const Cut& cut) {
                return outcome.supportOf(i, cut).value_or(Support{missing, missing}).*share;
            });
        };
        return ResultTable{
            "cuts",
            Subject::Item,
            0,
            {experimentColumn(experiment, cuts.size()),
             {"after_point", {}, numbersOf(cuts, &Cut::after, 0)},
             {"time", utf8(Words::tr("Time")),
              numbersOf(allIndices(std::ssize(cuts)), [&](Index cut) { return experiment.spanOf(cut).max; })},
             {"support", utf8(Words::tr("Support")), support(&Support::exact)},
             {"support_within_one", utf8(Words::tr("± 1 point")), support(&Support::withinOnePoint)},
             {"cause", utf8(Words::tr("Made by")),
              termsOf(cuts, &Cut::cause,
                      {{"regrouping", utf8(Words::tr("regrouping"))},
                       {"window-length", utf8(Words::tr("length limit"))},
                       {"segment-count", utf8(Words::tr("segment count"))}})},
             {"split_gain", utf8(Words::tr("Split gain")), numbersOf(cuts, &Cut::splitGain, 2)},
             {"dependence", "D", numbersOf(cuts, &Cut::dependence, 2)}}};
    });
    table.columns.insert(table.columns.begin(),
                         {"cut", utf8(Words::tr("Cut")),
                          textsOf(cutNames(*outcome.study), [](const auto& entry) { return entry.second; })});
    return table;
}

ResultTable flowsTable(const Outcome& outcome) {
    return stacked(outcome, [](Index, const Experiment& experiment) {
        std::array<Numbers, 4> cells;
        for (const segmentation::Cut& cut : experiment.found.cuts) {
            for (Index before = 0; before < cut.shared.rows(); ++before) {
                for (Index after = 0; after < cut.shared.cols(); ++after) {
                    cells[0].values.push_back(static_cast<double>(cut.after));
                    cells[1].values.push_back(static_cast<double>(before));
                    cells[2].values.push_back(static_cast<double>(after));
                    cells[3].values.push_back(cut.shared(before, after));
                }
            }
        }
        return ResultTable{.id = "flows",
                           .columns = {experimentColumn(experiment, cells[0].values.size()),
                                       {"after_point", {}, cells[0]},
                                       {"cluster_before", {}, cells[1]},
                                       {"cluster_after", {}, cells[2]},
                                       {"genes", {}, cells[3]}}};
    });
}

ResultTable gainsTable(const Outcome& outcome) {
    return stacked(outcome, [&](Index i, const Experiment& experiment) {
        const segmentation::Tilings& tilings = experiment.search->work;
        const auto cuts = [](const auto& entry) {
            return joined(textsOf(entry.second.cuts(), [](Index cut) { return std::to_string(cut); }).values, " ");
        };
        const auto shuffled = [&](const auto& entry) {
            const bool comparable =
                !outcome.checks.empty() && outcome.study->options.method == Options::Method::Mixture;
            return comparable ? outcome.checks[i]->work.structure.null.at(entry.first) : missing;
        };
        return ResultTable{
            .id = "gains",
            .columns = {experimentColumn(experiment, tilings.size()),
                        {"segments", {}, numbersOf(tilings, [](const auto& entry) { return entry.first; })},
                        {"gain", {}, numbersOf(tilings, [](const auto& entry) { return entry.second.score; })},
                        {"shuffled_gain", {}, numbersOf(tilings, shuffled)},
                        {"cuts", {}, textsOf(tilings, cuts)},
                        {"chosen",
                         {},
                         termsOf(
                             tilings, [&](const auto& entry) { return entry.first == experiment.segmentCount(); },
                             falseOrTrue())}}};
    });
}

ResultTable structureTable(const Outcome& outcome) {
    const auto& checks = outcome.checks;
    Texts names = textsOf(outcome.study->experiments, &Experiment::name);
    names.values.resize(checks.size());
    return {
        .id = "structure",
        .columns = {{"experiment", {}, std::move(names)},
                    {"structure",
                     {},
                     termsOf(
                         checks, [](const auto& one) { return one->work.structure.found(); }, falseOrTrue())},
                    {"gain", {}, numbersOf(checks, [](const auto& one) { return one->work.structure.gain; })},
                    {"margin", {}, numbersOf(checks, [](const auto& one) { return one->work.structure.margin(); })}}};
}

ResultTable clustersTable(const Study& study) {
    std::vector<bool> used(study.genes.genes.size());
    for (const Experiment& experiment : study.experiments) {
        std::ranges::for_each(experiment.course.genes, [&](Index gene) { used[gene] = true; });
    }
    const Indices genes = indicesWhere(std::ssize(used), [&](Index gene) { return used[gene]; });
    ResultTable table = study.genes.table(genes);
    table.id = "clusters";
    for (const Experiment& experiment : study.experiments) {
        for (Index segment = 0; segment < experiment.segmentCount(); ++segment) {
            Vector clusters = Vector::Constant(std::ssize(used), missing);
            clusters(experiment.course.genes) =
                asVector(numbersOf(experiment.found.segments[segment].clusterOf, std::identity()).values);
            const std::string number = std::to_string(segment + 1);
            const bool alone = study.experiments.size() == 1;
            table.columns.push_back({(alone ? "segment" : experiment.name) + "_" + number,
                                     alone ? number : experiment.name + " " + number,
                                     Numbers{toStdVector(clusters(genes)), 0}});
        }
    }
    return table;
}

ResultTable statesTable(const Study& study) {
    const auto& states = study.model.states;
    const Indices all = allIndices(std::ssize(states));
    const auto isInitial = [&](Index state) {
        return std::ranges::contains(states[state].members, 0, &Place::segment);
    };
    const auto labels = [&](const segmentation::State& state) {
        return joined(textsOf(state.labels, [&](Index label) { return study.processes[label].name; }).values, "; ");
    };
    return {.id = "states",
            .columns = {{"state", {}, textsOf(all, stateLetter)},
                        {"segments", {}, textsOf(all, [&](Index state) { return study.membersText(state); })},
                        {"initial", {}, termsOf(all, isInitial, falseOrTrue())},
                        {"end", {}, termsOf(states, &segmentation::State::isEnd, falseOrTrue())},
                        {"leading_processes",
                         {},
                         textsOf(all, [&](Index state) { return joined(study.describeState(state), "; "); })},
                        {"processes", {}, textsOf(states, labels)}}};
}

ResultTable transitionsTable(const Study& study) {
    using segmentation::Transition;
    const auto& all = study.model.transitions;
    return {.id = "transitions",
            .columns = {{"from", {}, textsOf(all, [](const Transition& one) { return stateLetter(one.from); })},
                        {"to", {}, textsOf(all, [](const Transition& one) { return stateLetter(one.to); })},
                        {"experiment",
                         {},
                         textsOf(all, [&](const Transition& one) { return study.experiments[one.experiment].name; })},
                        {"times", {}, numbersOf(all, &Transition::times)}}};
}

ResultTable orderingsTable(const Study& study) {
    using segmentation::SharedOrdering;
    const auto names = [&](Indices SharedOrdering::* side) {
        return textsOf(study.orderings, [&](const SharedOrdering& one) {
            return joined(textsOf(one.*side, [&](Index label) { return study.processes[label].name; }).values, "; ");
        });
    };
    const auto steps = [&](const SharedOrdering& one) {
        return joined(textsOf(one.steps, [&](Place place) { return study.placeName(place); }).values, "; ");
    };
    return {
        .id = "orderings",
        .columns = {
            {"before", {}, names(&SharedOrdering::before)},
            {"after", {}, names(&SharedOrdering::after)},
            {"experiments", {}, numbersOf(study.orderings, [](const SharedOrdering& one) { return one.steps.size(); })},
            {"seen_after", {}, textsOf(study.orderings, steps)}}};
}

ResultTable questionsTable(const std::vector<Answer>& answers) {
    return {
        .id = "questions",
        .columns = {{"formula", {}, textsOf(answers, &Answer::formula)},
                    {"holds",
                     {},
                     termsOf(
                         answers, [](const Answer& one) { return one.verdict.holds(); }, falseOrTrue())},
                    {"path", {}, textsOf(answers, [](const Answer& one) { return pathText(one.verdict.path); })},
                    {"path_observed", {}, termsOf(answers, &Answer::observed, falseOrTrue())},
                    {"question", {}, Texts{namesOf(answers)}},
                    {"answer", {}, textsOf(answers, [](const Answer& one) { return utf8(one.english.reply); })},
                    {"logic", {}, termsOf(answers, &Answer::isLinear, {{"ctl"}, {"ltl"}})},
                    {"evidence", {}, textsOf(answers, [](const Answer& one) { return utf8(one.english.evidence); })}}};
}

} // namespace

std::vector<std::pair<Place, std::string>> cutNames(const Study& study) {
    std::vector<std::pair<Place, std::string>> names;
    for (Index i = 0; i < std::ssize(study.experiments); ++i) {
        const std::string experiment = study.experiments.size() > 1 ? study.experiments[i].name + " " : "";
        for (Index segment = 1; segment < study.experiments[i].segmentCount(); ++segment) {
            names.emplace_back(Place{i, segment - 1},
                               experiment + std::to_string(segment) + " → " + std::to_string(segment + 1));
        }
    }
    return names;
}

ResultTable enrichmentTable(const Study& study, std::optional<Place> place) {
    ResultTable table;
    for (Index i = 0; i < std::ssize(study.experiments); ++i) {
        const Experiment& experiment = study.experiments[i];
        std::vector<SetTest> tests = experiment.enrichment.tests;
        std::erase_if(tests, [&](const SetTest& test) {
            return place && *place != Place{i, experiment.clusters[test.list].segment};
        });
        Indices segments;
        Indices clusters;
        for (const SetTest& test : tests) {
            segments.push_back(experiment.clusters[test.list].segment);
            clusters.push_back(experiment.clusters[test.list].cluster);
        }
        ResultTable rows{"enrichment",
                         Subject::Item,
                         3,
                         {ordinals("segment", segments), ordinals("cluster", clusters, utf8(Words::tr("Cluster")))},
                         {"cluster", "q", "name"}};
        std::ranges::move(enrich::testColumns(study.genes, experiment.enrichment, experiment.lists, tests),
                          std::back_inserter(rows.columns));
        const auto direction = termsOf(tests, [&](const SetTest& test) { return experiment.cluster(test.list).isUp(); },
                                       {{"down"}, {"up"}});
        rows.columns.insert(rows.columns.begin() + 6,
                            {experimentColumn(experiment, tests.size()), {"direction", {}, direction}});
        appendRows(table, std::move(rows));
    }
    return table;
}

std::vector<ResultTable> tablesOf(const Outcome& outcome) {
    const Study& study = *outcome.study;
    return {segmentsTable(outcome),
            enrichmentTable(study),
            cutsTable(outcome),
            structureTable(outcome),
            gainsTable(outcome),
            clustersTable(study),
            flowsTable(outcome),
            inEnglish([&] { return statesTable(study); }),
            transitionsTable(study),
            inEnglish([&] { return orderingsTable(study); }),
            questionsTable(outcome.answers)};
}

} // namespace chronoscope::segment
