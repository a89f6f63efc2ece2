#include "core/stats/scale.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace chronoscope::tests {
namespace {

Matrix logTpm() {
    Random random(6);
    return 3 * normalMatrix(3000, 1, random).replicate(1, 4).array() + 3 + 0.3 * normalMatrix(3000, 4, random).array();
}

Matrix tpm() {
    return (logTpm() * std::numbers::ln2).array().exp();
}

} // namespace

class ScaleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isDetected_data() {
        QTest::addColumn<Matrix>("values");
        QTest::addColumn<Scale>("scale");
        Random random(7);
        const Matrix noise = normalMatrix(3000, 4, random);
        QTest::newRow("counts") << Matrix(tpm().array().round()) << Scale::Counts;
        QTest::newRow("TPM") << tpm() << Scale::Linear;
        QTest::newRow("TPM with gaps") << withGaps(tpm(), 0.3, random) << Scale::Linear;
        QTest::newRow("fractions") << Matrix(tpm() / 1e6) << Scale::Linear;
        QTest::newRow("intensities under the background") << Matrix(tpm() + 20 * noise) << Scale::Linear;
        QTest::newRow("ratios") << Matrix((0.4 * noise).array().exp()) << Scale::Linear;
        QTest::newRow("log2") << logTpm() << Scale::Log;
        QTest::newRow("log2 of one more") << Matrix(tpm().array().log1p() / std::numbers::ln2) << Scale::Log;
        QTest::newRow("log10 of one more") << Matrix(tpm().array().log1p() / std::numbers::ln10) << Scale::Log;
        QTest::newRow("log ratios") << noise << Scale::Log;
        QTest::newRow("log2 protein intensities") << Matrix(logTpm().array() + 22) << Scale::Log;
    }
    void isDetected() {
        QFETCH(Matrix, values);
        QFETCH(Scale, scale);
        QCOMPARE(detectScale(values), scale);
    }

    void logarithmsAreNotLoggedAgain() {
        const Matrix values = logTpm();
        QVERIFY(Normaliser(values, Scale::Log).logarithms(allIndices(values.rows())) == values);
    }

    void countsAreFreedOfDepth() {
        const Matrix counts{{10, 40}, {30, 120}};
        const Matrix logs = Normaliser(counts, Scale::Counts).logarithms({0, 1});
        VERIFY_NEAR(logs(0, 0), std::log2(250'000.1), 1e-12);
        QVERIFY(logs.col(0).isApprox(logs.col(1)));
    }
};

const bool scaleTestAdded = addSuite<ScaleTest>("scale_test");

} // namespace chronoscope::tests

#include "scale_test.moc"
