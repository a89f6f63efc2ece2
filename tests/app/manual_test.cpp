#include "support/fixtures.h"
#include "support/suite.h"
#include "support/window_driver.h"
#include "widgets/manual/manual_window.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QTextBlock>
#include <QTextBrowser>

namespace chronoscope::tests {
namespace {

bool leadsSomewhere(const QUrl& link) {
    const QString path = u':' + link.path();
    const QStringList lines = QString::fromUtf8(link.hasFragment() ? contentOf(path) : "").remove(u'\r').split(u'\n');
    return QFileInfo(path).isFile() && (!link.hasFragment() || std::ranges::any_of(lines, [&](const QString& line) {
               return line.startsWith(u'#') && widgets::anchorOf(line.section(u' ', 1)) == link.fragment();
           }));
}

template <class Widget>
Widget& inManual() {
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->objectName() == "manual" && window->isVisible()) {
            return *window->findChild<Widget*>();
        }
    }
    throw std::runtime_error("the manual is not open");
}

QString firstHeadingInView() {
    QTextBlock block = inManual<QTextBrowser>().cursorForPosition({40, 8}).block();
    while (block.isValid() && block.blockFormat().headingLevel() == 0) {
        block = block.next();
    }
    return block.text();
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPageIsListedAndEveryLinkLeadsSomewhere() {
        static const QRegularExpression link(R"(\]\((?!https?:)([^)]+)\))");
        QStringList unlisted = QDir(FIXTURES "/../../docs").entryList({"*.md"});
        for (const widgets::ManualPage& page : widgets::manualPages()) {
            QVERIFY2(unlisted.removeOne(page.address.fileName()), qPrintable(page.address.fileName()));
            for (const QRegularExpressionMatch& match : link.globalMatch(page.markdown)) {
                QVERIFY2(leadsSomewhere(page.address.resolved(match.captured(1))),
                         qPrintable(page.address.fileName() + ": " + match.captured(1)));
            }
        }
        QVERIFY2(unlisted.isEmpty(), qPrintable("docs/README.md lacks " + unlisted.join(", ")));
        for (const Analysis* analysis : allAnalyses()) {
            QVERIFY2(!widgets::manualPlaceOf(analysis->about().id).isEmpty(),
                     qPrintable("docs/README.md has no row for " + analysis->about().id));
        }
    }

    void helpOpensThePageOfWhatIsShown() {
        WindowDriver user;
        user.press(Qt::Key_F1);
        QCOMPARE(firstHeadingInView(), "The Chronoscope manual");
        user.window.showAnalysis(findAnalysis("validate"));
        user.press(Qt::Key_F1);
        QCOMPARE(firstHeadingInView(), "How good is my reference?");
        QCOMPARE(inManual<QListWidget>().currentItem()->text(), "When were my samples really taken?");

        user.window.showExample(findAnalysis("inspect"));
        user.settle();
        user.click("edit", "samples");
        auto& dialog = user.find<QDialog>({});
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        QTest::keyClick(&dialog, Qt::Key_F1);
        QCOMPARE(firstHeadingInView(), "Correcting a reading");
        dialog.reject();
        user.click("exportFigure");
        user.press(Qt::Key_F1);
        QCOMPARE(inManual<QTextBrowser>().source(), widgets::manualAddress("figures.md#figures"));
    }

    void aSearchNarrowsThePagesAndMarksTheWords() {
        WindowDriver user;
        user.choose("Manual");
        const auto& pages = inManual<QListWidget>();
        user.type(inManual<QLineEdit>(), "HAYSTACK");
        QVERIFY(pages.isRowHidden(0) && !pages.isRowHidden(pages.currentRow()));
        QCOMPARE(inManual<QTextBrowser>().textCursor().selectedText(), "HAYSTACK");
        QVERIFY(!inManual<QTextBrowser>().extraSelections().isEmpty());
        user.type(inManual<QLineEdit>(), "no page says this");
        QVERIFY(pages.isRowHidden(pages.currentRow()));
    }
};

const bool manualTestAdded = addSuite<ManualTest>("manual_test");

} // namespace chronoscope::tests

#include "manual_test.moc"
