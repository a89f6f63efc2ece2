#pragma once

#include "core/data/matrix.h"

namespace chronoscope::rhythm {

/// How Kendall's S between a row and a template falls when the row is noise (Jonckheere and Terpstra's statistic).
class JtkNull {
public:
    enum class Form { Exact, Normal };

    /// `groups` holds the number of values at each time. The exact form gives way to the normal one where the number of
    /// orderings overflows a double, as published.
    JtkNull(const Indices& groups, Form form);

    /// The pairs of values that lie at different times.
    [[nodiscard]] static Index pairsOf(const Indices& groups);

    /// Two-sided.
    [[nodiscard]] double p(Index score) const;

private:
    Index pairs_;
    double deviation_ = 0;
    std::vector<double> atMost_; ///< The chance of so many discordant pairs or fewer. Empty for the normal form.
};

} // namespace chronoscope::rhythm
