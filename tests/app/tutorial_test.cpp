#include "support/fixtures.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QLineEdit>
#include <QListWidget>
#include <QStatusBar>

namespace chronoscope::tests {
namespace {

/// `./dev pictures` names the folder.
void takePicture(WindowDriver& user, const QString& name) {
    if (const QString folder = qEnvironmentVariable("CHRONOSCOPE_PICTURES"); !folder.isEmpty()) {
        user.window.statusBar()->clearMessage(); // It may name a temporary folder.
        QTest::qWait(200);
        QVERIFY(user.window.grab().save(folder + u'/' + name + ".png"));
    }
}

void turnTo(WindowDriver& user, const QString& title) {
    const auto& analyses = user.find<QListWidget>("analyses");
    QTest::mouseClick(analyses.viewport(), Qt::LeftButton, {},
                      analyses.visualItemRect(analyses.findItems(title, Qt::MatchStartsWith).at(0)).center());
    user.settle();
}

} // namespace

/// Follows docs/tutorial.md step by step, so that neither its words nor its pictures fall behind the program.
class TutorialTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itsStepsGiveWhatItSays() {
        const QString tutorial = QString::fromUtf8(contentOf(":/docs/tutorial.md")).simplified();
        const Scratch scratch;
        WindowDriver user;
        takePicture(user, "start");

        user.click("example-annotate");
        QVERIFY2(tutorial.contains(user.text("summary")), qPrintable(user.text("summary")));
        takePicture(user, "overview");

        user.clickTab("labels");
        user.clickRow(0);
        const QString doubted = toQString(user.window.results().selection().samples.at(0));
        QVERIFY2(tutorial.contains("Click the first row, `" + doubted + '`'), qPrintable(doubted));
        takePicture(user, "labels");
        user.clickTab("why");
        VERIFY_CONTAINS(toQString(user.figure().panels.at(0).title), doubted);
        takePicture(user, "evidence");

        user.type(user.find<QLineEdit>("find"), "SIM_0549");
        QCOMPARE(user.window.results().currentPage()->view().title, "Genes");
        VERIFY_CONTAINS(toQString(user.figure().caption), "The Gaussian process fitted");
        user.choose("Select Nothing");

        turnTo(user, "Find differential genes");
        user.click("run");
        QVERIFY2(tutorial.contains(user.text("summary")), qPrintable(user.text("summary")));
        takePicture(user, "differential");

        turnTo(user, "Place samples in time");
        user.clickTab("overview");
        user.click("exportFigure");
        takePicture(user, "figure");
        user.click("saveFigure");
        user.chooseFile(scratch.path("times.pdf"));
        QVERIFY(contentOf(scratch.path("times.pdf")).startsWith("%PDF"));
        VERIFY_CONTAINS(contentOf(scratch.path("times-source-data.csv")), doubted);

        user.choose("Report…");
        user.chooseFile(scratch.path("report.html"));
        VERIFY_CONTAINS(contentOf(scratch.path("report.html")), "Samples were placed in time with Chronoscope");
        user.press(QKeySequence::Save);
        user.chooseFile(scratch.path("tutorial"));
        QVERIFY(QFileInfo::exists(scratch.path("tutorial.chronoscope")));

        user.choose("New Project");
        const Example files = findAnalysis("annotate")->example();
        user.drop({scratch.write("simulated-samples.csv", files.at(Role::Samples).utf8),
                   scratch.write("simulated-reference.csv", files.at(Role::Reference).utf8)});
        user.click("run");
        VERIFY_CONTAINS(user.text("summary"), "All 48 samples placed");
    }
};

const bool tutorialTestAdded = addSuite<TutorialTest>("tutorial_test");

} // namespace chronoscope::tests

#include "tutorial_test.moc"
