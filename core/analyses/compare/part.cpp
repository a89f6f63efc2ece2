#include "core/analyses/compare/part.h"

#include "core/analyses/in_english.h"
#include "core/analyses/wording.h"
#include "core/data/index_sets.h"
#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"

namespace chronoscope::compare {
namespace {

void describeBunch(const Part& part, Bunch& bunch) {
    bunch.spread.resize(std::ssize(part.profiles().basis.times), std::ssize(part.conditions));
    bunch.mean = bunch.spread;
    for (Index condition = 0; condition < bunch.mean.cols(); ++condition) {
        const Matrix curves = part.profiles().centredCurves(bunch.genes, condition);
        bunch.mean.col(condition) = curves.rowwise().mean();
        bunch.spread.col(condition) =
            (curves.colwise() - bunch.mean.col(condition)).cwiseAbs2().rowwise().mean().cwiseSqrt();
    }
    if (part.compared != nullptr) {
        bunch.called = std::ssize(intersection(bunch.genes, part.compared->called));
        bunch.distance = mean(part.compared->distance(bunch.genes));
    }
}

QString titleOf(const Bunch& bunch) {
    if (bunch.kind == Bunch::Kind::Called) {
        return bunch.number == 0 ? Words::tr("Higher genes") : Words::tr("Lower genes");
    }
    return bunch.kind == Bunch::Kind::Group ? Words::tr("Group %1").arg(toQString(groupLetter(bunch.number)))
                                            : Words::tr("Cluster %1").arg(bunch.number + 1);
}

} // namespace

Part::Part(std::shared_ptr<const comparison::Comparison> finished, const Samples& data, Index condition, bool prefixed,
           Progress progress)
    : compared(finished.get()), name(data.groups[condition].name), conditions{0, condition} {
    found = std::move(finished);
    indexRows(data.values.rows());
    Vector lessDistance = Vector::Constant(data.values.rows(), missing);
    lessDistance(profiles().rows) = -compared->distance;
    Vector q = lessDistance;
    q(profiles().rows) = compared->q;
    ranked = ascendingOrder(q); // For the genes of one cluster, whose distances may be equal.
    ranked = pick(ranked, ascendingOrder(lessDistance(ranked)));
    std::ranges::stable_partition(ranked, [&](Index row) { return isCalled(geneOfRow[row]); });

    apart.assign(profiles().genes(), {missing, missing});
    parallelBlocks(std::ssize(compared->called), 256, progress, [&](Index first, Index size) {
        for (const Index gene : std::span(compared->called).subspan(first, size)) {
            const Indices at = comparison::timesApart(compared->differenceOf(gene, compared->refit(data.values, gene)));
            if (!at.empty()) {
                apart[gene] = {profiles().basis.times[at.front()], profiles().basis.times[at.back()]};
            }
        }
    });
    for (const bool higher : {true, false}) {
        Indices genes = compared->called;
        std::erase_if(genes, [&](Index gene) { return (compared->change[gene] > 0) != higher; });
        if (!genes.empty()) {
            bunches.push_back({Bunch::Kind::Called, higher ? 0 : 1, std::move(genes)});
        }
    }
    addBunches(prefixed ? name + ": " : std::string());
}

Part::Part(std::shared_ptr<const comparison::Clustered> finished, const Samples& data)
    : found(std::move(finished)), conditions(allIndices(std::ssize(data.groups))),
      ranked(allIndices(data.values.rows())) {
    indexRows(data.values.rows());
    addBunches({});
}

void Part::indexRows(Index rows) {
    geneOfRow.assign(rows, -1);
    for (Index gene = 0; gene < profiles().genes(); ++gene) {
        geneOfRow[profiles().rows[gene]] = gene;
    }
}

void Part::addBunches(const std::string& prefix) {
    if (Index number = 0; clustering().isGrouped) {
        for (Indices& genes : comparison::membersOf(clustering().groups)) {
            bunches.push_back({Bunch::Kind::Group, number++, std::move(genes)});
        }
    }
    Index number = 0;
    for (Indices& genes : comparison::membersOf(clustering().clusters)) {
        bunches.push_back({Bunch::Kind::Cluster, number++, std::move(genes)});
    }
    parallelFor(std::ssize(bunches), {}, [&](Index i) {
        bunches[i].title = utf8(titleOf(bunches[i]));
        bunches[i].name = prefix + utf8(inEnglish([&] { return titleOf(bunches[i]); }));
        describeBunch(*this, bunches[i]);
    });
    std::ranges::stable_sort(bunches.end() - number, bunches.end(), std::greater(), [](const Bunch& cluster) {
        return cluster.called > 1 ? static_cast<double>(cluster.called) * cluster.distance : 0;
    });
}

bool Part::isCalled(Index gene) const {
    return compared != nullptr && std::ranges::binary_search(compared->called, gene);
}

std::vector<const Bunch*> Part::ofKind(Bunch::Kind kind) const {
    std::vector<const Bunch*> some;
    for (const Bunch& bunch : bunches) {
        if (bunch.kind == kind) {
            some.push_back(&bunch);
        }
    }
    return some;
}

const Bunch& Part::clusterOf(Index gene) const {
    return *std::ranges::find_if(bunches, [&](const Bunch& bunch) {
        return bunch.kind == Bunch::Kind::Cluster && bunch.number == clustering().clusters[gene];
    });
}

std::vector<const Bunch*> Part::selected(const Selection& selection) const {
    std::vector<const Bunch*> some;
    for (const std::string& item : selection.items) {
        if (const auto bunch = std::ranges::find(bunches, item, &Bunch::name); bunch != bunches.end()) {
            some.push_back(&*bunch);
        }
    }
    return some;
}

std::string groupLetter(Index group) {
    return {static_cast<char>('A' + group)};
}

} // namespace chronoscope::compare
