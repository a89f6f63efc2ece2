#include "core/analyses/input_guess.h"
#include "core/stats/descriptive.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QDir>

namespace chronoscope::tests {
namespace {

QString botulinum(const QString& name) {
    return sharedFile("botulinum/" + name);
}

QStringList studyTables() {
    return {"--reference", botulinum("reference.csv.gz"), "--samples", botulinum("microarrays.csv.gz")};
}

/// A sheet that times only those of the table's samples whose hour is `kept`.
QString sheetWhere(const Scratch& scratch, const QString& table, const std::function<bool(double)>& kept) {
    const Inputs inputs{{{Role::Reference, readInput(Role::Reference, {table})}}};
    const Dataset course = inputs.dataset(Role::Reference);
    QByteArray sheet = "sample,time\n";
    for (std::size_t i = 0; i < course.table.samples.size(); ++i) {
        const double hour = course.sheet.records[i].time;
        sheet += QByteArray::fromStdString(course.table.samples[i]) + ',' +
                 (kept(hour) ? QByteArray::number(hour) : "") + '\n';
    }
    return scratch.write("sheet.csv", sheet);
}

} // namespace

class RealDataTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (sharedFile({}).isEmpty()) {
            QSKIP("../shared/data is absent");
        }
    }

    void droppedFilesAreTakenForWhatTheyAre() {
        const std::vector<std::pair<QString, Role>> byName{
            {"samples.", Role::SamplesSheet},   {"phases", Role::Phases},
            {"operons", Role::Operons},         {"gene-names", Role::GeneNames},
            {"probe_symbols", Role::GeneNames}, {".obo", Role::Ontology},
            {"sgd_", Role::Annotations},        {"", Role::Samples}};
        for (const char* folder : {"botulinum", "conditions", "rhythm", "worm", "yeast"}) {
            for (const QFileInfo& file : QDir(sharedFile(folder)).entryInfoList({"*.gz", "*.csv", "*.tsv"})) {
                if (file.fileName().contains("cycling800")) { // A list with scores, which could be either.
                    continue;
                }
                const auto expected =
                    std::ranges::find_if(byName, [&](const auto& one) { return file.fileName().contains(one.first); });
                QVERIFY2(guessInputs({file.filePath()}, {}, {Role::Samples}).find(expected->second),
                         qPrintable(file.fileName()));
            }
        }
    }

    void thePublishedMethodReproducesThePaper() {
        const Scratch scratch;
        const auto outcome = scratch.run({"annotate", "--reference", botulinum("reference.csv.gz"), "--samples",
                                          botulinum("microarrays.csv.gz"), "--method", "published", "--step", "0.25",
                                          "--length-scale", "1,12"});
        QCOMPARE(outcome.err, "");
        const Vector shifts = (toNumbers(scratch.table("times")["time"]) -
                               toNumbers(readCsv(botulinum("expected/published-times.csv"))["time"]))
                                  .cwiseAbs();
        QVERIFY((shifts.array() == 0).count() >= 70);
        QVERIFY(shifts.maxCoeff() <= 0.25);

        auto genes = scratch.table("genes");
        auto gpy = readCsv(botulinum("expected/gpy-fits.csv.gz"));
        QCOMPARE(genes["gene"], gpy["gene"]);
        VERIFY_NEAR(genes["used"].count("false"), 97.5, 7.5);
        VERIFY_BELOW(
            (toNumbers(gpy["log_marginal_likelihood"]) - toNumbers(genes["log_marginal_likelihood"])).maxCoeff(), 0.02);
    }

    void theOperonStepGivesTheAuthorsGenes() {
        const Scratch scratch;
        QCOMPARE(scratch
                     .run({"annotate", "--reference", botulinum("reference-all-genes.csv.gz"), "--samples",
                           botulinum("microarrays.csv.gz"), "--operons", botulinum("operons.tsv"), "--gene-names",
                           botulinum("gene-names.csv.gz")})
                     .status,
                 0);
        auto all = scratch.table("all-genes");
        QStringList kept;
        for (qsizetype i = 0; i < all["gene"].size(); ++i) {
            if (all["reason"][i] != "operon") {
                kept << all["gene"][i];
            }
        }
        QStringList authors = readCsv(botulinum("reference.csv.gz"))["Name"];
        kept.sort();
        authors.sort();
        QCOMPARE(kept, authors);
    }

    void theDefaultOrdersTheArraysAsThePaperDoes() {
        const Scratch scratch;
        QCOMPARE(scratch
                     .run(QStringList{"agreement", "--samples-sheet", botulinum("microarray-samples.csv"), "--phases",
                                      botulinum("phases.csv")} +
                          studyTables())
                     .status,
                 0);
        const Vector published = toNumbers(readCsv(botulinum("expected/published-times.csv"))["time"]);
        VERIFY_BELOW(0.95, spearman(toNumbers(scratch.table("annotations")["anchored_time"]), published));
        auto scores = scratch.table("agreement");
        QCOMPARE(scores["annotation"], (QStringList{"recorded", "nearest", "published", "anchored"}));
        const Vector agreement = toNumbers(scores["pca_correlation"]);
        VERIFY_NEAR(agreement[1], 0.885, 0.002);
        VERIFY_NEAR(agreement[2], 0.905, 0.003);
        VERIFY_BELOW(0.905, agreement[3]);
        QCOMPARE(scores["differential_genes"].front(), "2043");
    }

    void aPhasesArraysHardlyMoveWhenPlacedAlone() {
        const Inputs inputs{{{Role::Reference, readInput(Role::Reference, {botulinum("reference.csv.gz")})},
                             {Role::Samples, readInput(Role::Samples, {botulinum("microarrays.csv.gz")})}}};
        const Dataset arrays = inputs.dataset(Role::Samples);
        const auto place = [&](const Indices& columns) {
            const ExpressionTable table{arrays.table.genes, pick(arrays.table.samples, columns),
                                        pickColumns(arrays.table.values, columns)};
            return timesOf(annotation::annotate(inputs.dataset(Role::Reference),
                                                {table, {pick(arrays.sheet.records, columns)}, arrays.scale}, {}));
        };
        const Vector together = place(allIndices(80));
        const QStringList phases = readCsv(botulinum("expected/published-times.csv"))["phase"];
        for (const QString& phase : QSet(phases.begin(), phases.end())) {
            const Indices members = indicesWhere(80, [&](Index array) { return phases[array] == phase; });
            VERIFY_BELOW((place(members) - together(members)).cwiseAbs().mean(), 1.0);
        }
    }

    void differentialGenesEqualLimmas() {
        const Scratch scratch;
        const auto genesCalled = [&](const QString& sheet) {
            std::ignore = scratch.run({"differential", "--samples", botulinum("microarrays.csv.gz"), "--samples-sheet",
                                       botulinum(sheet), "--by", "phase"});
            return (toNumbers(scratch.table("differential")["q"]).array() < 0.05).count();
        };
        QCOMPARE(genesCalled("microarray-samples.csv"), 2043);
        QCOMPARE(genesCalled("expected/published-times.csv"), 3002);
        auto ours = scratch.table("differential");
        auto limma = readCsv(botulinum("expected/limma-mid-vs-early.csv.gz"));
        for (qsizetype row = 0; row < limma["gene"].size(); ++row) {
            const qsizetype own = ours["gene"].indexOf(limma["gene"][row]);
            VERIFY_NEAR(ours["t"][own].toDouble(), limma["t"][row].toDouble(), 1e-6);
            VERIFY_NEAR(ours["q"][own].toDouble(), limma["adj.P.Val"][row].toDouble(), 1e-6);
        }
    }

    void validationMeetsThePapersFigures() {
        const Scratch scratch;
        const auto errorsOf = [&](const QString& study, const QStringList& flags) {
            std::ignore = scratch.run(QStringList{"validate", "--reference", botulinum("reference.csv.gz")} + flags);
            auto table = scratch.table("validation");
            const Vector errors = (toNumbers(table["time"]) - toNumbers(table["true_time"])).cwiseAbs();
            return Vector(errors(indicesWhere(errors.size(), [&](Index row) { return table["study"][row] == study; })));
        };
        for (const QStringList& settings : {QStringList(), QStringList{"--step", "0.25", "--length-scale", "1,12"}}) {
            QCOMPARE(
                (errorsOf("alternate-times", QStringList{"--method", "published"} + settings).array() <= 0.5).count(),
                15);
        }
        VERIFY_BELOW(0.99 * 205, (errorsOf("noise-30", {}).array() <= 0.25).count());
    }

    void samplesBeyondTheReferenceAreAtItsEdge() {
        const Scratch scratch;
        const QString sheet = sheetWhere(scratch, botulinum("reference.csv.gz"), [](double hour) { return hour <= 9; });
        std::ignore = scratch.run({"annotate", "--reference", botulinum("reference.csv.gz"), "--reference-sheet", sheet,
                                   "--samples", botulinum("reference.csv.gz")});
        auto times = scratch.table("times");
        for (const char* late : {"11B", "11G", "11R", "12B", "12G", "12R"}) {
            QCOMPARE(times["flag"][times["sample"].indexOf(late)], "edge");
        }
    }

    void evenHoursOfTheLiverPlaceTheOddOnes() {
        const Scratch scratch;
        const QString liver = sharedFile("rhythm/hughes2009_liver_1h.csv.gz");
        std::ignore = scratch.run({"validate", "--reference", liver, "--period", "24"});
        auto studies = scratch.table("studies");
        QCOMPARE(studies["samples"].front(), "24");
        VERIFY_BELOW(studies["mean_error"].front().toDouble(), 0.75);
    }
};

const bool realDataTestAdded = addSuite<RealDataTest>("real_data_test");

} // namespace chronoscope::tests

#include "real_data_test.moc"
