#include "core/rhythm/change.h"

#include "core/numeric/parallel.h"
#include "core/rhythm/detector.h"
#include "core/rhythm/period_scan.h"
#include "core/rhythm/tails.h"
#include "core/stats/moderated_t.h"

#include <Eigen/LU>

#include <cmath>

namespace chronoscope::rhythm {
namespace {

/// One condition's wave, with noise of its own.
struct Side {
    Side(const ConditionCourse& course, Index gene, double period, Range periods)
        : fit(fitHarmonic(course.timeline.times, course.values.row(gene), period)),
          degrees(static_cast<double>(fit.count - 3) - (periods.width() > 0 ? 0.5 : 0)), // They share the period.
          variance(fit.residual / degrees), covariance(variance * fit.unscaled) {}

    /// Finds what an error in the angular frequency would do to the coefficients, and how well the data fix it.
    void weighFrequency(const ConditionCourse& course, Index gene) {
        Eigen::Vector3d products = Eigen::Vector3d::Zero();
        double squares = 0;
        for (Index sample = 0; sample < course.values.cols(); ++sample) {
            if (!std::isnan(course.values(gene, sample))) {
                const double time = course.timeline.times[sample];
                const double angle = fullTurn / fit.period * time;
                const Eigen::Vector3d terms(1, std::cos(angle), std::sin(angle));
                const double slope = time * (fit.coefficients[2] * terms[1] - fit.coefficients[1] * terms[2]);
                products += slope * terms;
                squares += slope * slope;
            }
        }
        sensitivity = fit.unscaled * products;
        frequencyWeight = std::max(squares - sensitivity.dot(products), 0.0);
    }

    [[nodiscard]] Eigen::Vector3d alongAmplitude() const {
        return Eigen::Vector3d(0, fit.coefficients[1], fit.coefficients[2]).normalized();
    }
    [[nodiscard]] Eigen::Vector3d alongPeakTime() const {
        return Eigen::Vector3d(0, -fit.coefficients[2], fit.coefficients[1]).normalized() * fit.period /
               (fullTurn * fit.amplitude());
    }

    /// On average noise adds its variance to the squared amplitude, which would hide part of a loss.
    [[nodiscard]] double unbiasedAmplitude() const {
        const double added = covariance(1, 1) + covariance(2, 2);
        return std::sqrt(std::max(fit.amplitude() * fit.amplitude() - added, 0.0));
    }

    [[nodiscard]] Rhythm wave() const {
        return {.period = fit.period, .peakTime = fit.peakTime(), .amplitude = fit.amplitude(), .mesor = fit.mesor()};
    }

    HarmonicFit fit;
    double degrees;
    double variance;
    Eigen::Matrix3d covariance;
    Eigen::Vector3d sensitivity = Eigen::Vector3d::Zero();
    double frequencyWeight = 0;
};

/// Welch and Satterthwaite's, when the control has the given share of a variance.
double blendedDegrees(const Side& control, const Side& other, double share) {
    return 1 / (share * share / control.degrees + (1 - share) * (1 - share) / other.degrees);
}

/// Wald's test that the last `Count` coefficients are the same in both.
template <int Count>
double sameCoefficientsP(const Side& control, const Side& other) {
    using Square = Eigen::Matrix<double, Count, Count>;
    const Eigen::Vector<double, Count> gap = (other.fit.coefficients - control.fit.coefficients).tail<Count>();
    const Square precision =
        Square((control.covariance + other.covariance).bottomRightCorner<Count, Count>()).inverse();
    const double share = (control.covariance.bottomRightCorner<Count, Count>() * precision).trace() / Count;
    return fTail(gap.dot(precision * gap) / Count, Count, blendedDegrees(control, other, share));
}

/// By the delta method, from each side's gradient of the quantity. `stretch` is how it falls as the frequency rises.
Difference differenceOf(double estimate, const Side& control, const Eigen::Vector3d& ofControl, const Side& other,
                        const Eigen::Vector3d& ofOther, double frequencyVariance, double stretch = 0) {
    const double first = ofControl.dot(control.covariance * ofControl);
    const double second = ofOther.dot(other.covariance * ofOther);
    const double drift = ofOther.dot(other.sensitivity) - ofControl.dot(control.sensitivity) + stretch;
    const double error = std::sqrt(first + second + drift * drift * frequencyVariance);
    const double degrees = blendedDegrees(control, other, first / (first + second));
    const double reach = intervalFactor(degrees) * error;
    return {estimate, estimate - reach, estimate + reach, 2 * tTail(std::abs(estimate) / error, degrees)};
}

void estimateDifferences(const Side& control, const Side& other, Range periods, bool bothRhythmic, Change& change) {
    const double halfRange = std::numbers::pi * (1 / periods.min - 1 / periods.max);
    const double weight = control.frequencyWeight + other.frequencyWeight;
    const double frequencyVariance = std::min(
        halfRange * halfRange,
        (control.variance * control.frequencyWeight + other.variance * other.frequencyWeight) / weight / weight);
    change.control = control.wave();
    change.other = other.wave();
    change.level = differenceOf(other.fit.mesor() - control.fit.mesor(), control, Eigen::Vector3d::UnitX(), other,
                                Eigen::Vector3d::UnitX(), frequencyVariance);
    change.amplitude = differenceOf(other.unbiasedAmplitude() - control.unbiasedAmplitude(), control,
                                    control.alongAmplitude(), other, other.alongAmplitude(), frequencyVariance);
    if (bothRhythmic) {
        const double delay = std::remainder(other.fit.peakTime() - control.fit.peakTime(), other.fit.period);
        change.phase = differenceOf(delay, control, control.alongPeakTime(), other, other.alongPeakTime(),
                                    frequencyVariance, delay * other.fit.period / fullTurn);
    }
}

/// `pAndQ` gives references to a gene's p-value and to its q-value, which is set.
template <class Pair>
void adjust(std::vector<Change>& changes, Pair pAndQ) {
    Vector p(changes.size());
    std::ranges::transform(changes, p.begin(), [&](Change& change) { return std::get<0>(pAndQ(change)); });
    const Vector q = benjaminiHochberg(p);
    for (Index gene = 0; gene < q.size(); ++gene) {
        std::get<1>(pAndQ(changes[gene])) = q[gene];
    }
}

/// Passing the threshold in one condition and missing it in the other is no evidence of a change by itself.
RhythmChange verdictOn(const Change& change, bool inControl, bool inOther, double rate) {
    using enum RhythmChange;
    const bool shifted = change.phase.q < rate;
    if (!(change.amplitude.q < rate) || (!inControl && !inOther)) {
        return shifted ? Phase : None;
    }
    if (!inOther && change.other.amplitude < change.control.amplitude / 2) {
        return Loss;
    }
    if (!inControl && change.control.amplitude < change.other.amplitude / 2) {
        return Gain;
    }
    return shifted ? AmplitudeAndPhase : Amplitude;
}

} // namespace

std::vector<Change> compareRhythms(const ConditionCourse& control, const ConditionCourse& other, Range periods,
                                   double falseDiscoveryRate, Progress progress) {
    const auto qValuesOf = [&](const ConditionCourse& course) {
        return benjaminiHochberg(
            Detector(Method::Cosinor, course.timeline, {periods}).pValues(course.values, progress.part(0.15)));
    };
    const Vector controlQ = qValuesOf(control);
    const Vector otherQ = qValuesOf(other);
    const double span = std::max(control.timeline.distinct.back(), other.timeline.distinct.back()) -
                        std::min(control.timeline.distinct.front(), other.timeline.distinct.front());
    const PeriodScan controlScan(control.timeline, periods, PeriodScan::fineCount(periods, span));
    const PeriodScan otherScan(other.timeline, periods, PeriodScan::fineCount(periods, span));

    std::vector<Change> changes(controlQ.size());
    parallelBlocks(controlQ.size(), 128, progress.part(0.7), [&](Index first, Index size) {
        const WaveSums a = controlScan.sums(control.values.middleRows(first, size), PeriodScan::Level::Fitted);
        const WaveSums b = otherScan.sums(other.values.middleRows(first, size), PeriodScan::Level::Fitted);
        const Matrix byOneWave = (a + b).explained();
        const Matrix byTwoWaves = a.explained() + b.explained();
        for (Index gene = first; gene < first + size; ++gene) {
            if (std::isnan(controlQ[gene] + otherQ[gene])) {
                continue;
            }
            // The period that suits two waves best also favours a difference between them, so the tests for any
            // difference use the period of one wave through both.
            const double shared = controlScan.bestPeriod(byOneWave, gene - first);
            Side before(control, gene, shared, periods);
            Side after(other, gene, shared, periods);
            if (!(before.variance + after.variance > 1e-26 * before.fit.mesor() * before.fit.mesor())) {
                continue;
            }
            changes[gene].p = sameCoefficientsP<3>(before, after);
            changes[gene].rhythmP = sameCoefficientsP<2>(before, after);

            const double period = controlScan.bestPeriod(byTwoWaves, gene - first);
            (before = Side(control, gene, period, periods)).weighFrequency(control, gene);
            (after = Side(other, gene, period, periods)).weighFrequency(other, gene);
            estimateDifferences(before, after, periods, std::max(controlQ[gene], otherQ[gene]) < falseDiscoveryRate,
                                changes[gene]);
        }
    });

    adjust(changes, [](Change& change) { return std::tie(change.p, change.q); });
    adjust(changes, [](Change& change) { return std::tie(change.rhythmP, change.rhythmQ); });
    for (Difference Change::* part : {&Change::level, &Change::amplitude, &Change::phase}) {
        adjust(changes, [part](Change& change) { return std::tie((change.*part).p, (change.*part).q); });
    }
    for (Index gene = 0; gene < controlQ.size(); ++gene) {
        changes[gene].verdict = verdictOn(changes[gene], controlQ[gene] < falseDiscoveryRate,
                                          otherQ[gene] < falseDiscoveryRate, falseDiscoveryRate);
        changes[gene].levelChanged = changes[gene].level.q < falseDiscoveryRate;
    }
    return changes;
}

} // namespace chronoscope::rhythm
