#pragma once

#include "core/data/dataset.h"
#include "core/data/gene_annotations.h"
#include "core/data/phases.h"

#include <cstdint>

namespace chronoscope::simulation {

struct CultureOptions {
    std::uint64_t seed = 1;
    Index genes = 2400;
    std::vector<double> referenceHours{2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
    Index replicates = 3;

    enum class Platform { Sequencing, Microarray };
    Platform platform = Platform::Microarray; ///< Of the samples. The reference is always sequenced.
    Index samples = 48;
    std::vector<double> sampleHours; ///< If empty, `samples` times are drawn within the reference's.
    std::vector<bool> mutant;        ///< For each of `sampleHours`: whether the sample is of the mutant.
    Index mutantGenes = 0;           ///< How many genes the mutation really changes, each by four-fold.
    Index mislabelled = 4;           ///< Samples whose recorded phase is at least two away from the true one.
};

/// A bacterial batch culture with known truth, in hours.
struct Culture {
    ExpressionTable reference; ///< TPM, with names such as "2h_rep1".
    SampleSheet referenceSheet;
    ExpressionTable samples; ///< TPM, or log2 intensities with probe offsets, a floor and a ceiling.
    SampleSheet sampleSheet; ///< The recorded phases, and no times.
    std::vector<double> trueHours;
    Indices mislabelled;
    std::vector<std::string> mutantGenes;
    Phases phases;
    Operons operons; ///< Named as Rockhopper would: by symbol where a gene has one.
    GeneNames names;
};

/// Genes follow switches and pulses that their operon shares. Besides independent noise, every sample has errors that
/// run through whole groups of genes, as real samples do.
[[nodiscard]] Culture simulateCulture(const CultureOptions& options = {});

/// Triplicates of the wild type and of a mutant that is `delay` hours behind, each harvested at the same clock times.
/// Their sheet gives condition, clock time and replicate.
[[nodiscard]] Culture simulateDelayedMutant(CultureOptions options, double delay);

} // namespace chronoscope::simulation
