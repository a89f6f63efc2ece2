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

/// Rounding may swap two genes that rank alike. Empty cells count as zero.
Vector byName(const ResultTable& table, const std::string& key) {
    Indices rows = allIndices(static_cast<Index>(table.rows()));
    if (table.subject == Subject::Gene) {
        std::ranges::stable_sort(rows, {}, [&](Index row) { return table.names()[row]; });
    }
    const Vector values = asVector(numbersIn(table, key).values)(rows);
    return values.array().isNaN().select(0, values);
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
                if (std::holds_alternative<Numbers>(column.cells)) {
                    const Vector wide = byName(expected[table], column.key);
                    const Vector narrow = byName(baseline[table], column.key);
                    if (wide.size() != narrow.size() || !((wide - narrow).norm() <= 1e-3 * wide.norm())) {
                        differing << toQString(expected[table].id + '.' + column.key);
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
