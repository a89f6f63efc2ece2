#include "core/analyses/columns.h"
#include "core/io/csv_writer.h"
#include "core/stats/descriptive.h"
#include "support/conditions.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace chronoscope::tests {
namespace {

using CsvColumns = std::map<QString, QStringList>;

QString conditionsFile(const Scratch& scratch, const ExpressionTable& table) {
    return scratch.write("courses.csv", io::toCsv(valuesTable(table)));
}

/// 160 genes under the control and kdA, at 7 times in 2 replicates. The first 40 differ.
ExpressionTable oneKnockDown() {
    ExpressionTable table = simulation::withNames(simulation::simulateKnockDowns(1, 20)).table;
    table.samples.resize(28);
    table.values.conservativeResize(Eigen::NoChange, 28);
    return table;
}

QString sheetWith(const Scratch& scratch, const ExpressionTable& table, const std::string& heading,
                  const std::function<Index(Index)>& level) {
    const auto text = [&](Index sample) { return "L" + std::to_string(level(sample)); };
    return scratch.write("sheet.csv",
                         io::toCsv({.columns = {{"sample", {}, Texts{table.samples}},
                                                {heading, {}, textsOf(allIndices(table.values.cols()), text)}}}));
}

QString cellOfGene(const CsvColumns& table, const QString& column, const QString& gene) {
    return table.at(column).at(table.at("gene").indexOf(gene));
}

Scratch::Outcome runOnShared(const Scratch& scratch, const QString& verb, const QString& name,
                             const QStringList& flags = {}) {
    return scratch.run(QStringList{verb, "--samples", sharedFile("conditions/" + name + ".tsv.gz"), "--samples-sheet",
                                   sharedFile("conditions/" + name + ".samples.tsv.gz")} +
                       flags);
}

Index callsIn(const Scratch& scratch, const QString& column = "q") {
    return (toNumbers(scratch.table("comparison").at(column)).array() <= 0.05).count();
}

} // namespace

class CompareTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theExampleGivesItsPlantedGenesLinksAndTerms() {
        const Scratch scratch;
        const auto outcome = scratch.run({"compare", "--example", "--gene", "SIM1001", "--figures", "svg"});
        QCOMPARE(outcome.err, "");
        QVERIFY(QFile::exists(scratch.path("out/genes-kdD-SIM1001.svg")));
        QVERIFY(contentOf(scratch.path("out/comparison.csv")).startsWith("condition,gene,distance,p,q,cluster,"));
        const auto truth = simulation::simulateKnockDowns(1, 50);
        const CsvColumns found = scratch.table("comparison");
        Index wrong = 0;
        for (qsizetype row = 0; row < found.at("gene").size(); ++row) {
            const bool changed = truth.changed(found.at("gene")[row].mid(3).toInt() - 1001, 1 + row / 400);
            wrong += changed != (found.at("called")[row] == "true") ? 1 : 0;
        }
        VERIFY_BELOW(wrong, 30);

        const CsvColumns pairs = scratch.table("network");
        QStringList linked;
        for (qsizetype row = 0; row < pairs.at("first").size(); ++row) {
            linked << (pairs.at("linked")[row] == "true" ? QStringList{pairs.at("first")[row] + pairs.at("second")[row]}
                                                         : QStringList());
        }
        QCOMPARE(linked, QStringList({"kdAkdB", "kdBkdC", "kdCkdD"}));
        const CsvColumns clusters = scratch.table("cluster-summary");
        QCOMPARE(clusters.at("top_term")[clusters.at("name").indexOf("kdA: Lower genes")], "differentiation");
    }

    void clustersAreThePlantedOnesWithTheirMemberships() {
        const Scratch scratch;
        VERIFY_CONTAINS(scratch.run({"cluster", "--example"}).out, "genes fall into 4 clusters");
        QVERIFY(contentOf(scratch.path("out/clusters.csv")).startsWith("gene,cluster,"));
        VERIFY_BELOW(316, scratch.table("clusters").at("cluster").mid(240, 320).count("2"));
        VERIFY_NEAR(toNumbers(scratch.table("memberships").at("probability")).sum(), 1200, 12);
    }

    void theModeratedFIsLimmas() {
        const QString file = FIXTURES "/limma/courses.csv";
        const Scratch scratch;
        QCOMPARE(scratch.run({"compare", "--samples", file, "--method", "moderated"}).status, 0);
        const CsvColumns ours = scratch.table("comparison");
        const CsvColumns theirs = readCsv(FIXTURES "/limma/courses-f.csv");
        for (const QString& gene : theirs.at("gene")) {
            VERIFY_NEAR(cellOfGene(ours, "moderated_f", gene).toDouble() / cellOfGene(theirs, "F", gene).toDouble(), 1,
                        1e-6);
            VERIFY_NEAR(cellOfGene(ours, "p", gene).toDouble() / cellOfGene(theirs, "P.Value", gene).toDouble(), 1,
                        1e-5);
        }
    }

    void aBatchIsTakenAwayUnlessItIsConfounded() {
        const Scratch scratch;
        ExpressionTable table = oneKnockDown();
        const auto batchOf = [](Index sample) { return (sample % 4 == 0) == (sample < 14) ? 1 : 0; };
        for (Index sample = 0; sample < 28; ++sample) {
            table.values.col(sample).array() += 2.0 * batchOf(sample);
        }
        QStringList call{"compare", "--samples", conditionsFile(scratch, table), "--samples-sheet",
                         sheetWith(scratch, table, "Batch", batchOf)};
        QCOMPARE(scratch.run(call).status, 0);
        VERIFY_NEAR(callsIn(scratch), 42, 5);

        call.back() = sheetWith(scratch, table, "Batch", [](Index sample) { return sample / 14; });
        const auto refused = scratch.run(call);
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, "has samples of both “control” and “kdA”, so the two are confounded");
        QCOMPARE(scratch
                     .run(call << "--batch"
                               << "none")
                     .status,
                 0);
    }

    void culturesThatPersistAreNoticedAndCanBeSubjects() {
        const Scratch scratch;
        ExpressionTable table = oneKnockDown();
        Random random(1);
        const Matrix levels = normalMatrix(160, 4, random);
        const auto cultureOf = [](Index sample) { return sample / 14 * 2 + sample % 2; };
        for (Index sample = 0; sample < 28; ++sample) {
            table.values.col(sample) += levels.col(cultureOf(sample));
        }
        const QStringList call{"compare", "--samples", conditionsFile(scratch, table)};
        VERIFY_CONTAINS(scratch.run(call).err, "choose “replicate” as the subject");
        for (const QStringList& flags : {QStringList{"--subject", "replicate"},
                                         {"--samples-sheet", sheetWith(scratch, table, "Donor ID", cultureOf)}}) {
            QCOMPARE(scratch.run(call + flags).err, "");
            VERIFY_NEAR(callsIn(scratch), 42, 6);
        }
    }

    void countsAreComparedWhateverTheirDepth() {
        const Scratch scratch;
        Random random(1);
        ExpressionTable table = oneKnockDown();
        table.values.resize(1500, 28);
        table.genes = textsOf(allIndices(1500), [](Index gene) { return "g" + std::to_string(gene); }).values;
        for (Index gene = 0; gene < 1500; ++gene) {
            const double level = std::exp2(gene < 40 ? 7 : random.normal(5, 2.5));
            for (Index sample = 0; sample < 28; ++sample) {
                const double treated = gene < 40 && sample > 20 ? 1.5 : 0.5;
                table.values(gene, sample) =
                    random.poisson(level * (sample < 14 ? 1.5 : treated) * random.uniform(0.8, 1.2));
            }
        }
        QCOMPARE(scratch.run({"compare", "--samples", conditionsFile(scratch, table)}).status, 0);
        VERIFY_NEAR(callsIn(scratch), 43, 5);
        VERIFY_BELOW(100, scratch.table("comparison").at("flag").count("few-reads"));
    }

    void badGenesStopNothing() {
        const Scratch scratch;
        ExpressionTable table = oneKnockDown();
        table.values.row(100).setConstant(3);
        table.values.row(101).tail(20).setConstant(missing);
        table.values.row(102).tail(14).setConstant(missing);
        table.values(103, 2) = 1e300;
        table.values(104, 2) = 400;
        const QString file = conditionsFile(scratch, table);
        QCOMPARE(
            scratch.run({"compare", "--samples", file, "--gene", "SIM1101", "--gene", "SIM1103", "--figures", "svg"})
                .status,
            0);
        const CsvColumns found = scratch.table("comparison");
        QCOMPARE(cellOfGene(found, "flag", "SIM1101"), "constant");
        QCOMPARE(cellOfGene(found, "flag", "SIM1102"), "few-values");
        QCOMPARE(cellOfGene(found, "flag", "SIM1103"), "few-values");
        QCOMPARE(found.at("q").count(""), 3);
        VERIFY_NEAR(callsIn(scratch), 42, 5);
        QCOMPARE(scratch.run({"cluster", "--samples", file, "--gene", "SIM1101", "--figures", "svg"}).status, 0);
        QCOMPARE(scratch.table("clusters").at("cluster").count(""), 2);
    }

    void whatCannotBeComparedIsExplained() {
        const Scratch scratch;
        ExpressionTable table = oneKnockDown();
        const auto errorWith = [&](const QStringList& flags = {}) {
            return scratch.run(QStringList{"compare", "--samples", conditionsFile(scratch, table)} + flags).err;
        };
        VERIFY_CONTAINS(errorWith({"--control", "wt"}), "Choose among: control, kdA");
        VERIFY_CONTAINS(errorWith({"--by", "none"}), "needs two conditions or more");
        table.samples.back() = "heat_8h_rep1";
        VERIFY_CONTAINS(errorWith(), "“heat” was left out. “heat” has samples at one time only");
        VERIFY_NEAR(callsIn(scratch), 42, 5);
        table.genes.resize(1);
        table.values.conservativeResize(1, Eigen::NoChange);
        VERIFY_CONTAINS(errorWith(), "at least 3 genes");
    }

    void fissionYeastGivesLimmasCallsAndMore() {
        if (sharedFile({}).isEmpty()) {
            QSKIP("../shared/data is absent");
        }
        const Scratch scratch;
        QCOMPARE(runOnShared(scratch, "compare", "fission_stress").status, 0);
        VERIFY_BELOW(std::max<Index>(callsIn(scratch, "moderated_q"), 25) - 1, callsIn(scratch));
        QCOMPARE(cellOfGene(scratch.table("comparison"), "called", "SPBC2F12.09c"), "true"); // The deleted atf21.

        // Scaled by the median of ratios, these genes give limma 3.54 exactly 25 calls.
        const InputPtr input = readInput(Role::Samples, {sharedFile("conditions/fission_stress.tsv.gz")});
        ExpressionTable table = *std::get<ScaledTable>(input->content).table;
        const Indices kept =
            indicesWhere(table.values.rows(), [&](Index row) { return table.values.row(row).mean() >= 10; });
        table = {pick(table.genes, kept), table.samples, pickRows(table.values, kept)};
        const Eigen::ArrayXd typical = table.values.array().log().rowwise().mean();
        for (auto column : table.values.colwise()) {
            const Vector ratios = typical.isFinite().select(column.array().log() - typical, missing);
            column = (column.array() / std::exp(median(ratios))).log1p() / std::numbers::ln2;
        }
        QCOMPARE(scratch.run({"compare", "--samples", conditionsFile(scratch, table)}).status, 0);
        QCOMPARE(callsIn(scratch, "moderated_q"), 25);
        VERIFY_BELOW(24, callsIn(scratch));
    }

    void otherRealSetsRunAsTheyAre() {
        if (sharedFile({}).isEmpty()) {
            QSKIP("../shared/data is absent");
        }
        const Scratch scratch;
        QCOMPARE(runOnShared(scratch, "compare", "potato_stress").status, 0);
        QCOMPARE(scratch.table("comparison").at("gene").size(), 3000);
        QCOMPARE(scratch.table("network").at("first").size(), 3);
        VERIFY_CONTAINS(runOnShared(scratch, "compare", "human_endotoxin").err, "taken as a subject");
        VERIFY_BELOW(50, callsIn(scratch));
        VERIFY_CONTAINS(runOnShared(scratch, "compare", "mouse_influenza", {"--control", "M"}).out, "are most alike");
        VERIFY_CONTAINS(runOnShared(scratch, "cluster", "mouse_influenza").out, "groups");
    }
};

const bool compareTestAdded = addSuite<CompareTest>("compare_test");

} // namespace chronoscope::tests

#include "compare_test.moc"
