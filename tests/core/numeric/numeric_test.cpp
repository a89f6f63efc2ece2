#include "core/numeric/linear_algebra.h"
#include "core/numeric/parallel.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace chronoscope::tests {

class NumericTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void productsEqualTheDefinition() {
        Random random(1);
        const Matrix a = normalMatrix(17, 9, random);
        const Matrix b = normalMatrix(9, 5, random);
        const Matrix expected = a.lazyProduct(b);
        QVERIFY(product(Form::AB, a, b).isApprox(expected));
        QVERIFY(product(Form::AtB, Matrix(a.transpose()), b).isApprox(expected));
        QVERIFY(product(Form::ABt, a, Matrix(b.transpose())).isApprox(expected));
        QVERIFY(product(Form::AB, a.middleRows(3, 4), b).isApprox(expected.middleRows(3, 4)));
    }

    void anUndeterminedDirectionGetsZero() {
        Matrix gram = Matrix::Zero(3, 3);
        gram.diagonal() << 2, 0, 4;
        QVERIFY(solveNormalEquations(gram, Eigen::Vector3d(2, 0, 2)).isApprox(Eigen::Vector3d(1, 0, 0.5)));
    }

    void leadingComponentsFindPlantedOnes_data() {
        QTest::addColumn<int>("rows");
        QTest::addColumn<int>("columns");
        QTest::newRow("tall") << 60 << 12;
        QTest::newRow("wide") << 12 << 60;
        QTest::newRow("iterated") << 400 << 300;
    }
    void leadingComponentsFindPlantedOnes() {
        QFETCH(int, rows);
        QFETCH(int, columns);
        Random random(2);
        const Vector left = normalMatrix(rows, 1, random).normalized();
        const Vector right = normalMatrix(columns, 1, random).normalized();
        const Vector found =
            leadingComponents(500 * left * right.transpose() + 0.1 * normalMatrix(rows, columns, random), 2).col(0);
        VERIFY_NEAR(std::abs(found.dot(left)), 500, 1);
    }

    void theEarliestFailureIsReported() {
        const auto failFrom40 = [](Index i) {
            if (i >= 40) {
                throw InputError(QString::number(i));
            }
        };
        QCOMPARE(errorOf([&] { withThreads(4, [&] { parallelFor(1000, {}, failFrom40); }); }), "40");
    }

    void nestedLoopsAddUpToOneAndCanBeCancelled() {
        Monitor monitor;
        const Progress progress(monitor);
        const auto work = [&] {
            parallelFor(4, {}, [&](Index) { parallelBlocks(10, 3, progress.part(0.25), [](Index, Index) {}); });
        };
        work();
        VERIFY_NEAR(monitor.fractionDone(), 1, 1e-12);
        monitor.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, work());
    }
};

const bool numericTestAdded = addSuite<NumericTest>("numeric_test");

} // namespace chronoscope::tests

#include "numeric_test.moc"
