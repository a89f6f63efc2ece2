#pragma once

#include "core/annotation/flat_model.h"
#include "core/annotation/gene_choice.h"
#include "core/annotation/nearest.h"
#include "core/annotation/posterior.h"
#include "core/data/saved_fit.h"

/// Places samples in time against a reference course. The methods are described in docs/methods.md.
namespace chronoscope::annotation {

enum class Method { Anchored, Published, Nearest };

struct Options {
    Method method = Method::Anchored;
    std::optional<double> step;       ///< Of the time grid. If absent, a fraction of each of the reference's gaps.
    std::optional<Range> lengthScale; ///< If absent, from the reference's smallest gap to its span.
    std::optional<double> period;     ///< Of a cyclic reference.
    std::optional<double> minExpression;

    bool operator==(const Options&) const = default;
};

enum class Flag { None, NoFit, Edge, TwoPeaks };

struct Placement {
    double time = missing;
    Range interval{missing, missing}; ///< 95%. On a circle, one that crosses zero has min > max.
    double rivalTime = missing;       ///< The top of a second mode.
    double correlation = missing;     ///< With the reference where it is most alike.
    Flag flag = Flag::None;

    [[nodiscard]] bool covers(double other) const {
        return interval.min <= interval.max ? other >= interval.min && other <= interval.max
                                            : other >= interval.min || other <= interval.max;
    }
};

/// "Modelled" genes are those of `choice.referenceRows`, in that order.
struct Annotation {
    GeneChoice choice;
    std::vector<double> referenceTimes; ///< Of the reference's timed samples, wrapped if cyclic.
    GpOptions gp;                       ///< As used.
    GeneCurves curves;                  ///< Of the modelled genes.
    Matrix referenceValues;             ///< Modelled genes x timed samples, on the scale of the curves.
    Matrix sampleValues;                ///< Modelled genes x samples, likewise.
    Matrix normalisedSamples;           ///< Their logarithms with depth evened out and no use of any time.
    FlatComparison flat;

    Matrix logLikelihood; ///< Grid points x samples. Missing for a sample that does not fit.
    Matrix logPrior;      ///< Likewise. Zero for a sample that has no prior.
    double sharpness = 1; ///< The posterior is proportional to exp(sharpness · logLikelihood + logPrior).
    bool calibrated = false;
    std::vector<Placement> placements;

    /// Set if the method assumes that the batch is spread like the reference, and it is not: where it lies instead.
    std::optional<Range> partialCoverage;

    /// The anchored method's alone: the samples' logarithms less what their times predict, and how large the
    /// reference's changes appear in them.
    FloatMatrix unexplained;
    double gain = 1;

    Neighbours neighbours; ///< The nearest-neighbour method's alone. It has no likelihood.

    [[nodiscard]] bool hasCurve(Index sample) const { return !std::isnan(logLikelihood(0, sample)); }

    /// The curve whose top is the sample's time.
    [[nodiscard]] Vector belief(Index sample) const {
        return logLikelihood.col(sample) + logPrior.col(sample) / sharpness;
    }
    [[nodiscard]] Posterior posterior(Index sample) const { return {curves.grid, belief(sample), sharpness}; }
};

/// Both sheets must be in one unit. Reference samples with no time are left out. Throws Refusal for inputs that cannot
/// give an answer.
[[nodiscard]] Annotation annotate(const Dataset& reference, const Dataset& samples, const Options& options,
                                  const Operons* operons = nullptr, const GeneNames* names = nullptr,
                                  Progress progress = {}, const SavedFit* saved = nullptr);

/// What annotate() need not compute again for this reference. It is used only where it still holds.
[[nodiscard]] SavedFit fitForSaving(const Dataset& reference, const Options& options, const Operons* operons,
                                    const GeneNames* names, Progress progress);

} // namespace chronoscope::annotation
