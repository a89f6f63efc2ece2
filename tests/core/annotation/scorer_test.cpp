#include "core/annotation/anchored/group_scorer.h"
#include "core/annotation/anchored/lane_math.h"
#include "core/annotation/anchored/sample_curve.h"
#include "core/annotation/start.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace chronoscope::tests {
namespace {

using annotation::Batch;
using annotation::BatchFit;
using annotation::GroupScorer;
using annotation::ReferenceModel;

/// A reference and a batch with gaps, whose genes fill two blocks and part of a third.
struct FittedBatch {
    static constexpr Index genes = 1100;
    static constexpr Index samples = 5;

    static Matrix waves(const std::vector<double>& times, Random& random) {
        return 0.3 * normalMatrix(genes, std::ssize(times), random) +
               Matrix::NullaryExpr(genes, std::ssize(times), [&](Index gene, Index i) {
                   return static_cast<double>(gene % 7) + std::sin(0.4 * times[i] + static_cast<double>(gene));
               });
    }

    FittedBatch() { fit.update(times, BatchFit::Offsets::Estimated, {}); }

    Random random{4};
    std::vector<double> referenceTimes = toStdVector(Vector::LinSpaced(12, 0, 11));
    std::vector<double> times{1.5, 2, 2.1, 7, 10};
    ReferenceModel model =
        annotation::fitReference({waves(referenceTimes, random), referenceTimes}, {{{.level = 1}, {1, 11}}});
    Batch batch{withGaps(waves(times, random), 0.1, random), model.curves};
    BatchFit fit{model, batch};
};

/// The model's formula over whole columns, in double precision.
double directScore(const FittedBatch& fitted, Index sample, Index point) {
    const ReferenceModel& model = fitted.model;
    const annotation::Platform& platform = fitted.fit.platform();
    const BatchFit::Adjusted one = fitted.fit.adjusted(sample);
    const Eigen::ArrayXd present = one.present.cast<double>();
    const Eigen::ArrayXd floor = one.floor.cast<double>();
    const Eigen::ArrayXd typical = (platform.noiseGain * model.curves.meanVariance).cast<double>().array() + floor;
    const double nu = annotation::tailDegrees;
    const Vector weight = (nu + 1) * present / (nu * typical + one.residuals.cast<double>().array().square());
    Matrix directions(FittedBatch::genes, 1 + model.sampleNuisance.cols() + model.platformNuisance.cols());
    directions << Vector::Ones(FittedBatch::genes),
        typical.sqrt().matrix().asDiagonal() * model.sampleNuisance.cast<double>(),
        floor.sqrt().matrix().asDiagonal() * model.platformNuisance.cast<double>();
    Vector prior = Vector::Ones(directions.cols());
    prior[0] = 0;
    const Vector misfit =
        (one.values - platform.response[0] * model.curves.mean.col(point) -
         platform.response[1] * model.lowHinge.col(point) - platform.response[2] * model.highHinge.col(point))
            .cast<double>();
    const Matrix precision = directions.transpose() * weight.asDiagonal() * directions + Matrix(prior.asDiagonal());
    const Vector amounts = precision.llt().solve(directions.transpose() * weight.cwiseProduct(misfit));
    const Eigen::ArrayXd left = present * (misfit - directions * amounts).array();
    const Eigen::ArrayXd scale =
        present * (platform.noiseGain * model.curves.variance.col(point)).cast<double>().array() + floor;
    return -(prior.dot(amounts.cwiseAbs2()) +
             ((nu + 1) * (1 + left.square() / (nu * scale)).log() + scale.log()).sum()) /
           2;
}

} // namespace

class ScorerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void scoresEqualTheDirectFormulaInAnyCompany() {
        const FittedBatch fitted;
        const Index size = fitted.model.curves.grid.size();
        const std::vector<Indices> first{{0, 8, 9}, {9, 8, 30}, {}, allIndices(size), {size - 1}};
        const std::vector<Indices> second{{7}, {}, {10, 11}, {}, {0, 50}};
        Matrix together = Matrix::Constant(size, FittedBatch::samples, missing);
        GroupScorer group(fitted.model, fitted.fit, allIndices(FittedBatch::samples), FittedBatch::genes);
        group.score(first, together, {});
        group.score(second, together, {});
        for (Index sample = 0; sample < FittedBatch::samples; ++sample) {
            Matrix alone = Matrix::Constant(size, 1, missing);
            GroupScorer single(fitted.model, fitted.fit, Indices{sample}, FittedBatch::genes);
            for (const Indices& points : {first[sample], second[sample]}) {
                single.score({points}, alone, {});
                for (const Index point : points) {
                    QCOMPARE(together(point, sample), alone(point));
                    VERIFY_NEAR(alone(point), directScore(fitted, sample, point), 0.02);
                }
            }
            QCOMPARE((!together.col(sample).array().isNaN()).count(),
                     std::ssize(first[sample]) + std::ssize(second[sample]));
        }
    }

    void thePlatformIsTheWeightedLeastSquaresFitWithADepthForEachSample() {
        const FittedBatch fitted;
        const annotation::GeneCurves& curves = fitted.model.curves;
        const Index genes = FittedBatch::genes;
        Matrix design = Matrix::Zero(genes * FittedBatch::samples, 4 + FittedBatch::samples);
        for (Index sample = 0; sample < FittedBatch::samples; ++sample) {
            const auto at = [&, time = fitted.times[sample]](const FloatMatrix& values) -> Vector {
                return curves.grid.interpolate(values, time).cast<double>();
            };
            design.block(sample * genes, 0, genes, 4) << curves.level, at(curves.mean), at(fitted.model.lowHinge),
                at(fitted.model.highHinge);
            design.block(sample * genes, 4 + sample, genes, 1).setOnes();
        }
        const Vector present = fitted.batch.present.reshaped().cast<double>();
        const Vector values = fitted.batch.values.reshaped().cast<double>();
        const Matrix weighted =
            present.cwiseProduct(curves.weight.cast<double>().replicate(FittedBatch::samples, 1)).asDiagonal() * design;
        const Vector direct = Matrix(weighted.transpose() * design).llt().solve(weighted.transpose() * values);
        VERIFY_NEAR(fitted.fit.platform().levelSlope, direct[0], 1e-4);
        VERIFY_BELOW((fitted.fit.platform().response.cast<double>() - direct.segment(1, 3)).norm(), 1e-4);
        const Vector residuals = present.cwiseProduct(values - design * direct);
        VERIFY_BELOW((fitted.fit.residuals().reshaped().cast<double>() - residuals).cwiseAbs().maxCoeff(), 1e-4);
    }

    void aLongCurveIsExactWhereverItIsHighEvenIfEarlierBeliefsMislead() {
        Random random(8);
        const std::vector<double> referenceTimes = toStdVector(Vector::LinSpaced(60, 0, 44));
        const ReferenceModel model = annotation::fitReference(
            {FittedBatch::waves(referenceTimes, random), referenceTimes}, {{{.level = 1}, {1, 44}}});
        const std::vector<double> times{3.3, 20.9, 40.2}; // The waves repeat, so each has rivals.
        const Batch batch(FittedBatch::waves(times, random), model.curves);
        BatchFit fit(model, batch);
        fit.update(times, BatchFit::Offsets::Ignored, {});
        const Index size = model.curves.grid.size();
        Matrix exact(size, batch.size());
        GroupScorer(model, fit, allIndices(batch.size()), FittedBatch::genes)
            .score(std::vector(times.size(), allIndices(size)), exact, {});
        const Matrix noPriors = Matrix::Zero(size, batch.size());
        const annotation::CurveScorer scorer(model, fit, times, noPriors);
        for (const Matrix& beliefs : {scorer.survey({}), normalMatrix(size, batch.size(), random)}) {
            const Matrix curves = scorer.logLikelihood(beliefs, {});
            for (Index sample = 0; sample < batch.size(); ++sample) {
                const double top = exact.col(sample).maxCoeff();
                const double span = top - exact.col(sample).minCoeff();
                for (Index point = 0; point < size; ++point) {
                    const bool high = exact(point, sample) > top - 10;
                    VERIFY_NEAR(curves(point, sample), exact(point, sample), high ? 0.01 : 0.1 * span);
                }
            }
        }
    }

    void startsAreWeightedPartialCorrelationsWhateverGapsAreShared() {
        FittedBatch fitted;
        const annotation::GeneCurves& curves = fitted.model.curves;
        Matrix values = FittedBatch::waves(fitted.times, fitted.random);
        values.col(1).head(300).setConstant(missing);
        values.col(2).tail(40).setConstant(missing);
        values.col(4).head(300).setConstant(missing);
        const Batch batch(values, curves);
        const auto starts = annotation::startingTimes(curves, batch);
        for (Index sample = 0; sample < batch.size(); ++sample) {
            const Vector roots = curves.weight.cwiseProduct(batch.present.col(sample)).cwiseSqrt().cast<double>();
            Matrix aside(roots.size(), 2);
            aside << roots, roots.cwiseProduct(curves.level);
            const auto remainder = [&](const FloatVector& column) -> Vector {
                const Vector scaled = roots.cwiseProduct(column.cast<double>());
                return (scaled - aside * (aside.transpose() * aside).llt().solve(aside.transpose() * scaled))
                    .normalized();
            };
            double best = -1;
            for (const auto curve : curves.mean.colwise()) {
                best = std::max(best, remainder(curve).dot(remainder(batch.values.col(sample))));
            }
            VERIFY_NEAR(starts[sample].correlation, best, 1e-5);
            VERIFY_NEAR(starts[sample].time, fitted.times[sample], 0.3);
        }
    }
};

const bool scorerTestAdded = addSuite<ScorerTest>("scorer_test");

} // namespace chronoscope::tests

#include "scorer_test.moc"
