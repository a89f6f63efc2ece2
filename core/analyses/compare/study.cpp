#include "core/analyses/compare/study.h"

#include "core/analyses/columns.h"
#include "core/analyses/diagrams.h"
#include "core/analyses/wording.h"
#include "core/numeric/parallel.h"
#include "core/stats/ordering.h"

namespace chronoscope::compare {

Study::Study(Aim aim, const Request& request, Options chosen, Progress progress)
    : inputs(request.inputs), options(std::move(chosen)), data(inputs, options),
      shortGeneNames(shortNames(genes(), inputs.geneNames(Role::Samples))) {
    if (aim == Aim::Compare) {
        compareConditions(request.seed, progress.part(0.98));
    } else {
        clusterSamples(request.seed, progress.part(0.98));
    }
    if (parts.size() > 1) {
        linkParts();
    }
    listGenes();
    progress.advance(0.01);
    if (inputs.find(Role::Annotations) != nullptr && !lists.lists.empty()) {
        terms.emplace(lists, inputs, inputs.geneNames(Role::Samples), options, progress.part(0));
    }
    progress.advance(0.01);
}

void Study::compareConditions(std::uint64_t seed, Progress progress) {
    const Index others = std::ssize(data.groups) - 1;
    if (others == 0) {
        throw Problem(infoOf(Role::SamplesSheet).key,
                      Words::tr("A comparison needs two conditions or more, each measured over time, and they were not "
                                "found in %1. Name the columns like wt_2h_rep1 and mutant_2h_rep1, or add a sheet with "
                                "the columns “sample”, “time” and “condition”.")
                          .arg(inputs.find(Role::Samples)->name()));
    }
    data.dropFaintGenes();
    const Matrix logs = data.usableValues();
    const comparison::Options settings{options.test, options.largestQ, options.permutations, options.sampler()};
    std::vector<std::optional<Part>> finished(others);
    std::vector<std::optional<Problem>> problems(others);
    parallelFor(others, {}, [&](Index i) {
        try {
            finished[i].emplace(std::make_shared<const comparison::Comparison>(
                                    logs, comparison::againstControl(data.design, i + 1), settings, seed,
                                    progress.part(1 / static_cast<double>(others))),
                                data, i + 1, others > 1, progress.part(0));
        } catch (const comparison::Refusal& refusal) {
            problems[i] = data.explain(refusal, i + 1);
        }
    });
    for (Index i = 0; i < others; ++i) {
        if (finished[i]) {
            parts.push_back(std::move(*finished[i]));
        } else {
            omissions
                << Words::tr("%1 was left out. %2").arg(inQuotes(data.groups[i + 1].name), problems[i]->message());
        }
    }
    if (parts.empty()) {
        throw Problem(*problems.front());
    }
}

void Study::clusterSamples(std::uint64_t seed, Progress progress) {
    try {
        comparison::Clustered found{{data.usableValues(), data.design, progress.part(0.03)}};
        found.clustering =
            comparison::clusterPoints(found.profiles.points, options.sampler(), seed, progress.part(0.97));
        parts.emplace_back(std::make_shared<const comparison::Clustered>(std::move(found)), data);
    } catch (const comparison::Refusal& refusal) {
        throw data.explain(refusal, 0);
    }
}

void Study::linkParts() {
    std::vector<const comparison::Comparison*> comparisons;
    std::ranges::transform(parts, std::back_inserter(comparisons), &Part::compared);
    network.emplace(comparisons, std::ssize(genes()));
    networkOrder = clusteredOrder(1 - network->overlap.array());
}

void Study::listGenes() {
    constexpr std::size_t leastListed = 5;
    for (Part& part : parts) {
        for (Bunch& bunch : part.bunches) {
            if (bunch.genes.size() >= leastListed || bunch.kind == Bunch::Kind::Called) {
                bunch.list = std::ssize(lists.lists);
                lists.lists.push_back({bunch.name, pick(genes(), part.rowsOf(bunch.genes))});
            }
        }
    }
    lists.background =
        pick(genes(), indicesWhere(std::ssize(genes()), [&](Index row) {
                 return std::ranges::any_of(parts, [row](const Part& part) { return part.geneOfRow[row] >= 0; });
             }));
}

std::vector<std::string> Study::partNames() const {
    return compares() ? textsOf(parts, &Part::name).values : std::vector<std::string>();
}

const Part& Study::selectedPart(const Selection& selection) const {
    return parts[selectedAmong(partNames(), {selection.contrast}, 1, 0).front()];
}

} // namespace chronoscope::compare
