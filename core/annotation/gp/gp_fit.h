#pragma once

#include "core/annotation/gp/shape_search.h"

namespace chronoscope::annotation {

enum class FitStatus { Fitted, TooFewTimes, Constant };

/// The numbers are missing unless the gene was fitted.
struct GeneFit {
    FitStatus status = FitStatus::Fitted;
    double lengthScale = missing;
    double signalVariance = missing;
    double noiseVariance = missing;
    double logLikelihood = missing; ///< Natural log, constants included, so that models can be compared.
    double noiseRatio = missing;    ///< Exactly as it was searched.
};

struct GpFit {
    std::vector<GeneFit> genes;
    Matrix mean;     ///< Times asked for x genes. Zero for a gene that was not fitted.
    Matrix variance; ///< Of a new measurement, noise included. One for a gene that was not fitted.
};

/// Fits a zero-mean Gaussian process to every gene of the course and predicts it at the times `at`. Missing values are
/// skipped; replicates repeat a time. A gene that cannot be fitted is a status, never an exception. For n distinct
/// times, a complete gene costs O(n²) and one with its own pattern of gaps O(n³).
[[nodiscard]] GpFit fitGps(const ReplicateSummary& course, const GpOptions& options, std::span<const double> at,
                           Progress progress = {});

} // namespace chronoscope::annotation
