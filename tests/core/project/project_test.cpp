#include "core/analyses/annotate/saved_reference.h"
#include "core/analyses/columns.h"
#include "core/analyses/command_text.h"
#include "core/analyses/example_files.h"
#include "core/io/zip.h"
#include "core/project/project_file.h"
#include "core/project/report.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "widgets/figure/report_export.h"

#include <QBuffer>
#include <QProcess>
#include <QTextDocument>
#include <QThread>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace chronoscope::tests {
namespace {

const std::string hostile = "<b>&\"=cmd";

/// A small study with a result, an edited figure and a gene list. Two samples have names that could be taken for code.
Project smallProject() {
    simulation::Culture culture = simulation::simulateCulture({.genes = 60, .samples = 6});
    culture.samples.samples[0] = hostile;
    culture.samples.samples[1] = "=1+1";
    culture.samples.samples[2] = "SEPT2";
    Project project;
    for (const auto& [role, file] :
         exampleFiles(culture, {Role::Reference, Role::Samples, Role::Phases, Role::GeneNames})) {
        project.recipe.experiments[1].inputs.byRole[role] = parseInput(role, {file});
    }
    const Run run{1, findAnalysis("annotate")};
    project.recipe.experiments[1].settings[run.analysis]["step"] = 0.25;
    project.recipe.experiments[4] = {.name = "Simulated too"};
    project.outcomes[run] =
        std::make_shared<Outcome>(Outcome{project.requestFor(run), run.analysis->run(project.requestFor(run))});
    const figure::Edits edits{
        {{0, {"A title", {"When", Range{3, 9}}}}}, 0, {{"old", "new"}}, figure::Legend::Place::Right, {{0, 0x123456}}};
    project.recipe.figures = {{"Figure 1",
                               {89, 60, 6, 600, "Helvetica", figure::Page::Letters::Lower},
                               2,
                               {{run, "samples", {.samples = {hostile}}, edits},
                                {run, "pca", {.samples = {hostile}, .moved = {{"n", {1, 2}}}}, {}, 2}}}};
    project.recipe.geneLists = {{"mine", {"SIM_0001", "SIM_0002"}}};
    return project;
}

Project projectFrom(QByteArray bytes) {
    QBuffer file(&bytes);
    return readProject(file, "p.chronoscope");
}

void verifyIsSmallProject(const Project& read) {
    const Project made = smallProject();
    const Run run{1, findAnalysis("annotate")};
    QVERIFY(read.recipe.figures == made.recipe.figures && read.recipe.geneLists == made.recipe.geneLists);
    QCOMPARE(read.recipe.experiments.at(4).name, "Simulated too");
    QVERIFY(read.requestFor(run).settings.at("step") == Value(0.25));
    QCOMPARE(read.requestFor(run).inputs.byRole.size(), 4U);
    QCOMPARE(read.requestFor(run).inputs.table(Role::Samples)->samples.front(), hostile);
    QCOMPARE(read.outcome(run)->result.table("times")->rows(), 6U);
    QCOMPARE(numbersIn(*redrawn(*run.analysis, *read.outcome(run), {})->result.table("times"), "time").values.size(),
             6U);
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aProjectOpensWhole() {
        const Project made = smallProject();
        const Project read = projectFrom(projectBytes(made));
        verifyIsSmallProject(read);
        QVERIFY(read.isUpToDate(read.runs().at(0)));
        QVERIFY(projectBytes(read) == projectBytes(made));
    }

    void sharesStayInPercent() {
        Project project = smallProject();
        Outcome outcome = *project.outcomes.begin()->second;
        outcome.result.tables = {
            {.id = "power", .columns = {{"power", "Power", sharesOf(std::array{0.8}, std::identity())}}}};
        project.outcomes.begin()->second = std::make_shared<Outcome>(outcome);
        const Project read = projectFrom(projectBytes(project));
        QCOMPARE(cellText(read.outcomes.begin()->second->result.table("power")->columns.front(), 0), "80%");
    }

    void aResultThatWasOutOfDateStaysSo() {
        Project project = smallProject();
        project.recipe.experiments[1].inputs.byRole.erase(Role::GeneNames);
        const Project read = projectFrom(projectBytes(project));
        QVERIFY(!read.isUpToDate(read.runs().at(0)));
    }

    void filesOfFormatOneAlwaysOpen() {
        verifyIsSmallProject(openProject(FIXTURES "/format-1.chronoscope"));
        const InputPtr reference = readInput(Role::Reference, {FIXTURES "/format-1.chronoref"});
        QCOMPARE(std::get<ScaledTable>(reference->content).fit->shapes.rows(), 60);
        QVERIFY(reference->companions.contains(Role::Phases) && reference->presets.at("step") == Value(0.25));
    }

    void aDamagedOrNewerFileGetsAClearMessage() {
        const QByteArray whole = projectBytes(smallProject());
        VERIFY_CONTAINS(errorOf([&] { projectFrom(whole.left(whole.size() / 2)); }),
                        "p.chronoscope: the file is cut off or damaged");
        VERIFY_CONTAINS(errorOf([&] { projectFrom(io::zipOf({{"a", "b"}})); }), "no Chronoscope project");
        VERIFY_CONTAINS(errorOf([&] {
                            projectFrom(io::zipOf(
                                {{"manifest.json",
                                  R"({"format":"Chronoscope project","format_version":2,"program_version":"9.0"})"}}));
                        }),
                        "newer Chronoscope (9.0)");
        Random random(5);
        for (int trial = 0; trial < 150; ++trial) {
            QByteArray bytes = whole;
            bytes.data()[random.below(bytes.size())] ^= 0x20;
            const QString error = errorOf([&] { QVERIFY(projectBytes(projectFrom(bytes)) == whole); });
            QVERIFY2(error.isEmpty() || error.startsWith("p.chronoscope: "), qPrintable(error));
        }
    }

#ifdef Q_OS_UNIX
    void aKillDuringASaveNeverDamagesTheFile() {
        const Scratch scratch;
        const QString path = scratch.path("p.chronoscope");
        std::array projects{smallProject(), smallProject()};
        projects[1].recipe.geneLists.clear();
        const std::array versions{projectBytes(projects[0]), projectBytes(projects[1])};
        saveProject(projects[0], path);
        Random random(6);
        for (int trial = 0; trial < 100; ++trial) {
            const pid_t child = fork();
            if (child == 0) {
                for (std::size_t turn = trial;; ++turn) {
                    io::writeFile(path, versions[turn % 2]); // All of a save that touches the disk.
                }
            }
            QVERIFY(child > 0);
            QThread::usleep(500 + random.below(12'000));
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            QCOMPARE(std::ranges::count(versions, contentOf(path)), 1);
        }
    }

    void aFullDiskLosesNothing() {
        const Scratch scratch;
        const QString path = scratch.path("p.chronoscope");
        saveProject({}, path);
        const QByteArray before = contentOf(path);
        const Project larger = smallProject();
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{5000, usual.rlim_max};
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const QString error = errorOf([&] { saveProject(larger, path); });
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_CONTAINS(error, "free some space");
        QVERIFY(contentOf(path) == before);
        QCOMPARE(QDir(scratch.path({})).entryList(QDir::Files).size(), 1);
    }

    void aShellReadsTheCommandAsItIsMeant() {
        if (qEnvironmentVariableIsSet("TSAN_OPTIONS")) {
            QSKIP("The thread sanitizer aborts when Qt starts a process");
        }
        const Analysis& analysis = *findAnalysis("differential");
        Request request{{}, analysis.defaults()};
        request.settings["by"] = "-it's $(x) `y` \"z\"\n;";
        QProcess shell;
        shell.start("sh", {"-c", commandFor(analysis, request).replace("chronoscope-cli", "printf '%s|'")});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(QString(shell.readAll()), "differential|--by=" + toText(request.settings["by"]) + "|--out|results|");
    }
#endif

    void aSavedReferenceGivesTheSameTimesWithNoRefit() {
        const Scratch scratch;
        const QStringList flags =
            scratch.flagsFor(exampleFiles(simulation::simulateCulture({.genes = 300, .samples = 6}),
                                          {Role::Reference, Role::Samples, Role::Phases, Role::Operons}));
        const QString saved = scratch.path("r.chronoref");
        QCOMPARE(scratch.run(QStringList{"annotate", "--step", "0.2", "--save-reference", saved} + flags).status, 0);
        const auto times = scratch.table("times");
        QCOMPARE(scratch.run(QStringList{"annotate", "--reference", saved} + flags.mid(2, 2)).status, 0);
        QVERIFY(scratch.table("times") == times);

        // A fit that no search would find must come out as it went in.
        Input reference = *readInput(Role::Reference, {saved});
        SavedFit fit = *std::get<ScaledTable>(reference.content).fit;
        fit.shapes.col(0).setConstant(2.345);
        fit.sharpness = 0.0625;
        std::get<ScaledTable>(reference.content).fit = std::make_shared<SavedFit>(fit);
        const Analysis& analysis = *findAnalysis("annotate");
        const Result result = analysis.run({{{{Role::Reference, std::make_shared<Input>(reference)},
                                              {Role::Samples, readInput(Role::Samples, {flags[3]})}}},
                                            analysis.defaults()});
        QCOMPARE(numbersIn(*result.table("genes"), "length_scale").values.front(), 2.345);
        VERIFY_CONTAINS(result.methods, "factor of 0.06");
    }

    void namesStayTextInTheReportAndTheWorkbook() {
        const Scratch scratch;
        const Project project = smallProject();
        const QString html = QString::fromUtf8(widgets::reportAsHtml(project, toQString(hostile)));
        QVERIFY(!html.contains("<b>&") && !html.contains("http"));
        QTextDocument page;
        page.setHtml(QString(html).remove(QRegularExpression("<img[^>]*>")));
        for (const QString& part : QStringList{toQString(hostile), "n = 6 samples", "Time step: 0.25",
                                               "matching: ", "Nushi E", programVersion()}) {
            VERIFY_CONTAINS(page.toPlainText(), part);
        }
        QVERIFY(widgets::reportAsPdf(project, "x").startsWith("%PDF"));

        QByteArray workbook = projectWorkbook(project);
        QBuffer device(&workbook);
        const QByteArray xml = io::ZipReader(device, {}).bytes("xl/worksheets/sheet2.xml");
        VERIFY_CONTAINS(xml, R"(t="inlineStr"><is><t xml:space="preserve">=1+1<)");
        const QByteArray text = io::readTextFile(scratch.write("w.xlsx", workbook), "1 annotate times").utf8;
        VERIFY_CONTAINS(text, '\n' + QByteArray::fromStdString(hostile) + '\t');
        VERIFY_CONTAINS(text, "\nSEPT2\t");
    }
};

const bool projectTestAdded = addSuite<ProjectTest>("project_test");

} // namespace chronoscope::tests

#include "project_test.moc"
