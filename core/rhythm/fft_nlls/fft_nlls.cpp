// FFT-NLLS (Plautz et al. 1997): waves start at Fourier peaks, and non-linear least squares refines them together.

#include "core/rhythm/fft_nlls/wave_model.h"
#include "core/rhythm/search.h"
#include "core/rhythm/tails.h"

#include <cmath>

namespace chronoscope::rhythm {
namespace {

class FftNlls final : public Search {
public:
    FftNlls(const Timeline& timeline, Range periods)
        : timeline_(timeline), periods_(periods), centre_(timeline.meanTime()), scale_(timeline.span() / 2),
          scaledTimes_((asVector(timeline.times).array() - centre_) / scale_) {
        // Starts lie a quarter of the Fourier spacing apart, up to the range's tenth harmonic if the step allows.
        const double step = timeline.coverage() - timeline.span();
        const double longest = std::max(2 * timeline.coverage(), 1.5 * periods.max);
        rates_ = {rateOf(longest), rateOf(std::clamp(2 * step, periods.min / 10, periods.min))};
        const double count = std::ceil(rates_.width() / rateOf(4 * timeline.coverage()));
        if (count * static_cast<double>(timeline.points()) > mostTableCells) {
            throw Refusal(Refusal::Cause::SearchTooLarge);
        }
        starts_ =
            Vector::LinSpaced(static_cast<Index>(count) + 1, rates_.min, rates_.max).head(static_cast<Index>(count));
        const Eigen::ArrayXXd angles =
            starts_ * ((asVector(timeline.distinct).array() - centre_) / scale_).matrix().transpose();
        cosines_ = angles.cos().cast<float>();
        sines_ = angles.sin().cast<float>();
    }

    [[nodiscard]] std::vector<Rhythm> examine(const Matrix& rows, Detail /*detail*/) const override {
        const RowMoments moments = rowMoments(rows);
        std::vector<Rhythm> found(rows.rows());
        for (Index row = 0; row < rows.rows(); ++row) {
            const double deviation = std::sqrt(moments.variance[row]);
            Rhythm& rhythm = found[row] = surestWave(fit((rows.row(row).array() - moments.mean[row]) / deviation));
            rhythm.amplitude *= deviation;
            rhythm.trend *= deviation;
            rhythm.mesor = moments.mean[row] + deviation * rhythm.mesor;
        }
        return found;
    }

private:
    [[nodiscard]] double rateOf(double period) const { return fullTurn * scale_ / period; }

    [[nodiscard]] double tallestPeak(const Indices& present, const Vector& residuals) const {
        Vector all = Vector::Zero(timeline_.samples());
        all(present) = residuals;
        FloatVector totals = FloatVector::Zero(timeline_.points());
        for (Index point = 0; point < totals.size(); ++point) {
            for (const Index sample : timeline_.replicates[point]) {
                totals[point] += static_cast<float>(all[sample]);
            }
        }
        Index tallest = 0;
        FloatVector((cosines_ * totals).cwiseAbs2() + (sines_ * totals).cwiseAbs2()).maxCoeff(&tallest);
        return starts_[tallest];
    }

    [[nodiscard]] WaveModel fit(const Vector& values) const {
        constexpr Index mostWaves = 5;
        constexpr Index leastDegrees = 3;
        const Indices present = indicesWhere(values.size(), [&](Index i) { return !std::isnan(values[i]); });
        const Index times = std::ranges::count_if(timeline_.replicates, [&](const Indices& samples) {
            return std::ranges::any_of(samples, [&](Index sample) { return !std::isnan(values[sample]); });
        });
        WaveModel model(scaledTimes_(present), values(present), rates_);
        model.addWave(tallestPeak(present, model.residuals()));
        while (model.waves() < mostWaves && model.degrees() - 3 >= leastDegrees && 3 * model.waves() + 5 < times &&
               model.residuals().squaredNorm() > 1e-12) {
            WaveModel larger = model;
            larger.addWave(tallestPeak(present, model.residuals()));
            // Noise always has a tallest peak, so a further wave must beat the best of all the frequencies. Waves
            // fitted to noise would shrink the residuals, and every interval with them.
            const double left = larger.residuals().squaredNorm() / model.residuals().squaredNorm();
            if (!(wavesTail(left, 1, larger.degrees()) * static_cast<double>(starts_.size()) / 2 < 0.05)) {
                break;
            }
            model = std::move(larger);
        }
        return model;
    }

    /// Of the waves within the range, the one with the least relative amplitude error.
    [[nodiscard]] Rhythm surestWave(const WaveModel& model) const {
        const auto degrees = static_cast<double>(model.degrees());
        Rhythm best{.originalP = 1, .flag = Flag::NoPeriod};
        for (Index i = 0; i < model.waves(); ++i) {
            const WaveModel::Wave wave = model.wave(i);
            const double period = fullTurn * scale_ / wave.rate;
            const double amplitude = std::hypot(wave.cosine, wave.sine);
            const double p = 2 * tTail(amplitude / wave.amplitudeError, degrees);
            if (period >= periods_.min && period <= periods_.max && p < best.originalP) {
                const double inside = std::min(period - periods_.min, periods_.max - period) / periods_.width();
                best = {.originalP = p,
                        .period = period,
                        .peakTime = withinCycle(centre_ + peakTimeOf(wave.cosine, wave.sine, period), period),
                        .amplitude = amplitude,
                        .mesor = model.level(),
                        .trend = model.slope() / scale_,
                        .amplitudeError = intervalFactor(degrees) * wave.amplitudeError / amplitude,
                        .flag = inside < 0.01 ? Flag::AtEdge : Flag::None};
            }
        }
        return best;
    }

    Timeline timeline_;
    Range periods_;
    double centre_, scale_;
    Vector scaledTimes_;
    Range rates_;
    Vector starts_;
    FloatMatrix cosines_, sines_; ///< Starting rates x distinct times.
};

} // namespace

std::unique_ptr<Search> fftNllsSearch(const Timeline& timeline, const Settings& settings) {
    if (!settings.searchesPeriod()) {
        throw Refusal(Refusal::Cause::FixedPeriod);
    }
    return std::make_unique<FftNlls>(timeline, settings.periods);
}

} // namespace chronoscope::rhythm
