#include "core/data/gene_matching.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <quazip/JlCompress.h>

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
        row("long", "l.csv", "sample,gene,value\ns,a,1\nt,a,2\nt,b,4\n", "s t | a b | 1 2 nan 4");
        row("time in rows", "t.csv", "Time (h),a,b\n0,1,2\n4,3,4\n", "0 4 | a b | 1 3 2 4");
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
        QCOMPARE(outline(samplesFrom(scratch.write(name, text))), expected);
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
        VERIFY_CONTAINS(errorOf([&] {
                            samplesFrom(scratch.path("book.xlsx"), {{"worksheet", "x"}});
                        }),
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

    void realFilesHaveTheirKnownShapes_data() {
        QTest::addColumn<int>("genes");
        QTest::addColumn<int>("samples");
        QTest::addColumn<double>("first");
        QTest::newRow("GSE6186_series_matrix.txt.gz") << 300 << 28 << -2.5367;
        QTest::newRow("GSE8294_family.soft.gz") << 66 << 9 << 0.024954;
        QTest::newRow("GDS5652.soft") << 300 << 6 << 0.230878;
        QTest::newRow("featureCounts_K12_merged") << 300 << 6 << 50.0;
        QTest::newRow("prokseq_countFile_TPM_CPM.csv") << 300 << 6 << 82.1296;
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
