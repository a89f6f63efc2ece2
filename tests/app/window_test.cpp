#include "app/desktop/screenshots.h"
#include "core/analyses/example_files.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

namespace chronoscope::tests {

class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStudyGoesFromItsFilesToAnExportedFigure() {
        const Scratch scratch;
        const Example example = findAnalysis("annotate")->example();
        WindowDriver user;
        user.click("begin-annotate");
        for (const auto& [role, file] : example) {
            user.click("open", infoOf(role).key);
            user.chooseFile(scratch.write(file.name, file.utf8));
        }
        QCOMPARE(user.find<QComboBox>({}, "samples").currentText(), "Logarithmic (detected)");
        user.click("run");
        VERIFY_CONTAINS(user.text("summary"), "All 48 samples placed");

        user.clickTab("samples");
        user.clickRow(2);
        user.click("exportFigure");
        user.chooseFile(scratch.path("curve.svg"));
        VERIFY_CONTAINS(contentOf(scratch.path("curve.svg")), "sample03: ");
        user.click("exportTable");
        user.chooseFile(scratch.path("mine"));

        QCOMPARE(scratch.run(QStringList{"annotate"} + scratch.flagsFor(example)).status, 0);
        QCOMPARE(contentOf(scratch.path("mine.csv")), contentOf(scratch.path("out/times.csv")));
    }

    void aSelectionHoldsInEveryView() {
        WindowDriver user;
        user.click("example-annotate");
        user.clickPoint("sample07");
        user.clickTab("samples");
        QCOMPARE(user.find<QTableView>({}).currentIndex().data().toString(), "sample07");
        user.clickRow(0, Qt::ControlModifier);
        QCOMPARE(user.figure().legend.entries.size(), 2U);
        user.clickTab("pca");
        QCOMPARE(user.figure().highlighted.samples, (std::vector<std::string>{"sample07", "sample01"}));

        user.type(user.find<QLineEdit>("find"), "sim_0042");
        VERIFY_CONTAINS(toQString(user.figure().panels.front().title), "SIM_0042");
        QCOMPARE(user.find<QTableView>({}).currentIndex().data().toString(), "SIM_0042");
    }

    void tablesFilterAndSort() {
        WindowDriver user;
        user.click("example-annotate");
        user.clickTab("samples");
        const auto& table = user.find<QTableView>({});
        user.type(user.find<QLineEdit>("filter"), "SAMPLE1");
        QCOMPARE(table.model()->rowCount(), 10);
        const QHeaderView& header = *table.horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {header.sectionViewportPosition(1) + 20, 8});
        for (int row = 1; row < 10; ++row) {
            QVERIFY(table.model()->index(row - 1, 1).data().toDouble() <=
                    table.model()->index(row, 1).data().toDouble());
        }
    }

    void aChangedSettingDatesTheResultUntilItIsUndone() {
        WindowDriver user;
        user.click("example-annotate");
        QCOMPARE(user.text("warnings"), "");
        QTest::keyClick(&user.find<QComboBox>({}, "method"), Qt::Key_Down);
        VERIFY_CONTAINS(user.text("warnings"), "Out of date");
        QTest::keySequence(&user.window, QKeySequence::Undo);
        QCOMPARE(user.text("warnings"), "");
        QCOMPARE(user.find<QComboBox>({}, "method").currentIndex(), 0);
    }

    void mistakesAreExplainedAndLoseNothing() {
        const Scratch scratch;
        WindowDriver user;
        user.click("example-annotate");
        const QString summary = user.text("summary");
        user.click("open", "samples");
        user.chooseFile(scratch.write("bad.csv", "gene,a\ng1,1\ng2,<b>\ng3,3\n"));
        VERIFY_CONTAINS(user.text("error"), "bad.csv, line 3: “<b>”");

        user.click("advanced");
        user.type(user.find<QLineEdit>({}, "step"), "0,0001");
        user.click("run");
        VERIFY_CONTAINS(user.text("error"), "larger step");
        QVERIFY(user.find<QLineEdit>({}, "step").property("marked").toBool());
        QCOMPARE(user.text("summary"), summary);
    }

    void theExamplesFilesNeverMixWithOnesOwn() {
        const Scratch scratch;
        WindowDriver user;
        user.click("example-annotate");
        user.drop(scratch
                      .flagsFor(exampleFiles(simulation::simulateCulture({.genes = 300, .samples = 5}),
                                             {Role::Reference, Role::Samples}))
                      .filter(".csv"));
        QCOMPARE(user.window.workbench().document().inputs().byRole.size(), 2U);
        QVERIFY(!user.window.results().outcome());
        user.click("run");
        VERIFY_CONTAINS(user.text("summary"), "All 5 samples placed");
    }

    void aRunningJobCanBeCancelled() {
        WindowDriver user;
        std::atomic<bool> stopped = false;
        bool delivered = false;
        user.window.workbench().jobs().start("endless", "Waiting", [&](Progress progress) {
            try {
                for (;;) {
                    progress.advance(0);
                }
            } catch (const Cancelled&) {
                stopped = true;
            }
            return [&] { delivered = true; };
        });
        user.click("cancel");
        QTRY_VERIFY(stopped);
        user.click("example-annotate");
        QVERIFY(!delivered && user.window.results().outcome());
    }

    void screenshotsShowEveryView() {
        const Scratch scratch;
        WindowDriver user;
        user.window.showExample(findAnalysis("annotate"));
        desktop::saveScreenshots(user.window, scratch.path("shots"));
        for (const View& view : user.window.results().outcome()->result.views) {
            QCOMPARE(QImage(scratch.path("shots/" + view.id + ".png")).size(), user.window.size());
        }
    }
};

const bool windowTestAdded = addSuite<WindowTest>("window_test");

} // namespace chronoscope::tests

#include "window_test.moc"
