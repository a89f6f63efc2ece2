#include "app/cli/call.h"
#include "core/analyses/command_text.h"
#include "core/analyses/input_guess.h"
#include "core/io/csv_writer.h"
#include "core/project/project_file.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "support/window_driver.h"
#include "widgets/forms/settings_form.h"

#include <QBuffer>
#include <QComboBox>
#include <QLineEdit>

namespace chronoscope::tests {
namespace {

/// Valid, and not the default.
QString unusualText(const FieldInfo& field) {
    if (const auto* kind = std::get_if<ChoiceKind>(&field.kind)) {
        return kind->choices.back().code;
    }
    if (const auto* kind = std::get_if<NumberKind>(&field.kind)) {
        return QString::number(std::clamp(kind->whole ? 7 : 2.5, kind->limits.min, kind->limits.max));
    }
    return "1.5,7";
}

void enter(const widgets::FieldEditor& editor, const QString& text) {
    if (auto* list = editor.findChild<QComboBox*>(); list != nullptr && !list->isEditable()) {
        QTest::keyClick(list, Qt::Key_End);
    }
    const auto boxes = editor.findChildren<QLineEdit*>();
    const QStringList parts = boxes.size() > 1 ? text.split(u',') : QStringList{text};
    for (qsizetype i = 0; i < boxes.size(); ++i) {
        boxes[i]->selectAll();
        QTest::keyClicks(boxes[i], parts[i]);
    }
}

} // namespace

class CatalogueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void formAndFlagsGiveEqualSettings() {
        for (const Analysis* analysis : allAnalyses()) {
            widgets::SettingsForm form(analysis->fields());
            Settings typed = analysis->defaults();
            form.setSettings(typed);
            connect(&form, &widgets::SettingsForm::edited, this,
                    [&](const QString& key, const Value& value) { typed[key] = value; });
            QStringList flags{"--example", "--out", "unused"};
            for (const FieldInfo& field : analysis->fields()) {
                enter(*form.findChild<widgets::FieldEditor*>(field.key), unusualText(field));
                flags << "--" + field.key << unusualText(field);
            }
            QVERIFY(form.commit());
            QVERIFY(typed == cli::parseCall(*analysis, flags).settings);
            for (const auto& [key, value] : analysis->defaults()) {
                QVERIFY2(typed.at(key) != value, qPrintable(key));
            }

            QByteArray saved = projectBytes({{{{1, {.settings = {{analysis, typed}}}}}}});
            QBuffer file(&saved);
            const Request reopened = readProject(file, {}).requestFor({1, analysis});
            QVERIFY(reopened.settings == typed);
            QVERIFY(typed ==
                    cli::parseCall(*analysis, argumentsFor(*analysis, reopened).mid(1) + flags.first(3)).settings);
        }
    }

    void everyExampleRunsToAWholeResult() {
        for (const Analysis* analysis : allAnalyses()) {
            Monitor monitor;
            const Result result = analysis->run({analysis->exampleInputs(), analysis->defaults()}, Progress(monitor));
            VERIFY_NEAR(monitor.fractionDone(), 1, 0.02);
            QVERIFY(result.summary.endsWith(u'.') && !result.methods.isEmpty());
            for (const ResultTable& table : result.tables) {
                QVERIFY(std::ranges::all_of(table.columns,
                                            [&](const Column& column) { return column.size() == table.rows(); }));
            }
            for (const View& view : result.views) {
                QVERIFY(view.table.empty() || result.table(view.table) != nullptr);
                const figure::Figure figure = view.figure({{"no such gene"}, {"no such sample"}});
                QVERIFY2(!figure.panels.at(0).marks.empty() && !figure.caption.empty(), qPrintable(view.id));
            }
        }
    }

    void windowCommandAndProjectGiveEqualResults() {
        for (const Analysis* analysis : allAnalyses()) {
            const Scratch scratch;
            WindowDriver user;
            user.window.showExample(analysis);
            user.settle();
            user.press(QKeySequence::Save);
            user.chooseFile(scratch.path("p.chronoscope"));
            const Outcome& shown = *user.window.results().outcome();

            QStringList arguments = argumentsFor(*analysis, shown.request);
            for (const auto& [name, content] : unfiledInputs(shown.request)) {
                arguments.replaceInStrings(name, scratch.write(QFileInfo(name).fileName(), content));
            }
            QCOMPARE(scratch.run(arguments).status, 0);
            QCOMPARE(scratch.run({"run", scratch.path("p.chronoscope")}).status, 0);
            const Project reopened = openProject(scratch.path("p.chronoscope"));
            QCOMPARE(reopened.outcomes.begin()->second->request.inputs.byRole.size(),
                     shown.request.inputs.byRole.size());
            QVERIFY(reopened.isUpToDate(reopened.runs().at(0)));
            for (const ResultTable& table : shown.result.tables) {
                const QString name = toQString(table.id) + ".csv";
                const QByteArray expected = io::toCsv(table);
                QVERIFY2(contentOf(scratch.path("out/" + name)) == expected, qPrintable(name));
                QVERIFY2(contentOf(scratch.path("out/" + analysis->about().id + u'/' + name)) == expected,
                         qPrintable(name));
                const ResultTable* stored = reopened.outcomes.begin()->second->result.table(table.id);
                QVERIFY2(stored != nullptr ? io::toCsv(*stored) == expected : table.shownColumns().empty(),
                         qPrintable(name));
            }
        }
    }

    void everyAnalysisCanBeCancelled() {
        for (const Analysis* analysis : allAnalyses()) {
            Monitor monitor;
            monitor.cancel();
            QVERIFY_THROWS_EXCEPTION(
                Cancelled,
                std::ignore = analysis->run({analysis->exampleInputs(), analysis->defaults()}, Progress(monitor)));
        }
    }

    void droppedFilesFindTheirRoles() {
        const Scratch scratch;
        const Example example = findAnalysis("annotate")->example();
        QStringList paths;
        for (const auto& [role, file] : example) {
            paths.prepend(scratch.write(file.name, file.utf8));
        }
        QVERIFY(guessInputs(paths.filter("reference"), {}, {Role::Samples}).find(Role::Samples) != nullptr);
        const QString spaced = scratch.write("t.csv", "gene,0h,1h\nno probe,1,2\nb,2,1\n");
        QVERIFY(guessInputs({spaced}, {}, {Role::Samples}).find(Role::Samples) != nullptr);
        const Inputs guessed = guessInputs(paths, {}, {Role::Reference, Role::Samples});
        QCOMPARE(guessed.byRole.size(), example.size());
        for (const auto& [role, file] : example) {
            QCOMPARE(guessed.find(role)->name(), file.name);
        }
    }
};

const bool catalogueTestAdded = addSuite<CatalogueTest>("catalogue_test");

} // namespace chronoscope::tests

#include "catalogue_test.moc"
