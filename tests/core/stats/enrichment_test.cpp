#include "core/data/index_sets.h"
#include "core/io/annotations_reader.h"
#include "core/io/obo_reader.h"
#include "core/stats/enrichment.h"
#include "core/stats/moderated_t.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace chronoscope::tests {
namespace {

const char* const smallOntology = R"(format-version: 1.2
default-namespace: biological_process

[Term]
id: GO:0000001
name: top

[Term]
id: GO:0000002
name: middle\, with a "quote" ! and a comment
alt_id: GO:0000092
is_a: GO:0000001 ! top
is_a: GO:0009999 ! not in this file

[Term]
id: GO:0000003
name: leaf
relationship: part_of GO:0000002 ! middle
relationship: regulates GO:0000004
relationship: has_part GO:0000004
relationship: part_of GO:0000005

[Term]
id: GO:0000004
name: circle one
is_a: GO:0000006

[Term]
id: GO:0000006
name: circle two
is_a: GO:0000004 {source="x"}

[Term]
id: GO:0000005
name: a function
namespace: molecular_function

[Term]
id: GO:0000007
is_obsolete: true
replaced_by: GO:0000008

[Term]
id: GO:0000008
is_obsolete: true
replaced_by: GO:0000003

[Term]
id: GO:0000009
is_obsolete: true
consider: GO:0000003

[Typedef]
id: part_of
name: part of
is_a: GO:0000001
)";

QByteArray gafRow(const QString& gene, const QString& qualifier, int term, const QString& evidence = "IDA",
                  const QString& synonyms = {}) {
    return QString("DB\tID%1\t%1\t%2\tGO:%3\tREF\t%4\t\t%5\tthe 5\" one\t%6\tgene\ttaxon:1\t20200101\tDB\t\t\r\n")
        .arg(gene, qualifier, QString::number(term).rightJustified(7, u'0'), evidence, term == 5 ? "F" : "P", synonyms)
        .toUtf8();
}

GeneSets setsFrom(const io::TextFile& file, const std::vector<std::string>& genes, bool withOntology = false,
                  const GeneSetOptions& options = {}, const GeneNames* names = nullptr) {
    QStringList notes;
    const Ontology ontology = io::readOntology({"small.obo", smallOntology}, notes);
    return joinAnnotations(genes, io::readAnnotations(file, notes), withOntology ? &ontology : nullptr, names, options);
}

/// "leaf: 0 2; top: 0 1 2"
QString setsText(const GeneSets& sets) {
    QStringList all;
    for (const GeneSet& set : sets.sets) {
        all << toQString(set.name) + u':';
        std::ranges::for_each(set.genes, [&](Index gene) { all.back() += u' ' + QString::number(gene); });
    }
    all.sort();
    return all.join("; ");
}

} // namespace

class EnrichmentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTailAgreesWithR() {
        auto cases = readCsv(FIXTURES "/phyper/tails.csv");
        QCOMPARE(cases["hits"].size(), 120);
        for (qsizetype i = 0; i < cases["hits"].size(); ++i) {
            const double expected = cases["log_p"][i].toDouble();
            VERIFY_NEAR(
                Hypergeometric(cases["population"][i].toInt())
                    .logUpperTail(cases["hits"][i].toInt(), cases["marked"][i].toInt(), cases["drawn"][i].toInt()),
                expected, 1e-8);
        }
        VERIFY_NEAR(std::exp(Hypergeometric(4741).logUpperTail(38, 119, 228)), 2.5422e-22, 0.00005e-22);
    }

    void testsCountOnlyTheAnnotatedBackgroundAndAllOfThemAreCorrectedFor() {
        Random random(1);
        const auto some = [&](double share) {
            return indicesWhere(400, [&](Index) { return random.uniform() < share; });
        };
        GeneSets sets{.annotated = some(0.8),
                      .entries = allIndices(400),
                      .symbols = std::vector<std::string>(400),
                      .isAlias = std::vector<bool>(400)};
        for (int i = 0; i < 60; ++i) {
            sets.sets.push_back({.genes = intersection(some(random.uniform(0, 0.2)), sets.annotated)});
        }
        const Indices background = some(0.8);
        const std::vector<Indices> lists{some(0.03), some(0.2), sets.sets[3].genes, {}};
        const Enrichment found = testEnrichment(sets, lists, background, {5, 40});

        const Indices universe = intersection(background, sets.annotated);
        std::vector<double> p;
        std::map<std::pair<Index, Index>, Index> places;
        for (Index list = 0; list < std::ssize(lists); ++list) {
            for (Index set = 0; set < std::ssize(sets.sets); ++set) {
                if (const Indices marked = intersection(sets.sets[set].genes, universe);
                    marked.size() >= 5 && marked.size() <= 40) {
                    places[{list, set}] = std::ssize(p);
                    p.push_back(
                        std::exp(Hypergeometric(std::ssize(universe))
                                     .logUpperTail(std::ssize(intersection(marked, lists[list])), std::ssize(marked),
                                                   std::ssize(intersection(lists[list], universe)))));
                }
            }
        }
        const Vector q = benjaminiHochberg(asVector(p));
        QCOMPARE(found.testedSets * 4, std::ssize(p));
        QVERIFY(found.tests.size() > 50 && found.tests.size() < p.size());
        for (const SetTest& test : found.tests) {
            VERIFY_NEAR(test.q / q[places.at({test.list, test.set})], 1, 1e-9);
        }
    }

    void annotationsClimbIsAAndPartOfOnly() {
        const QByteArray gaf = "!gaf-version: 2.2\n" + gafRow("a", "involved_in", 3) + gafRow("a", "", 3) +
                               gafRow("b", "NOT|involved_in", 3) + gafRow("b", "contributes_to|NOT", 2) +
                               gafRow("b", "NOT", 1) + gafRow("c", "", 92, "IEA") + gafRow("d", "", 7) +
                               gafRow("e", "", 9) + gafRow("e", "", 777) + "\n" + gafRow("f", "", 4) +
                               gafRow("g", "", 1, "ND") + gafRow("g", "enables", 5) + gafRow("unmeasured", "", 3);
        const std::vector<std::string> genes{"a", "b", "c", "d", "e", "f", "g", "h"};
        const GeneSets sets = setsFrom({"x.txt", gaf}, genes, true);
        QCOMPARE(setsText(sets),
                 "circle one: 5; circle two: 5; leaf: 0 3; middle, with a \"quote\": 0 2 3; top: 0 2 3");
        QCOMPARE(sets.annotated, (Indices{0, 2, 3, 5}));
        QCOMPARE((Indices{sets.replaced, sets.obsolete, sets.unknown}), (Indices{2, 1, 1}));
        QCOMPARE(setsFrom({"x", gaf}, genes, true, {.electronic = false}).annotated, (Indices{0, 3, 5}));
        QCOMPARE(setsText(setsFrom({"x", gaf}, genes, true, {Aspect::Function})), "a function: 6");
    }

    void genesAreFoundByTheirSurestName() {
        const QByteArray gaf = gafRow("ONE", "", 1, "IDA", "YA1|shared|old1") +
                               gafRow("TWO", "", 2, "IDA", "YA2|shared|ONE") +
                               gafRow("THREE", "", 3, "IDA", "YA3|old3") + gafRow("FOUR", "", 4, "IDA", "YA4");
        const GeneNames names{{{{"probe1"}, "FOUR"}, {{"probe2"}, "FOUR"}}};
        const GeneSets sets = setsFrom(
            {"x", gaf}, {"ONE", "ya2", "shared", "old1", "old3", "probe1", "probe2", "IDTWO"}, false, {}, &names);
        QCOMPARE(sets.entries, (Indices{0, 1, -1, 0, 2, 3, 3, 1}));
        QCOMPARE(sets.universeOf({0, 2, 3, 4}), (Indices{0, 4}));
        QCOMPARE(sets.universeOf({3, 4}), (Indices{3, 4}));
    }

    void everyFormatGivesTheSameSets_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const QString go = "GO:0000003: 0 1; GO:0000004: 1 2";
        const QString named = "leaf: 0 1; round: 1 2";
        const auto row = [](const char* title, const QString& name, const QByteArray& text, const QString& expected) {
            QTest::newRow(title) << name << text << expected;
        };
        row("gmt", "x.gmt", "leaf\tna\ta\tb\tb\t\r\n\r\n\t\t\nround\thttp://x\tb\t\nempty\tna\nround\t\tc\n", named);
        row("gmt of codes", "x.GMT", "hsa01\tleaf\ta\tb\nhsa02\tround\tb\tc\n", named);
        row("gmt by content", "x.txt", "leaf\t\ta\tb\nround\t\tb\tc\tx\ty\tz\nother\t\tq\n", named);
        row("slim", "x.tab",
            "a\tA\tS1\tP\tleaf\tGO:0000003\tORF\nb\t\tS2\tP\tleaf\tGO:0000003\tORF\nb\t\tS2\tP\tround\tGO:"
            "0000004\tORF\n"
            "c\t\tS3\tP\tround\tGO:0000004\tORF\nc\t\tS3\tC\tcytoplasm\tGO:0005737\tORF\nd\t\tS4\tP\tother\t\tORF\n"
            "d\t\tS4\tP\tbiological_process\tGO:0008150\tORF\n",
            named);
        row("pairs", "x", "a,GO:0000003\nb,GO:0000003\n\nb,go:0000004\nc,GO:0000004\n", go);
        row("term first", "x", "My terms\nGO:0000003;a\nGO:0000003;b\nGO:0000004;b\nGO:0000004;c\n", go);
        row("topGO", "x", "a\tGO:0000003\nb\tGO:0000003, GO:0000004\nc\tGO:0000004\nd\t\n", go);
        row("eggNOG", "x",
            "## emapper\n#query\tevalue\tCOG_category\tDescription\tPreferred_name\tGOs\n"
            "a\t1e-9\tK\tx\t-\tGO:0000003\nb\t1e-9\tKT\ty\tabc\tGO:0000003,GO:0000004\nc\t0\tT\tz\t-\tGO:"
            "0000004\nd\t0\t-\tz\t-\t-\n## done\n",
            go);
        row("COG letters", "x", "locus_tag,COG category\na,K\nb,KT\nc,T\nd,-\n", "K: 0 1; T: 1 2");
        row("UniProt", "x",
            "Entry\tGene Names\tGene Ontology (biological process)\nP1\tfoo a\tleaf [GO:0000003]\n"
            "P2\tb\tleaf [GO:0000003]; round [GO:0000004]\nP3\tbar c\tround [GO:0000004]\n",
            named);
        row("BioMart", "x",
            "Gene stable ID,GO term accession,GO term name,GO domain\na,GO:0000003,leaf,biological_process\n"
            "b,GO:0000003,leaf,biological_process\nb,GO:0000004,round,biological_process\nc,GO:0000004,round,"
            "biological_process\n"
            "c,GO:0000005,binding,molecular_function\nd,,,\n",
            named);
        row("typed", "x",
            "Pathways of our strain\n\nGene,Description,Pathway\na,kinase,leaf\nb,pump,Leaf; round\nc,pump,ROUND.\n",
            named);
        row("typed without headings", "x", "a\tleaf\nb\tleaf\nb\tround\nc\tround\n", named);
        row("a comma in a name", "x", "gene\tcategory\na\tDNA, repair\nb\tDNA, repair\n", "DNA, repair: 0 1");
        row("qualified", "x",
            "gene,go_id,qualifier\na,GO:0000003,\nb,GO:0000003,\nb,GO:0000004,\nc,GO:0000004,\nd,GO:0000004,NOT\n", go);
    }

    void everyFormatGivesTheSameSets() {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QCOMPARE(setsText(setsFrom({name, text}, {"a", "b", "c", "d"})), expected);
    }

    void setsAndForeignTermsTakeNothingFromTheOntology() {
        QCOMPARE(setsText(setsFrom({"x.gmt", "GO:0000003\tna\ta\nGO:0000002\tna\tb\n"}, {"a", "b"}, true)),
                 "leaf: 0; middle, with a \"quote\": 1");
        QCOMPARE(setsText(setsFrom({"x", "gene,term\na,ko:K001\nb,map02\n"}, {"a", "b"}, true)),
                 "ko:K001: 0; map02: 1");
    }

    void wrongFilesAreNamedWithTheirRemedy() {
        QStringList notes;
        const auto errorFor = [&](const QByteArray& text) {
            return errorOf([&] { std::ignore = io::readAnnotations({"x", text}, notes); });
        };
        VERIFY_CONTAINS(errorFor(smallOntology), "this is an ontology");
        VERIFY_CONTAINS(errorFor(""), "empty");
        VERIFY_CONTAINS(errorFor("a\nb\n"), "gives no gene a term");
        VERIFY_CONTAINS(errorFor(gafRow("a", "", 1) + gafRow("b", "", 1) + "DB\tID3\tc\t\tGO:00"), "x, line 3");
        VERIFY_CONTAINS(errorOf([&] { std::ignore = io::readOntology({"x", gafRow("a", "", 1)}, notes); }),
                        "no [Term]");
        std::ignore = io::readAnnotations({"x.gmt", "s\t\ta\ns\t\tb\n"}, notes);
        std::ignore = io::readOntology({"x", smallOntology}, notes);
        QVERIFY(notes.size() == 2 && notes[0].contains("share a name") && notes[1].contains("not defined"));
    }

    void readingAnyFormatCanBeCancelled() {
        QStringList notes;
        Monitor monitor;
        monitor.cancel();
        const Progress cancelled(monitor);
        for (const io::TextFile& file : std::vector<io::TextFile>{
                 {"x.gaf", gafRow("a", "", 1)}, {"x.gmt", "s\t\ta\n"}, {"x.csv", "gene,term\na,toxin\n"}}) {
            QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = io::readAnnotations(file, notes, cancelled));
        }
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = io::readOntology({"x", smallOntology}, notes, cancelled));
    }

    void aFindingGoesOnlyIfAStrongerOneRepeatsItsGenesAndPlaces() {
        QCOMPARE(distinctFindings({{{1, 2, 3, 4}, {0, 1}}, {{1, 2}, {0}}, {{1, 2}, {2}}, {{4, 5, 6}, {0}}}),
                 (Indices{0, 2, 3}));
    }
};

const bool enrichmentTestAdded = addSuite<EnrichmentTest>("enrichment_test");

} // namespace chronoscope::tests

#include "enrichment_test.moc"
