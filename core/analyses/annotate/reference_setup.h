#pragma once

#include "core/analyses/analysis.h"
#include "core/analyses/annotate/options.h"
#include "core/annotation/growth.h"

namespace chronoscope::annotate {

/// The reference and what describes its course. Every time is in `unit`.
struct ReferenceSetup {
    ReferenceSetup(Inputs given, const Options& chosen);

    Inputs inputs; ///< Keeps the tables alive.
    Options options;
    Dataset reference;
    TimeUnit unit;
    Range span; ///< The whole course, or one cycle.
    std::vector<std::string> shortGeneNames;

    std::optional<GrowthCurves> growth;
    annotation::GrowthFit growthFit;

    /// As stated, else as the growth curves propose, else as the reference's sheet names them.
    Phases phases;
    bool phasesProposed = false;

    /// Enough to tell a thousandth of the course.
    [[nodiscard]] int timeDecimals() const;

    [[nodiscard]] QStringList warnings() const;

    /// The roles that describe a reference.
    [[nodiscard]] static std::vector<Role> optionalRoles();
};

} // namespace chronoscope::annotate
