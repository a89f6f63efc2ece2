#include "support/fixtures.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QTableView>

namespace chronoscope::tests {
namespace {

void clickInPanel(WindowDriver& driver, std::size_t panel, double x, double y) {
    auto& view = driver.find<widgets::FigureView>({});
    QTest::mouseClick(&view, Qt::LeftButton, {}, view.figureScene()->geometry(panel).toScene(x, y).toPoint());
}

QStringList drawnLinks(const WindowDriver& driver) {
    const auto& graph = std::get<figure::Graph>(driver.figure().panels[0].marks[0]);
    QStringList links;
    for (const figure::Edge& edge : graph.edges) {
        links << toQString(graph.nodes[edge.from].name + graph.nodes[edge.to].name);
    }
    links.sort();
    return links;
}

} // namespace

class CompareWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        driver_ = std::make_unique<WindowDriver>();
        driver_->click("example-compare");
        VERIFY_CONTAINS(driver_->text("summary"), "Genes that take another course than in control");
    }

    void cleanup() { driver_.reset(); }

    void aRowShowsItsGeneAndWhenTheCoursesPart() {
        WindowDriver& driver = *driver_;
        QTest::keyClick(&driver.find<QComboBox>("part"), Qt::Key_Down);
        driver.clickRow(3);
        const QString gene = driver.find<QTableView>({}).model()->index(3, 0).data().toString();
        QCOMPARE(toQString(driver.figure().panels[0].title), gene);
        QCOMPARE(driver.figure().legend.entries[1].label, "kdB");
        QVERIFY(!driver.figure().panels[1].spans.empty());
        VERIFY_CONTAINS(toQString(driver.figure().caption), "have parted by");
        driver.clickTab("clusters");
        QCOMPARE(driver.figure().panels.size(), 1);
    }

    void aPlotOfTheGalleryGivesItsGenesAndProcesses() {
        WindowDriver& driver = *driver_;
        driver.clickTab("gallery");
        const std::string cluster = driver.figure().panels[1].item;
        clickInPanel(driver, 1, 4, 0);
        VERIFY_CONTAINS(driver.find<QLabel>("detailHeading").text(), toQString(cluster));
        VERIFY_NEAR(driver.find<QTableView>({}, "detail").model()->rowCount(), 50, 3);
        driver.clickTab("processes");
        QCOMPARE(driver.figure().panels[0].title, cluster);
        VERIFY_CONTAINS(toQString(driver.figure().caption), "Terms with q ≤");
    }

    void theSliderAddsAndDropsLinks() {
        WindowDriver& driver = *driver_;
        driver.clickTab("network");
        QCOMPARE(drawnLinks(driver), QStringList({"kdAkdB", "kdBkdC", "kdCkdD"}));
        auto& slider = driver.find<QSlider>("threshold");
        for (int step = 0; step < 3; ++step) {
            QTest::keyClick(&slider, Qt::Key_PageUp);
        }
        QCOMPARE(drawnLinks(driver), QStringList({"kdAkdB", "kdCkdD"}));
        QTest::keyClick(&slider, Qt::Key_Home);
        QVERIFY(drawnLinks(driver).filter(QRegularExpression("kd[EF]")).isEmpty());

        QTest::keyClick(&driver.find<QComboBox>("part"), Qt::Key_End);
        QCOMPARE(slider.value(), 54);
        QTest::keyClick(&driver.find<QComboBox>("part"), Qt::Key_Home);
        QCOMPARE(slider.value(), 0);
    }

    void aCellOfTheHeatMapGivesTheSharedGenes() {
        WindowDriver& driver = *driver_;
        driver.clickTab("similarity");
        const auto& cells = std::get<figure::Boxes>(driver.figure().panels[0].marks[0]).boxes;
        const figure::Box cell = *std::ranges::find(cells, "kdA and kdB", &figure::Box::name);
        clickInPanel(driver, 0, cell.x.min + 0.5, cell.y.min + 0.5);
        VERIFY_NEAR(driver.find<QTableView>({}, "detail").model()->rowCount(), 100, 4);
    }

    void theListsFlowOnToEnrichment() {
        driver_->press(QKeySequence("Ctrl+Shift+G"));
        driver_->settle();
        VERIFY_CONTAINS(driver_->text("summary"), "enrichments at q");
    }

private:
    std::unique_ptr<WindowDriver> driver_;
};

const bool compareWindowTestAdded = addSuite<CompareWindowTest>("compare_window_test");

} // namespace chronoscope::tests

#include "compare_window_test.moc"
