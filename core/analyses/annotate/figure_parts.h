#pragma once

#include "core/analyses/annotate/study.h"

/// What the annotation's figures have in common, so that a phase looks the same in all of them.
namespace chronoscope::annotate {

using Membership = std::vector<std::optional<std::size_t>>;

/// The groups that colour the samples: the recorded ones if there are any.
[[nodiscard]] const Membership& shownGroups(const Study& study);

[[nodiscard]] figure::Point samplePoint(const Study& study, const Membership& groups, Index sample, double x, double y);

/// An entry for each group that has a member in any of the memberships.
[[nodiscard]] figure::Legend groupLegend(const Study& study, const std::vector<const Membership*>& memberships);

/// An empty panel whose x axis is the course, under the bar of phases.
[[nodiscard]] figure::Panel timePanel(const Study& study, const QString& xTitle, const QString& yTitle);

/// The positions in `names` of up to `most` of the `selected`, or `fallback` if there are none.
[[nodiscard]] Indices selectedAmong(const std::vector<std::string>& names, const std::vector<std::string>& selected,
                                    std::size_t most, Index fallback);

/// Points in order of their time within the course, with a cycle's first point repeated at its other end.
struct Trace {
    std::vector<double> times;
    Indices points;

    [[nodiscard]] std::vector<double> of(const Vector& values) const { return toStdVector(values(points)); }
};
[[nodiscard]] Trace traceOf(std::span<const double> times, std::optional<double> period);

} // namespace chronoscope::annotate
