// The two detectors that fit one wave by least squares: the cosinor, and the Lomb-Scargle periodogram.

#include "core/rhythm/period_scan.h"
#include "core/rhythm/search.h"
#include "core/rhythm/tails.h"
#include "core/stats/harmonic.h"

#include <cmath>

namespace chronoscope::rhythm {
namespace {

Rhythm rhythmOf(const HarmonicFit& fit, bool atEdge) {
    return {.period = fit.period,
            .peakTime = fit.peakTime(),
            .amplitude = fit.amplitude(),
            .mesor = fit.mesor(),
            .amplitudeError = relativeAmplitudeError(fit),
            .flag = atEdge ? Flag::AtEdge : Flag::None};
}

class Cosinor final : public Search {
public:
    Cosinor(const Timeline& timeline, Range periods)
        : times_(timeline.times), periods_(periods),
          scan_(timeline, periods, PeriodScan::fineCount(periods, timeline.span())) {}

    [[nodiscard]] std::vector<Rhythm> examine(const Matrix& rows, Detail /*detail*/) const override {
        const Matrix explained = scan_.sums(rows, PeriodScan::Level::Fitted).explained();
        const Vector areas = scan_.searchAreas(rows);
        std::vector<Rhythm> found(rows.rows());
        for (Index row = 0; row < rows.rows(); ++row) {
            const double period = scan_.bestPeriod(explained, row);
            const HarmonicFit fit = fitHarmonic(times_, rows.row(row), period);
            found[row] = rhythmOf(fit, periods_.width() > 0 && (period == periods_.min || period == periods_.max));
            found[row].p = searchedTail(fit.residual / fit.total, fit.count, areas[row]);
        }
        return found;
    }

private:
    std::vector<double> times_;
    Range periods_;
    PeriodScan scan_;
};

/// Four for each sample, as published, up to a number that only repeats itself.
double frequenciesFor(const Timeline& timeline, Range periods) {
    return std::min(4 * static_cast<double>(timeline.samples()),
                    std::max(2000.0, PeriodScan::fineCount(periods, timeline.span())));
}

/// As Glynn, Chen and Mushegian (2006) apply it to genes.
class LombScargle final : public Search {
public:
    LombScargle(const Timeline& timeline, Range periods)
        : times_(timeline.times), scan_(timeline, periods, frequenciesFor(timeline, periods)) {}

    [[nodiscard]] std::vector<Rhythm> examine(const Matrix& rows, Detail /*detail*/) const override {
        const Matrix explained = scan_.sums(rows, PeriodScan::Level::Mean).explained();
        const Vector areas = scan_.searchAreas(rows);
        std::vector<Rhythm> found(rows.rows());
        for (Index row = 0; row < rows.rows(); ++row) {
            Index best = 0;
            const double most = explained.row(row).maxCoeff(&best);
            const HarmonicFit fit = fitHarmonic(times_, rows.row(row), scan_.period(best));
            const auto n = static_cast<double>(fit.count);
            const double power = most / fit.total * (n - 1) / 2;
            const double independent = std::max(1.0, std::trunc(-6.362 + 1.193 * n + 0.00098 * n * n));
            found[row] = rhythmOf(fit, scan_.size() > 1 && (best == 0 || best == scan_.size() - 1));
            found[row].originalP = -std::expm1(independent * std::log1p(-std::exp(-power)));
            // That count of independent frequencies ignores the range, and is too low for a very wide one.
            found[row].p = std::max(found[row].originalP,
                                    searchedTail(std::max(1 - most / fit.total, 1e-15), fit.count, areas[row]));
        }
        return found;
    }

private:
    std::vector<double> times_;
    PeriodScan scan_;
};

} // namespace

std::unique_ptr<Search> cosinorSearch(const Timeline& timeline, const Settings& settings) {
    return std::make_unique<Cosinor>(timeline, settings.periods);
}

std::unique_ptr<Search> lombScargleSearch(const Timeline& timeline, const Settings& settings) {
    return std::make_unique<LombScargle>(timeline, settings.periods);
}

} // namespace chronoscope::rhythm
