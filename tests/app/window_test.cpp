#include "app/desktop/screenshots.h"
#include "core/analyses/example_files.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTableView>

#include <future>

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
        user.click("exportTable");
        user.chooseFile(scratch.path("mine"));
        user.click("exportFigure");
        user.click("saveFigure");
        user.chooseFile(scratch.path("curve.svg"));
        VERIFY_CONTAINS(contentOf(scratch.path("curve.svg")), "sample03: ");

        QCOMPARE(scratch.run(QStringList{"annotate"} + scratch.flagsFor(example)).status, 0);
        QCOMPARE(contentOf(scratch.path("mine.csv")), contentOf(scratch.path("out/times.csv")));
    }

    void estimatedTimesGoOnAsACourse() {
        WindowDriver user;
        user.click("example-annotate");
        const Vector estimated =
            asVector(numbersIn(*user.window.results().outcome()->result.table("times"), "time").values);
        user.click("onwards");
        const SampleSheet sheet = user.window.workbench().document().inputs().course(Role::Samples).sheet;
        QCOMPARE(sheet.unit, TimeUnit::Hour);
        VERIFY_BELOW((asVector(sheet.times()) - estimated).cwiseAbs().maxCoeff(), 0.251);
        for (const char* verb : {"segment", "plan"}) {
            user.window.showAnalysis(findAnalysis(verb));
            user.click("run");
            QVERIFY2(user.window.results().outcome(), qPrintable(user.text("error")));
        }
        user.press(QKeySequence::Undo);
        QCOMPARE(user.window.workbench().document().project().recipe.experiments.size(), 1U);
    }

    void aDroppedCourseServesAnyQuestion() {
        const Scratch scratch;
        const Example example = findAnalysis("plan")->example();
        WindowDriver user;
        user.drop({scratch.write("course.csv", example.at(Role::Samples).utf8)});
        user.window.showAnalysis(findAnalysis("plan"));
        user.click("useStandIn");
        user.click("run");
        VERIFY_CONTAINS(user.text("summary"), "Measure 1 h next");
    }

    void aSelectionHoldsInEveryView() {
        WindowDriver user;
        user.click("example-annotate");
        user.clickPoint("sample07");
        QTest::keySequence(&user.window, QKeySequence::NextChild);
        user.settle();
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

    void flagsShowWithoutScrolling() {
        WindowDriver user;
        user.click("example-annotate");
        user.window.resize(1366, 768);
        user.clickTab("samples");
        const auto& table = user.find<QTableView>({});
        QStringList inView;
        for (int column = 0; column <= table.columnAt(table.viewport()->width() - 1); ++column) {
            inView << table.model()->headerData(column, Qt::Horizontal).toString();
        }
        VERIFY_CONTAINS(inView.join(u' '), "Flag");
    }

    void noNumberIsCutAtATablesEdge() {
        WindowDriver user;
        user.click("example-annotate");
        user.clickTab("why");
        user.type(user.find<QLineEdit>("filter"), "SIM");
        const auto& table = user.find<QTableView>({});
        for (const int width : {1366, 1310, 1283}) {
            user.window.resize(width, 768);
            user.settle();
            const int last = table.columnAt(table.viewport()->width() - 1);
            QCOMPARE(table.columnViewportPosition(last) + table.columnWidth(last), table.viewport()->width());
        }
    }

    void aClickThatFoldsTheListTakesTheRowThatWasPressed() {
        WindowDriver user;
        user.click("begin-annotate");
        auto& list = user.find<QListWidget>("analyses");
        const QListWidgetItem* wanted = list.findItems(findAnalysis("segment")->about().title, Qt::MatchExactly).at(0);
        const QPoint place = list.visualItemRect(wanted).center();
        QTest::mousePress(list.viewport(), Qt::LeftButton, {}, place);
        QTest::mouseMove(list.viewport(), place + QPoint(1, 0));
        QTest::mouseRelease(list.viewport(), Qt::LeftButton, {}, place);
        QCOMPARE(user.text("summary"), findAnalysis("segment")->about().question);
        QVERIFY(wanted->isSelected());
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

    void aCancelledJobShowsNoFirstLook() {
        for (const bool cancels : {false, true}) {
            bool shown = false;
            std::promise<void> handedOver;
            std::promise<void> mayEnd;
            desktop::JobRunner jobs;
            jobs.startStaged("job", {}, [&](Progress, const desktop::JobRunner::Meanwhile& meanwhile) {
                meanwhile([&] { shown = true; });
                handedOver.set_value();
                mayEnd.get_future().wait();
                return [] {};
            });
            handedOver.get_future().wait();
            if (cancels) {
                jobs.cancelAll();
            }
            std::ignore = QTest::qWaitFor([&] { return shown; }, cancels ? 200 : 20'000);
            mayEnd.set_value();
            QCOMPARE(shown, !cancels);
        }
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

    void proposedPhasesCanBeDraggedRenamedAndSplit() {
        WindowDriver user;
        user.click("example-annotate");
        user.click("remove", "phases");
        user.clickTab("growth");
        const auto phases = [&] { return user.figure().phases.intervals; };
        VERIFY_NEAR(phases().at(2).end, 7.2, 0.5);

        const auto barAt = [&](double time) {
            const auto& view = user.find<widgets::FigureView>({});
            return view.figureScene()->spanPosition(0, time).toPoint();
        };
        const auto viewport = [&] { return &user.find<widgets::FigureView>({}); };
        QTest::mousePress(viewport(), Qt::LeftButton, {}, barAt(phases()[3].end));
        QTest::mouseMove(viewport(), barAt(10.5));
        QTest::mouseRelease(viewport(), Qt::LeftButton, {}, barAt(10.5));
        user.settle();
        QCOMPARE(phases()[4].start, 10.5);

        QTest::mouseDClick(viewport(), Qt::LeftButton, {}, barAt(9));
        user.type(*user.find<QInputDialog>({}).findChild<QLineEdit*>(), "slowing");
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, barAt(11.2), {});
        QCoreApplication::sendEvent(viewport(), &rightClick);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        user.type(*user.find<QInputDialog>({}).findChild<QLineEdit*>(), "decline");
        QVERIFY((phases().back() == Phase{"decline", 11.2, 12}));

        // The samples have followed, with no press of Run.
        QCOMPARE(user.text("warnings"), "");
        const ResultTable& times = *user.window.results().outcome()->result.table("times");
        for (std::size_t sample = 0; sample < times.rows(); ++sample) {
            const double time = numbersIn(times, "time").values[sample];
            QCOMPARE(std::get<Texts>(times.columns[4].cells).values[sample] == "slowing",
                     time > phases()[3].start && time <= 10.5);
        }
        user.window.workbench().document().undoStack().undo();
        user.settle();
        QCOMPARE(phases().size(), 5U);
    }

    void phasesCanBeTyped() {
        WindowDriver user;
        user.window.showExample(findAnalysis("delay"));
        user.settle();
        QTest::keyClick(&user.find<QListWidget>("analyses"), Qt::Key_Home);
        user.click("run");
        user.click("edit", "phases");
        auto& dialog = user.find<QDialog>({});
        dialog.findChild<QTableView*>()->setFocus();
        for (const char* cell : {"growing", "2", "7,5", "resting", "7,5", "12"}) {
            for (const char key : std::string_view(cell)) {
                QTest::keyClick(dialog.focusWidget(), key);
            }
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Tab);
            user.settle();
        }
        QTest::mouseClick(dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok), Qt::LeftButton);
        user.settle();
        QVERIFY((user.figure().phases.intervals == std::vector<Phase>{{"growing", 2, 7.5}, {"resting", 7.5, 12}}));
    }

    void estimatedPhasesFlowIntoTheDifferentialAnalysis() {
        WindowDriver user;
        user.click("example-annotate");
        QTest::keyClicks(&user.find<QListWidget>("analyses"), "F");
        user.click("run");
        VERIFY_CONTAINS(user.text("summary"), "by estimated phase");
        VERIFY_CONTAINS(user.text("warnings"), "optimistic");
        QTest::keyClick(&user.find<QComboBox>("part"), Qt::Key_End);
        QCOMPARE(user.figure().panels.front().title, "stationary vs transition");
        QCOMPARE(user.find<QTableView>({}).model()->rowCount(), 2400);
    }
};

const bool windowTestAdded = addSuite<WindowTest>("window_test");

} // namespace chronoscope::tests

#include "window_test.moc"
