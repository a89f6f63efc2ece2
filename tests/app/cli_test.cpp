#include "core/analyses/example_files.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace chronoscope::tests {
namespace {

simulation::Culture smallCulture() {
    return simulation::simulateCulture({.genes = 500, .samples = 10});
}

QStringList annotateCall(const Scratch& scratch, const std::vector<Role>& roles = {Role::Reference, Role::Samples}) {
    return QStringList{"annotate"} + scratch.flagsFor(exampleFiles(smallCulture(), roles));
}

} // namespace

class CliTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void annotateWritesItsTablesAndRecord() {
        const Scratch scratch;
        const auto outcome = scratch.run(annotateCall(scratch, findAnalysis("annotate")->about().roles()));
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.out, "scale: log");
        QVERIFY(contentOf(scratch.path("out/times.csv")).startsWith("sample,time,lower,upper,phase,flag,"));
        QVERIFY(contentOf(scratch.path("out/genes.csv"))
                    .startsWith("gene,length_scale,signal_variance,noise_variance,log_marginal_likelihood,used,"));
        auto times = scratch.table("times");
        VERIFY_BELOW((toNumbers(times["time"]) - asVector(smallCulture().trueHours)).cwiseAbs().mean(), 0.3);
        Vector total = Vector::Zero(10);
        for (const Phase& phase : smallCulture().phases.intervals) {
            total += toNumbers(times["p_" + toQString(phase.name)]);
        }
        QVERIFY(total.isOnes(1e-4));

        const QJsonDocument record = QJsonDocument::fromJson(contentOf(scratch.path("out/run.json")));
        QCOMPARE(record["options"]["method"].toString(), "anchored");
        QCOMPARE(record["gene_counts"][0]["genes"].toInt(), 500);
        QCOMPARE(record["inputs"]["samples"]["files"][0]["sha256"].toString(),
                 QCryptographicHash::hash(contentOf(scratch.path("simulated-samples.csv")), QCryptographicHash::Sha256)
                     .toHex());
        QVERIFY(QDir(scratch.path("out")).entryList({"*.svg", "*.pdf", "*.png"}).isEmpty());
    }

    void figuresAreDrawnForTheNamedGenesAndSamples() {
        const Scratch scratch;
        QCOMPARE(scratch
                     .run(annotateCall(scratch) << "--figures"
                                                << "svg,pdf"
                                                << "--gene"
                                                << "sim_0007"
                                                << "--sample"
                                                << "sample02"
                                                << "--sample"
                                                << "sample03")
                     .status,
                 0);
        for (const char* name :
             {"overview.pdf", "pca.svg", "genes-SIM_0007.svg", "samples-sample02.pdf", "samples-sample03.svg"}) {
            QVERIFY2(!contentOf(scratch.path("out/") + name).isEmpty(), name);
        }
        VERIFY_CONTAINS(scratch
                            .run(annotateCall(scratch) << "--gene"
                                                       << "nothing")
                            .err,
                        "no gene “nothing”");
    }

    void aWrongCallExitsWithTwo_data() {
        QTest::addColumn<QStringList>("extra");
        QTest::newRow("unknown flag") << QStringList{"--speed"};
        QTest::newRow("unknown method") << QStringList{"--method", "best"};
        QTest::newRow("negative step") << QStringList{"--step", "-1"};
        QTest::newRow("half a range") << QStringList{"--length-scale", "3"};
        QTest::newRow("backward range") << QStringList{"--length-scale", "3,1"};
        QTest::newRow("no threads") << QStringList{"--threads", "0"};
        QTest::newRow("unknown format") << QStringList{"--figures", "gif"};
    }
    void aWrongCallExitsWithTwo() {
        QFETCH(QStringList, extra);
        const Scratch scratch;
        const auto outcome = scratch.run(QStringList{"annotate", "--example"} + extra);
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.err, extra.front().mid(2));
        QCOMPARE(scratch.run({"annotate"}).status, 2);
        QCOMPARE(scratch.run({"guess"}).status, 2);
    }

    void unusableInputExitsWithOneAndWritesNothing_data() {
        QTest::addColumn<QString>("flag");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no shared genes") << "--samples" << QByteArray("gene,a\nlacZ,1\nrecA,2\n")
                                         << "no genes in common";
        QTest::newRow("two times") << "--reference" << QByteArray("gene,1h_a,1h_b,2h_a\nSIM_0001,1,2,3\n")
                                   << "three distinct times";
        QTest::newRow("no times") << "--reference" << QByteArray("gene,a,b,c\nSIM_0001,1,2,3\n") << "add a sheet";
        QTest::newRow("empty") << "--samples" << QByteArray() << "empty";
        QTest::newRow("another table's sheet") << "--samples-sheet" << QByteArray("sample,time\nx,1\n") << "lists none";
    }
    void unusableInputExitsWithOneAndWritesNothing() {
        QFETCH(QString, flag);
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const Scratch scratch;
        QStringList call = annotateCall(scratch, {Role::Reference, Role::Samples, Role::SamplesSheet});
        call[call.indexOf(flag) + 1] = scratch.write("bad.csv", content);
        if (flag == "--samples") {
            call.remove(call.indexOf("--samples-sheet"), 2);
        }
        const auto outcome = scratch.run(call);
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "bad.csv");
        VERIFY_CONTAINS(outcome.err, cause);
        QVERIFY(!QFileInfo::exists(scratch.path("out")));
    }

    void anInputIsNeverOverwritten() {
        const Scratch scratch;
        QDir().mkpath(scratch.path("out"));
        const QByteArray sheet = "sample,phase\nsample01,lag\n";
        QCOMPARE(
            scratch.run(annotateCall(scratch) << "--samples-sheet" << scratch.write("out/times.csv", sheet)).status, 1);
        QCOMPARE(contentOf(scratch.path("out/times.csv")), sheet);
    }

    void aPlaceThatCannotBeWrittenIsNamed() {
        const Scratch scratch;
        QVERIFY(QDir().mkpath(scratch.path("out/times.csv"))); // Unlike permissions, this stops an administrator too.
        const auto outcome = scratch.run(annotateCall(scratch));
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "times.csv cannot be written");
        QVERIFY(!QFileInfo::exists(scratch.path("out/run.json")));
    }

    void theScaleCanBeOverridden() {
        const Scratch scratch;
        VERIFY_CONTAINS(scratch
                            .run(annotateCall(scratch) << "--reference-scale"
                                                       << "counts")
                            .out,
                        "scale: counts");
    }

    void thePlantedMislabelsAreListed() {
        const Scratch scratch;
        QCOMPARE(scratch.run({"annotate", "--example"}).status, 0);
        const auto culture = simulation::simulateCulture();
        QStringList planted;
        std::ranges::transform(pick(culture.samples.samples, culture.mislabelled), std::back_inserter(planted),
                               QString::fromStdString);
        QCOMPARE(scratch.table("mislabelled")["sample"], planted);
    }

    void everyVerbDrawsItsExample() {
        for (const Analysis* analysis : allAnalyses()) {
            const Scratch scratch;
            QCOMPARE(scratch.run({analysis->about().id, "--example", "--figures", "svg"}).status, 0);
            VERIFY_BELOW(0, QDir(scratch.path("out")).entryList({"*.svg"}).size());
        }
    }
};

const bool cliTestAdded = addSuite<CliTest>("cli_test");

} // namespace chronoscope::tests

#include "cli_test.moc"
