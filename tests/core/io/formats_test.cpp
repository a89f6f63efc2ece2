#include "core/data/gene_matching.h"
#include "core/io/zip.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <quazip/JlCompress.h>
#include <zlib.h>

namespace chronoscope::tests {
namespace {

/// "samples | genes | values by row".
QString outline(const Inputs& inputs) {
    const Dataset data = inputs.dataset(Role::Samples);
    QStringList parts;
    std::ranges::transform(data.table.samples, std::back_inserter(parts), QString::fromStdString);
    parts << "|";
    std::ranges::transform(data.table.genes, std::back_inserter(parts), QString::fromStdString);
    parts << "|";
    for (const double value : data.table.values.reshaped<Eigen::RowMajor>()) {
        parts << QString::number(value);
    }
    return parts.join(u' ');
}

Inputs samplesFrom(const QString& path, const Settings& options = {}) {
    return {{{Role::Samples, readInput(Role::Samples, {path}, {}, options)}}};
}

const QByteArray seriesHead = "!Series_title\t\"x\"\n!Series_supplementary_file\t\"ftp://host/GSE1_counts.csv.gz\"\n"
                              "!Sample_title\t\"one\"\t\"two\"\n!Sample_geo_accession\t\"GSM1\"\t\"GSM2\"\n"
                              "!Sample_characteristics_ch1\t\"strain: K12\"\t\"time: 90 min\"\n"
                              "!Sample_characteristics_ch1\t\"time: 30 min\"\t\"\"\n"
                              "!series_matrix_table_begin\n\"ID_REF\"\t\"GSM1\"\t\"GSM2\"\n";

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachKindIsRead_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* kind, const QString& name, const QByteArray& text, const QString& expected) {
            QTest::newRow(kind) << name << QByteArray(text).replace('|', '\t') << expected;
        };
        row("HTSeq", "wt.txt", "a|1\nb|2\n__no_feature|90\n", "wt | a b | 1 2");
        row("STAR, reverse", "ko_ReadsPerGene.out.tab", "N_unmapped|9|9|9\nN_noFeature|5|6|7\na|41|1|40\nb|7|0|7\n",
            "ko | a b | 40 7");
        row("STAR, unstranded", "ko_ReadsPerGene.out.tab", "N_unmapped|9|9|9\na|41|21|20\nb|7|3|4\n",
            "ko | a b | 41 7");
        row("RSEM", "s1.genes.results", "gene_id|transcript_id(s)|length|expected_count|TPM|FPKM\na|t|90|5|1.5|3\n",
            "s1 | a | 1.5");
        row("ProkSeq", "p.csv", ",Geneid,Length,s,s.tpm,s.cpm\n0,a,9,1,2.5,3\n1,b,9,4,5.5,6\n",
            "s.tpm | a b | 2.5 5.5");
        row("MaxQuant", "p.txt",
            "Protein IDs|Peptides x|Intensity x|LFQ intensity x|Reverse\nP1|1|5|0|\nREV|1|5|6|+\nP2;P3|1|5|7|\n",
            "LFQ intensity x | P1 P2;P3 | nan 7");
        row("CDT", "c.cdt",
            "GID|YORF|NAME|GWEIGHT|s|t\nAID||||ARRY0X|ARRY1X\nEWEIGHT||||1|1\nGENE1X|a|x "
            "y|1|0.5|-1\nGENE2X|b|z|1|2|3\nGENE3X|c|z|1|4|5\n",
            "s t | a b c | 0.5 -1 2 3 4 5");
        row("GCT", "g.gct", "#1.2\n2|3\nName|Description|s|t|u\na|na x|1|2|3\nb|y|4|5|6\n",
            "s t u | a b | 1 2 3 4 5 6");
        row("HTSeq with symbols", "wt.txt", "a|A|1\nb|B|2\n__no_feature||90\n", "wt | a b | 1 2");
        row("two columns with one heading", "t.csv", "gene,0h,0h,2h\na,1,2,3\n", "0h 0h_rep2 2h | a | 1 2 3");
        row("unquoted comma before the values", "t.csv",
            "gene,description,s,t\na,kinase,1,2\nb,ligase, putative,3,4\nc,pump, subunit 2, 1,5,6\n",
            "s t | a b c | 1 2 3 4 5 6");
        row("unquoted comma after the values", "t.csv",
            "gene,s,t,product\na,1,2,kinase\nb,3,4,1,4-glucanase x\nc,5,6,pump\n", "line 3");
        row("prose after the values", "t.csv", "gene,s,t,product\na,1,2,kinase\nb,3,4,pump, 2\n",
            "s t | a b | 1 2 3 4");
        row("a space after each comma", "t.csv", "gene, s, t\na, 1, 2\nb, 3, 4\n", "s t | a b | 1 2 3 4");
        row("Entrez beside the counts", "t.csv", "symbol,EntrezID,s,t\na,7157,1,2\nb,672,3,4\n", "s t | a b | 1 2 3 4");
        row("Entrez as GeneID", "t.csv", "symbol,GeneID,s,t\na,7157,1,2\nb,672,3,4\n", "s t | a b | 1 2 3 4");
        row("names that start with a digit", "t.csv", "gene,1A,2e3\n0610005C13Rik,1,2\n2310009E13,3,4\n128up,5,6\n",
            "1A 2e3 | 0610005C13Rik 2310009E13 128up | 1 2 3 4 5 6");
        row("a tab ends the header", "t.tsv", "gene|s|t|\na|1|2\nb|3|4\n", "s t | a b | 1 2 3 4");
        row("a tab ends R's header", "t.tsv", "s|t|\na|1|2\nb|3|4\n", "s t | a b | 1 2 3 4");
        row("stray carriage returns", "t.tsv", "gene|s\r|t\r\na\rx|1\r|2\r\nb|3\r|4\r\n", "s t | ax b | 1 2 3 4");
        row("a row with one value", "t.csv", "gene,s,t,u\na,1,2,3\nb,,4,\nc,5,6,7\n",
            "s t u | a b c | 1 2 3 nan 4 nan 5 6 7");
        row("two genes that Excel made one date", "t.csv", "gene,s\n1-Mar,1\nb,2\n1-Mar,3\n",
            "s | 1-Mar b 1-Mar#3 | 1 2 3");
        row("long under a title", "l.csv", "My data\ngene,sample,TPM\na,s,1\na,t,2\nTotal,,3\n", "s t | a | 1 2");
        row("long", "l.csv", "sample,gene,value\ns,a,1\nt,a,2\nt,b,4\n", "s t | a b | 1 2 nan 4");
        row("time in rows", "t.csv", "Time (h),a,b\n0,1,2\n4,3,4\n", "0 4 | a b | 1 3 2 4");
        row("samples in rows", "t.csv", "sample,a,b,c\ns,1,2,3\nt,4,5,6\n", "s t | a b c | 1 4 2 5 3 6");
        row("series matrix", "m.txt", seriesHead + "\"a\"|1|2\n!series_matrix_table_end\n", "GSM1 GSM2 | a | 1 2");
        row("family SOFT", "f.soft",
            "^DATABASE = Geo\n^SAMPLE = GSM1\n!sample_table_begin\nID_REF|VALUE|P\n7|1.5|0\n8|2|0\n!sample_table_end\n"
            "^SAMPLE = GSM2\n!sample_table_begin\nID_REF|VALUE\n8|4\n7|3.5\n!sample_table_end\n",
            "GSM1 GSM2 | 7 8 | 1.5 3.5 2 4");
    }
    void eachKindIsRead() {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const Scratch scratch;
        QString found;
        const QString error = errorOf([&] { found = outline(samplesFrom(scratch.write(name, text))); });
        QCOMPARE(error.contains(expected) ? expected : found + error, expected);
    }

    void geoGivesTimesOrNamesTheFileThatHasTheValues() {
        const Scratch scratch;
        const SampleSheet sheet = samplesFrom(scratch.write("m", seriesHead + "a\t1\t2\n!series_matrix_table_end\n"))
                                      .dataset(Role::Samples)
                                      .sheet;
        QCOMPARE(sheet.times(), (std::vector{30.0, 90.0}));
        VERIFY_CONTAINS(errorOf([&] { samplesFrom(scratch.write("m", seriesHead + "!series_matrix_table_end\n")); }),
                        "GSE1_counts.csv.gz");
        VERIFY_CONTAINS(errorOf([&] { samplesFrom(scratch.write("m", seriesHead + "a\t1\t2\n")); }), "cut off");
        VERIFY_CONTAINS(
            errorOf([&] {
                samplesFrom(scratch.write("m", seriesHead + "a\t1\t2\nb\t1\tx\nc\t1\t2\n!series_matrix_table_end\n"));
            }),
            "line 10");
    }

    void aFolderOfSalmonRunsIsOneTable() {
        const Scratch scratch;
        for (const QString run : {"b", "a"}) {
            QDir().mkpath(scratch.path("runs/" + run));
            scratch.write("runs/" + run + "/quant.sf", "Name\tLength\tEffectiveLength\tTPM\tNumReads\nt\t9\t8\t" +
                                                           QByteArray(run == "a" ? "1.5" : "2.5") + "\t70\n");
        }
        QCOMPARE(outline(samplesFrom(scratch.path("runs"))), "a b | t | 1.5 2.5");
    }

    void aWorkbooksSheetsCanBeChosen() {
        const Scratch scratch;
        QDir().mkpath(scratch.path("book/xl/_rels"));
        scratch.write("book/xl/workbook.xml",
                      R"(<w xmlns:r="r"><sheet name="Small" r:id="1"/><sheet name="Large" r:id="2"/></w>)");
        scratch.write("book/xl/_rels/workbook.xml.rels",
                      R"(<r><R Id="1" Target="a.xml"/><R Id="2" Target="/xl/b.xml"/></r>)");
        scratch.write("book/xl/sharedStrings.xml",
                      "<s><si><t>gene</t></si><si><r><t>SEP</t></r><r><t>T2</t></r></si></s>");
        const QByteArray header = R"(<w><row r="2"><c r="A2" t="s"><v>0</v></c><c t="inlineStr"><is><t>s</t></is></c>)";
        scratch.write("book/xl/a.xml", header + R"(</row><row><c t="s"><v>1</v></c><c><v>9</v></c></row></w>)");
        scratch.write(
            "book/xl/b.xml",
            header +
                R"(<c t="str"><v>t</v></c></row><row r="3"><c r="A3" t="s"><v>1</v></c><c r="C3"><f>1+1</f><v>2</v></c></row></w>)");
        QVERIFY(JlCompress::compressDir(scratch.path("book.xlsx"), scratch.path("book")));
        QCOMPARE(outline(samplesFrom(scratch.path("book.xlsx"))), "s t | SEPT2 | nan 2");
        QCOMPARE(outline(samplesFrom(scratch.path("book.xlsx"), {{"worksheet", "small"}})), "s | SEPT2 | 9");
        VERIFY_CONTAINS(errorOf([&] { samplesFrom(scratch.path("book.xlsx"), {{"worksheet", "x"}}); }),
                        "Choose among: Small, Large");
        VERIFY_CONTAINS(
            errorOf([&] { samplesFrom(scratch.write("cut.xlsx", contentOf(scratch.path("book.xlsx")).chopped(40))); }),
            "cut off");
    }

    void genesMatchDespiteTheirDecoration() {
        const auto matches =
            matchGenes({"ENSG01.4", "gene-b0001", "ACTB", "F44E5.4", "Sox2", "SOX2", "NM_01.1", "NM_01.2"},
                       {"F44E5.5", "ENSG01.7", "Actb", "b0001", "SOX2", "NM_01"});
        QVERIFY((matches == std::vector<std::optional<Index>>{1, 3, 2, {}, {}, 4, {}, {}}));
    }

    void symbolsMatchTheDatesThatExcelMadeOfThem() {
        const auto matches =
            matchGenes({"SEPT2", "MARCH5", "Septin7", "DEC1", "MARC1", "MARCH1", "OCT4", "SEPT9", "a", "b", "c"},
                       {"1-Mar", "2-Sep", "Mar-05", "2024-09-07", "01. Dez", "10/4/2021", "45544", "a", "b", "c"});
        QVERIFY((matches == std::vector<std::optional<Index>>{1, 2, 3, 4, {}, {}, 5, 6, 7, 8, 9}));
    }

    void everyCorrectionTakesEffect() {
        const Scratch scratch;
        const QString path = scratch.write(
            "t.tsv", "id\tname\trun/x.sorted.bam\trun/y.sorted.bam\na\tA\t1,200\t0\nb\tA\t3\t4\na\tC\t5\t6\n");
        const auto read = [&](Settings corrections) {
            corrections.insert({{"decimal", "point"}, {"names", "short"}});
            return outline(samplesFrom(path, corrections));
        };
        VERIFY_CONTAINS(errorOf([&] { samplesFrom(path); }), "thousands or decimals");
        QCOMPARE(read({}), "x y | a b | 1200 0 3 4");
        QCOMPARE(read({{"decimal", "comma"}}), "x y | a b | 5 6 3 4");
        QCOMPARE(read({{"repeats", "sum"}}), "x y | a b | 1205 6 3 4");
        QCOMPARE(read({{"repeats", "mean"}, {"zeros", "missing"}}), "x y | a b | 602.5 6 3 4");
        QCOMPARE(read({{"repeats", "all"}}), "x y | a b a#2 | 1200 0 3 4 5 6");
        QCOMPARE(read({{"columns", "name=genes,4=ignore"}}), "x | A C | 1200 5");
        QCOMPARE(read({{"header", 3.0}}), "3 4 | a | 5 6");
        QCOMPARE(read({{"rows", "samples"}, {"columns", "4=ignore"}}), "a b a_rep2 | run/x.sorted.bam | 1200 3 5");
        VERIFY_CONTAINS(errorOf([&] { read({{"columns", "z=sample"}}); }), "no column “z”");

        QCOMPARE(scratch.run({"inspect", "--samples", path, "--samples-decimal", "comma", "--samples-names", "short"})
                     .status,
                 0);
        QCOMPARE(scratch.table("values")["x"], (QStringList{"1.2", "3", "5"}));
        QCOMPARE(scratch.table("genes")["symbol"].count("A"), 2);
    }

    void timesInRowsTakeTheUnitThatIsAnswered() {
        const Scratch scratch;
        const Inputs read = samplesFrom(scratch.write("t.csv", "time,a,b\n0,1,2\n4,3,4\n"), {{"times", "d"}});
        QCOMPARE(read.dataset(Role::Samples).sheet.unit, TimeUnit::Day);
    }

    void aWorksheetsTimesAndDecimalsAreWhatExcelShows() {
        const Scratch scratch;
        const auto book = [&](const QByteArray& rows) {
            return scratch.write(
                "b.xlsx",
                io::zipOf(
                    {{"xl/workbook.xml", R"(<w xmlns:r="r"><sheet name="a" r:id="1"/></w>)"},
                     {"xl/_rels/workbook.xml.rels", R"(<r><R Id="1" Target="a.xml"/></r>)"},
                     {"xl/styles.xml",
                      R"(<s><numFmt numFmtId="164" formatCode="[h]:mm"/><cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="16"/></cellXfs></s>)"},
                     {"xl/a.xml", "<w>" + rows + "</w>"}}));
        };
        const QString sheet = book(
            R"(<row><c><t>sample</t></c><c><t>time</t></c></row><row><c><t>s</t></c><c s="1"><v>1.0625</v></c></row>)");
        QCOMPARE(std::get<io::NamedSheet>(readInput(Role::SamplesSheet, {sheet})->content).sheet.times(),
                 std::vector{25.5});
        QCOMPARE(outline(samplesFrom(
                     book(R"(<row><c><t>gene</t></c><c><t>s</t></c></row><row><c><t>a</t></c><c><v>1.234</v></c></row>)"
                          R"(<row><c s="2"><v>45537</v></c><c><v>7</v></c></row>)"))),
                 "s | a 2024-09-02 | 1.234 7");
    }

    void aBombIsRefused() {
        const Scratch scratch;
        const QByteArray blank(40'000'000, '\n');
        VERIFY_CONTAINS(errorOf([&] { samplesFrom(scratch.write("b.zip", io::zipOf({{"t.csv", blank}}))); }),
                        "unpacks to more than");
        gzFile packed = gzopen(qPrintable(scratch.path("b.gz")), "wb");
        gzwrite(packed, blank.constData(), blank.size());
        gzclose(packed);
        VERIFY_CONTAINS(errorOf([&] { samplesFrom(scratch.path("b.gz")); }), "unpacks to more than");
        VERIFY_CONTAINS(errorOf([&] {
                            samplesFrom(scratch.write("wide.csv", "gene" + QByteArray(",s").repeated(10'001) + "\ng" +
                                                                      QByteArray(",1").repeated(10'001) + '\n'));
                        }),
                        "past the limit");
    }

    void aLargeFileIsReadInPlaceToTheSameTable() {
        const Scratch scratch;
        QByteArray text = "gene,description,s,t\r\n";
        for (int gene = 0; gene < 40'000; ++gene) {
            text += "µ" + QByteArray::number(gene) + ',' + QByteArray(400, 'x') + ',' + QByteArray::number(gene) +
                    ",0.5\r\n";
        }
        const QString path = scratch.write("t.csv", "\xEF\xBB\xBF" + text);
        QVERIFY(io::readTextFile(path).mapping);
        const ExpressionTable expected = io::readExpression({"t.csv", text}).table;
        const Inputs read = samplesFrom(path);
        QVERIFY(read.table(Role::Samples)->genes == expected.genes &&
                read.table(Role::Samples)->values == expected.values);

        const QString zipped = scratch.write("t.zip", io::zipOf({{"t.csv", text}}));
        const io::TextFile unpacked = io::readTextFile(zipped);
        QVERIFY(unpacked.mapping && unpacked.utf8 == text);
    }

    void aLargeWorksheetIsPaddedOnDisk() {
        const Scratch scratch;
        QByteArray sheet = "<w>";
        QByteArray expected;
        for (int row = 0; row < 40'000; ++row) {
            const QByteArray cell = QByteArray::number(row * 7919 % 40'009) + QByteArray(420, 'x');
            sheet += "<row><c><v>" + cell + (row == 39'999 ? R"(</v></c><c r="C1"><v>1)" : "") + "</v></c></row>";
            expected += cell + (row == 39'999 ? "\t\t1\n" : "\t\t\n");
        }
        const io::TextFile read = io::readTextFile(
            scratch.write("b.xlsx", io::zipOf({{"xl/workbook.xml", R"(<w xmlns:r="r"><sheet name="a" r:id="1"/></w>)"},
                                               {"xl/_rels/workbook.xml.rels", R"(<r><R Id="1" Target="a.xml"/></r>)"},
                                               {"xl/a.xml", sheet + "</w>"}})));
        QVERIFY(read.mapping && read.utf8 == expected);
    }

    void aZipOfPerSampleFilesGivesEverySample() {
        const Scratch scratch;
        const auto salmon = [](const char* tpm) {
            return "Name\tLength\tTPM\tNumReads\ng\t9\t" + QByteArray(tpm) + "\t4\n";
        };
        const Inputs quantified =
            samplesFrom(scratch.write("q.zip", io::zipOf({{"run/a/quant.sf", salmon("1.5")},
                                                          {"run/b/quant.sf", salmon("2.5")},
                                                          {"run/log.txt", QByteArray(500, 'x')}})));
        QCOMPARE(outline(quantified), "a b | g | 1.5 2.5");
        QCOMPARE(quantified.byRole.at(Role::Samples)->name(), "q.zip");
        const QString counted = scratch.write("h.zip", io::zipOf({{"a.txt", "g\t1\n__no_feature\t5\n"},
                                                                  {"b.txt", "g\t2\n__no_feature\t5\n"},
                                                                  {"README.md", "Counts"}}));
        QCOMPARE(outline(samplesFrom(counted)), "a b | g | 1 2");
        QCOMPARE(outline(samplesFrom(counted, {{"worksheet", "b.txt"}})), "h | g | 2");
    }

    void realFilesHaveTheirKnownShapes_data() {
        QTest::addColumn<int>("genes");
        QTest::addColumn<int>("samples");
        QTest::addColumn<double>("first");
        QTest::newRow("GSE6186_series_matrix.txt.gz") << 300 << 28 << -2.5367;
        QTest::newRow("GSE8294_family.soft.gz") << 66 << 9 << 0.024954;
        QTest::newRow("GDS5652.soft") << 300 << 6 << 0.230878;
        QTest::newRow("featureCounts_K12_merged") << 300 << 6 << 50.0;
        QTest::newRow("prokseq_countFile_TPM_CPM.csv") << 300 << 6 << 82.1296;
        QTest::newRow("htseq_counts.txt") << 300 << 1 << 1456.0;
        QTest::newRow("ERR458837_ReadsPerGene.out.tab") << 300 << 1 << 0.0;
        QTest::newRow("abundance.tsv") << 300 << 1 << 0.0;
        QTest::newRow("ERR188021.genes.results") << 300 << 1 << 2.58;
        QTest::newRow("salmon.merged.gene_tpm.tsv") << 300 << 6 << 7.489778;
        QTest::newRow("diauxic_raw_ratios.txt") << 300 - 13 << 7 << 1.12359550561798;
        QTest::newRow("RawCountMatrix.txt") << 300 << 56 << 0.0;
        QTest::newRow("quant.sf") << 300 << 1 << 1.40248;
        QTest::newRow("all_aml_train.gct") << 300 << 38 << -214.0;
        QTest::newRow("spellman.cdt") << 97 << 60 << 0.1;
        QTest::newRow("mmc2.xlsx") << 300 << 11 << 0.00223652249808019;
        QTest::newRow("biodare2_data_in_cols.csv") << 64 << 80 << 1.643133821;
        QTest::newRow("epoch2_OD600.csv") << 96 << 97 << 0.086;
        QTest::newRow("proteinGroups.txt") << 120 << 6 << missing;
    }
    void realFilesHaveTheirKnownShapes() {
        if (sharedFile({}).isEmpty()) {
            QSKIP("../shared/data is absent");
        }
        const Inputs inputs = samplesFrom(sharedFile("formats/") + QTest::currentDataTag());
        const Matrix& values = inputs.get<ScaledTable>(Role::Samples)->table->values;
        QTEST(static_cast<int>(values.rows()), "genes");
        QTEST(static_cast<int>(values.cols()), "samples");
        QTEST(values(0, 0), "first");
    }
};

const bool formatsTestAdded = addSuite<FormatsTest>("formats_test");

} // namespace chronoscope::tests

#include "formats_test.moc"
