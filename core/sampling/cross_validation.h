#pragma once

#include "core/sampling/gaps.h"

/// Singh et al.'s choice of smoothness and of the next time, as we reconstruct it.
namespace chronoscope::sampling {

/// Least-squares splines of every size from 4 to one under the number of times.
class Smoothers {
public:
    explicit Smoothers(const Course& course);

    /// The number of control points by generalised cross-validation. A cost under 1 allows more.
    [[nodiscard]] Index byGcv(double cost = 1) const;

    /// The same by leaving out each inner time in turn.
    [[nodiscard]] Index byLeavingOut() const;

    /// Half the width of the 95% interval at each time, by local cross-validation.
    [[nodiscard]] Vector halfWidths(double cost) const;

    /// Its total is the confidence area.
    [[nodiscard]] Gaps gaps(double cost) const;

private:
    struct Smoother {
        Index controls = 0;
        Matrix hat;
        Vector residuals; ///< Mean squares over the genes.
    };

    std::vector<double> times_;
    std::vector<Smoother> smoothers_;
};

/// Falls while new times leave the number of control points as it was. `order` lists the columns as they were measured.
[[nodiscard]] double adaptiveCost(const Course& course, const Indices& order);

} // namespace chronoscope::sampling
