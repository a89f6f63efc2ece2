#include "core/analyses/inspect/first_look.h"

#include "core/analyses/diagrams.h"
#include "core/data/gene_matching.h"
#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"
#include "core/stats/ordering.h"

namespace chronoscope::inspect {
namespace {

/// The whiskers, hinges and median.
Eigen::RowVectorXd boxOf(const VectorView& logs) {
    const Eigen::Vector<double, 5> shares{0.05, 0.25, 0.5, 0.75, 0.95};
    return shares.unaryExpr([&](double share) { return quantile(logs, share); });
}

Indices replicateGroups(const SampleSheet& sheet) {
    std::map<std::tuple<std::string, std::string, double>, Index> numbers;
    Indices groups;
    for (const SampleRecord& record : sheet.records) {
        const bool described = !record.condition.empty() || !record.phase.empty() || !std::isnan(record.time);
        const std::tuple key(record.condition, record.phase, std::isnan(record.time) ? -1e300 : record.time);
        groups.push_back(described ? numbers.emplace(key, numbers.size()).first->second : -1);
    }
    return groups;
}

void findListedGenes(FirstLook& look) {
    const auto* lists = look.inputs.get<GeneLists>(Role::GeneLists);
    std::vector<std::string> names;
    for (const GeneList& list : lists != nullptr ? lists->lists : std::vector<GeneList>()) {
        names.append_range(list.genes);
    }
    if (names.empty()) {
        return;
    }
    std::ranges::sort(names);
    names.erase(std::ranges::unique(names).begin(), names.end());
    const auto byName = matchGenes(names, look.data.table.genes);
    const auto bySymbol = matchGenes(names, look.shortGeneNames);
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (const auto row = byName[i] ? byName[i] : bySymbol[i]) {
            look.listedGenes.push_back(*row);
        } else {
            look.unknownGenes.push_back(names[i]);
        }
    }
}

Indices designOrder(const FirstLook& look) {
    const auto& records = look.data.sheet.records;
    const std::vector<double> times = look.data.sheet.times();
    constexpr Index mostToCluster = 2000;
    if (look.factor.levels.empty() && asVector(times).array().isNaN().all() && look.sampleCount() <= mostToCluster) {
        return clusteredOrder(1 - look.correlations.array());
    }
    Indices order = ascendingOrder(asVector(times));
    std::ranges::stable_sort(order, {}, [&](Index sample) { return records[sample].condition; });
    if (look.factor.name != "time" && !look.factor.levels.empty()) {
        std::ranges::stable_sort(
            order, {}, [&](Index sample) { return std::ranges::find(look.factor.levels, look.factor.labels[sample]); });
    }
    return order;
}

} // namespace

FirstLook::FirstLook(Inputs given, const Options& options, Progress progress)
    : inputs(std::move(given)), data(inputs.dataset(Role::Samples)), normaliser(data),
      shortGeneNames(shortNames(data.table.genes, inputs.geneNames(Role::Samples))), totals(sampleCount()),
      before(sampleCount(), 5), after(sampleCount(), 5), geneMeans(data.table.values.rows()),
      geneSpreads(geneMeans.size()) {
    const Matrix& values = data.table.values;
    const QStringList names = factorNames(inputs);
    if (!options.by.isEmpty() || !names.isEmpty()) {
        factor = findFactor(inputs, options.by.isEmpty() ? names.front() : options.by, "by");
    }
    parallelBlocks(values.rows(), 512, progress.part(0.5), [&](Index first, Index count) {
        Indices rows = allIndices(count);
        std::ranges::for_each(rows, [&](Index& row) { row += first; });
        const RowMoments moments = rowMoments(normaliser.logarithms(rows));
        geneMeans.segment(first, count) = moments.mean;
        geneSpreads.segment(first, count) = moments.variance.cwiseSqrt();
    });

    // Faint genes vary by chance alone, so the upper half of the amounts stands for the table.
    constexpr Index enoughGenes = 4000;
    const double faint = data.scale == Scale::Log || values.rows() < 200 ? -1e300 : median(geneMeans);
    const Indices expressed = indicesWhere(values.rows(), [&](Index gene) { return geneMeans[gene] >= faint; });
    const Indices spread = pick(expressed, indicesWhere(std::ssize(expressed), [&](Index i) {
                                    return i % (std::ssize(expressed) / enoughGenes + 1) == 0;
                                }));
    variableGenes = pick(expressed, ascendingOrder(-geneSpreads(expressed)));
    const Matrix logs = normaliser.logarithms(spread);
    parallelFor(sampleCount(), progress.part(0.2), [&](Index sample) {
        totals[sample] = values.col(sample).array().isNaN().select(0, values.col(sample)).sum();
        after.row(sample) = boxOf(logs.col(sample));
        if (data.scale == Scale::Counts) {
            before.row(sample) = boxOf((values.col(sample)(spread).array() + 0.5).log2().matrix());
        }
    });
    pca = principalComponents(logs, 2);
    correlations = sampleCorrelations(logs);
    checks = checkSamples(correlations, replicateGroups(data.sheet));
    sampleOrder = designOrder(*this);
    progress.advance(0.2);

    findListedGenes(*this);
    constexpr std::size_t mostListed = 2000;
    heatMapGenes = listedGenes.empty() ? variableGenes : listedGenes;
    heatMapGenes.resize(std::min(heatMapGenes.size(),
                                 listedGenes.empty() ? static_cast<std::size_t>(options.heatMapGenes) : mostListed));
    heatMapGenes = pick(heatMapGenes, clusteredOrder(columnDistances(standardised(heatMapGenes).transpose())));
    progress.advance(0.1);
}

figure::Colour FirstLook::colourOf(Index sample) const {
    return factor.labels.empty() ? figure::muted : factor.colourOf(factor.labels[sample]);
}

Matrix FirstLook::standardised(const Indices& genes) const {
    return geneSpreads(genes).cwiseMax(1e-9).cwiseInverse().asDiagonal() *
           (normaliser.logarithms(genes).colwise() - Vector(geneMeans(genes)));
}

} // namespace chronoscope::inspect
