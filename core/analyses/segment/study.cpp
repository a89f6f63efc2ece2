#include "core/analyses/segment/study.h"

#include "core/analyses/columns.h"
#include "core/analyses/in_english.h"
#include "core/analyses/wording.h"
#include "core/data/index_sets.h"

namespace chronoscope::segment {
namespace {

constexpr std::size_t linesOfAState = 5;

std::vector<segmentation::Chain> chainsOf(const Study& study) {
    std::vector<segmentation::Chain> chains;
    chains.reserve(study.experiments.size());
    for (const Experiment& experiment : study.experiments) {
        chains.emplace_back(experiment.segmentCount());
    }
    for (Index label = 0; label < std::ssize(study.processes); ++label) {
        for (const Bar& bar : study.processes[label].bars) {
            if (bar.isUp) {
                chains[bar.place.experiment][bar.place.segment].push_back(label);
            }
        }
    }
    return chains;
}

GraphLayout layoutOf(const segmentation::KripkeModel& model) {
    std::vector<std::pair<Index, Index>> edges;
    edges.reserve(model.transitions.size());
    for (const segmentation::Transition& transition : model.transitions) {
        edges.emplace_back(transition.from, transition.to);
    }
    Indices initial;
    std::ranges::transform(model.walks, std::back_inserter(initial), [](const Indices& walk) { return walk.front(); });
    return layOutGraph(std::ssize(model.states), edges, initial);
}

/// Of terms with much the same genes, the broadest tends to have the lowest p, and a narrower one says more.
double meritOf(const Study& study, const Process& process, const Bar& bar) {
    return process.set ? bar.strength / std::cbrt(20 + study.genes.sets.sets[*process.set].genes.size()) : bar.strength;
}

Indices leadingLabels(const Study& study, const Indices& labels, const std::vector<Place>& places, std::size_t most) {
    constexpr std::size_t mostToWeigh = 300;
    struct Candidate {
        double merit = 0;
        Index label = 0;
        const Bar* best = nullptr;
    };
    std::vector<Candidate> candidates;
    for (const Index label : labels) {
        Candidate candidate{.label = label};
        for (const Place place : places) {
            if (const Bar* bar = study.processes[label].upIn(place)) {
                candidate.merit += meritOf(study, study.processes[label], *bar);
                candidate.best =
                    candidate.best == nullptr || bar->strength > candidate.best->strength ? bar : candidate.best;
            }
        }
        candidates.push_back(candidate);
    }
    std::ranges::stable_sort(candidates, std::greater{}, &Candidate::merit);
    candidates.resize(std::min(candidates.size(), mostToWeigh));
    std::vector<Finding> findings;
    std::ranges::transform(candidates, std::back_inserter(findings),
                           [](const Candidate& one) { return Finding{asSet(one.best->genes)}; });
    Indices leading;
    for (const Index i : study.hasTerms ? distinctFindings(findings) : allIndices(std::ssize(findings))) {
        leading.push_back(candidates[i].label);
    }
    leading.resize(std::min(leading.size(), most));
    return leading;
}

/// A term earns its row by its genes or by the states in which it is strong. A bar that only just passes earns nothing.
Finding findingOf(const Study& study, const Process& process) {
    constexpr double leastShare = 0.4;
    const Bar& best = process.strongest();
    Indices states;
    for (const Bar& bar : process.bars) {
        if (bar.isUp == best.isUp && bar.strength >= leastShare * best.strength) {
            states.push_back(2 * study.stateOf(bar.place) + (bar.isUp ? 1 : 0));
        }
    }
    return {asSet(best.genes), asSet(states)};
}

/// What the states are known by comes first, so that the chart and the diagram use the same words.
Indices distinctProcesses(const Study& study) {
    Indices ranked;
    for (const segmentation::State& state : study.model.states) {
        std::ranges::copy_if(leadingLabels(study, state.labels, state.members, linesOfAState),
                             std::back_inserter(ranked),
                             [&](Index label) { return !std::ranges::contains(ranked, label); });
    }
    const Index headlines = std::ssize(ranked);
    Indices others = indicesWhere(std::ssize(study.processes), [&](Index i) {
        return study.shows(study.processes[i].strongest()) && !std::ranges::contains(ranked, i);
    });
    std::ranges::stable_sort(others, std::greater{}, [&](Index i) {
        return meritOf(study, study.processes[i], study.processes[i].strongest());
    });
    ranked.append_range(others);
    if (study.hasTerms) {
        std::vector<Finding> findings;
        std::ranges::transform(ranked, std::back_inserter(findings),
                               [&](Index i) { return findingOf(study, study.processes[i]); });
        Indices kept = distinctFindings(findings);
        kept.append_range(allIndices(headlines));
        ranked = pick(ranked, asSet(kept));
    }
    std::map<Index, Index> taken;
    Indices turnOf(study.processes.size());
    for (const Index i : ranked) {
        const Bar& best = study.processes[i].strongest();
        turnOf[i] = taken[2 * study.stateOf(best.place) + (best.isUp ? 1 : 0)]++;
    }
    std::ranges::stable_sort(ranked, {}, [&](Index i) { return turnOf[i]; });
    return ranked;
}

} // namespace

Study::Study(const Request& request, Options chosen, Progress progress)
    : inputs(request.inputs), options(std::move(chosen)),
      genes(inputs.get<ScaledTable>(Role::Samples)->table->genes, inputs, inputs.geneNames(Role::Samples), options,
            progress.part(0)),
      warnings(genes.warnings), experiments(segmentExperiments(request, options, genes, warnings, progress)),
      processes(termProcesses(*this)), hasTerms(!processes.empty()) {
    if (!hasTerms) {
        processes = clusterProcesses(*this);
    }
    showsLowered = options.bars == Options::Bars::RaisedAndLowered ||
                   std::ranges::none_of(processes, [](const Process& process) { return process.strongest().isUp; });
    model = segmentation::fuse(chainsOf(*this), options.fusing);
    layout = layoutOf(model);
    orderings = segmentation::sharedOrderings(model.chains);
    distinct = distinctProcesses(*this);
    nameItems();
}

void Study::nameItems() {
    const auto add = [this](const std::string& name, const std::string& words, const Focus& focus) {
        items_[name] = focus;
        if (words != name) {
            itemWords[name] = words;
        }
    };
    for (Index i = 0; i < std::ssize(processes); ++i) {
        items_.emplace(processes[i].name, Focus{.process = i});
        for (const Bar& bar : processes[i].bars) {
            add(barName(processes[i], bar), barWords(processes[i], bar),
                {i, bar.place, bar.list, stateOf(bar.place), bar.isUp});
        }
    }
    for (Index i = 0; i < std::ssize(experiments); ++i) {
        for (Index list = 0; list < std::ssize(experiments[i].lists); ++list) {
            const Place place{i, experiments[i].clusters[list].segment};
            add(clusterName(i, list), clusterWords(i, list), {{}, place, list, stateOf(place)});
        }
    }
    for (Index state = 0; state < std::ssize(model.states); ++state) {
        add(stateName(state), stateWords(state), {.state = state});
    }
}

Focus Study::focusOf(const Selection& selection) const {
    const auto found = selection.items.empty() ? items_.end() : items_.find(selection.items.back());
    return found == items_.end() ? Focus() : found->second;
}

std::vector<std::string> Study::headlines(const Indices& labels, const std::vector<Place>& places,
                                          std::size_t most) const {
    return textsOf(leadingLabels(*this, labels, places, most), [&](Index label) { return processes[label].name; })
        .values;
}

std::string Study::leadingGenes(const Indices& leadingFirst) const {
    Indices first(leadingFirst.begin(), leadingFirst.begin() + std::min<Index>(std::ssize(leadingFirst), 25));
    std::ranges::stable_partition(first, [&](Index gene) { return genes.symbols[gene] != genes.genes[gene]; });
    return genes.listed(first, 3);
}

std::vector<std::string> Study::describeState(Index state) const {
    const segmentation::State& own = model.states[state];
    std::vector<std::string> lines = headlines(own.labels, own.members, linesOfAState);
    const Experiment& experiment = experiments[own.members.front().experiment];
    for (const Index list : lines.empty() ? experiment.listsOf(own.members.front().segment) : Indices()) {
        lines.push_back(utf8((experiment.cluster(list).isUp() ? Words::tr("Raised: %1") : Words::tr("Lowered: %1"))
                                 .arg(toQString(leadingGenes(experiment.lists[list])))));
    }
    return lines;
}

std::string Study::placeName(Place place) const {
    const QString number = QString::number(place.segment + 1);
    return utf8(experiments.size() > 1
                    ? Words::tr("%1, segment %2").arg(toQString(experiments[place.experiment].name), number)
                    : Words::tr("segment %1").arg(number));
}

std::string Study::membersText(Index state) const {
    std::map<Index, std::vector<std::string>> numbers;
    for (const Place place : model.states[state].members) {
        numbers[place.experiment].push_back(std::to_string(place.segment + 1));
    }
    if (experiments.size() == 1) {
        return utf8((numbers[0].size() > 1 ? Words::tr("segments %1") : Words::tr("segment %1"))
                        .arg(toQString(joined(numbers[0]))));
    }
    std::vector<std::string> parts;
    parts.reserve(numbers.size());
    for (const auto& [experiment, own] : numbers) {
        parts.push_back(experiments[experiment].name + ": " + joined(own));
    }
    return joined(parts, "; ");
}

std::string Study::barWords(const Process& process, const Bar& bar) const {
    const QString words = (bar.isUp ? Words::tr("%1, raised in %2") : Words::tr("%1, lowered in %2"))
                              .arg(toQString(process.name), toQString(placeName(bar.place)));
    return utf8(hasTerms ? words + " (p = " + enrich::pText(bar.strength) + u')' : words);
}

std::string Study::clusterWords(Index experiment, Index list) const {
    const auto [segment, cluster] = experiments[experiment].clusters[list];
    return utf8(Words::tr("Cluster %1 of %2").arg(cluster + 1).arg(toQString(placeName({experiment, segment}))));
}

std::string Study::stateWords(Index state) const {
    return utf8(Words::tr("State %1 (%2)").arg(toQString(stateLetter(state)), toQString(membersText(state))));
}

std::string Study::barName(const Process& process, const Bar& bar) const {
    return inEnglish([&] { return barWords(process, bar); });
}

std::string Study::clusterName(Index experiment, Index list) const {
    return inEnglish([&] { return clusterWords(experiment, list); });
}

std::string Study::stateName(Index state) const {
    return inEnglish([&] { return stateWords(state); });
}

std::string stateLetter(Index state) {
    constexpr Index alphabet = 26;
    return (state < alphabet ? std::string() : stateLetter(state / alphabet - 1)) +
           static_cast<char>('A' + state % alphabet);
}

std::string joined(const std::vector<std::string>& parts, const std::string& between) {
    std::string text;
    for (const std::string& part : parts) {
        text.append(&part == parts.data() ? "" : between).append(part);
    }
    return text;
}

} // namespace chronoscope::segment
