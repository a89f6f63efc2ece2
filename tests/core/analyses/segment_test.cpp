#include "core/analyses/columns.h"
#include "core/analyses/enrich/tested_lists.h"
#include "core/io/csv_writer.h"
#include "core/project/project_file.h"
#include "core/simulation/planted_segments.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QBuffer>

#include <set>

namespace chronoscope::tests {
namespace {

QByteArray courseCsv(const Matrix& values, const std::function<QString(Index)>& columnName) {
    ExpressionTable table{.values = values};
    for (Index gene = 0; gene < values.rows(); ++gene) {
        table.genes.push_back(QString("g%1").arg(gene).toStdString());
    }
    for (Index sample = 0; sample < values.cols(); ++sample) {
        table.samples.push_back(columnName(sample).toStdString());
    }
    return io::toCsv(valuesTable(table));
}

QString hourName(Index sample) {
    return QString("%1h").arg(sample);
}

QStringList endsOfPlanted(const simulation::PlantedSegments& planted) {
    QStringList ends;
    std::ranges::transform(planted.cuts, std::back_inserter(ends), [](Index cut) { return QString::number(cut); });
    return ends << QString::number(planted.values.cols());
}

/// The segments in which a term is enriched in a raised cluster, with its lowest p there.
std::map<int, double> raisedIn(const Scratch& scratch, const QString& term) {
    auto table = scratch.table("enrichment");
    std::map<int, double> found;
    for (qsizetype row = 0; row < table["term"].size(); ++row) {
        if (table["term"][row] == term && table["direction"][row] == "up") {
            double& lowest = found.emplace(table["segment"][row].toInt(), 1).first->second;
            lowest = std::min(lowest, table["p"][row].toDouble());
        }
    }
    return found;
}

QStringList yeastFlags(const QString& table) {
    return {"--samples",     sharedFile("yeast/" + table),
            "--annotations", sharedFile("yeast/sgd_2011-12-24.gaf.gz"),
            "--ontology",    sharedFile("yeast/go_2012-01-04.obo.gz")};
}

} // namespace

class SegmentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theExamplesTwoExperimentsBecomeOneModel() {
        const Scratch scratch;
        const QString questions =
            "AG(ribosome biogenesis -> AX \"dna REPLICATION\"); AG(DNA replication -> AX AF cell separation); "
            "G(SIM:0000011 -> X F cell separation); EF(cell separation & EX EF autophagy); G(peroxide -> F autophagy); "
            "F any process; F glycolysis";
        const auto outcome = scratch.run({"segment", "--example", "--checks", "off", "--query", questions});
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.out, "with the cycle A → B → C → A");
        VERIFY_CONTAINS(outcome.out, "Is ribosome biogenesis always directly followed by DNA replication? Yes.");
        QVERIFY(contentOf(scratch.path("out/segments.csv")).contains("segment,first,last,"));
        QVERIFY(contentOf(scratch.path("out/enrichment.csv")).contains("segment,cluster,term,name,p,q,"));
        QCOMPARE(scratch.table("segments")["last"].join(u' '), "4 8 12 16 20 24 4 8 12 16");
        QCOMPARE(scratch.table("segments")["state"].join(""), "ABCABCABDE");
        auto answers = scratch.table("questions");
        QCOMPARE(answers["answer"], (QStringList{"Yes", "No", "Not in peroxide", "Yes", "Yes", "Yes", "No"}));
        QCOMPARE(answers["path"][1], "A → B → D → E → E");
        QCOMPARE(answers["path_observed"].mid(1, 3), (QStringList{"true", "true", "false"}));
        VERIFY_CONTAINS(answers["evidence"][6], "detected nowhere");
        auto orderings = scratch.table("orderings");
        QVERIFY(orderings["before"].size() == 1 && orderings["before"][0].contains("translation") &&
                orderings["after"][0].contains("DNA replication"));
        VERIFY_CONTAINS(contentOf(scratch.path("out/model.dot")), R"("A" -> "B" [label="control ×2, peroxide"];)");
    }

    void mistakesSayWhereAndWhatToDo() {
        const Scratch scratch;
        const auto errorWith = [&](const QStringList& flags) {
            const auto outcome = scratch.run(QStringList{"segment", "--example", "--checks", "off"} + flags);
            return outcome.status == 1 ? outcome.err : QString();
        };
        VERIFY_CONTAINS(errorWith({"--query", "AG(“autophagy” -> F b)"}), "AG(“autophagy” -> ▶F b)");
        VERIFY_CONTAINS(errorWith({"--query", "F autophagie"}), "Did you mean “autophagy”?");
        VERIFY_CONTAINS(errorWith({"--segments", "9"}), "from 4 to 8 segments");
        VERIFY_CONTAINS(errorWith({"--segments-each", "6"}), "control, peroxide");
        VERIFY_CONTAINS(errorWith({"--window-each", "3-7,9-9"}), "“peroxide” has 16 time points");
        VERIFY_CONTAINS(errorWith({"--window", "7,7"}), "cannot add up");
        VERIFY_CONTAINS(errorWith({"--window", "13,20"}), "too few");

        const Matrix values = simulation::plantSegments({.genes = 100, .points = 9}).values;
        const QString counted =
            scratch.write("a.csv", courseCsv(values, [](Index i) { return QString("sample%1").arg(i + 1); }));
        VERIFY_CONTAINS(scratch.run({"segment", "--samples", counted}).err, "give no times");
        VERIFY_CONTAINS(scratch
                            .run({"segment", "--samples", scratch.write("b.csv", courseCsv(values, hourName)),
                                  "--annotations", scratch.write("c.gmt", "set\t\tother1\tother2\n")})
                            .err,
                        "names its genes like");
    }

    void noiseIsReportedAsHavingNoStructure() {
        const Scratch scratch;
        Random random(1);
        const auto outcome = scratch.run(
            {"segment", "--samples", scratch.write("noise.csv", courseCsv(normalMatrix(500, 12, random), hourName))});
        VERIFY_CONTAINS(outcome.out, "No structure");
        QCOMPARE(scratch.table("structure")["structure"], QStringList{"false"});
    }

    void filesOnOtherScalesWithTheSameNamesAreExperiments() {
        const Scratch scratch;
        const auto one = simulation::plantSegments({.seed = 1, .genes = 600, .points = 16});
        const auto two = simulation::plantSegments({.seed = 2, .genes = 500, .points = 14});
        const QStringList samples{"--samples", scratch.write("logs.csv", courseCsv(one.values, hourName)),
                                  scratch.write("linear.csv", courseCsv(1000 * two.values.array().exp(), hourName))};
        QCOMPARE(scratch.run(QStringList{"segment", "--checks", "off"} + samples).status, 0);
        QCOMPARE(scratch.table("segments")["last"], endsOfPlanted(one) + endsOfPlanted(two));
        QCOMPARE(scratch.table("segments")["experiment"].back(), "linear");
        QCOMPARE(scratch.run(QStringList{"inspect"} + samples).status, 1);
    }

    void aProjectKeepsSeparateFilesApart() {
        const auto one = simulation::plantSegments({.seed = 1, .genes = 300, .points = 12});
        const InputPtr both =
            parseInput(Role::Samples, {{"logs.csv", courseCsv(one.values, hourName)},
                                       {"linear.csv", courseCsv(1000 * one.values.array().exp(), hourName)}});
        Project project;
        project.recipe.experiments.begin()->second.inputs.byRole[Role::Samples] = both;
        QByteArray bytes = projectBytes(project);
        QBuffer saved(&bytes);
        QVERIFY(saved.open(QIODevice::ReadOnly));
        const Analysis& analysis = *findAnalysis("segment");
        Request request{readProject(saved, "saved").recipe.experiments.begin()->second.inputs, analysis.defaults()};
        request.settings["checks"] = QString("off");
        QCOMPARE(analysis.run(request).table("segments")->rows(), 2 * (one.cuts.size() + 1));
    }

    void conditionsAreExperimentsUnlessTheyAreStages() {
        const Scratch scratch;
        const auto planted = simulation::plantSegments({.genes = 400, .points = 12});
        const auto experimentsOf = [&](const Matrix& values, const std::function<QString(Index)>& name) {
            const auto outcome = scratch.run(
                {"segment", "--checks", "off", "--samples", scratch.write("x.csv", courseCsv(values, name))});
            auto table = scratch.table("segments");
            QStringList ends;
            for (qsizetype row = 0; row < table["last"].size(); ++row) {
                if (table["experiment"].value(row + 1) != table["experiment"][row]) {
                    ends << table["experiment"][row] + u' ' + table["last"][row];
                }
            }
            return ends.join(", ") + outcome.err;
        };
        QCOMPARE(experimentsOf(planted.values, [](Index i) { return (i < 7 ? "early_" : "late_") + hourName(i); }),
                 "x 12");
        QCOMPARE(experimentsOf(planted.values, [](Index i) { return QString("cdc15.%1").arg(10 * i); }), "cdc15 12");
        const Matrix twice = planted.values.replicate(1, 2);
        QCOMPARE(experimentsOf(twice, [](Index i) { return hourName(i % 12) + (i < 12 ? "_rep1" : "_rep2"); }), "x 12");
        QCOMPARE(experimentsOf(
                     twice.leftCols(23),
                     [](Index i) { return i == 0 ? "0h" : (i < 12 ? "wt_" : "ko_") + hourName(i < 12 ? i : i - 11); }),
                 "wt 12, ko 12");
    }

    void withoutAnnotationsClustersAndTheirGenesAreTheLabels() {
        const Analysis& analysis = *findAnalysis("segment");
        Request request{analysis.exampleInputs().only({Role::Samples}), analysis.defaults()};
        request.settings["query"] = QString("F SIM0001 | G !SIM0001");
        std::optional<Result> first;
        const Result whole = analysis.run(request, {}, [&](Result early) { first = std::move(early); });
        VERIFY_CONTAINS(first->summary, "Not checked yet");
        QVERIFY(asVector(numbersIn(*first->table("cuts"), "support").values).array().isNaN().all());
        VERIFY_BELOW(0.7, asVector(numbersIn(*whole.table("cuts"), "support").values).minCoeff());
        VERIFY_CONTAINS(whole.summary, "5 states, with the cycle A → B → C → A");

        const figure::Figure gantt = whole.views[0].figure({});
        QCOMPARE(gantt.panels[0].y.categories.size(), 10U);
        QVERIFY(toQString(gantt.panels[0].y.categories[0]).contains(QRegularExpression(R"( \d\.\d: SIM\d+, SIM)")));
        const figure::Figure states = whole.views[1].figure({});
        for (const figure::Node& node : std::get<figure::Graph>(states.panels[0].marks[0]).nodes) {
            QVERIFY(node.lines.size() == 2 && node.lines[0].contains("SIM"));
        }

        // While that result lives, other counts need no new search, and so no first look.
        request.settings["segments"] = 5.0;
        first.reset();
        QCOMPARE(analysis.run(request, {}, [&](Result early) { first = std::move(early); }).table("segments")->rows(),
                 10U);
        QVERIFY(!first);
    }

    void anyListIsTestedAgainstTheMeasuredGenes() {
        const Scratch scratch;
        QByteArray terms = "gene,symbol,category\n";
        for (int gene = 0; gene < 400; ++gene) {
            terms += QString("g%1,sym%1,%2\n").arg(gene).arg(gene % 10 == 0 ? "toxin" : "other").toUtf8();
        }
        Random random(2);
        const QStringList call{"enrich", "--annotations", scratch.write("terms.csv", terms), "--gene-lists",
                               scratch.write("mine.txt", "g0\nSYM10\ng20\nsym30\ng40\ng1\ng390\n")};
        const auto measured = scratch.run(
            call + QStringList{"--samples", scratch.write("x.csv", courseCsv(normalMatrix(100, 3, random), hourName))});
        VERIFY_CONTAINS(measured.out, "100 of 100 genes (100%) have a term");
        VERIFY_CONTAINS(measured.err, "left out: 1 of 7");
        auto table = scratch.table("enrichment");
        QCOMPARE(table["name"][0], "toxin");
        VERIFY_NEAR(table["p"][0].toDouble(), (252.0 * 90 + 210) / 1192052400, 1e-12); // Of the ways to draw 6 of 100.
        VERIFY_CONTAINS(scratch.run(call).err, "served as the background");
        QCOMPARE(scratch.table("enrichment")["background_size"][0], "400");
    }

    void spellmansCellCycle() {
        if (sharedFile("yeast").isEmpty()) {
            QSKIP("The shared data are absent.");
        }
        const Scratch scratch;
        QCOMPARE(scratch
                     .run(QStringList{"segment", "--segments", "6", "--window", "3,6", "--checks", "off"} +
                          yeastFlags("spellman1998_alpha.tsv.gz"))
                     .status,
                 0);
        VERIFY_BELOW(raisedIn(scratch, "GO:0000746").at(1), 1e-20);
        for (const auto& [term, segment] :
             {std::pair{"GO:0006260", 2}, {"GO:0006260", 4}, {"GO:0006334", 2}, {"GO:0006334", 5}}) {
            VERIFY_BELOW(raisedIn(scratch, term).at(segment), 1e-7);
        }
        QCOMPARE(scratch.table("segments")["state"][1], scratch.table("segments")["state"][4]);
    }

    void spellmansG1GenesReplicateDna() {
        if (sharedFile("yeast").isEmpty()) {
            QSKIP("The shared data are absent.");
        }
        Inputs inputs;
        for (const auto& [role, file] : {std::pair{Role::Samples, "spellman1998_alpha.tsv.gz"},
                                         {Role::Annotations, "sgd_2011-12-24.gaf.gz"},
                                         {Role::Ontology, "go_2012-01-04.obo.gz"}}) {
            inputs.byRole[role] = readInput(role, {sharedFile(QString("yeast/") + file)});
        }
        // The published case knows a gene by its first synonym alone, and needs 15 of its 18 values.
        std::set<std::string> orfs;
        for (const TermAnnotations::Gene& gene : inputs.get<TermAnnotations>(Role::Annotations)->genes) {
            orfs.insert(gene.synonyms.front());
        }
        const ExpressionTable& table = *inputs.get<ScaledTable>(Role::Samples)->table;
        GeneLists lists{{{"G1"}}, pick(table.genes, indicesWhere(table.values.rows(), [&](Index gene) {
                                           return orfs.contains(table.genes[gene]) &&
                                                  table.values.row(gene).array().isNaN().count() <= 3;
                                       }))};
        for (const QByteArray& line :
             io::readTextFile(sharedFile("yeast/spellman1998_cycling800.tsv.gz")).utf8.split('\n')) {
            if (const QByteArrayList cells = line.split('\t');
                cells.value(2) == "G1" && orfs.contains(cells[0].toStdString())) {
                lists.lists[0].genes.push_back(cells[0].toStdString());
            }
        }
        const enrich::TestedLists tested(lists, inputs, nullptr);
        const SetTest& best = tested.enrichment.tests.front();
        QCOMPARE(tested.genes.sets.sets[best.set].name, "DNA replication");
        QCOMPARE((Indices{std::ssize(tested.enrichment.universe), best.setSize, best.listSize, best.overlap,
                          tested.enrichment.testedSets, std::ssize(tested.enriched(0))}),
                 (Indices{4741, 119, 228, 38, 1954, 84}));
        VERIFY_NEAR(best.p(), 2.5422e-22, 0.00005e-22);
    }

    void tusMetabolicCycle() {
        if (sharedFile("yeast").isEmpty()) {
            QSKIP("The shared data are absent.");
        }
        const Scratch scratch;
        QCOMPARE(scratch
                     .run(QStringList{"segment", "--segments", "8", "--window", "4,7", "--checks", "off", "--query",
                                      "AG(ribosome biogenesis -> AX mitochondrial translation)"} +
                          yeastFlags("tu2005_ymc.tsv.gz"))
                     .status,
                 0);
        QCOMPARE(scratch.table("segments")["last"].join(u' '), "4 9 13 17 21 25 32 36");
        QCOMPARE(scratch.table("segments")["state"].join(""), "ABCABCAC");
        const auto ribosomes = raisedIn(scratch, "GO:0042254");
        const auto mitochondria = raisedIn(scratch, "GO:0032543");
        QVERIFY(ribosomes.size() == 2 && mitochondria.size() == 3);
        VERIFY_BELOW(std::max(ribosomes.at(2), ribosomes.at(5)), 1e-80);
        VERIFY_BELOW(std::max({mitochondria.at(3), mitochondria.at(6), mitochondria.at(8)}), 1e-55);
        QCOMPARE(scratch.table("questions")["holds"], QStringList{"true"});
    }
};

const bool segmentTestAdded = addSuite<SegmentTest>("segment_test");

} // namespace chronoscope::tests

#include "segment_test.moc"
