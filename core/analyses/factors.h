#pragma once

#include "core/analyses/analysis.h"
#include "core/stats/two_groups.h"

namespace chronoscope {

/// A way of sorting the samples into groups: a column of their sheet, a part of their names, or their estimated phase.
struct Factor {
    QString name;
    std::vector<std::string> labels; ///< For each sample; empty where it has none.
    std::vector<std::string>
        levels;            ///< In their natural order: by time or number, controls first, phases as they follow.
    bool inferred = false; ///< From the expression of these same samples.

    std::vector<std::string> colourOrder; ///< The levels, or all stated phases if the levels are among them.

    /// A phase keeps its colour even where an earlier one has no samples. No label is muted.
    [[nodiscard]] figure::Colour colourOf(const std::string& level) const;

    /// The level that the user means by `word`. Throws Problem, naming the setting `key`, if there is none.
    [[nodiscard]] std::string level(const QString& word, const QString& key) const;
};

/// Those of the samples' factors that have two levels or more, the likeliest choice first.
[[nodiscard]] std::vector<Factor> factorsOf(const Inputs& inputs);
[[nodiscard]] QStringList factorNames(const Inputs& inputs);

/// Whether the user has asked for no column at all.
[[nodiscard]] inline bool meansNone(const QString& name) {
    return name.compare("none", Qt::CaseInsensitive) == 0;
}

/// An empty name means the likeliest. Throws Problem, naming the setting `key`, if there is no such factor.
[[nodiscard]] Factor findFactor(const Inputs& inputs, const QString& name, const QString& key);

/// Whether it is a usual word for one, such as "wt" or "mock", or a dose of 0.
[[nodiscard]] bool namesAControl(const std::string& level);

/// "later vs earlier": a positive change is higher in the first named.
[[nodiscard]] std::string contrastName(const std::string& earlier, const std::string& later);

/// The samples of two levels. Samples that have no label in `batches`, if that is given, form a batch of their own.
[[nodiscard]] TwoGroups designFor(const std::vector<std::string>& labels, const std::string& earlier,
                                  const std::string& later, const std::vector<std::string>& batches = {});

} // namespace chronoscope
