#include "core/segmentation/course.h"

#include "core/segmentation/refusal.h"
#include "core/stats/descriptive.h"
#include "core/stats/scale.h"

#include <cmath>

namespace chronoscope::segmentation {
namespace {

/// On an array a rare zero is a failed spot. Among counts zeros are common and mean "off", so 1 is added, which also
/// quietens genes of a few reads.
Matrix logarithmsOf(const Dataset& data, const Indices& rows, const Indices& samples) {
    constexpr double commonZeros = 0.005;
    const Matrix all = pickColumns(data.table.values, samples);
    Matrix amounts = Normaliser(all, data.scale).amounts(rows);
    amounts = all(rows, Eigen::indexing::all).array().isFinite().select(amounts, missing);
    if (data.scale == Scale::Log) {
        return amounts;
    }
    const bool zerosMeanOff = data.scale == Scale::Counts || static_cast<double>((all.array() <= 0).count()) >
                                                                 commonZeros * static_cast<double>(all.size());
    return amounts.unaryExpr([added = zerosMeanOff ? 1.0 : 0.0](double amount) {
        return amount + added > 0 ? std::log2(amount + added) : missing;
    });
}

/// Fills the gaps linearly, holding the end values.
void interpolate(const std::vector<double>& times, Eigen::Ref<Eigen::RowVectorXd, 0, Eigen::InnerStride<>> values) {
    Index known = -1;
    for (Index point = 0; point < values.size(); ++point) {
        if (std::isnan(values[point])) {
            continue;
        }
        for (Index gap = known + 1; gap < point; ++gap) {
            values[gap] = known < 0 ? values[point]
                                    : std::lerp(values[known], values[point],
                                                (times[gap] - times[known]) / (times[point] - times[known]));
        }
        known = point;
    }
    values.tail(values.size() - known - 1).setConstant(values[known]);
}

/// A single wild value would otherwise win a cluster of its own, and a cut beside it.
void reinInWildValues(Matrix& centred) {
    constexpr double furthest = 15; // Root mean squares. Real courses stay within about 12.
    for (int round = 0; round < 10; ++round) {
        const double limit = furthest * std::sqrt(centred.array().square().mean());
        const Indices wild = indicesWhere(centred.rows(), [&, peaks = Vector(centred.cwiseAbs().rowwise().maxCoeff())](
                                                              Index gene) { return peaks[gene] > 1.01 * limit; });
        if (wild.empty()) {
            return;
        }
        for (const Index gene : wild) {
            centred.row(gene) *= limit / centred.row(gene).cwiseAbs().maxCoeff();
        }
    }
}

} // namespace

double standardise(FloatMatrix& values) {
    values.rowwise() -= values.cast<double>().colwise().mean().cast<float>().eval();
    const double size = std::sqrt(values.cast<double>().array().square().mean());
    values /= size > 0 ? static_cast<float>(size) : 1;
    return size;
}

Course prepareCourse(const Dataset& data, const Indices& rows, const Indices& samples) {
    constexpr double mostMissing = 0.2;
    constexpr double leastChange = 1e-6;
    const std::vector<double> sampleTimes = pick(data.sheet.times(), samples);
    const std::vector<double> times = distinctValues(sampleTimes);
    if (std::ssize(times) > maxPoints) {
        throw Refusal(Refusal::Cause::TooManyPoints, std::ssize(times));
    }
    const Matrix logs = logarithmsOf(data, rows, samples);
    Matrix means(logs.rows(), std::ssize(times));
    for (Index point = 0; point < means.cols(); ++point) {
        const Indices replicates = indicesWhere(logs.cols(), [&](Index i) { return sampleTimes[i] == times[point]; });
        means.col(point) = rowMoments(pickColumns(logs, replicates)).mean;
    }
    // A time whose arrays all failed is no point of the course.
    const Indices points = indicesWhere(means.cols(), [&](Index i) { return !means.col(i).array().isNaN().all(); });
    means = pickColumns(means, points);

    const RowMoments moments = rowMoments(means);
    const Indices kept = indicesWhere(means.rows(), [&](Index gene) {
        return moments.count[gene] >= (1 - mostMissing) * static_cast<double>(means.cols()) - 1e-9 &&
               moments.variance[gene] > leastChange * leastChange;
    });
    if (std::ssize(kept) < minGenes) {
        throw points.size() == 1 ? Refusal(Refusal::Cause::TooFewPoints, 1)
                                 : Refusal(Refusal::Cause::TooFewGenes, std::ssize(kept));
    }
    Course course{pick(times, points), pick(rows, kept)};
    means = pickRows(means, kept);
    for (Index gene = 0; gene < means.rows(); ++gene) {
        if (moments.count[kept[gene]] < static_cast<double>(means.cols())) {
            interpolate(course.times, means.row(gene));
        }
    }
    means.colwise() -= means.rowwise().mean().eval();
    means.rowwise() -= means.colwise().mean().eval();
    reinInWildValues(means);
    course.values = means.cast<float>();
    course.unit = standardise(course.values);
    if (!(course.unit > leastChange)) {
        throw Refusal(Refusal::Cause::TooFewGenes, 0);
    }
    return course;
}

} // namespace chronoscope::segmentation
