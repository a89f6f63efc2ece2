#include "support/fixtures.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QInputDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableView>

namespace chronoscope::tests {
namespace {

QString cellsOf(const QTableView& table, int column) {
    QStringList cells;
    for (int row = 0; row < table.model()->rowCount(); ++row) {
        cells << table.model()->index(row, column).data().toString();
    }
    return cells.join(u'|');
}

void pickAnswer(WindowDriver& user, const QString& field, const QString& start) {
    QTest::keyClicks(&user.find<QComboBox>({}, field), start);
    user.settle();
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPlainTableOpensUnasked() {
        const Scratch scratch;
        WindowDriver user;
        user.click("begin-inspect");
        user.drop({scratch.write("t.csv", "gene,0h,2h\na,1,2\nb,3,4\n")});
        QVERIFY(user.window.findChild<QDialog*>() == nullptr);
        QVERIFY(user.window.workbench().document().inputs().table(Role::Samples) != nullptr);
    }

    void ambiguousNumbersAndNamesAreAskedAbout() {
        const Scratch scratch;
        WindowDriver user;
        user.click("begin-inspect");
        user.drop({scratch.write("t.tsv", "gene\tgut_3m\tgut_9m\tTotal\na\t1,200\t5\t9\nb\t3\t4\t7\n")});
        VERIFY_CONTAINS(user.text("importError"), "thousands or decimals");
        QVERIFY(!user.find<QWidget>("use").isEnabled());
        pickAnswer(user, "decimal", "P");
        VERIFY_CONTAINS(user.text("importSummary"), "2 genes × 3 samples");

        const QHeaderView& uses = *user.find<QTableView>("preview").horizontalHeader();
        QTest::mouseClick(uses.viewport(), Qt::LeftButton, {}, {uses.sectionViewportPosition(3) + 20, 8});
        user.pickFromMenu("Ignored");
        VERIFY_CONTAINS(user.text("question"), "minutes or months");
        pickAnswer(user, "times", "Mo");
        QCOMPARE(cellsOf(user.find<QTableView>("understood"), 1), "3 mo|9 mo");
        user.click("use");
        QVERIFY(user.window.findChild<QDialog*>() == nullptr || !user.window.findChild<QDialog*>()->isVisible());
        const Dataset read = user.window.workbench().document().inputs().dataset(Role::Samples);
        QCOMPARE(read.sheet.times(), (std::vector{3.0, 9.0}));
        QCOMPARE(read.table.values(0, 0), 1200);
    }

    void cellsAndListsCanBePasted() {
        WindowDriver user;
        user.click("begin-inspect");
        QApplication::clipboard()->setText(
            "gene\tsymbol\t0h\t2h\t4h\r\ng1\tdnaA\t1,5\t2\t4\r\ng2\trecA\t3\t4\t1\r\ng3\tlexA\t3\t9\t1\r\n");
        user.press(QKeySequence::Paste);
        user.click("edit", "gene-lists");
        user.pickFromMenu("Paste");
        user.find<QPlainTextEdit>("listGenes").setPlainText("RECA, g1\nnone");
        user.click("ok");
        user.click("run");
        VERIFY_CONTAINS(user.text("warnings"), "2 of the listed genes are in the table, and 1 are not: none");
        user.clickTab("genes");
        QCOMPARE(user.figure().panels.size(), 2U);
        QCOMPARE(user.figure().panels[0].title, "recA");
    }

    void theSheetTakesPastesFillsAndUndoes() {
        const Scratch scratch;
        WindowDriver user;
        user.click("begin-inspect");
        user.drop({scratch.write("t.csv", "gene,x,y,z\na,1,2,3\nb,3,4,9\n")});
        user.click("edit", "samples-sheet");
        auto& cells = user.find<QTableView>({}, "sheetEditor");
        QVERIFY(QTest::qWaitForWindowActive(cells.window()));
        QApplication::clipboard()->setText("Sample\tbatch\ttime\nz\tb2\t1 d\nX\tb1\t-30 min\ny\tb1\t2-4 h\n");
        QTest::keySequence(&cells, QKeySequence::Paste);
        QCOMPARE(cellsOf(cells, 1), "-30 min|2-4 h|1 d");

        cells.setCurrentIndex(cells.model()->index(0, 3));
        QApplication::clipboard()->setText("heat");
        QTest::keySequence(&cells, QKeySequence::Paste);
        QTest::keySequence(&cells, QKeySequence("Ctrl+D"));
        QCOMPARE(cellsOf(cells, 3), "heat|heat|heat");
        QTest::keySequence(&cells, QKeySequence::Undo);
        QCOMPARE(cellsOf(cells, 3), "heat||");

        cells.model()->setData(cells.model()->index(1, 1), "noon");
        user.click("ok");
        VERIFY_CONTAINS(user.text("sheetError"), "line 3: “noon”");
        QTest::keySequence(&cells, QKeySequence::Undo);
        user.click("ok");
        const SampleSheet sheet = user.window.workbench().document().inputs().dataset(Role::Samples).sheet;
        QCOMPARE(sheet.times(), (std::vector{-0.5, 3.0, 24.0}));
        QCOMPARE(sheet.records[2].other.at("batch"), "b2");
    }

    void aSampleCanBeExcludedAndBroughtBack() {
        WindowDriver user;
        user.click("example-inspect");
        user.clickRow(4);
        user.press(QKeySequence("Ctrl+Shift+X"));
        user.type(*user.find<QInputDialog>({}).findChild<QLineEdit*>(), "tube cracked");
        VERIFY_CONTAINS(user.text("warnings"), "sample05 (tube cracked)");
        QCOMPARE(user.figure().panels.front().y.categories.size(), 23U);
        user.choose("Bring Selected Samples Back");
        QCOMPARE(user.figure().panels.front().y.categories.size(), 24U);
    }

    void filesOfOneSampleEachAreJoinedAndAnEmptySeriesIsTheirSheet() {
        const Scratch scratch;
        WindowDriver user;
        user.click("begin-inspect");
        user.drop({scratch.write(
            "m.txt", "!Series_supplementary_file\t\"ftp://x/"
                     "GSE1_RAW.tar\"\n!Sample_title\t\"u\"\t\"v\"\n!Sample_geo_accession\t\"GSM1\"\t\"GSM2\"\n"
                     "!Sample_characteristics_ch1\t\"time: 1 h\"\t\"time: 5 "
                     "h\"\n!series_matrix_table_begin\n\"ID_REF\"\t\"GSM1\"\t\"GSM2\"\n!series_matrix_table_end\n")});
        VERIFY_CONTAINS(user.text("warnings"), "GSE1_RAW.tar");
        user.drop({scratch.write("v.txt", "a\t1\nb\t2\n__no_feature\t9\n"),
                   scratch.write("u.txt", "a\t3\nb\t4\n__no_feature\t9\n")});
        QCOMPARE(user.window.workbench().document().inputs().dataset(Role::Samples).sheet.times(),
                 (std::vector{5.0, 1.0}));
    }
};

const bool importTestAdded = addSuite<ImportTest>("import_test");

} // namespace chronoscope::tests

#include "import_test.moc"
