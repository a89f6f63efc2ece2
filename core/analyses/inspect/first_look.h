#pragma once

#include "core/analyses/factors.h"
#include "core/analyses/inspect/inspect.h"
#include "core/stats/pca.h"
#include "core/stats/sample_checks.h"
#include "core/stats/scale.h"

namespace chronoscope::inspect {

/// What can be said of a table before any question is asked of it.
struct FirstLook {
    FirstLook(Inputs given, const Options& options, Progress progress);

    Inputs inputs; ///< Keeps the table alive.
    Dataset data;
    Normaliser normaliser;
    Factor factor;
    std::vector<std::string> shortGeneNames;

    Vector totals;
    Matrix before, after; ///< Samples x (5%, 25%, 50%, 75%, 95%) of the logarithms, raw and normalised.
    Indices sampleOrder;  ///< By condition and time, or else by likeness.
    Vector geneMeans, geneSpreads;
    Indices variableGenes; ///< The most variable first.
    Indices heatMapGenes;  ///< The listed genes or else the most variable, clustered.
    Indices listedGenes;
    std::vector<std::string> unknownGenes; ///< Listed, but not in the table.
    Pca pca;
    Matrix correlations;
    std::vector<SampleCheck> checks;

    [[nodiscard]] Index sampleCount() const { return data.table.values.cols(); }
    [[nodiscard]] figure::Colour colourOf(Index sample) const;

    /// Each gene's logarithms less their mean, over their standard deviation.
    [[nodiscard]] Matrix standardised(const Indices& genes) const;
};

[[nodiscard]] figure::Figure distributionsFigure(const FirstLook& look, const Selection& selection);
[[nodiscard]] figure::Figure totalsFigure(const FirstLook& look, const Selection& selection);
[[nodiscard]] figure::Figure correlationsFigure(const FirstLook& look, const Selection& selection);
[[nodiscard]] figure::Figure samplesPcaFigure(const FirstLook& look, const Selection& selection);
[[nodiscard]] figure::Figure geneMapFigure(const FirstLook& look, const Selection& selection);
[[nodiscard]] figure::Figure profilesFigure(const FirstLook& look, const Selection& selection);

} // namespace chronoscope::inspect
