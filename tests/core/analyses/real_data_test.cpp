#include "core/stats/descriptive.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace chronoscope::tests {
namespace {

QString botulinum(const QString& name) {
    return sharedFile("botulinum/" + name);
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
};

const bool realDataTestAdded = addSuite<RealDataTest>("real_data_test");

} // namespace chronoscope::tests

#include "real_data_test.moc"
