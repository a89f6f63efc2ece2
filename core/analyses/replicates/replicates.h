#pragma once

#include "core/analyses/analysis.h"
#include "core/rhythm/rhythm.h"
#include "core/simulation/rhythms.h"

namespace chronoscope::replicates {

struct Options {
    double foldChange = 1.5;         ///< From trough to peak.
    std::optional<double> variation; ///< The coefficient of variation between replicates, in percent.
    double step = 4;                 ///< In hours.
    int timePoints = 12;
    simulation::Clock clock = simulation::Clock::Entrained;
    rhythm::Method method = rhythm::Method::Cosinor;
    double wantedPower = 80;   ///< In percent.
    double rhythmicShare = 10; ///< In percent of all genes.
    double falseDiscoveryRate = 0.05;
};

/// How many replicates a circadian course needs, by simulating it and running a detector.
struct ReplicatesAnalysis {
    using Options = replicates::Options;

    static About about();
    static std::vector<Field<Options>> fields();
    static Example example();
    static Result run(const Request& request, const Options& chosen, Progress progress);
};

} // namespace chronoscope::replicates
