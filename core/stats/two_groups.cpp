#include "core/stats/two_groups.h"

#include "core/numeric/parallel.h"

#include <set>

namespace chronoscope {
namespace {

Index batchCount(const TwoGroups& design) {
    return design.members.empty() ? 0 : 1 + std::ranges::max(design.members, {}, &TwoGroups::Member::batch).batch;
}

void fitBlock(const Matrix& values, const TwoGroups& design, const Matrix& weights, Index first, Index size,
              GroupFit& fit) {
    using Eigen::ArrayXd;
    using Eigen::ArrayXXd;
    const auto eachValue = [&](auto use) {
        for (const TwoGroups::Member& member : design.members) {
            const double* column = &values(first, member.column);
            const double* weight = weights.size() > 0 ? &weights(first, member.column) : nullptr;
            for (Index gene = 0; gene < size; ++gene) {
                if (!std::isnan(column[gene])) {
                    use(member, gene, column[gene], weight != nullptr ? weight[gene] : 1);
                }
            }
        }
    };

    const ArrayXXd zero = ArrayXXd::Zero(size, fit.batchLevels.cols());
    std::array totalWeight{zero, zero};
    std::array total{zero, zero};
    ArrayXd count = ArrayXd::Zero(size);
    ArrayXd plainTotal = count;
    eachValue([&](const TwoGroups::Member& member, Index gene, double value, double weight) {
        totalWeight[member.second ? 1 : 0](gene, member.batch) += weight;
        total[member.second ? 1 : 0](gene, member.batch) += weight * value;
        count[gene] += 1;
        plainTotal[gene] += value;
    });
    const ArrayXXd inBatch = totalWeight[0] + totalWeight[1];
    const ArrayXXd inverse = (inBatch > 0).select(inBatch.inverse(), 0);
    const ArrayXd information = (totalWeight[0] * totalWeight[1] * inverse).rowwise().sum();
    const ArrayXd score = ((totalWeight[0] * total[1] - totalWeight[1] * total[0]) * inverse).rowwise().sum();
    const ArrayXd difference = (information > 0).select(score / information, 0);
    const ArrayXXd levels = (total[0] + total[1] - totalWeight[1].colwise() * difference) * inverse;

    ArrayXd squares = ArrayXd::Zero(size);
    eachValue([&](const TwoGroups::Member& member, Index gene, double value, double weight) {
        const double residual = value - levels(gene, member.batch) - (member.second ? difference[gene] : 0);
        squares[gene] += weight * residual * residual;
    });
    const ArrayXd degrees = count - (inBatch > 0).cast<double>().rowwise().sum() - (information > 0).cast<double>();
    fit.difference.segment(first, size) = (information > 0).select(difference, missing);
    fit.unscaledVariance.segment(first, size) = (information > 0).select(information.inverse(), missing);
    fit.residualVariance.segment(first, size) = (degrees > 0).select(squares / degrees, missing);
    fit.degrees.segment(first, size) = degrees;
    fit.mean.segment(first, size) = plainTotal / count;
    fit.batchLevels.middleRows(first, size) = levels;
}

} // namespace

Indices TwoGroups::columns() const {
    Indices all;
    std::ranges::transform(members, std::back_inserter(all), &Member::column);
    return all;
}

TwoGroups TwoGroups::compacted() const {
    TwoGroups compact = *this;
    for (Index i = 0; i < std::ssize(members); ++i) {
        compact.members[i].column = i;
    }
    return compact;
}

bool TwoGroups::isSeparable() const {
    std::set<std::pair<Index, bool>> cells;
    for (const Member& member : members) {
        cells.emplace(member.batch, member.second);
    }
    return std::ranges::any_of(cells, [&](const auto& cell) { return cells.contains({cell.first, !cell.second}); });
}

Index TwoGroups::degrees() const {
    std::set<Index> batches;
    std::ranges::transform(members, std::inserter(batches, batches.end()), &Member::batch);
    return std::ssize(members) - std::ssize(batches) - 1;
}

GroupFit fitTwoGroups(const Matrix& values, const TwoGroups& design, const Matrix& weights) {
    const Vector perGene = Vector::Zero(values.rows());
    GroupFit fit{perGene, perGene, perGene, perGene, perGene, Matrix(values.rows(), batchCount(design))};
    parallelBlocks(values.rows(), 256, {},
                   [&](Index first, Index size) { fitBlock(values, design, weights, first, size, fit); });
    return fit;
}

} // namespace chronoscope
