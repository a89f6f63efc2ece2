#include "core/stats/harmonic.h"

#include <cmath>
#include <numbers>

namespace chronoscope {

double HarmonicFit::peakTime() const {
    return peakTimeOf(coefficients[1], coefficients[2], period);
}

double HarmonicFit::amplitudeError() const {
    const Eigen::Vector2d along = coefficients.tail<2>().normalized();
    return std::sqrt(residual / static_cast<double>(count - 3) * along.dot(unscaled.bottomRightCorner<2, 2>() * along));
}

HarmonicFit fitHarmonic(std::span<const double> times, const VectorView& values, double period) {
    HarmonicFit fit{.period = period};
    const double centre = mean(values);
    Eigen::Vector2d wave = Eigen::Vector2d::Zero();
    Eigen::Vector2d waveSum = Eigen::Vector2d::Zero();
    Eigen::Vector2d products = Eigen::Vector2d::Zero();
    Eigen::Matrix2d squares = Eigen::Matrix2d::Zero();
    double waveTime = missing;
    for (Index i = 0; i < values.size(); ++i) {
        const double y = values[i] - centre;
        if (std::isnan(y)) {
            continue;
        }
        if (times[i] != waveTime) {
            waveTime = times[i];
            const double angle = 2 * std::numbers::pi / period * waveTime;
            wave = {std::cos(angle), std::sin(angle)};
        }
        ++fit.count;
        fit.total += y * y;
        waveSum += wave;
        products += y * wave;
        squares += wave * wave.transpose();
    }
    const auto count = static_cast<double>(fit.count);
    const Eigen::Vector2d waveMean = waveSum / count;
    squares -= waveSum * waveMean.transpose();
    const Eigen::Matrix2d inverse = invertWaveSums(squares(0, 0), squares(0, 1), squares(1, 1), count);
    const Eigen::Vector2d slopes = inverse * products;
    const Eigen::Vector2d withMesor = -inverse * waveMean;
    fit.coefficients << centre - slopes.dot(waveMean), slopes;
    fit.unscaled << 1 / count - waveMean.dot(withMesor), withMesor.transpose(), withMesor, inverse;
    fit.residual = std::max(fit.total - slopes.dot(products), 1e-15 * fit.total);
    return fit;
}

double peakTimeOf(double a, double b, double period) {
    return withinCycle(period * std::atan2(b, a) / (2 * std::numbers::pi), period);
}

double withinCycle(double time, double period) {
    const double folded = time - period * std::floor(time / period);
    return folded < 0 || folded >= period * (1 - 1e-12) ? 0 : folded;
}

} // namespace chronoscope
