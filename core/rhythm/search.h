#pragma once

#include "core/rhythm/refusal.h"
#include "core/rhythm/rhythm.h"
#include "core/rhythm/timeline.h"

#include <memory>

namespace chronoscope::rhythm {

enum class Detail { PValue, Whole };

/// What a row must have to be examined.
struct Needs {
    Index times = 4;
    Index values = 5;
    bool everyTime = false;
};

/// The part of a detector that is its own, prepared for one timeline. Detector does what all of them share.
class Search {
public:
    virtual ~Search() = default;

    /// One result for each row. The rows meet the method's needs, and none is constant. Reentrant.
    /// A method that cannot give a true p-value sets `originalP` alone.
    [[nodiscard]] virtual std::vector<Rhythm> examine(const Matrix& rows, Detail detail) const = 0;
};

/// The most numbers in one table of waves or templates: 64 MB.
inline constexpr double mostTableCells = 8e6;

/// Each throws Refusal. ARSER and HAYSTACK take one value a time, in the order of time.
[[nodiscard]] std::unique_ptr<Search> cosinorSearch(const Timeline& timeline, const Settings& settings);
[[nodiscard]] std::unique_ptr<Search> jtkSearch(const Timeline& timeline, const Settings& settings);
[[nodiscard]] std::unique_ptr<Search> arserSearch(const Timeline& timeline, const Settings& settings);
[[nodiscard]] std::unique_ptr<Search> lombScargleSearch(const Timeline& timeline, const Settings& settings);
[[nodiscard]] std::unique_ptr<Search> haystackSearch(const Timeline& timeline, const Settings& settings);
[[nodiscard]] std::unique_ptr<Search> fftNllsSearch(const Timeline& timeline, const Settings& settings);

} // namespace chronoscope::rhythm
