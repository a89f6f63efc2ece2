#pragma once

#include "core/data/dataset.h"
#include "core/data/gene_annotations.h"

#include <optional>

namespace chronoscope::annotation {

/// In the order in which the filters apply.
enum class GeneFate {
    Used,
    OperonDuplicate,
    LowExpression,
    NotInSamples,
    TooFewTimes,
    Constant,
    FlatInReference, ///< A flat line explains the reference better than the Gaussian process.
    FlatInSamples,   ///< A flat line explains the samples better.
};

struct GeneFilter {
    const Operons* operons = nullptr;
    const GeneNames* names = nullptr;    ///< Resolves the symbols in `operons`.
    std::optional<double> minExpression; ///< If absent: 10, or none for a table of logarithms.

    [[nodiscard]] std::optional<double> threshold(Scale scale) const;
};

struct GeneChoice {
    std::vector<GeneFate> fates; ///< For every row of the reference.
    Indices referenceRows;       ///< The genes to model, in both tables.
    Indices sampleRows;
};

/// Keeps one gene of each operon, then those that reach the threshold in the reference, then those that the samples
/// have too. Throws Refusal if too few are left.
[[nodiscard]] GeneChoice chooseGenes(const Dataset& reference, const ExpressionTable& samples,
                                     const GeneFilter& filter);

} // namespace chronoscope::annotation
