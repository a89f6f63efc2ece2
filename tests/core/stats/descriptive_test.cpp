#include "core/stats/descriptive.h"
#include "core/stats/median_polish.h"
#include "core/stats/pca.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace chronoscope::tests {

class DescriptiveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void quantilesEqualThoseOfASortedCopy() {
        Random random(3);
        for (int trial = 0; trial < 500; ++trial) {
            Vector values =
                withGaps(normalMatrix(2 + random.below(trial % 3 == 0 ? 9000 : 90), 1, random), 0.2, random);
            values = trial % 2 == 0 ? values : values.array().round().matrix(); // With ties.
            values[0] = 0;
            std::vector<double> sorted = toStdVector(values);
            std::erase_if(sorted, [](double value) { return std::isnan(value); });
            std::ranges::sort(sorted);
            const double probability = random.uniform();
            const double position = probability * static_cast<double>(sorted.size() - 1);
            VERIFY_NEAR(
                quantile(values, probability),
                std::lerp(sorted[std::floor(position)], sorted[std::ceil(position)], position - std::floor(position)),
                1e-12);
        }
        QVERIFY(std::isnan(median(Vector::Constant(3, missing))));
        QVERIFY(std::isnan(median(Vector::Constant(3000, missing))));
    }

    void aMedianIsRightWhereEvenlySpacedValuesMislead() {
        for (Index period = 3; period < 40; ++period) {
            for (const double stray : {-1e9, 1e9, missing}) {
                const Vector values = Vector::NullaryExpr(2001, [&](Index i) { return i % period == 0 ? stray : 7; });
                QCOMPARE(median(values), 7.0);
            }
        }
    }

    void correlationsSkipGapsAndShareTiedRanks() {
        const std::vector<double> a{1, 2, 2, 4, missing, 7};
        const std::vector<double> b{3, 1, 4, 8, 5, 6};
        VERIFY_NEAR(pearson(asVector(a), asVector(b)), 16.6 / std::sqrt(22.8 * 29.2), 1e-12);
        VERIFY_NEAR(spearman(asVector(a), asVector(b)), 7 / std::sqrt(9.5 * 10), 1e-12);
    }

    void polishLeavesOnlyWhatIsNotAdditive() {
        Random random(4);
        const Vector columns = normalMatrix(9, 1, random);
        Matrix values = normalMatrix(41, 1, random).replicate(1, 9).rowwise() + columns.transpose();
        values(5, 2) += 10;
        values(7, 7) = missing;
        Polish polish = medianPolish(values);
        VERIFY_NEAR(polish.residuals(5, 2), 10, 1e-6);
        QVERIFY(std::isnan(polish.residuals(7, 7)));
        polish.residuals(5, 2) = polish.residuals(7, 7) = 0;
        VERIFY_BELOW(polish.residuals.cwiseAbs().maxCoeff(), 1e-6);
        VERIFY_BELOW((polish.columnEffects.array() - (columns.array() - median(columns))).abs().maxCoeff(), 1e-6);
    }

    void allComponentsTogetherKeepEveryDistance() {
        Random random(5);
        const Matrix values = normalMatrix(50, 6, random);
        const Pca pca = principalComponents(values, 6);
        VERIFY_NEAR(pca.explained.sum(), 1, 1e-9);
        VERIFY_NEAR((pca.scores.row(1) - pca.scores.row(4)).norm(), (values.col(1) - values.col(4)).norm(), 1e-6);
        QVERIFY(principalComponents(values.col(0), 2).scores.isZero());
    }
};

const bool descriptiveTestAdded = addSuite<DescriptiveTest>("descriptive_test");

} // namespace chronoscope::tests

#include "descriptive_test.moc"
