#pragma once

#include "core/data/dataset.h"
#include "core/data/range.h"

#include <optional>

namespace chronoscope {

/// What fitting a reference found, and all that it depended on besides the table.
struct SavedFit {
    struct Basis {
        Scale scale = Scale::Linear;
        std::vector<double> times;
        std::optional<double> period;
        Range lengthScale;

        bool operator==(const Basis&) const = default;
    };

    Basis basis;
    Matrix shapes; ///< The table's rows x (length scale, noise ratio). Missing for a gene that was not fitted.
    Indices modelledRows;
    double sharpness = 1; ///< Holds for just those rows.
};

} // namespace chronoscope
