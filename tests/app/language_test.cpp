#include "app/common/language.h"
#include "app/desktop/language_menu.h"
#include "core/analyses/wording.h"
#include "core/io/csv_writer.h"
#include "core/project/project_file.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QScrollArea>
#include <QSettings>
#include <QTabWidget>
#include <QXmlStreamReader>

namespace chronoscope::tests {
namespace {

/// What a translation must keep: each placeholder, each file pattern and flag, and whether it has a menu key.
QStringList fixedPartsOf(const QString& text) {
    static const QRegularExpression part(R"(%L?(\d+|n)|\*\.\w+|--[a-z]+|&(?=\w)|\n)");
    QStringList parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
        parts << match.captured();
    }
    parts.sort();
    return parts;
}

/// Every file under a folder, but for the words that run.json holds for people.
std::map<QString, QByteArray> filesForScripts(const QString& folder) {
    std::map<QString, QByteArray> files;
    for (QDirIterator entry(folder, {"*.csv", "*.json"}, QDir::Files, QDirIterator::Subdirectories); entry.hasNext();) {
        const QString path = entry.next();
        QJsonObject record = QJsonDocument::fromJson(contentOf(path)).object();
        for (const char* prose : {"summary", "warnings", "methods"}) {
            record.remove(prose);
        }
        files[QDir(folder).relativeFilePath(path)] =
            record.isEmpty() ? contentOf(path) : QJsonDocument(record).toJson();
    }
    return files;
}

/// What a saved selection or figure refers to.
QStringList identifiersIn(const Project& project) {
    QStringList identifiers;
    for (const View& view : project.outcomes.begin()->second->result.views) {
        identifiers << view.id;
        std::ranges::transform(view.parts, std::back_inserter(identifiers), toQString);
    }
    return identifiers;
}

/// Its tables, its gene lists, and what a click can select in a Gantt chart or a graph.
QStringList namesKeptFrom(const Result& result) {
    QStringList names;
    std::ranges::transform(result.tables, std::back_inserter(names),
                           [](const ResultTable& table) { return QString::fromUtf8(io::toCsv(table)); });
    names << QString::fromUtf8(result.provided.find(Role::GeneLists)->text);
    for (const View& view : result.views) {
        std::ranges::transform(view.parts, std::back_inserter(names), toQString);
        const figure::Figure drawn = view.figure({});
        for (const figure::Mark& mark : drawn.panels.at(0).marks) {
            if (const auto* graph = std::get_if<figure::Graph>(&mark)) {
                std::ranges::transform(graph->nodes, std::back_inserter(names), toQString, &figure::Node::name);
            } else if (const auto* boxes = std::get_if<figure::Boxes>(&mark); boxes != nullptr && view.id == "gantt") {
                std::ranges::transform(boxes->boxes, std::back_inserter(names), toQString, &figure::Box::name);
            }
        }
    }
    return names;
}

/// A list's choices, or the words in an empty box, that are wider than it is.
QStringList clippedChoicesIn(const QWidget& form) {
    constexpr int margins = 16;
    constexpr int arrow = 22;
    QStringList clipped;
    const auto check = [&](const QWidget& box, const QString& text, int taken) {
        if (box.isVisible() && box.fontMetrics().horizontalAdvance(text) > box.width() - taken) {
            clipped << text;
        }
    };
    for (const QComboBox* list : form.findChildren<QComboBox*>()) {
        for (int row = 0; !list->isEditable() && row < list->count(); ++row) {
            check(*list, list->itemText(row), margins + arrow);
        }
    }
    for (const QLineEdit* box : form.findChildren<QLineEdit*>()) {
        check(*box, box->placeholderText(), margins);
    }
    return clipped;
}

QStringList clippedTextsIn(const QWidget& window) {
    QStringList clipped;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const auto* area = qobject_cast<const QScrollArea*>(widget);
        const auto* list = qobject_cast<const QListWidget*>(widget);
        const bool isOneLine = label != nullptr ? !label->wordWrap() : widget->inherits("QAbstractButton");
        if (!widget->isVisible()) {
            continue;
        }
        if (isOneLine && widget->sizeHint().width() > widget->width() &&
            !widget->property("text").toString().isEmpty()) {
            clipped << widget->property("text").toString();
        }
        if (widget->inherits("chronoscope::widgets::SettingsForm")) {
            clipped << clippedChoicesIn(*widget);
        }
        if (area != nullptr && area->widget()->minimumSizeHint().width() > area->viewport()->width()) {
            clipped << "the side of " + QString(area->metaObject()->className());
        }
        for (int row = 0; list != nullptr && list->property("places").toBool() && row < list->count(); ++row) {
            if (list->sizeHintForIndex(list->model()->index(row, 0)).width() > list->viewport()->width()) {
                clipped << list->item(row)->text();
            }
        }
    }
    return clipped;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void translationsKeepTheirPlaceholders() {
        for (const QString& code : languageCodes().mid(1)) {
            QXmlStreamReader catalogue(contentOf(FIXTURES "/../../translations/chronoscope_" + code + ".ts"));
            QString source;
            int checked = 0;
            while (!catalogue.atEnd()) {
                const bool starts = catalogue.readNext() == QXmlStreamReader::StartElement;
                if (starts && catalogue.name() == u"source") {
                    source = catalogue.readElementText();
                } else if (starts && catalogue.name() == u"translation" && catalogue.attributes().isEmpty()) {
                    const QString translation = catalogue.readElementText();
                    QVERIFY2(!translation.isEmpty() && fixedPartsOf(translation) == fixedPartsOf(source),
                             qPrintable(source));
                    ++checked;
                }
            }
            QVERIFY(!catalogue.hasError());
            VERIFY_BELOW(1000, checked);
        }
    }

    void filesForScriptsAreTheSameInEveryLanguage() {
        for (const Analysis* analysis : allAnalyses()) {
            const Scratch english;
            const Scratch german;
            const QStringList call{analysis->about().id, "--example", "--save-project"};
            const Scratch::Outcome said = english.run(call + QStringList{english.path("p.chronoscope")});
            QLocale::setDefault(QLocale::German); // As the system would have it.
            const Scratch::Outcome gesagt =
                german.run(call + QStringList{german.path("p.chronoscope"), "--language", "de"});
            VERIFY_CONTAINS(said.out, "The results are in");
            VERIFY_CONTAINS(gesagt.out, "Die Ergebnisse liegen in");

            const auto expected = filesForScripts(english.path("out"));
            const auto actual = filesForScripts(german.path("out"));
            QCOMPARE(actual.size(), expected.size());
            for (const auto& [name, content] : expected) {
                QVERIFY2(actual.contains(name) && actual.at(name) == content, qPrintable(call.front() + u'/' + name));
            }
            const Project reopened = openProject(german.path("p.chronoscope"));
            QVERIFY(reopened.isUpToDate(reopened.runs().at(0)));
            QCOMPARE(identifiersIn(reopened), identifiersIn(openProject(english.path("p.chronoscope"))));
        }
    }

    void namesThatAProjectKeepsAreTheSameInEveryLanguage() {
        for (const char* verb : {"segment", "rhythm", "differential", "compare"}) {
            const Analysis& analysis = *findAnalysis(verb);
            Request request{analysis.exampleInputs(), analysis.defaults()};
            if (request.settings.contains("query")) {
                request.settings["query"] = "F growth; EF(growth & EX EF DNA replication)";
            }
            const QStringList english = namesKeptFrom(analysis.run(request));
            const LanguageInUse german("de");
            QCOMPARE(namesKeptFrom(analysis.run(request)), english);
        }
    }

    void numbersKeepTheirPoint() {
        QLocale::setDefault(QLocale::German);
        {
            const LanguageInUse german("de");
            QCOMPARE(numberText(1234.5, 5) + u' ' + genesText(1780), "1234.5 1780 Gene");
            QCOMPARE(listText({"a", "b", "c"}) + u' ' + inSentence("Zeit"), "a, b und c Zeit");
        }
        QCOMPARE(numberText(1234.5, 5) + u' ' + genesText(1780), "1,234.5 1,780 genes");
        QCOMPARE(listText({"a", "b", "c"}) + u' ' + inSentence("Time"), "a, b and c time");
    }

    void theCoreAndQtSpeakGermanToo() {
        const Scratch scratch;
        const QString empty = scratch.write("empty.csv", "");
        VERIFY_CONTAINS(scratch.run({"inspect", "--samples", empty, "--language=de"}).err, "Die Datei ist leer.");
        VERIFY_CONTAINS(scratch.run({"inspect", "--language=de", "--nonsense"}).err, "Unbekannte Option");
        const Scratch::Outcome refused = scratch.run({"inspect", "--example", "--language", "tlh"});
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.err, "en, de");
    }

    void theChoiceIsKeptForTheNextStart() {
        QCOMPARE(desktop::preferredLanguage(), "en");
        WindowDriver user;
        user.choose("Deutsch (maschinell");
        VERIFY_CONTAINS(user.find<QMessageBox>({}).text(), "ab dem nächsten Start");
        QCOMPARE(desktop::preferredLanguage(), "de");
        QSettings().setValue("language", "withdrawn");
        QCOMPARE(desktop::preferredLanguage(), "en");
    }

    void germanFitsOnALaptop() {
#ifndef Q_OS_LINUX
        QSKIP("The offscreen platform has the desktop's fonts only on Linux.");
#endif
        const LanguageInUse german("de");
        WindowDriver user;
        QCOMPARE(user.find<QAbstractButton>("example-annotate").text(), "Beispiel ansehen");
        QStringList clipped = clippedTextsIn(user.window);
        for (const Analysis* analysis : allAnalyses()) {
            user.window.showExample(analysis);
            user.settle();
            for (QAbstractButton* advanced : user.window.findChildren<QAbstractButton*>("advanced")) {
                QTest::mouseClick(advanced, Qt::LeftButton);
            }
            for (int tab = 0; tab < user.window.results().tabs().count(); ++tab) {
                user.window.results().tabs().setCurrentIndex(tab);
                user.settle();
                clipped << clippedTextsIn(user.window);
            }
        }
        user.click("exportFigure");
        clipped << clippedTextsIn(user.window);
        user.window.showExample(findAnalysis("inspect"));
        user.settle();
        for (const char* card : {"samples", "samples-sheet"}) {
            user.click("edit", card);
            clipped << clippedTextsIn(user.window);
            user.find<QDialog>({}).reject();
        }
        clipped.removeDuplicates();
        QVERIFY2(clipped.isEmpty(), qPrintable(clipped.join("; ")));
        QCOMPARE(user.window.size(), QSize(1366, 768));
    }
};

const bool languageTestAdded = addSuite<LanguageTest>("language_test");

} // namespace chronoscope::tests

#include "language_test.moc"
