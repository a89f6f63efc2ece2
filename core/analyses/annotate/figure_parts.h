#pragma once

#include "core/analyses/annotate/study.h"
#include "core/analyses/diagrams.h"
#include "core/stats/descriptive.h"

/// What the annotation's figures have in common, so that a phase looks the same in all of them.
namespace chronoscope::annotate {

/// The groups that colour the samples: the recorded ones if there are any.
[[nodiscard]] const Membership& shownGroups(const Study& study);

[[nodiscard]] figure::Point samplePoint(const Study& study, const Membership& groups, Index sample, double x, double y);

/// An entry for each group that has a member in any of the memberships.
[[nodiscard]] figure::Legend groupLegend(const Study& study, const std::vector<const Membership*>& memberships);

/// An empty panel whose x axis is the course, under the bar of phases.
[[nodiscard]] figure::Panel timePanel(const ReferenceSetup& setup, const QString& xTitle, const QString& yTitle);

/// A sample's interval at height `y`: one segment, or two if it crosses the end of a cycle.
void addInterval(figure::Segments& segments, const ReferenceSetup& setup, Range interval, double y,
                 figure::Colour colour);

/// A modelled gene's mean and 95% band, with the reference's values.
[[nodiscard]] figure::Panel fitPanel(const ReferenceSetup& setup, const annotation::Annotation& annotation,
                                     const annotation::GeneCurves& curves, Index gene);
[[nodiscard]] std::vector<figure::LegendEntry> fitLegend();
[[nodiscard]] figure::Points referencePoints(const std::vector<double>& times, const VectorView& values);

[[nodiscard]] figure::Panel pcaPanel(const Study& study, const QString& title, const Membership& groups);

/// Points in order of their time within the course, with a cycle's first point repeated at its other end.
struct Trace {
    std::vector<double> times;
    Indices points;

    [[nodiscard]] std::vector<double> of(const Vector& values) const { return toStdVector(values(points)); }
};
[[nodiscard]] Trace traceOf(std::span<const double> times, std::optional<double> period);

} // namespace chronoscope::annotate
