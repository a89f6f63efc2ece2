#pragma once

#include "core/comparison/design.h"

namespace chronoscope::comparison {

/// One gene in a basis.
struct GeneFit {
    Vector coordinates; ///< Missing values are first filled in from the gene's own curves.
    Vector residuals;   ///< For each sample.
    double residualSquares = 0;
    Index residualDegrees = 0;

    /// The difference between conditions from the measured values alone, in units in which noise is white. With no
    /// value missing, it is the difference's coordinates and the matrices are empty.
    Vector evidence;
    Index evidenceDegrees = 0;
    Matrix toEvidence; ///< What a true difference, in coordinates, adds to the evidence.
    Matrix covariance; ///< Of the coordinates, for a noise variance of 1.
};

/// Orthonormal directions among the samples, in three blocks: levels (the gene's own, batches, subjects), the shape
/// that the conditions share, and each condition's difference from the control.
class Basis {
public:
    /// Throws Refusal.
    explicit Basis(const Design& design);

    /// `values` has one for each sample of the design. NaN is missing.
    [[nodiscard]] GeneFit fit(const Vector& values) const;

    /// From coordinates to a condition's curve at `times`.
    [[nodiscard]] Matrix curve(Index condition) const {
        return curves_.middleRows(condition * std::ssize(times), std::ssize(times));
    }

    /// From the difference's coordinates to a condition's curve less the control's. With nested subjects it is
    /// counted from the first time.
    [[nodiscard]] Matrix difference(Index condition) const;

    /// Samples x directions.
    [[nodiscard]] const Matrix& directions() const { return directions_; }

    [[nodiscard]] Index size() const { return directions_.cols(); }
    [[nodiscard]] Index residualDegrees() const { return directions_.rows() - size(); }

    std::vector<double> times;
    std::vector<Indices> covered; ///< For each condition, the positions from its first time to its last.
    Index levels = 0, shapes = 0, differences = 0; ///< The sizes of the blocks.
    Index shapeSplines = 0, differenceSplines = 0;
    bool nested = false;
    bool interpolates = false; ///< Whether a difference rests in part on times that the conditions do not share.

    /// With subjects nested in two conditions, from coordinates to the constant difference (the first row) and to the
    /// spread among subjects that it must be judged by (the others). Otherwise empty.
    Matrix betweenSubjects;

private:
    void countSplines(const Design& design);
    Index add(const Matrix& atSamples, const Matrix& atTimes);
    Index addLevels(const Design& design, Index Sample::* group, bool withinConditions);
    void fitIncomplete(Vector& centred, const Indices& gaps, GeneFit& fit) const;

    Matrix directions_;
    Matrix curves_; ///< The same directions at every condition and time, for the average batch and subject.
};

} // namespace chronoscope::comparison
