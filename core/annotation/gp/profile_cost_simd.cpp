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

void loadLanes(const Matrix& rows, Index first, const LaneArray& into) {
    const auto width = static_cast<Index>(hn::Lanes(Tag{}));
    for (Index i = 0; i < rows.cols(); ++i) {
        if (first + width <= rows.rows()) {
            into.set(i, hn::LoadU(Tag{}, &rows(first, i)));
        } else {
            into.set(i, hn::Set(Tag{}, rows(first, i)));
            std::copy_n(&rows(first, i), rows.rows() - first, into.at(i));
        }
    }
}

void solveInLanes(const SeparateCost::Systems& systems, const Vector& ratios, SeparateCost::Solutions& solutions) {
    constexpr Index safeFactors = 32; // This many pivots multiply without leaving a double's range.
    const Tag d;
    const auto width = static_cast<Index>(hn::Lanes(d));
    const Index genes = systems.vectors.rows();
    const Index n = systems.vectors.cols();
    const LaneArray matrix(lower(n, 0));
    const LaneArray vector(n);
    const LaneArray image(n);
    const LaneArray couplings(n);
    for (Index first = 0; first < genes; first += width) {
        loadLanes(systems.triangles, first, matrix);
        loadLanes(systems.vectors, first, vector);
        tridiagonalise(n, matrix, vector, image, couplings);
        const auto store = [&](Matrix& into, Index column) {
            std::copy_n(image.at(0), std::min(width, genes - first), &into(first, column));
        };
        for (Index r = 0; r < ratios.size(); ++r) {
            // Eliminating from the last row up leaves the quadratic as the top of a continued fraction.
            const auto ratio = hn::Set(d, ratios[r]);
            auto logDeterminant = hn::Zero(d);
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
            image.set(0, fraction);
            store(solutions.quadratic, r);
            image.set(0, logDeterminant);
            store(solutions.logDeterminant, r);
        }
    }
}

} // namespace chronoscope::annotation::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chronoscope::annotation {

HWY_EXPORT(solveInLanes);

SeparateCost::Solutions solveForRatios(const SeparateCost::Systems& systems, const Vector& ratios) {
    SeparateCost::Solutions solutions{Matrix(systems.vectors.rows(), ratios.size()),
                                      Matrix(systems.vectors.rows(), ratios.size())};
    HWY_DYNAMIC_DISPATCH(solveInLanes)(systems, ratios, solutions);
    return solutions;
}

} // namespace chronoscope::annotation
#endif
