#pragma once

#include "core/analyses/differential/differential.h"
#include "core/analyses/factors.h"
#include "core/stats/differential.h"
#include "core/stats/scale.h"

namespace chronoscope::differential {

struct Contrast {
    std::string earlier, later;
    TwoGroups design;
    Differences differences;

    [[nodiscard]] std::string name() const { return contrastName(earlier, later); }
};

/// Tests each level against the one before. A pair with too few samples to tell noise from change is left out.
[[nodiscard]] std::vector<Contrast> testConsecutive(const Dataset& samples, const std::vector<std::string>& labels,
                                                    const std::vector<std::string>& order,
                                                    const std::vector<std::string>& batches, Progress progress);

/// A finished differential analysis with all that its tables and figures need.
struct Contrasts {
    /// Throws Problem.
    Contrasts(Inputs given, Options chosen, Progress progress);

    Inputs inputs; ///< Keeps the table alive.
    Options options;
    Dataset samples;
    Normaliser normaliser;
    std::vector<std::string> shortGeneNames;
    Factor factor;
    std::vector<std::string> order;
    std::vector<Contrast> all;

    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] const Contrast& selected(const Selection& selection) const;
};

[[nodiscard]] figure::Figure countsFigure(const Contrasts& contrasts, const Selection& selection);
[[nodiscard]] figure::Figure volcanoFigure(const Contrasts& contrasts, const Selection& selection);
[[nodiscard]] figure::Figure meanDifferenceFigure(const Contrasts& contrasts, const Selection& selection);
[[nodiscard]] figure::Figure heatMapFigure(const Contrasts& contrasts, const Selection& selection);
[[nodiscard]] figure::Figure overlapFigure(const Contrasts& contrasts, const Selection& selection);
[[nodiscard]] figure::Figure groupsFigure(const Contrasts& contrasts, const Selection& selection);

} // namespace chronoscope::differential
