#pragma once

#include "core/data/matrix.h"
#include "core/data/range.h"

#include <array>
#include <numbers>

/// Finds the genes that oscillate. Times and periods share one unit, whichever it is.
namespace chronoscope::rhythm {

inline constexpr double fullTurn = 2 * std::numbers::pi;

enum class Method { Cosinor, Jtk, Arser, LombScargle, Haystack, FftNlls };

inline constexpr std::array allMethods{Method::Cosinor,     Method::Jtk,      Method::Arser,
                                       Method::LombScargle, Method::Haystack, Method::FftNlls};

enum class PValues {
    Calibrated, ///< No smaller on noise than they should be.
    Original,   ///< As published, with the published rule for a call.
};

struct Settings {
    Range periods{20, 28}; ///< Equal ends fix the period.
    PValues pValues = PValues::Calibrated;
    bool likelihoodEstimator = false; ///< ARSER's third estimator, which it uses below 24 times.
    bool logarithmic = true;          ///< Whether the values are log₂, for HAYSTACK's fold change.

    [[nodiscard]] double middlePeriod() const { return (periods.min + periods.max) / 2; }
    [[nodiscard]] bool searchesPeriod() const { return periods.width() > 0; }
};

enum class Flag {
    None,
    AtEdge,        ///< The period is the shortest or longest that was tried.
    PeriodAssumed, ///< ARSER found no spectral peak, and took the middle of the range.
    NoPeriod,      ///< No wave within the range fits.
    Constant,
    TooFewValues,
    Gaps,
    FewReads, ///< For callers that leave such genes out.
};

enum class Shape { Cosine, Spike, NarrowBox, WideBox, Rigid, FastRise, FastFall };

/// From −1 to 1, at a number of cycles after the peak.
[[nodiscard]] double heightOf(Shape shape, double cycles);

/// One gene, as one detector sees it. What a detector does not give is missing.
struct Rhythm {
    double p = missing;
    double originalP = missing; ///< As published, where `p` can differ from that.
    double period = missing;
    double peakTime = missing;       ///< The first from time zero.
    double amplitude = missing;      ///< Half of the way from trough to peak.
    double mesor = missing;          ///< The level about which it swings, at the mean of the times.
    double trend = 0;                ///< Per unit of time, if the detector takes one away.
    double amplitudeError = missing; ///< Half the width of the amplitude's 95% interval, over the amplitude.
    double correlation = missing;
    Shape shape = Shape::Cosine;
    bool meetsCutoffs = true; ///< HAYSTACK's, on correlation, fold change and background.
    Flag flag = Flag::None;

    [[nodiscard]] double at(double time, double meanTime) const {
        return mesor + trend * (time - meanTime) + amplitude * heightOf(shape, (time - peakTime) / period);
    }
};

} // namespace chronoscope::rhythm
