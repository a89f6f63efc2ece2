#include "core/rhythm/fft_nlls/wave_model.h"

#include "core/rhythm/lanes.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <cmath>

namespace chronoscope::rhythm {

WaveModel::WaveModel(Vector times, Vector values, Range rates)
    : times_(std::move(times)), values_(std::move(values)), rates_(rates), parameters_(2), jacobian_(times_.size(), 2) {
    const Vector centred = times_.array() - times_.mean();
    const double slope = centred.dot(values_) / centred.squaredNorm();
    parameters_ << values_.mean() - slope * times_.mean(), slope;
    jacobian_ << Vector::Ones(times_.size()), times_;
    evaluate(parameters_);
}

double WaveModel::evaluate(const Vector& parameters) {
    residuals_ = values_.array() - parameters[0] - parameters[1] * times_.array();
    for (Index i = 2; i < parameters.size(); i += 3) {
        auto cosines = jacobian_.col(i);
        auto sines = jacobian_.col(i + 1);
        cosinesAndSines(std::span(times_.data(), times_.size()), parameters[i + 2], cosines.data(), sines.data());
        jacobian_.col(i + 2) = times_.cwiseProduct(parameters[i + 1] * cosines - parameters[i] * sines);
        residuals_ -= parameters[i] * cosines + parameters[i + 1] * sines;
    }
    return residuals_.squaredNorm();
}

void WaveModel::addWave(double rate) {
    parameters_.conservativeResize(parameters_.size() + 3);
    parameters_.tail<3>() << 0, 0, std::clamp(rate, rates_.min, rates_.max);
    jacobian_.conservativeResize(Eigen::NoChange, parameters_.size());
    refine();
}

void WaveModel::refine() {
    constexpr int mostTrials = 40;
    // A step that gains less than this share of the sum of squares moves no parameter by 3% of its standard error.
    const double settled = 1e-3 / static_cast<double>(degrees());
    double cost = evaluate(parameters_);
    double damping = 1e-4;
    Matrix curvature;
    Matrix damped;
    Vector slope;
    Vector trial;
    bool moved = true;
    for (int attempt = 0; attempt < mostTrials; ++attempt) {
        if (moved) {
            curvature.noalias() = jacobian_.transpose().lazyProduct(jacobian_);
            slope.noalias() = jacobian_.transpose().lazyProduct(residuals_);
        }
        damped = curvature;
        // The constant holds the rate of a new wave still while it has no amplitude.
        damped.diagonal().array() += damping * curvature.diagonal().array() + 1e-12;
        trial = Eigen::LLT<Eigen::Ref<Matrix>>(damped).solve(slope);
        trial += parameters_;
        for (Index i = 4; i < trial.size(); i += 3) {
            trial[i] = std::clamp(trial[i], rates_.min, rates_.max);
        }
        const double gain = cost - evaluate(trial);
        moved = gain > 0;
        damping *= moved ? 0.2 : 20;
        if (moved) {
            parameters_.swap(trial);
            cost -= gain;
        }
        if (attempt > 0 && std::abs(gain) <= settled * cost) {
            break;
        }
    }
    if (!moved) {
        evaluate(parameters_);
    }
}

WaveModel::Wave WaveModel::wave(Index i) const {
    const Index first = 2 + 3 * i;
    Vector along = Vector::Zero(parameters_.size());
    along.segment<2>(first) = parameters_.segment<2>(first).normalized();
    Matrix curvature = jacobian_.transpose().lazyProduct(jacobian_);
    curvature.diagonal().array() += 1e-12;
    const Eigen::LLT<Eigen::Ref<Matrix>> factor(curvature);
    const Vector solved = factor.solve(along);
    const double variance = std::max(residuals_.squaredNorm(), 1e-20) / static_cast<double>(degrees());
    return {parameters_[first], parameters_[first + 1], parameters_[first + 2],
            factor.info() == Eigen::Success ? std::sqrt(variance * along.dot(solved)) : missing};
}

} // namespace chronoscope::rhythm
