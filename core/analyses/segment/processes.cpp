#include "core/analyses/segment/study.h"
#include "core/analyses/wording.h"
#include "core/data/index_sets.h"
#include "core/segmentation/linkage.h"

namespace chronoscope::segment {
namespace {

/// A segment has one bar of each direction: its strongest.
void addBar(Process& process, Bar bar) {
    const auto rival = std::ranges::find_if(
        process.bars, [&](const Bar& other) { return other.place == bar.place && other.isUp == bar.isUp; });
    if (rival == process.bars.end()) {
        process.bars.push_back(std::move(bar));
    } else if (bar.strength > rival->strength) {
        *rival = std::move(bar);
    }
}

void sortByStrength(std::vector<Process>& processes) {
    std::ranges::stable_sort(processes, std::greater{},
                             [](const Process& process) { return process.strongest().strength; });
}

} // namespace

const Bar& Process::strongest() const {
    return *std::ranges::max_element(bars, {}, [](const Bar& bar) { return std::pair(bar.isUp, bar.strength); });
}

const Bar* Process::upIn(Place place) const {
    const auto found = std::ranges::find_if(bars, [&](const Bar& bar) { return bar.isUp && bar.place == place; });
    return found == bars.end() ? nullptr : &*found;
}

std::vector<Process> termProcesses(const Study& study) {
    std::map<Index, Process> bySet;
    for (Index i = 0; i < std::ssize(study.experiments); ++i) {
        const Experiment& experiment = study.experiments[i];
        for (const SetTest& test : experiment.enrichment.tests) {
            Process& process =
                bySet.emplace(test.set, Process{study.genes.sets.sets[test.set].name, test.set}).first->second;
            addBar(process, {{i, experiment.clusters[test.list].segment},
                             test.list,
                             experiment.cluster(test.list).isUp(),
                             test.strength(),
                             enrich::overlapOf(study.genes.sets, experiment.lists, test)});
        }
    }
    std::vector<Process> processes;
    std::ranges::transform(bySet, std::back_inserter(processes), [](auto& entry) { return std::move(entry.second); });
    if (std::ranges::none_of(processes, [](const Process& process) { return process.strongest().isUp; })) {
        return {};
    }
    sortByStrength(processes);
    return processes;
}

std::vector<Process> clusterProcesses(const Study& study) {
    constexpr double alike = 0.3; // Two clusters of a third of the genes each would share 0.2 by chance.
    std::vector<Bar> bars;
    std::vector<Indices> members;
    for (Index i = 0; i < std::ssize(study.experiments); ++i) {
        const Experiment& experiment = study.experiments[i];
        for (Index list = 0; list < std::ssize(experiment.lists); ++list) {
            const segmentation::Cluster& cluster = experiment.cluster(list);
            bars.push_back({{i, experiment.clusters[list].segment},
                            list,
                            cluster.isUp(),
                            std::abs(cluster.profile.mean()) * experiment.course.unit,
                            experiment.lists[list]});
            members.push_back(asSet(experiment.lists[list]));
        }
    }
    const Indices groups = segmentation::groupSimilar(members, alike);
    std::vector<Process> processes(asSet(groups).size());
    for (std::size_t i = 0; i < bars.size(); ++i) {
        addBar(processes[groups[i]], std::move(bars[i]));
    }
    for (Process& process : processes) {
        const Bar& best = process.strongest();
        const Experiment& experiment = study.experiments[best.place.experiment];
        process.name = utf8(QString("%1 %2.%3: %4")
                                .arg(study.experiments.size() > 1 ? toQString(experiment.name) : Words::tr("Cluster"),
                                     QString::number(best.place.segment + 1),
                                     QString::number(experiment.clusters[best.list].cluster + 1),
                                     toQString(study.leadingGenes(best.genes))));
    }
    sortByStrength(processes);
    return processes;
}

} // namespace chronoscope::segment
