#pragma once

#include "core/analyses/annotate/study.h"
#include "core/analyses/delay/delay.h"
#include "core/analyses/factors.h"
#include "core/annotation/delay.h"

namespace chronoscope::delay {

inline constexpr double falseDiscoveryRate = 0.05;

struct Treatment {
    std::string level;
    std::string contrast;
    annotation::DelayAnalysis analysis;
};

/// Each treatment against the control, with all that the tables and figures need.
struct Delays {
    /// Throws Problem.
    Delays(const Inputs& inputs, const Options& options, Progress progress);

    Factor factor;
    std::string control;
    annotate::Study study;
    std::vector<std::string> modelledGenes;
    std::vector<Treatment> treatments;

    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] const Treatment& selected(const Selection& selection) const;

private:
    void colourByCondition();
};

[[nodiscard]] figure::Figure shiftFigure(const Delays& delays, const Selection& selection);
[[nodiscard]] figure::Figure changesFigure(const Delays& delays, const Selection& selection);
[[nodiscard]] figure::Figure courseFigure(const Delays& delays, Selection selection);

} // namespace chronoscope::delay
