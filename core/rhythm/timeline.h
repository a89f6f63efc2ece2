#pragma once

#include "core/data/matrix.h"

#include <optional>

namespace chronoscope::rhythm {

/// Times that are whole numbers of one step apart. Some places may have no sample.
struct Grid {
    double step = 0;
    Indices places; ///< Of each distinct time, from 0.

    [[nodiscard]] Index size() const { return places.back() + 1; }
};

/// When the samples were taken. No time is missing, and they may come in any order.
struct Timeline {
    explicit Timeline(std::vector<double> sampleTimes);

    std::vector<double> times;       ///< Of each sample.
    std::vector<double> distinct;    ///< Ascending.
    std::vector<Indices> replicates; ///< The samples at each distinct time.

    [[nodiscard]] Index samples() const { return std::ssize(times); }
    [[nodiscard]] Index points() const { return std::ssize(distinct); }
    [[nodiscard]] bool isReplicated() const { return samples() > points(); }
    [[nodiscard]] double span() const { return distinct.back() - distinct.front(); }
    [[nodiscard]] double meanTime() const { return asVector(distinct).mean(); }

    /// These need two distinct times.
    [[nodiscard]] double shortestStep() const;
    [[nodiscard]] double usualStep() const;
    [[nodiscard]] double coverage() const { return span() + usualStep(); } ///< 0, 4 … 20 h covers a day.
    [[nodiscard]] std::optional<Grid> grid() const;

    /// Rows x distinct times: how many values each row has there, and their mean, which is missing if it has none.
    [[nodiscard]] Matrix counts(const Matrix& values) const;
    [[nodiscard]] Matrix means(const Matrix& values) const;
};

} // namespace chronoscope::rhythm
