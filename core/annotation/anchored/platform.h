#pragma once

#include "core/annotation/anchored/gene_block.h"
#include "core/annotation/anchored/reference_model.h"

namespace chronoscope::annotation {

/// How a batch's platform renders the reference. Sample j, taken at time t, is modelled as
///
///     x_gj = a_j + c m_g + b f_g(t) + d₁ lowHinge_g(t) + d₂ highHinge_g(t) + o_g + e_gj
///
/// with its own depth a_j, a probe or strain offset o_g ~ N(0, τ²), and Student-t noise e of squared scale
/// noiseGain · W_g(t) + noiseFloor.
struct Platform {
    float levelSlope = 0;                               ///< c
    Eigen::Vector3f response = Eigen::Vector3f::Zero(); ///< b, d₁, d₂
    float gain = 1;                                     ///< How large changes over time appear, over the reference's.
    float noiseGain = 1;
    float noiseFloor = 0;
    float offsetVariance = 0; ///< τ²

    /// The part of the expected value that depends on time, at one grid point.
    [[nodiscard]] std::array<Term, 3> responseAt(const ReferenceModel& model, Index point) const {
        return {{{model.curves.mean.col(point).data(), response[0]},
                 {model.lowHinge.col(point).data(), response[1]},
                 {model.highHinge.col(point).data(), response[2]}}};
    }
};

/// A batch held against the reference at its current times. Matrices are genes x samples, and zero where a value is
/// absent.
class BatchFit {
public:
    enum class Offsets { Ignored, Estimated };

    BatchFit(const ReferenceModel& model, const Batch& batch);

    /// Estimates the platform again for these times, with the weights of the estimate before.
    void update(const std::vector<double>& times, Offsets offsets, Progress progress);

    [[nodiscard]] const Platform& platform() const { return platform_; }
    [[nodiscard]] const FloatMatrix& residuals() const { return residuals_; }

    /// One sample, less all that does not depend on time. Its gene offsets come from the other samples alone.
    struct Adjusted {
        FloatVector values;
        FloatVector present;
        FloatVector residuals;
        FloatVector floor; ///< The noise floor plus the offsets' own variance.
    };
    [[nodiscard]] Adjusted adjusted(Index sample) const;

private:
    void regress(const std::vector<double>& times, Index stride, Progress progress);
    void takeResiduals(const std::vector<double>& times, Progress progress);
    void separateOffsets();
    void chooseNoise(Offsets offsets, Progress progress);

    /// What is a sample's own in its residuals.
    [[nodiscard]] FloatVector deviations(Index sample, Offsets offsets) const;

    const ReferenceModel& model_;
    const Batch& batch_;
    FloatVector level_;
    Platform platform_;
    FloatVector depths_;
    FloatMatrix weights_;
    FloatMatrix residuals_;
    FloatMatrix variances_;                     ///< W at each sample's time.
    Eigen::ArrayXf centre_, inflation_;         ///< Each gene's mean residual, and what makes up for removing it.
    FloatVector weightTotals_, residualTotals_; ///< Σ_j u and Σ_j u r
};

} // namespace chronoscope::annotation
