#pragma once

#include "core/analyses/condition_courses.h"
#include "core/rhythm/rhythm.h"

namespace chronoscope::rhythms {

/// Which other detectors run too, for the table and the view of their overlap.
enum class Beside { Automatic, None, Paper, All };

struct Options : CourseOptions {
    rhythm::Method method = rhythm::Method::Cosinor;
    std::optional<Range> periods; ///< In the course's unit. 20 to 28 hours if absent.
    int rounds = 0;
    std::optional<Range> night;
    double falseDiscoveryRate = 0.05;
    std::optional<int> votes;
    Beside beside = Beside::Automatic;
    rhythm::PValues pValues = rhythm::PValues::Calibrated;
    bool likelihoodEstimator = false;
};

struct RhythmAnalysis {
    using Options = rhythms::Options;

    static About about();
    static std::vector<Field<Options>> fields();
    static Example example();
    static Result run(const Request& request, const Options& options, Progress progress);
};

} // namespace chronoscope::rhythms
