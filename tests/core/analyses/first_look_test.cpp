#include "core/analyses/columns.h"
#include "core/io/csv_writer.h"
#include "core/stats/ordering.h"
#include "core/stats/scale.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace chronoscope::tests {
namespace {

/// Four groups of three replicates, named g0_rep1 and so on.
ExpressionTable replicatedGroups(std::uint64_t seed) {
    Random random(seed);
    const Matrix groups = normalMatrix(400, 4, random).colwise() + Vector(8 + 2 * normalMatrix(400, 1, random).array());
    ExpressionTable table{.values = 0.25 * normalMatrix(400, 12, random)};
    for (Index sample = 0; sample < 12; ++sample) {
        table.values.col(sample) += groups.col(sample / 3);
        table.samples.push_back("g" + std::to_string(sample / 3) + "_rep" + std::to_string(sample % 3 + 1));
    }
    for (Index gene = 0; gene < 400; ++gene) {
        table.genes.push_back("gene" + std::to_string(gene));
    }
    return table;
}

QString suspectsIn(const ExpressionTable& table) {
    const Analysis& inspect = *findAnalysis("inspect");
    const Result result =
        inspect.run({{{{Role::Samples, inputOfTable(Role::Samples, "t", valuesTable(table))}}}, inspect.defaults()});
    const Column& verdicts = *std::ranges::find(result.table("samples")->columns, "suspect", &Column::key);
    QStringList found;
    for (std::size_t sample = 0; sample < verdicts.size(); ++sample) {
        found << (verdicts.codeAt(sample).empty()
                      ? QString()
                      : QString::number(sample) + u' ' + toQString(verdicts.codeAt(sample)));
    }
    found.removeAll(QString());
    return found.join(", ");
}

} // namespace

class FirstLookTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPhaseKeepsItsColourThoughAnEarlierOneHasNoSamples() {
        const ExpressionTable table = replicatedGroups(1);
        const Scratch scratch;
        QByteArray sheet = "sample,phase\n";
        for (const std::string& sample : table.samples) {
            sheet += QByteArray::fromStdString(sample + (sample < "g2" ? ",early\n" : ",late\n"));
        }
        const Analysis& inspect = *findAnalysis("inspect");
        const Inputs inputs{{{Role::Samples, inputOfTable(Role::Samples, "t", valuesTable(table))},
                             {Role::SamplesSheet, readInput(Role::SamplesSheet, {scratch.write("s.csv", sheet)})},
                             {Role::Phases, inputOfPhases("p", {{{"early", 0, 1}, {"mid", 1, 2}, {"late", 2, 3}}})}}};
        const figure::Legend legend = inspect.run({inputs, inspect.defaults()}).views.front().figure({}).legend;
        QCOMPARE(legend.entries.size(), 2U);
        QVERIFY(legend.entries.back().colour == figure::series(2));
    }

    void plantedOutliersAndSwapsAreFoundAndNothingElse() {
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            ExpressionTable table = replicatedGroups(seed);
            QCOMPARE(suspectsIn(table), "");
            Random random(100 + seed);
            table.values.col(1).swap(table.values.col(7));
            table.values.col(10) += 1.5 * normalMatrix(400, 1, random);
            QCOMPARE(suspectsIn(table), "1 swap, 7 swap, 10 outlier");
        }
    }

    void clusteringKeepsGroupsTogether() {
        Random random(3);
        const Matrix centres = 5 * normalMatrix(20, 5, random);
        Matrix points = normalMatrix(20, 60, random);
        for (Index point = 0; point < 60; ++point) {
            points.col(point) += centres.col(point % 5);
        }
        const Matrix distances = columnDistances(points);
        VERIFY_NEAR(distances(3, 8), (points.col(3) - points.col(8)).norm(), 1e-9);
        const Indices order = clusteredOrder(distances);
        QVERIFY(std::ranges::is_permutation(order, allIndices(60)));
        QCOMPARE(indicesWhere(59, [&](Index i) { return order[i] % 5 != order[i + 1] % 5; }).size(), 4U);
    }

    void countsWithLengthsBecomeTpm() {
        const Inputs inputs{
            {{Role::Samples, parseInput(Role::Samples, {{"t", "Geneid,Length,s\na,1000,10\nb,4000,120\n"}})}}};
        QVERIFY(Normaliser(inputs.dataset(Role::Samples)).amounts({0, 1}).isApprox(Matrix{{250'000}, {750'000}}));
    }

    void anExcludedSampleIsLeftOutOfAnalysesButListed() {
        const Scratch scratch;
        const QString table = scratch.write("t.csv", io::toCsv(valuesTable(replicatedGroups(1))));
        const QString sheet = scratch.write("s.csv", "sample,exclude\ng0_rep1,no\ng0_rep2,degraded\n");
        VERIFY_CONTAINS(scratch.run({"inspect", "--samples", table, "--samples-sheet", sheet}).err,
                        "g0_rep2 (degraded)");
        QCOMPARE(scratch.table("samples")["exclude"].mid(0, 3), (QStringList{"", "degraded", ""}));
        QVERIFY(!scratch.table("samples")["nearest"].contains("g0_rep2"));

        QCOMPARE(scratch.run({"differential", "--samples", table, "--samples-sheet", sheet}).status, 0);
        const auto excluded = scratch.table("differential");
        ResultTable without = valuesTable(replicatedGroups(1));
        without.columns.erase(without.columns.begin() + 2);
        QCOMPARE(scratch.run({"differential", "--samples", scratch.write("u.csv", io::toCsv(without))}).status, 0);
        QVERIFY(excluded == scratch.table("differential"));
    }

    void aGeneMapJoinsTablesThatShareNoName() {
        const Scratch scratch;
        simulation::Culture culture = simulation::simulateCulture({.genes = 300, .samples = 6});
        const QStringList call{"annotate", "--reference",
                               scratch.write("r.csv", io::toCsv(valuesTable(culture.reference))), "--samples",
                               scratch.path("s.csv")};
        scratch.write("s.csv", io::toCsv(valuesTable(culture.samples)));
        QCOMPARE(scratch.run(call).status, 0);
        const QStringList times = scratch.table("times")["time"];

        QByteArray map = "ID\tGene symbol\nstray\ta///b\n";
        for (std::string& gene : culture.samples.genes) {
            map += QString("p%1_at\t%1\n").arg(toQString(gene)).toUtf8();
            gene.insert(0, "p").append("_at");
        }
        scratch.write("s.csv", io::toCsv(valuesTable(culture.samples)) + "stray,8,8,8,8,8,8\n");
        QCOMPARE(scratch.run(call).status, 1);
        VERIFY_CONTAINS(scratch.run(call + QStringList{"--gene-map", scratch.write("m.txt", map)}).err,
                        "names 300 of its 301 rows");
        QCOMPARE(scratch.table("times")["time"], times);
        QCOMPARE(scratch.table("unmatched-genes")["gene"], QStringList{"stray"});
        VERIFY_CONTAINS(scratch.run(call + QStringList{"--gene-map", scratch.write("m.txt", "x,y\nu,v\n")}).err,
                        "have other names");
    }

    void transcriptsAddUpToTheirGenes() {
        const Scratch scratch;
        const QString table =
            scratch.write("t.csv", "id,s,t\nENST1.2,100.5,300\nENST2.1,155.4,723.9\nENST3.1,70.5,80\n");
        QCOMPARE(
            scratch
                .run({"inspect", "--samples", table, "--gene-map",
                      scratch.write("m.csv", "Gene stable ID,Transcript stable ID\nG1,ENST1\nG1,ENST2\nG2,ENST3\n")})
                .status,
            0);
        QCOMPARE(scratch.table("genes")["gene"], (QStringList{"G1", "G2"}));
        VERIFY_NEAR(scratch.table("genes")["mean"].front().toDouble(), (8 + 10) / 2.0, 1e-6);
    }
};

const bool firstLookTestAdded = addSuite<FirstLookTest>("first_look_test");

} // namespace chronoscope::tests

#include "first_look_test.moc"
