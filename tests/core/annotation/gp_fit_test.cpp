#include "core/annotation/gp/gp_fit.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <Eigen/Cholesky>

namespace chronoscope::tests {
namespace {

using annotation::FitStatus;
using annotation::GeneFit;

const std::vector<double> gpTimes{0, 0, 1, 1, 1, 2.5, 3, 3, 5, 6, 6, 8};
const std::vector<double> gpQueries{0.4, 3, 7.7};

/// The textbook formulas, on the whole covariance matrix of one gene's values.
struct DirectGp {
    DirectGp(const Vector& row, const annotation::Kernel& form, double lengthScale, double signalVariance,
             double noiseVariance)
        : kernel(form), length(lengthScale), signal(signalVariance), noise(noiseVariance) {
        const Indices present = indicesWhere(row.size(), [&](Index i) { return !std::isnan(row[i]); });
        times = pick(gpTimes, present);
        values = row(present);
        factor.compute(Matrix::NullaryExpr(values.size(), values.size(), [&](Index i, Index j) {
            return covariance(times[i], times[j]) + (i == j ? noise : 0);
        }));
    }

    [[nodiscard]] double covariance(double a, double b) const {
        const double distance =
            kernel.period ? *kernel.period / std::numbers::pi * std::sin(std::numbers::pi * (a - b) / *kernel.period)
                          : a - b;
        return signal * (std::exp(-distance * distance / (2 * length * length)) + kernel.level);
    }
    [[nodiscard]] double quadratic() const { return values.dot(factor.solve(values)); }
    [[nodiscard]] double logLikelihood() const {
        return -quadratic() / 2 - factor.matrixLLT().diagonal().array().log().sum() -
               static_cast<double>(values.size()) / 2 * std::log(2 * std::numbers::pi);
    }
    [[nodiscard]] std::pair<double, double> predict(double time) const {
        const Vector cross = asVector(times).unaryExpr([&](double other) { return covariance(time, other); });
        return {cross.dot(factor.solve(values)), covariance(time, time) - cross.dot(factor.solve(cross)) + noise};
    }

    annotation::Kernel kernel;
    double length, signal, noise;
    std::vector<double> times;
    Vector values;
    Eigen::LLT<Matrix> factor;
};

double bruteForceBest(const Vector& row, const annotation::GpOptions& options) {
    double best = -std::numeric_limits<double>::infinity();
    for (const double logLength :
         Vector::LinSpaced(40, std::log(options.lengthScale.min), std::log(options.lengthScale.max))) {
        for (const double logRatio :
             Vector::LinSpaced(50, std::log(options.noiseRatio.min), std::log(options.noiseRatio.max))) {
            const DirectGp unit(row, options.kernel, std::exp(logLength), 1, std::exp(logRatio));
            const double signal = unit.quadratic() / static_cast<double>(unit.values.size());
            best =
                std::max(best, DirectGp(row, options.kernel, unit.length, signal, signal * unit.noise).logLikelihood());
        }
    }
    return best;
}

Matrix wavyGenes(double gaps) {
    Random random(8);
    Matrix values(300, std::ssize(gpTimes));
    for (auto row : values.rowwise()) {
        const double frequency = random.uniform(0.1, 2);
        const double shift = random.uniform(0, 6);
        row = (frequency * asVector(gpTimes).array() + shift).sin().matrix().transpose() +
              std::exp(random.uniform(-3, 0.5)) * normalMatrix(1, row.size(), random);
    }
    return withGaps(values, gaps, random);
}

} // namespace

class GpFitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithTheDirectFormulasAndFindsTheOptimum_data() {
        QTest::addColumn<double>("gaps");
        QTest::addColumn<double>("level");
        QTest::addColumn<bool>("cyclic");
        QTest::newRow("complete") << 0.0 << 0.0 << false;
        QTest::newRow("a pattern for each gene") << 0.2 << 0.0 << false;
        QTest::newRow("a few gaps, with a level") << 0.005 << 1.0 << false;
        QTest::newRow("cyclic") << 0.1 << 1.0 << true;
    }
    void agreesWithTheDirectFormulasAndFindsTheOptimum() {
        QFETCH(double, gaps);
        QFETCH(double, level);
        QFETCH(bool, cyclic);
        const Matrix values = wavyGenes(gaps);
        const annotation::GpOptions options{{level, cyclic ? std::optional(9.0) : std::nullopt}, {0.5, 8}};
        const auto fit = annotation::fitGps({values, gpTimes}, options, gpQueries);
        for (Index gene = 0; gene < values.rows(); ++gene) {
            const GeneFit& found = fit.genes[gene];
            QCOMPARE(found.status, FitStatus::Fitted);
            const DirectGp direct(values.row(gene), options.kernel, found.lengthScale, found.signalVariance,
                                  found.noiseVariance);
            VERIFY_NEAR(found.logLikelihood, direct.logLikelihood(), 1e-7);
            for (Index i = 0; i < std::ssize(gpQueries); ++i) {
                VERIFY_NEAR(fit.mean(i, gene), direct.predict(gpQueries[i]).first, 1e-7);
                VERIFY_NEAR(fit.variance(i, gene), direct.predict(gpQueries[i]).second, 1e-7);
            }
            if (gene % 10 == 0) {
                VERIFY_BELOW(bruteForceBest(values.row(gene), options) - found.logLikelihood, 0.02);
            }
        }
    }

    void aBadGeneStopsNoOther() {
        Matrix values = wavyGenes(0);
        values.row(0).setConstant(2);
        values.row(1).setConstant(missing);
        values.row(2).tail(7).setConstant(missing);
        const auto fit = annotation::fitGps({values, gpTimes}, {{}, {0.5, 8}}, gpQueries);
        QCOMPARE(fit.genes[0].status, FitStatus::Constant);
        QCOMPARE(fit.genes[1].status, FitStatus::TooFewTimes);
        QCOMPARE(fit.genes[2].status, FitStatus::TooFewTimes);
        QCOMPARE(fit.genes[3].status, FitStatus::Fitted);
        QVERIFY(fit.mean.allFinite() && fit.variance.allFinite());
    }

    void equalBoundsFixTheLengthScale() {
        for (const GeneFit& gene : annotation::fitGps({wavyGenes(0), gpTimes}, {{}, {2, 2}}, gpQueries).genes) {
            QCOMPARE(gene.lengthScale, 2.0);
        }
    }
};

const bool gpFitTestAdded = addSuite<GpFitTest>("gp_fit_test");

} // namespace chronoscope::tests

#include "gp_fit_test.moc"
