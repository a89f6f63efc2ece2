#include "core/annotation/gp/replicate_summary.h"

#include "core/stats/descriptive.h"

#include <algorithm>
#include <map>

namespace chronoscope::annotation {

ReplicateSummary::ReplicateSummary(const Matrix& values, std::span<const double> sampleTimes)
    : times(distinctValues(sampleTimes)), withinSquares(Vector::Zero(values.rows())), pattern(values.rows(), 0) {
    Matrix counts = Matrix::Zero(values.rows(), std::ssize(times));
    Matrix means = counts;
    for (Index sample = 0; sample < values.cols(); ++sample) {
        const Index time = std::ranges::lower_bound(times, sampleTimes[sample]) - times.begin();
        const auto column = values.col(sample).array();
        timeOfSample.push_back(time);
        counts.col(time).array() += (!column.isNaN()).cast<double>();
        means.col(time).array() += column.isNaN().select(0, column);
    }
    means.array() /= counts.array().max(1);
    for (Index sample = 0; sample < values.cols(); ++sample) {
        const auto column = values.col(sample).array();
        withinSquares.array() += column.isNaN().select(0, (column - means.col(timeOfSample[sample]).array()).square());
    }
    observations = counts * Vector::Ones(counts.cols());

    std::map<std::vector<double>, Index> incomplete;
    for (Index gene = 0; gene < values.rows(); ++gene) {
        if (observations[gene] < static_cast<double>(values.cols())) {
            pattern[gene] = incomplete.try_emplace(toStdVector(counts.row(gene)), incomplete.size() + 1).first->second;
        }
    }
    counts = counts.cwiseSqrt();
    means.array() *= counts.array();
    rootCounts = std::move(counts);
    scaledMeans = std::move(means);
    totalSquares = withinSquares;
    for (const auto column : scaledMeans.colwise()) {
        totalSquares += column.cwiseAbs2();
    }
}

Matrix ReplicateSummary::weighted(const Matrix& kernel, Index gene) const {
    const Vector roots = rootCounts.row(gene);
    return roots.asDiagonal() * kernel * roots.asDiagonal();
}

ReplicateSummary::Groups ReplicateSummary::byPattern(const Indices& members, Index minShared) const {
    std::map<Index, Indices> ofPattern;
    for (const Index gene : members) {
        ofPattern[pattern[gene]].push_back(gene);
    }
    Groups groups;
    for (auto& [key, group] : ofPattern) {
        if (std::ssize(group) >= minShared) {
            groups.shared.push_back(std::move(group));
        } else {
            groups.alone.append_range(group);
        }
    }
    return groups;
}

} // namespace chronoscope::annotation
