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

Vector indicatorOf(const Design& design, Index Sample::* group, Index level) {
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
    const Index conditions = conditionCount(design);
    for (Index condition = 0; condition < conditions; ++condition) {
        const std::vector<double> own = sampledTimes(design, condition);
        covered.push_back(indicesWhere(std::ssize(times),
                                       [&](Index i) { return times[i] >= own.front() && times[i] <= own.back(); }));
    }
    if (std::ranges::all_of(covered, [](const Indices& period) { return period.size() < 2; })) {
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
    Basis unpaired = *this;
    levels += addLevels(design, &Sample::subject, nested);

    countSplines(design);
    const std::vector<double> sampleTimes = toStdVector(forSamples(design, &Sample::time));
    const BSplines shared(times, shapeSplines);
    const Matrix sharedCurves = shared.at(times).replicate(conditions, 1);
    shapes = add(shared.at(sampleTimes), sharedCurves);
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

    if (nested && conditions == 2) {
        unpaired.add(shared.at(sampleTimes), sharedCurves);
        const Index constant = unpaired.add(indicatorOf(design, &Sample::condition, 1), sharedCurves.col(0));
        if (const Index spread = unpaired.addLevels(design, &Sample::subject, true); constant > 0 && spread > 0) {
            betweenSubjects = product(Form::AtB, unpaired.directions_.rightCols(1 + spread), directions_);
        }
    }
}

/// Where the conditions' times differ, whatever the shared spline misses of a shared curve looks like a difference.
/// It then gets nearly a function for each time, and the difference only what is left.
void Basis::countSplines(const Design& design) {
    constexpr Index mostShapes = 10;
    constexpr Index mostUnmatchedShapes = 24;
    constexpr Index mostDifferences = 5;
    constexpr Index spareDegrees = 3;
    const Index others = std::ssize(covered) - 1;
    const std::vector<double> control = sampledTimes(design, 0);
    Index fewest = std::ssize(control);
    Index most = fewest;
    Index matched = fewest;
    for (Index condition = 1; condition <= others; ++condition) {
        const std::vector<double> own = sampledTimes(design, condition);
        fewest = std::min(fewest, std::ssize(own));
        most = std::max(most, std::ssize(own));
        matched = std::min<Index>(matched, std::ranges::count_if(own, [&](double time) {
                                      return std::ranges::binary_search(control, time);
                                  }));
    }
    const Index borrowed = (2 * (fewest - matched) + 2) / 5;
    const Index wanted = std::clamp<Index>(matched + borrowed, 1, mostDifferences);
    const Index room = residualDegrees() + 1 - spareDegrees; // The splines span the constant, which is already in.
    interpolates = borrowed > 0;
    shapeSplines = std::min(most, mostShapes);
    if (matched < std::ssize(times)) {
        shapeSplines = std::max(shapeSplines,
                                std::min({std::ssize(times) - borrowed, room - others * wanted, mostUnmatchedShapes}));
    }
    if (others > 0) {
        const Index absorbed = nested ? 1 : 0; // The subjects' levels hold the constant difference.
        differenceSplines =
            std::min(std::max(std::min((room - shapeSplines) / others + absorbed, wanted), 1 + absorbed), fewest);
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

Index Basis::addLevels(const Design& design, Index Sample::* group, bool withinConditions) {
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
