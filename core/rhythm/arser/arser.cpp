// ARSER (Yang and Su 2010): autoregressive spectra propose periods, and harmonic regression chooses among them.

#include "core/numeric/linear_algebra.h"
#include "core/rhythm/arser/autoregression.h"
#include "core/rhythm/search.h"
#include "core/rhythm/tails.h"

#include <Eigen/Cholesky>

#include <cmath>

namespace chronoscope::rhythm {
namespace {

constexpr double spectrumLength = 998; // The published spectrum has 500 frequencies, from 0 to half of this.

/// The quartic Savitzky-Golay filter of 11 points, with the ends reflected through their last value. Centred.
SeriesBatch smoothed(const SeriesBatch& series) {
    constexpr std::array weights{143.0, 120.0, 60.0, -10.0, -45.0, 18.0};
    constexpr Index reach = std::ssize(weights) - 1;
    const Index n = series.cols();
    SeriesBatch padded(seriesAtOnce, n + 2 * reach);
    padded.middleCols(reach, n) = series;
    for (Index k = 1; k <= reach; ++k) {
        padded.col(reach - k) = 2 * series.col(0) - series.col(k);
        padded.col(reach + n - 1 + k) = 2 * series.col(n - 1) - series.col(n - 1 - k);
    }
    SeriesBatch smooth = weights[0] / 429 * series;
    for (Index k = 1; k <= reach; ++k) {
        smooth += weights[k] / 429 * (padded.middleCols(reach - k, n) + padded.middleCols(reach + k, n));
    }
    return smooth.colwise() - SeriesLanes(smooth.rowwise().mean());
}

class Arser final : public Search {
public:
    Arser(const Timeline& timeline, double step, const Settings& settings);

    [[nodiscard]] std::vector<Rhythm> examine(const Matrix& rows, Detail detail) const override;

private:
    struct Estimator {
        SeriesBatch (*estimate)(const SeriesBatch&, Index);
        Index order;
    };

    /// The regression on a set of periods, told by the one with the largest amplitude.
    struct Model {
        double criterion = std::numeric_limits<double>::infinity();
        double unexplained = 1;
        Index waves = 1;
        Index leading = 0;
        Eigen::Vector2d coefficients = Eigen::Vector2d::Zero();
    };

    using PeakSets = std::array<Indices, seriesAtOnce>;

    void findPeaks(const SeriesBatch& coefficients, PeakSets& peaks) const;
    [[nodiscard]] Model regress(const VectorView& detrended, double total, const Indices& periods) const;
    [[nodiscard]] std::array<Model, seriesAtOnce> bestModels(const SeriesBatch& detrended) const;
    [[nodiscard]] Index assumed() const { return std::ssize(periods_) - 1; }

    Vector centredTimes_;
    std::vector<Estimator> estimators_;
    std::vector<double> periods_;     ///< Those of the spectrum within the range, then the one to assume if none peaks.
    Eigen::ArrayXXd cosines_, sines_; ///< Lags x the frequencies within the range and one either side.
    Matrix waves_;                    ///< Times x a centred cosine and sine for each period.
    Matrix waveSums_;
    std::vector<Eigen::Matrix2d> inverseSums_;
};

Arser::Arser(const Timeline& timeline, double step, const Settings& settings)
    : centredTimes_(asVector(timeline.distinct).array() - timeline.meanTime()) {
    constexpr Index likelihoodBelow = 24;
    const Index n = timeline.points();
    double order = settings.middlePeriod() / step;
    order = 1e-9 + (std::abs(order - static_cast<double>(n)) < 1e-9 ? order / 2 : order);
    estimators_.push_back({yuleWalker, static_cast<Index>(order)});
    if (settings.likelihoodEstimator && n < likelihoodBelow) {
        estimators_.push_back({maximumLikelihood, std::lround(order)});
    }
    estimators_.push_back({burg, static_cast<Index>(order)});

    double firstBin = 1;
    for (int bin = static_cast<int>(spectrumLength) / 2 - 1; bin > 0; --bin) {
        if (const double period = spectrumLength * step / bin;
            period >= settings.periods.min && period <= settings.periods.max) {
            periods_.insert(periods_.begin(), period);
            firstBin = bin;
        }
    }
    const Eigen::ArrayXXd lagAngles =
        Eigen::ArrayXXd::NullaryExpr(n, std::ssize(periods_) + 2, [&](Index lag, Index bin) {
            return fullTurn * static_cast<double>(lag + 1) * (firstBin - 1 + static_cast<double>(bin)) / spectrumLength;
        });
    cosines_ = lagAngles.cos();
    sines_ = lagAngles.sin();

    periods_.push_back(settings.middlePeriod());
    waves_.resize(n, 2 * std::ssize(periods_));
    for (Index i = 0; i < std::ssize(periods_); ++i) {
        const Eigen::ArrayXd angles = fullTurn / periods_[i] * asVector(timeline.distinct);
        waves_.col(2 * i) = angles.cos() - angles.cos().mean();
        waves_.col(2 * i + 1) = angles.sin() - angles.sin().mean();
    }
    waveSums_ = product(Form::AtB, waves_, waves_);
    for (Index i = 0; i < waves_.cols(); i += 2) {
        inverseSums_.push_back(
            invertWaveSums(waveSums_(i, i), waveSums_(i, i + 1), waveSums_(i + 1, i + 1), static_cast<double>(n)));
    }
}

/// The spectrum peaks where |1 − Σ a·exp(−ikω)|² dips.
void Arser::findPeaks(const SeriesBatch& coefficients, PeakSets& peaks) const {
    SeriesLanes earlier = SeriesLanes::Zero();
    SeriesLanes middle = SeriesLanes::Zero();
    for (Index bin = 0; bin < cosines_.cols(); ++bin) {
        SeriesLanes real = SeriesLanes::Ones();
        SeriesLanes imaginary = SeriesLanes::Zero();
        for (Index lag = 0; lag < coefficients.cols(); ++lag) {
            real -= cosines_(lag, bin) * coefficients.col(lag);
            imaginary += sines_(lag, bin) * coefficients.col(lag);
        }
        const SeriesLanes later = real.square() + imaginary.square();
        const SeriesLanes dip = earlier.min(later) - middle;
        if (bin >= 2 && !(dip.maxCoeff() <= 0)) {
            for (Index lane = 0; lane < seriesAtOnce; ++lane) {
                if (dip[lane] > 0) {
                    peaks[lane].push_back(bin - 2);
                }
            }
        }
        earlier = middle;
        middle = later;
    }
}

Arser::Model Arser::regress(const VectorView& detrended, double total, const Indices& periods) const {
    const Index n = detrended.size();
    Model model{.waves = std::max<Index>(1, std::ssize(periods)), .leading = periods.empty() ? assumed() : periods[0]};
    const auto productsWith = [&](Index period) {
        return Eigen::Vector2d(waves_.col(2 * period).dot(detrended), waves_.col(2 * period + 1).dot(detrended));
    };
    double explained = 0;
    if (model.waves == 1) {
        const Eigen::Vector2d products = productsWith(model.leading);
        model.coefficients = inverseSums_[model.leading] * products;
        explained = model.coefficients.dot(products);
    } else if (2 * model.waves + 1 < n) {
        Indices columns;
        Vector products(2 * model.waves);
        for (const Index period : periods) {
            products.segment<2>(std::ssize(columns)) = productsWith(period);
            columns.insert(columns.end(), {2 * period, 2 * period + 1});
        }
        const Vector solution = Matrix(waveSums_(columns, columns)).ldlt().solve(products);
        Index largest = 0;
        solution.reshaped(2, model.waves).colwise().squaredNorm().maxCoeff(&largest);
        model.leading = periods[largest];
        model.coefficients = solution.segment<2>(2 * largest);
        explained = solution.dot(products);
    } else {
        return regress(detrended, total, {});
    }
    model.unexplained = std::clamp(1 - explained / total, 1e-15, 1.0);
    // Rises with Akaike's criterion, and needs no logarithm in the usual case.
    model.criterion =
        model.unexplained * (model.waves == 1 ? 1 : std::exp(4 * static_cast<double>(model.waves - 1) / n));
    return model;
}

std::array<Arser::Model, seriesAtOnce> Arser::bestModels(const SeriesBatch& detrended) const {
    const SeriesBatch smooth = smoothed(detrended);
    const SeriesLanes totals = detrended.square().rowwise().sum();
    std::array<Model, seriesAtOnce> best;
    thread_local PeakSets peaks;
    for (const SeriesBatch* series : {&smooth, &detrended}) {
        for (const auto& [estimate, order] : estimators_) {
            std::ranges::for_each(peaks, &Indices::clear);
            if (order < detrended.cols()) {
                findPeaks(estimate(*series, order), peaks);
            }
            for (Index lane = 0; lane < seriesAtOnce; ++lane) {
                const Model model = regress(detrended.row(lane).matrix(), totals[lane], peaks[lane]);
                best[lane] = model.criterion <= best[lane].criterion ? model : best[lane];
            }
        }
    }
    return best;
}

std::vector<Rhythm> Arser::examine(const Matrix& rows, Detail detail) const {
    const Vector means = rows.rowwise().mean();
    Matrix detrended = rows.colwise() - means;
    const Vector slopes = detrended * centredTimes_ / centredTimes_.squaredNorm();
    detrended -= slopes * centredTimes_.transpose();
    const Vector leftByLine = detrended.rowwise().squaredNorm().cwiseQuotient(rows.rowwise().squaredNorm());

    std::vector<Rhythm> found(rows.rows());
    SeriesBatch batch = SeriesBatch::Zero(seriesAtOnce, rows.cols());
    for (Index first = 0; first < rows.rows(); first += seriesAtOnce) {
        const Index size = std::min(seriesAtOnce, rows.rows() - first);
        batch.topRows(size) = detrended.middleRows(first, size);
        const auto models = bestModels(batch);
        for (Index row = first; row < first + size; ++row) {
            const Model& model = models[row - first];
            Rhythm& rhythm = found[row];
            if (!(leftByLine[row] > 1e-26)) { // Only rounding error is left of a straight line.
                rhythm = {.originalP = 1, .amplitude = 0, .flag = Flag::NoPeriod};
                continue;
            }
            rhythm.originalP = wavesTail(model.unexplained, model.waves, rows.cols() - 2 * model.waves - 1);
            if (detail == Detail::Whole) {
                rhythm.period = periods_[model.leading];
                rhythm.peakTime = peakTimeOf(model.coefficients[0], model.coefficients[1], rhythm.period);
                rhythm.amplitude = model.coefficients.norm();
                rhythm.mesor = means[row];
                rhythm.trend = slopes[row];
                if (model.leading == assumed()) {
                    rhythm.flag = assumed() > 0 ? Flag::PeriodAssumed : Flag::None;
                } else if (model.leading == 0 || model.leading == assumed() - 1) {
                    rhythm.flag = Flag::AtEdge;
                }
            }
        }
    }
    return found;
}

} // namespace

std::unique_ptr<Search> arserSearch(const Timeline& timeline, const Settings& settings) {
    constexpr Index mostTimes = 1000;
    const std::optional<Grid> grid = timeline.grid();
    if (!grid || grid->size() > timeline.points()) {
        throw Refusal(Refusal::Cause::UnevenTimes);
    }
    if (timeline.points() > mostTimes) {
        throw Refusal(Refusal::Cause::TooManyTimes, mostTimes);
    }
    return std::make_unique<Arser>(timeline, grid->step, settings);
}

} // namespace chronoscope::rhythm
