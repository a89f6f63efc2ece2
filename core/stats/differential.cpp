#include "core/stats/differential.h"

#include "core/stats/counts.h"
#include "core/stats/descriptive.h"
#include "core/stats/scale.h"

namespace chronoscope {
namespace {

Indices genesReaching(const Matrix& values, const Vector& thresholds, Index samples) {
    Eigen::ArrayXi reached = Eigen::ArrayXi::Zero(values.rows());
    for (Index sample = 0; sample < values.cols(); ++sample) {
        reached += (values.col(sample).array() >= thresholds[sample]).cast<int>();
    }
    return indicesWhere(values.rows(), [&](Index gene) { return reached[gene] >= samples; });
}

std::pair<Indices, GroupFit> fitCounts(const Matrix& counts, const TwoGroups& design) {
    constexpr double leastReads = 10;
    const Vector totals = (counts.array() > 0).select(counts, 0).colwise().sum();
    const Index second = std::ranges::count(design.members, true, &TwoGroups::Member::second);
    const Indices genes = genesReaching(counts, (leastReads * totals / median(totals)).cwiseMax(1),
                                        std::min(second, counts.cols() - second));
    const Matrix kept = pickRows(counts, genes);
    const Vector sizes = effectiveLibrarySizes(kept);
    const Matrix logs = logCountsPerMillion(kept, sizes);
    return {genes, fitTwoGroups(logs, design, voomWeights(logs, sizes, design))};
}

std::pair<Indices, GroupFit> fitOnItsScale(const Matrix& values, Scale scale, const TwoGroups& design) {
    if (scale == Scale::Log) {
        return {allIndices(values.rows()), fitTwoGroups(values, design)};
    }
    const Matrix own = pickColumns(values, design.columns());
    if (scale == Scale::Counts) {
        return fitCounts(own, design.compacted());
    }
    const Normaliser normaliser(own, scale);
    const Indices genes = genesReaching(normaliser.amounts(allIndices(own.rows())), Vector::Ones(own.cols()), 1);
    return {genes, fitTwoGroups(normaliser.logarithms(genes), design.compacted())};
}

} // namespace

Indices Differences::called(double falseDiscoveryRate, double leastLogFoldChange) const {
    return indicesWhere(logFoldChange.size(), [&](Index gene) {
        return tests.q[gene] < falseDiscoveryRate && std::abs(logFoldChange[gene]) >= leastLogFoldChange;
    });
}

Differences testDifferences(const Matrix& values, Scale scale, const TwoGroups& design) {
    const auto fitted = fitOnItsScale(values, scale, design);
    const GroupFit& fit = fitted.second;
    const TTests tests = moderatedTests(fit);
    const auto forAllGenes = [&](const Vector& ofTested) {
        Vector all = Vector::Constant(values.rows(), missing);
        all(fitted.first) = ofTested;
        return all;
    };
    return {forAllGenes(fit.difference),
            forAllGenes(fit.mean),
            {forAllGenes(tests.t), forAllGenes(tests.p), forAllGenes(tests.q)}};
}

} // namespace chronoscope
