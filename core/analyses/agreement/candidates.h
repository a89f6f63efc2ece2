#pragma once

#include "core/analyses/annotate/study.h"
#include "core/analyses/differential/contrasts.h"

namespace chronoscope::agreement {

inline constexpr double falseDiscoveryRate = 0.05;

/// Least log₂ fold changes at which differential genes are counted.
inline const Vector thresholds = Vector::LinSpaced(31, 0, 3);

/// One way of giving the samples their times and phases, and how well the data bear it out.
struct Candidate {
    Term name;
    Vector times;
    annotate::Membership groups;
    Vector timeDistances; ///< Of every pair of samples.
    double correlation = missing;
    std::vector<differential::Contrast> contrasts;
    std::vector<double> calledChanges; ///< The size of every call's log fold change, ascending.

    [[nodiscard]] double differences(double leastLogFoldChange) const;
};

/// The recorded labels, if there are any, and the three methods' estimates.
struct Agreement {
    /// Throws Problem.
    Agreement(const Inputs& inputs, annotate::Options options, Progress progress);

    annotate::Study study; ///< The anchored one, whose principal components all candidates are held against.
    Vector pcaDistances;
    std::vector<Candidate> candidates;
    QStringList warnings;

private:
    [[nodiscard]] Vector recordedTimes() const;
    void add(Term name, const Vector& times, const annotate::Membership& groups);
};

[[nodiscard]] figure::Figure componentsFigure(const Agreement& agreement, const Selection& selection);
[[nodiscard]] figure::Figure distancesFigure(const Agreement& agreement, const Selection& selection);
[[nodiscard]] figure::Figure thresholdFigure(const Agreement& agreement, const Selection& selection);
[[nodiscard]] figure::Figure sharedGenesFigure(const Agreement& agreement, const Selection& selection);

} // namespace chronoscope::agreement
