#include "support/fixtures.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

namespace chronoscope::tests {
namespace {

widgets::FigureView& shownFigure(WindowDriver& driver) {
    return driver.find<widgets::FigureView>({});
}

const figure::Graph& shownGraph(const WindowDriver& driver) {
    return std::get<figure::Graph>(driver.figure().panels[0].marks[0]);
}

QPoint sceneAt(WindowDriver& driver, double x, double y) {
    return shownFigure(driver).figureScene()->geometry(0).toScene(x, y).toPoint();
}

QString litStates(const WindowDriver& driver) {
    QString letters;
    for (const figure::Node& node : shownGraph(driver).nodes) {
        letters += node.emphasis == figure::Emphasis::Lit ? toQString(node.title).right(1) : QString();
    }
    return letters;
}

} // namespace

class SegmentWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // One window serves all, since the example's checks take a second or two.
    void initTestCase() {
        driver_ = std::make_unique<WindowDriver>();
        driver_->window.showExample(findAnalysis("segment"));
        driver_->settle();
        VERIFY_CONTAINS(driver_->text("summary"), "with the cycle A → B → C → A");
        QVERIFY(!driver_->text("summary").contains("Not checked"));
    }

    void cleanupTestCase() { driver_.reset(); }

    void aSearchFindsAHiddenTermAndItsBarGivesItsGenes() {
        WindowDriver& driver = *driver_;
        QVERIFY(!std::ranges::contains(driver.figure().panels[0].y.categories, "cell cycle"));
        QTest::keyClicks(&driver.find<QLineEdit>("search"), "Cell cy");
        QCOMPARE(driver.figure().panels[0].y.categories, std::vector<std::string>{"cell cycle"});
        QTest::mouseClick(&shownFigure(driver), Qt::LeftButton, {}, sceneAt(driver, 95, 0));
        VERIFY_CONTAINS(driver.find<QLabel>("detailHeading").text(), "cell cycle, raised in control, segment 3");
        const QAbstractItemModel& genes = *driver.find<QTableView>({}, "detail").model();
        QVERIFY(genes.rowCount() > 50);
        const QString symbol = genes.index(0, 1).data().toString();
        QVERIFY2(symbol.contains(QRegularExpression("^(spi|seg|cse)")), qPrintable(symbol));

        driver.clickRow(0);
        driver.clickTab("genes");
        VERIFY_CONTAINS(toQString(driver.figure().legend.entries[0].label), symbol);
        driver.clickTab("states");
        QVERIFY(litStates(driver).contains(u'C'));
    }

    void aStateStaysWhereItIsDragged() {
        WindowDriver& driver = *driver_;
        driver.clickTab("states");
        const figure::Node before = shownGraph(driver).nodes[1];
        const QPoint from = sceneAt(driver, before.x, before.y);
        const QPoint to = from + QPoint(before.x > 200 ? -60 : 60, 0);
        QTest::mousePress(&shownFigure(driver), Qt::LeftButton, {}, from);
        QTest::mouseMove(&shownFigure(driver), to);
        QTest::mouseRelease(&shownFigure(driver), Qt::LeftButton, {}, to);
        const figure::Node after = shownGraph(driver).nodes[1];
        VERIFY_BELOW((sceneAt(driver, after.x, after.y) - to).manhattanLength(), 3);

        QTest::mouseClick(&shownFigure(driver), Qt::LeftButton, {}, to);
        VERIFY_CONTAINS(driver.find<QLabel>("detailHeading").text(), "State B");
        driver.clickTab("questions");
        QCOMPARE(shownGraph(driver).nodes[1].x, after.x);
    }

    void aSentenceIsCompletedAskedAndLitUp() {
        WindowDriver& driver = *driver_;
        driver.clickTab("questions");
        for (const auto& [name, typed] : {std::pair{"firstName", "replic"}, {"secondName", "separ"}}) {
            auto& box = driver.find<QComboBox>(name);
            QTest::keyClicks(box.lineEdit(), typed);
            QTest::keyClick(box.completer()->popup(), Qt::Key_Down);
            QTest::keyClick(box.completer()->popup(), Qt::Key_Return);
        }
        QCOMPARE(driver.find<QLineEdit>("formula").text(), R"(AG("DNA replication" -> AX AF "cell separation"))");
        driver.click("ask");
        QCOMPARE(driver.figure().panels[0].title, "Is DNA replication always followed by cell separation? No");
        QCOMPARE(litStates(driver), "ABDE");
    }

    void aTypedMistakeIsSelected() {
        WindowDriver& driver = *driver_;
        driver.clickTab("questions");
        auto& formula = driver.find<QLineEdit>("formula");
        QTest::keyClicks(&formula, "EF(autophagie & translation)");
        QTest::keyClick(&formula, Qt::Key_Return);
        QCOMPARE(formula.selectedText(), "autophagie");
        VERIFY_CONTAINS(driver.find<QLabel>("mistake").text(), "Did you mean");
        QTest::keyClicks(&formula, "ribosome biogenesis");
        driver.click("ask");
        VERIFY_CONTAINS(driver.text("summary"), "Can ribosome biogenesis and translation happen together? Yes.");
    }

    void aClickOnTheGainCurveChoosesTheCount() {
        WindowDriver& driver = *driver_;
        driver.clickTab("gain");
        driver.clickPoint("peroxide: 3 segments");
        driver.settle();
        VERIFY_CONTAINS(driver.text("summary"), "9 segments");
    }

    void aSelectionOfGenesIsTestedForProcesses() {
        WindowDriver& driver = *driver_;
        driver.clickTab("gantt");
        driver.type(driver.find<QLineEdit>("search"), "translation");
        QTest::mouseClick(&shownFigure(driver), Qt::LeftButton, {}, sceneAt(driver, 15, 0));
        driver.clickRow(0);
        driver.clickRow(9, Qt::ShiftModifier);
        driver.window.activateWindow(); // The completers' lists took that away.
        QVERIFY(QTest::qWaitForWindowActive(&driver.window));
        QTest::keySequence(&driver.window, QKeySequence("Ctrl+Shift+G"));
        driver.settle();
        VERIFY_CONTAINS(driver.text("summary"), "most of all translation in “selected genes”");
    }

private:
    std::unique_ptr<WindowDriver> driver_;
};

const bool segmentWindowTestAdded = addSuite<SegmentWindowTest>("segment_window_test");

} // namespace chronoscope::tests

#include "segment_window_test.moc"
