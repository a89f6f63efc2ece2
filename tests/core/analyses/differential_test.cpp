#include "core/analyses/columns.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace chronoscope::tests {
namespace {

QString limmaFile(const QString& name) {
    return FIXTURES "/limma/" + name + ".csv";
}

QStringList differentialCall(const QString& table) {
    return {"differential", "--samples", limmaFile(table), "--samples-sheet", limmaFile("sheet")};
}

} // namespace

class DifferentialTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithLimma_data() {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("model");
        QTest::newRow("missing values") << "logs"
                                        << "plain";
        QTest::newRow("missing values and a batch") << "logs"
                                                    << "batch";
        QTest::newRow("voom") << "counts"
                              << "plain";
        QTest::newRow("voom and a batch") << "counts"
                                          << "batch";
    }
    void agreesWithLimma() {
        QFETCH(QString, table);
        QFETCH(QString, model);
        const Scratch scratch;
        QCOMPARE(
            scratch.run(differentialCall(table) + (model == "batch" ? QStringList{"--batch", "Day"} : QStringList()))
                .err,
            "");
        auto ours = scratch.table("differential");
        auto limma = readCsv(limmaFile(table + u'-' + model));
        QCOMPARE(ours["contrast"].front(), "treated vs control");
        QCOMPARE(ours["t"].size() - ours["t"].count(""), limma["t"].size() - limma["t"].count("NA"));
        for (const auto& [own, theirs] : {std::pair{"log2_fold_change", "logFC"}, {"t", "t"}, {"q", "adj.P.Val"}}) {
            for (qsizetype row = 0; row < limma["gene"].size(); ++row) {
                VERIFY_NEAR(ours[own][ours["gene"].indexOf(limma["gene"][row])].toDouble(),
                            limma[theirs][row].toDouble(), 1e-6);
            }
        }
    }

    void theOrderSetsTheDirection() {
        const Scratch scratch;
        QCOMPARE(scratch.run(differentialCall("logs")).status, 0);
        auto forward = scratch.table("differential");
        QCOMPARE(scratch
                     .run(differentialCall("logs") << "--order"
                                                   << "Treated,control")
                     .status,
                 0);
        auto backward = scratch.table("differential");
        QCOMPARE(backward["contrast"].front(), "control vs treated");
        VERIFY_NEAR(backward["t"].front().toDouble(), -forward["t"].front().toDouble(), 1e-8);
        QCOMPARE(backward["higher_in"], forward["higher_in"]);
        QCOMPARE(forward["higher_in"].front(), forward["t"].front().toDouble() > 0 ? "treated" : "control");
    }

    void listsGoOnAgainstTheGenesThatWereTested() {
        for (const char* verb : {"differential", "delay"}) {
            const Analysis& analysis = *findAnalysis(verb);
            Inputs inputs = analysis.exampleInputs();
            ExpressionTable table = *inputs.table(Role::Samples);
            table.values.topRows(100).setConstant(missing);
            inputs.byRole[Role::Samples] = inputOfTable(Role::Samples, "t", valuesTable(table));
            const Result result = analysis.run({inputs, analysis.defaults()});
            const auto* called = result.provided.get<GeneLists>(Role::GeneLists);
            QVERIFY(called != nullptr && called->lists.size() >= 2);
            QVERIFY(called->background.size() > 2000);
            QCOMPARE(std::ranges::count(called->background, table.genes[50]), 0);
        }
    }

    void impossibleDesignsAreExplained() {
        const Scratch scratch;
        VERIFY_CONTAINS(scratch
                            .run(differentialCall("logs") << "--batch"
                                                          << "condition")
                            .err,
                        "cannot be told");
        VERIFY_CONTAINS(scratch
                            .run(differentialCall("logs") << "--by"
                                                          << "strain")
                            .err,
                        "Choose among: condition, day");
        VERIFY_CONTAINS(scratch
                            .run(differentialCall("logs") << "--order"
                                                          << "control,mock")
                            .err,
                        "“mock”");
        VERIFY_CONTAINS(scratch.run({"differential", "--samples", limmaFile("logs")}).err, "Add a sample sheet");
    }

    void inferredGroupsAreCalledSoAndFollowTheirTimes() {
        const Scratch scratch;
        QCOMPARE(scratch.run({"annotate", "--example"}).status, 0);
        const QString times = scratch.write("times.csv", contentOf(scratch.path("out/times.csv")));
        for (const char* flag : {"--estimates", "--samples-sheet"}) {
            VERIFY_CONTAINS(
                scratch.run({"differential", "--samples", scratch.path("out/input/simulated-samples.csv"), flag, times})
                    .err,
                "optimistic");
            QCOMPARE(scratch.table("contrasts")["contrast"].front(), "mid-exponential vs early-exponential");
            QCOMPARE(scratch.table("contrasts")["contrast"].back(), "stationary vs transition");
        }
    }
};

const bool differentialTestAdded = addSuite<DifferentialTest>("differential_test");

} // namespace chronoscope::tests

#include "differential_test.moc"
