#include "core/analyses/columns.h"
#include "core/io/csv_writer.h"
#include "support/suite.h"

namespace chronoscope::tests {

class ColumnsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNumberThatRoundsToZeroHasNoSign() {
        const Column column{"change", "Change", Numbers{{-0.004, -0.006}, 2}};
        QCOMPARE(cellText(column, 0), "0.00");
        QCOMPARE(cellText(column, 1), "-0.01");
    }

    void aShareIsInPercentOnScreenAndAFractionInFiles() {
        const ResultTable table{
            .columns = {{"power", "Power", sharesOf(std::array{0.8126, missing}, std::identity(), 1)}}};
        QCOMPARE(cellText(table.columns.front(), 0), "81.3%");
        QCOMPARE(cellText(table.columns.front(), 1), "");
        VERIFY_CONTAINS(io::toCsv(table), "0.8126");
    }
};

const bool columnsTestAdded = addSuite<ColumnsTest>("columns_test");

} // namespace chronoscope::tests

#include "columns_test.moc"
