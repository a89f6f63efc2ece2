#include "core/numeric/parallel.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "support/window_driver.h"
#include "widgets/studio/plate_preview.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QStandardPaths>
#include <QTabWidget>
#include <QTableView>
#include <QTimer>
#include <QWheelEvent>

namespace chronoscope::tests {
namespace {

const figure::Plate& shownPlate(WindowDriver& user) {
    return user.find<widgets::PlatePreview>({}).plate();
}

void addPanel(WindowDriver& user, const QString& analysis, const QString& view) {
    QTimer::singleShot(0, [&] { // The button waits for its menu.
        user.pickFromMenu(analysis);
        user.pickFromMenu(view);
    });
    user.click("addPanel");
}

void answer(WindowDriver& user, QMessageBox::StandardButton button) {
    QTest::mouseClick(user.find<QMessageBox>({}).button(button), Qt::LeftButton);
    user.settle();
}

} // namespace

class StudioTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFigureIsComposedEditedExportedAndKept() {
        const Scratch scratch;
        WindowDriver user;
        user.click("example-annotate");
        user.click("exportFigure");
        addPanel(user, "Place", "Genes");
        QTest::keyClick(&user.find<QComboBox>("preset"), Qt::Key_Down);
        QTest::keyClick(&user.find<QComboBox>("preset"), Qt::Key_Down);
        user.type(user.find<QAbstractSpinBox>("height"), "70");
        auto& preview = user.find<widgets::PlatePreview>({});
        QTest::mouseClick(&preview, Qt::LeftButton, {}, preview.cellArea(1).center().toPoint());
        user.type(user.find<QLineEdit>("title"), "<i>dnaA</i> & p<0.05");
        user.type(user.find<QLineEdit>("xTo"), "9,5");
        QTest::keyClicks(&user.find<QComboBox>("legend"), "N");
        QCOMPARE(shownPlate(user).cells[1].figure.panels[0].x.range.value().max, 9.5);

        const widgets::PlateScene scene(shownPlate(user));
        VERIFY_NEAR(scene.figure(0).geometry(0).plot.top(), scene.figure(1).geometry(0).plot.top(), 1e-6);
        VERIFY_NEAR(scene.figure(0).geometry(0).plot.bottom(), scene.figure(1).geometry(0).plot.bottom(), 1e-6);

        user.click("saveFigure");
        user.chooseFile(scratch.path("f.svg"));
        for (const char* part : {R"(width="183mm" height="70mm")", "&lt;i&gt;dnaA&lt;/i&gt; &amp; p&lt;0.05", ">b<"}) {
            VERIFY_CONTAINS(contentOf(scratch.path("f.svg")), part);
        }
        QVERIFY(readCsv(scratch.path("f-source-data.csv"))["name"].contains("sample07"));
        user.click("copyFigure");
        QCOMPARE(QApplication::clipboard()->image().width(), 3242);

        user.press(QKeySequence::Undo);
        QCOMPARE(shownPlate(user).cells[1].figure.legend.place, figure::Legend::Place::Below);
        user.press(QKeySequence::Redo);
        user.press(QKeySequence::Save);
        user.chooseFile(scratch.path("p"));
        QVERIFY(!user.window.isWindowModified());
        QCOMPARE(scratch.run({"run", scratch.path("p.chronoscope"), "--figures", "svg"}).status, 0);
        QVERIFY(contentOf(scratch.path("out/figures/Figure_1.svg")) == contentOf(scratch.path("f.svg")));

        WindowDriver colleague;
        colleague.click("recent");
        VERIFY_CONTAINS(colleague.text("summary"), "All 48 samples placed");
        QCOMPARE(colleague.text("warnings"), "");
        QTest::keyClick(&colleague.find<QListWidget>("figures"), Qt::Key_Home);
        QCOMPARE(shownPlate(colleague).cells.at(1).figure.panels[0].title, "<i>dnaA</i> & p<0.05");
        QVERIFY(!colleague.window.isWindowModified());
    }

    /// Nushi et al.'s Figures 3, 4, 12, 15 and 13. Set KEEP_FIGURES to a folder to look at them.
    void thePapersFiguresMakeOnePlate() {
        if (sharedFile({}).isEmpty()) {
            QSKIP("../shared/data is absent");
        }
        const Scratch scratch;
        const QString stem = qEnvironmentVariable("KEEP_FIGURES", scratch.path({})) + "/botulinum";
        WindowDriver user;
        QStringList files{"reference.csv.gz", "microarrays.csv.gz", "microarray-samples.csv", "phases.csv",
                          "gene-names.csv.gz"};
        user.drop(files.replaceInStrings(QRegularExpression("^"), sharedFile("botulinum/")));
        QTest::keyClicks(&user.find<QComboBox>({}, "times"), "H");
        user.settle();
        user.click("use");
        user.choose("Compare the methods");
        user.click("run");
        user.choose("Place samples");
        QTest::keyClick(&user.find<QComboBox>({}, "method"), Qt::Key_Down);
        user.click("run");
        user.type(user.find<QLineEdit>("find"), "spo0A");
        user.click("exportFigure");
        addPanel(user, "Place", "Samples");
        QTest::keyClick(&user.find<QComboBox>("preset"), Qt::Key_Down);
        QTest::keyClick(&user.find<QComboBox>("preset"), Qt::Key_Down);
        auto& preview = user.find<widgets::PlatePreview>({});
        QTest::mouseClick(&preview, Qt::LeftButton, {}, preview.cellArea(1).center().toPoint());
        QTest::keyClick(&user.find<QComboBox>("onlyPlot"), Qt::Key_Down);
        addPanel(user, "Place", "Overview");
        addPanel(user, "Compare", "Differential");
        addPanel(user, "Compare", "PCA");
        user.type(user.find<QAbstractSpinBox>("span"), "2");
        user.find<QTabWidget>("studioTabs").setCurrentIndex(0);
        user.type(user.find<QAbstractSpinBox>("height"), "210");
        for (const char* suffix : {".pdf", ".svg"}) {
            user.click("saveFigure");
            user.chooseFile(stem + suffix);
        }
        user.press(QKeySequence::Save);
        user.chooseFile(stem);
        QCOMPARE(shownPlate(user).cells.size(), 5U);
        QCOMPARE(shownPlate(user).cells[1].figure.panels.at(0).x.title, "Time (h)");
        VERIFY_CONTAINS(contentOf(stem + ".svg"), R"(width="183mm")");
        QVERIFY(!contentOf(stem + ".svg").contains("…"));
    }

    void selectedGenesGoOnAPageEachAndIntoTheClipboard() {
        const Scratch scratch;
        WindowDriver user;
        user.click("example-annotate");
        user.clickTab("genes");
        user.clickRow(1);
        user.clickRow(5, Qt::ShiftModifier);
        QTest::keySequence(&user.find<QTableView>({}), QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->text().count(u'\n'), 6);
        QVERIFY(QApplication::clipboard()->text().startsWith("Gene\t"));
        user.click("exportFigure");
        user.click("exportPages");
        user.chooseFile(scratch.path("genes"));
        QCOMPARE(contentOf(scratch.path("genes.pdf")).count("/Type /Page\n"), 5);
    }

    void aFigureZoomsPansAndLassoes() {
        WindowDriver user;
        user.click("example-annotate");
        auto& view = user.find<widgets::FigureView>({});
        const auto geometry = [&] { return view.figureScene()->geometry(0); };
        const auto drag = [&](Qt::KeyboardModifiers keys, const QList<QPointF>& path) {
            QTest::mousePress(&view, Qt::LeftButton, keys, path.front().toPoint());
            std::ranges::for_each(path, [&](QPointF point) { QTest::mouseMove(&view, point.toPoint()); });
            QTest::mouseRelease(&view, Qt::LeftButton, keys, path.back().toPoint());
        };
        const widgets::PanelGeometry whole = geometry();
        const double cut = std::round(whole.toScene(6, 0).x());
        drag(Qt::ShiftModifier,
             {whole.plot.topLeft(), {cut, whole.plot.top()}, {cut, whole.plot.bottom()}, whole.plot.bottomLeft()});
        const auto& times = numbersIn(*user.window.results().outcome()->result.table("times"), "time").values;
        QCOMPARE(std::ssize(user.window.results().selection().samples),
                 std::ranges::count_if(times, [&](double time) { return time < whole.toData({cut, 0}).x(); }));

        QWheelEvent wheel(whole.plot.center(), {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&view, &wheel);
        VERIFY_NEAR(geometry().x.range.width(), whole.x.range.width() / 1.25, 1e-9);
        const QPointF grip = whole.plot.center().toPoint();
        const double expected = geometry().toData(geometry().plot.topLeft() + QPointF(40, 0)).x();
        drag({}, {grip, grip - QPointF(40, 0)});
        VERIFY_NEAR(geometry().x.range.min, expected, 1e-9);
        user.click("resetZoom");
        QVERIFY(geometry().x.range == whole.x.range);
    }

    void nothingIsLostWithoutAWord() {
        const Scratch scratch;
        WindowDriver user;
        user.click("begin-inspect");
        user.drop({scratch.write("mine.csv", "gene,0h,2h\na,1,2\nb,3,4\n")});
        user.click("run");
        user.window.showExample(findAnalysis("annotate"));
        user.settle();
        QCOMPARE(user.find<QComboBox>("dataSets").count(), 2);

        user.window.close();
        answer(user, QMessageBox::Cancel);
        QVERIFY(user.window.isVisible());
        user.window.close();
        answer(user, QMessageBox::Save);
        user.type(user.find<QLineEdit>("fileNameEdit"), scratch.path("p"));
        QTRY_VERIFY(!user.window.isVisible());

        QFile::remove(scratch.path("mine.csv"));
        WindowDriver later;
        later.drop({scratch.path("p.chronoscope")});
        VERIFY_CONTAINS(later.text("summary"), "2 genes × 2 samples");
        later.click("edit", "samples");
        QTest::keyClicks(&later.find<QComboBox>({}, "scale"), "Lo");
        later.settle();
        later.click("use");
        VERIFY_CONTAINS(later.text("warnings"), "Out of date");
        later.press(QKeySequence::New);
        answer(later, QMessageBox::Discard);
        QVERIFY(later.window.workbench().document().inputs().byRole.empty());
    }

    void aSaveThatFailsKeepsTheWindowAndTheWork() {
        const Scratch scratch;
        QVERIFY(QDir().mkpath(scratch.path("stick")));
        WindowDriver user;
        user.click("example-inspect");
        user.press(QKeySequence::Save);
        user.chooseFile(scratch.path("stick/p"));
        user.click("exportFigure");
        QVERIFY(QDir(scratch.path("stick")).removeRecursively());

        user.window.close();
        answer(user, QMessageBox::Save);
        QVERIFY(user.window.isVisible() && user.window.isWindowModified());
        VERIFY_CONTAINS(user.text("studioError"), "p.chronoscope cannot be written");
        QCOMPARE(shownPlate(user).cells.size(), 1U);
    }

    void runningOutOfMemoryIsExplainedAndKeepsTheResults() {
        WindowDriver user;
        user.click("example-annotate");
        user.window.workbench().jobs().start("greedy", "Greedy", [](Progress progress) {
            parallelFor(8, progress, [](Index) { throw std::bad_alloc(); });
            return [] {};
        });
        user.settle();
        VERIFY_CONTAINS(user.text("error"), "not enough memory");
        VERIFY_CONTAINS(user.text("summary"), "All 48 samples placed");
    }

    void unsavedWorkIsOfferedAfterACrash() {
        const Scratch scratch;
        {
            WindowDriver user;
            user.click("begin-inspect");
            user.drop({scratch.write("mine.csv", "gene,0h,2h\na,1,2\nb,3,4\n")});
            user.click("run");
            user.window.keeper().autosave();
            QTRY_VERIFY(!user.window.keeper().isAutosaving());
            QVERIFY(desktop::ProjectKeeper::orphanedCopies().isEmpty());
        }
        WindowDriver user;
        user.click("recover");
        VERIFY_CONTAINS(user.text("summary"), "2 genes × 2 samples");
        QVERIFY(user.window.isWindowModified());
        user.press(QKeySequence::Save);
        user.chooseFile(scratch.path("p"));
        QVERIFY(QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery").isEmpty());
    }
};

const bool studioTestAdded = addSuite<StudioTest>("studio_test");

} // namespace chronoscope::tests

#include "studio_test.moc"
