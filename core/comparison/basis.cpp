#include "core/comparison/basis.h"

#include "core/numeric/linear_algebra.h"
#include "core/numeric/splines.h"
#include "core/stats/descriptive.h"

#include <algorithm>
#include <set>

namespace chronoscope::comparison {
namespace {

constexpr double negligibleSquare = 1e-10;

template <class Value>
Vector forSamples(const Design& design, Value value) {
    Vector values(std::ssize(design));
    std::ranges::transform(design, values.begin(), value);
    return values;
}

Vector indicatorOf(const Design& design, Index Sample::*group, Index level) {
    return forSamples(design, [&](const Sample& sample) { return sample.*group == level ? 1.0 : 0.0; });
}

/// Cholesky's factor, with a zero column for each direction that those before it already span.
Matrix factorInOrder(Matrix gram) {
    const Index size = gram.cols();
    for (Index j = 0; j < size; ++j) {
        for (Index k = 0; k < j; ++k) {
            gram.col(j).tail(size - j) -= gram(j, k) * gram.col(k).tail(size - j);
        }
        gram.col(j).head(j).setZero();
        gram.col(j) *= gram(j, j) > negligibleSquare ? 1 / std::sqrt(gram(j, j)) : 0;
    }
    return gram;
}

} // namespace

Basis::Basis(const Design& design)
    : times(sampledTimes(design)), nested(hasNestedSubjects(design)), directions_(std::ssize(design), 0),
      curves_(conditionCount(design) * std::ssize(times), 0) {
    constexpr Index mostShapes = 10;
    constexpr Index mostDifferences = 5;
    constexpr Index spareDegrees = 3;
    const Index conditions = conditionCount(design);
    Index fewestTimes = std::ssize(times);
    Index mostTimes = 0;
    for (Index condition = 0; condition < conditions; ++condition) {
        const Index own = std::ssize(sampledTimes(design, condition));
        fewestTimes = std::min(fewestTimes, own);
        mostTimes = std::max(mostTimes, own);
    }
    if (mostTimes < 2) {
        throw Refusal(Refusal::Cause::OneTime);
    }

    levels = add(Matrix::Ones(directions_.rows(), 1), Matrix::Ones(curves_.rows(), 1));
    levels += addLevels(design, &Sample::batch, false);
    for (Index condition = 1; condition < conditions; ++condition) {
        const Vector member = indicatorOf(design, &Sample::condition, condition);
        if (member.squaredNorm() - (directions_.transpose() * member).squaredNorm() < 1e-8) {
            throw Refusal(Refusal::Cause::ConfoundedBatch);
        }
    }
    levels += addLevels(design, &Sample::subject, nested);

    // With more functions than one condition has times, conditions sampled in turn could share any two curves.
    const std::vector<double> sampleTimes = toStdVector(forSamples(design, &Sample::time));
    shapeSplines = std::min(mostTimes, mostShapes);
    const BSplines shared(times, shapeSplines);
    shapes = add(shared.at(sampleTimes), shared.at(times).replicate(conditions, 1));

    if (conditions > 1) {
        const Index affordable = (residualDegrees() - spareDegrees) / (conditions - 1) + (nested ? 1 : 0);
        differenceSplines = std::min({std::max<Index>(affordable, nested ? 2 : 1), fewestTimes, mostDifferences});
    }
    for (Index condition = 1; condition < conditions; ++condition) {
        // Centred, so that whatever the shared spline misses of a shared curve cannot pass for a difference.
        const Vector member = indicatorOf(design, &Sample::condition, condition);
        const BSplines own(times, differenceSplines);
        Matrix atTimes = -member.mean() * own.at(times).replicate(conditions, 1);
        atTimes.middleRows(condition * std::ssize(times), std::ssize(times)) += own.at(times);
        differences += add((member.array() - member.mean()).matrix().asDiagonal() * own.at(sampleTimes), atTimes);
    }
    if (shapes + differences == 0) {
        throw Refusal(Refusal::Cause::NothingLeft);
    }
}

Index Basis::add(const Matrix& atSamples, const Matrix& atTimes) {
    const Index before = size();
    for (Index column = 0; column < atSamples.cols(); ++column) {
        Vector direction = atSamples.col(column);
        Vector drawn = atTimes.col(column);
        for (int pass = 0; pass < 2; ++pass) { // The second takes away the first one's rounding errors.
            const Vector along = directions_.transpose() * direction;
            direction -= directions_ * along;
            drawn -= curves_ * along;
        }
        if (direction.squaredNorm() > negligibleSquare) {
            curves_.conservativeResize(Eigen::NoChange, size() + 1);
            directions_.conservativeResize(Eigen::NoChange, size() + 1);
            curves_.col(size() - 1) = drawn / direction.norm();
            directions_.col(size() - 1) = direction.normalized();
        }
    }
    return size() - before;
}

Index Basis::addLevels(const Design& design, Index Sample::*group, bool withinConditions) {
    std::set<Index> seen;
    Index added = 0;
    for (const Sample& sample : design) {
        if (!seen.insert(sample.*group).second) {
            continue;
        }
        const Vector member = indicatorOf(design, group, sample.*group);
        Vector share = Vector::Constant(curves_.rows(), withinConditions ? 0 : member.mean());
        if (withinConditions) {
            share.segment(sample.condition * std::ssize(times), std::ssize(times))
                .setConstant(member.sum() / indicatorOf(design, &Sample::condition, sample.condition).sum());
        }
        added += add(member, share);
    }
    return added;
}

Matrix Basis::difference(Index condition) const {
    Matrix apart = (curve(condition) - curve(0)).rightCols(differences);
    if (nested) {
        apart.rowwise() -= apart.row(0).eval();
    }
    return apart;
}

GeneFit Basis::fit(const Vector& values) const {
    const Indices gaps = indicesWhere(values.size(), [&](Index i) { return !std::isfinite(values[i]); });
    const double level = mean(values);
    Vector centred = values.array() - level;
    GeneFit fitted;
    if (!gaps.empty()) {
        fitIncomplete(centred, gaps, fitted);
    }
    fitted.coordinates = directions_.transpose() * centred;
    fitted.residuals = centred - directions_ * fitted.coordinates;
    fitted.coordinates[0] += level / directions_(0, 0);
    if (gaps.empty()) {
        fitted.residualSquares = fitted.residuals.squaredNorm();
        fitted.residualDegrees = residualDegrees();
        fitted.evidence = fitted.coordinates.tail(differences);
        fitted.evidenceDegrees = differences;
    }
    return fitted;
}

void Basis::fitIncomplete(Vector& centred, const Indices& gaps, GeneFit& fit) const {
    centred(gaps).setZero();
    const Matrix unseen = pickRows(directions_, gaps);
    Matrix gram = Matrix::Identity(size(), size()) - product(Form::AtB, unseen, unseen);
    const Vector along = directions_.transpose() * centred;

    const Matrix factor = factorInOrder(gram);
    Vector white = along;
    for (Index j = 0; j < size(); ++j) {
        white[j] = factor(j, j) > 0 ? white[j] / factor(j, j) : 0;
        white.tail(size() - j - 1) -= white[j] * factor.col(j).tail(size() - j - 1);
    }
    fit.residualDegrees = centred.size() - std::ssize(gaps) - (factor.diagonal().array() > 0).count();
    fit.residualSquares = std::max(centred.squaredNorm() - white.squaredNorm(), 0.0);
    fit.evidence = white.tail(differences);
    fit.evidenceDegrees = (factor.diagonal().tail(differences).array() > 0).count();
    fit.toEvidence = factor.bottomRightCorner(differences, differences).transpose();

    // A light penalty, heavier on differences, settles what the measured values leave open.
    gram.diagonal().array() += 0.001;
    gram.diagonal().tail(differences).array() += 0.02;
    const Matrix inverse = inverseCholeskyFactor(gram);
    fit.covariance = product(Form::AtB, inverse, inverse);
    centred(gaps) = unseen * (fit.covariance * along);
}

} // namespace chronoscope::comparison
