#include "core/annotation/gp/profile_cost.h"

#include <hwy/aligned_allocator.h>
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chronoscope::annotation::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<double, 8>;
using Lanes = hn::Vec<Tag>;

/// An array whose every element holds one number for each gene of a batch.
class LaneArray {
public:
    explicit LaneArray(Index size) : data_(hwy::AllocateAligned<double>(size * hn::Lanes(Tag{}))) {}
    [[nodiscard]] HWY_INLINE Lanes operator[](Index i) const { return hn::Load(Tag{}, at(i)); }
    HWY_INLINE void set(Index i, Lanes value) const { hn::Store(value, Tag{}, at(i)); }
    [[nodiscard]] HWY_INLINE double* at(Index i) const { return data_.get() + i * hn::Lanes(Tag{}); }

private:
    hwy::AlignedFreeUniquePtr<double[]> data_; // NOLINT(modernize-avoid-c-arrays): Highway's type.
};

HWY_INLINE Index lower(Index row, Index column) {
    return row * (row + 1) / 2 + column;
}

/// Householder reduction of the symmetric `matrix` that also turns `vector` into a multiple of the first axis. Leaves
/// the diagonal in `matrix`, and in `couplings` the vector's squared length followed by the squared subdiagonal.
void tridiagonalise(Index n, const LaneArray& matrix, const LaneArray& vector, const LaneArray& image,
                    const LaneArray& couplings) {
    const Tag d;
    for (Index k = 0; k < n; ++k) {
        auto squares = hn::Zero(d);
        for (Index i = k; i < n; ++i) {
            squares = hn::MulAdd(vector[i], vector[i], squares);
        }
        couplings.set(k, squares);
        const auto length = hn::CopySign(hn::Sqrt(squares), vector[k]);
        vector.set(k, hn::Add(vector[k], length));
        const auto halfSquares = hn::Mul(vector[k], length);
        const auto beta =
            hn::IfThenElseZero(hn::Gt(halfSquares, hn::Set(d, 1e-100)), hn::Div(hn::Set(d, 1), halfSquares));

        for (Index i = k; i < n; ++i) {
            const auto own = vector[i];
            auto sum = hn::Mul(matrix[lower(i, i)], own);
            for (Index j = k; j < i; ++j) {
                const auto element = matrix[lower(i, j)];
                sum = hn::MulAdd(element, vector[j], sum);
                image.set(j, hn::MulAdd(element, own, image[j]));
            }
            image.set(i, sum);
        }
        auto overlap = hn::Zero(d);
        for (Index i = k; i < n; ++i) {
            overlap = hn::MulAdd(image[i], vector[i], overlap);
        }
        overlap = hn::Mul(overlap, hn::Mul(beta, hn::Set(d, 0.5)));
        for (Index i = k; i < n; ++i) {
            const auto own = vector[i];
            const auto ownImage = hn::Mul(beta, hn::NegMulAdd(overlap, own, image[i]));
            image.set(i, ownImage);
            for (Index j = k; j <= i; ++j) {
                matrix.set(lower(i, j),
                           hn::NegMulAdd(own, image[j], hn::NegMulAdd(ownImage, vector[j], matrix[lower(i, j)])));
            }
        }
        for (Index i = k + 1; i < n; ++i) {
            vector.set(i, matrix[lower(i, k)]);
        }
    }
}

void separateCostInLanes(const ReplicateSummary& course, const Indices& genes, const Matrix& kernel,
                         const Vector& ratios, Matrix& cost) {
    constexpr Index safeFactors = 32; // This many pivots multiply without leaving a double's range.
    const Tag d;
    const auto width = static_cast<Index>(hn::Lanes(d));
    const Index n = kernel.rows();
    const LaneArray matrix(lower(n, 0));
    const LaneArray vector(n);
    const LaneArray roots(n);
    const LaneArray couplings(n);
    const LaneArray totals(3);
    const Vector logRatios = ratios.array().log();
    for (Index first = 0; first < cost.rows(); first += width) {
        for (Index lane = 0; lane < width; ++lane) {
            const Index gene = genes[std::min(first + lane, cost.rows() - 1)];
            for (Index i = 0; i < n; ++i) {
                roots.at(i)[lane] = course.rootCounts(gene, i);
                vector.at(i)[lane] = course.scaledMeans(gene, i);
            }
            totals.at(0)[lane] = course.withinSquares[gene];
            totals.at(1)[lane] = course.observations[gene];
        }
        for (Index i = 0; i < n; ++i) {
            for (Index j = 0; j <= i; ++j) {
                matrix.set(lower(i, j), hn::Mul(hn::Mul(roots[i], roots[j]), hn::Set(d, kernel(j, i))));
            }
        }
        tridiagonalise(n, matrix, vector, roots, couplings);

        for (Index r = 0; r < ratios.size(); ++r) {
            // Eliminating from the last row up leaves Q as the top of a continued fraction.
            const auto ratio = hn::Set(d, ratios[r]);
            auto logDeterminant =
                hn::Mul(hn::Sub(totals[1], hn::Set(d, static_cast<double>(n))), hn::Set(d, logRatios[r]));
            auto pivots = hn::Set(d, 1);
            auto fraction = hn::Zero(d);
            for (Index i = n - 1; i >= 0; --i) {
                const auto pivot = hn::Sub(hn::Add(matrix[lower(i, i)], ratio), fraction);
                fraction = hn::Div(couplings[i], pivot);
                pivots = hn::Mul(pivots, pivot);
                if (i % safeFactors == 0) {
                    logDeterminant = hn::Add(logDeterminant, hn::Log(d, pivots));
                    pivots = hn::Set(d, 1);
                }
            }
            const auto quadratic = hn::Add(fraction, hn::Div(totals[0], ratio));
            totals.set(2, hn::Mul(quadratic, hn::Exp(d, hn::Div(logDeterminant, totals[1]))));
            std::copy_n(totals.at(2), std::min(width, cost.rows() - first), &cost(first, r));
        }
    }
}

} // namespace chronoscope::annotation::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chronoscope::annotation {

HWY_EXPORT(separateCostInLanes);

Matrix separateCost(const ReplicateSummary& course, const Indices& genes, const Matrix& kernel, const Vector& ratios) {
    Matrix cost(std::ssize(genes), ratios.size());
    HWY_DYNAMIC_DISPATCH(separateCostInLanes)(course, genes, kernel, ratios, cost);
    return cost;
}

} // namespace chronoscope::annotation
#endif
