#include "core/io/csv_writer.h"
#include "core/numeric/parallel.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <hwy/targets.h>

namespace chronoscope::tests {
namespace {

/// With gaps in its tables, which take paths of their own.
Request exampleWithGaps(const Analysis& analysis) {
    Request request{analysis.exampleInputs(), analysis.defaults()};
    if (request.settings.contains("checks")) {
        request.settings["checks"] = QString("off"); // They repeat the search many times over.
    }
    Random random(1);
    for (auto& [role, input] : request.inputs.byRole) {
        Input changed = *input;
        if (auto* scaled = std::get_if<ScaledTable>(&changed.content)) {
            ExpressionTable table = *scaled->table;
            table.values.topRows(table.values.rows() / 4) =
                withGaps(table.values.topRows(table.values.rows() / 4), 0.03, random);
            scaled->table = std::make_shared<ExpressionTable>(std::move(table));
            input = std::make_shared<Input>(std::move(changed));
        }
    }
    return request;
}

/// The result itself goes, or the next run would find its work done.
std::vector<ResultTable> tablesOn(int threads, const Analysis& analysis) {
    std::vector<ResultTable> tables;
    withThreads(threads, [&] { tables = analysis.run(exampleWithGaps(analysis)).tables; });
    return tables;
}

} // namespace

class ReproducibilityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void threadsChangeNothingAndInstructionSetsOnlyTheRounding_data() {
        QTest::addColumn<QString>("verb");
        for (const Analysis* analysis : allAnalyses()) {
            QTest::newRow(qPrintable(analysis->about().id)) << analysis->about().id;
        }
    }
    void threadsChangeNothingAndInstructionSetsOnlyTheRounding() {
        const Analysis& analysis = *findAnalysis(QTest::currentDataTag());
        const std::vector<ResultTable> expected = tablesOn(1, analysis);
        for (const int threads : {2, 16}) {
            QVERIFY(std::ranges::equal(tablesOn(threads, analysis), expected, [](const auto& one, const auto& other) {
                return io::toCsv(one) == io::toCsv(other);
            }));
        }
        hwy::SetSupportedTargetsForTest(hwy::SupportedAndGeneratedTargets().back());
        const std::vector<ResultTable> baseline = tablesOn(2, analysis);
        QCOMPARE(baseline.size(), expected.size());
        QStringList differing;
        for (std::size_t table = 0; table < expected.size(); ++table) {
            for (const Column& column : expected[table].columns) {
                if (const auto* numbers = std::get_if<Numbers>(&column.cells)) {
                    const auto known = [](const Numbers& all) -> Vector {
                        return asVector(all.values).array().isNaN().select(0, asVector(all.values));
                    };
                    const Vector wide = known(*numbers);
                    const Vector narrow = known(numbersIn(baseline[table], column.key));
                    if (wide.size() != narrow.size() || !((wide - narrow).norm() <= 1e-3 * wide.norm())) {
                        differing << toQString(expected[table].id + '.' + column.key) +
                                         QString::number(
                                             wide.size() != narrow.size() ? -1 : (wide - narrow).norm() / wide.norm());
                    }
                }
            }
        }
        QVERIFY2(differing.isEmpty(), qPrintable(differing.join(u' ')));
    }
};

const bool reproducibilityTestAdded = addSuite<ReproducibilityTest>("reproducibility_test");

} // namespace chronoscope::tests

#include "reproducibility_test.moc"
