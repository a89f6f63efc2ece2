#pragma once

#include "core/analyses/analysis.h"
#include "core/analyses/annotate/options.h"

/// The four analyses that plan time points.
namespace chronoscope::plan {

/// The next times of a course that is being measured.
struct PlanAnalysis {
    enum class Method { Roughness, Published };
    struct Options {
        QString candidates;
        int budget = 1;
        Method method = Method::Roughness;
        QString avoid;
    };

    static About about();
    static std::vector<Field<Options>> fields();
    static Example example();
    static Result run(const Request& request, const Options& options, Progress progress);
};

/// The best times for a new experiment, from a dense one.
struct PilotAnalysis {
    struct Options {
        std::optional<int> budget;
        QString force;
        QString avoid;
    };

    static About about();
    static std::vector<Field<Options>> fields();
    static Example example();
    static Result run(const Request& request, const Options& options, Progress progress);
};

/// The time to add to a reference.
struct ExtendAnalysis {
    struct Options : annotate::Options {
        QString candidates;
        QString avoid;
    };

    static About about();
    static std::vector<Field<Options>> fields();
    static Example example();
    static Result run(const Request& request, const Options& options, Progress progress);
};

/// The genes that cycle most strongly in several courses.
struct CyclingAnalysis {
    struct Options {
        QString periods;
        int top = 500;
    };

    static About about();
    static std::vector<Field<Options>> fields();
    static Example example();
    static Result run(const Request& request, const Options& options, Progress progress);
};

} // namespace chronoscope::plan
