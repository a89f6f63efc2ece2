#include "core/io/csv_writer.h"
#include "core/io/expression_reader.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QStringEncoder>
#include <zlib.h>

namespace chronoscope::tests {
namespace {

ExpressionTable tableFrom(const QByteArray& text) {
    return io::readExpression({"table.csv", text}).table;
}

QByteArray gzipped(const Scratch& scratch, const QByteArray& text) {
    gzFile file = gzopen(qPrintable(scratch.path("packed")), "wb");
    gzwrite(file, text.constData(), static_cast<unsigned>(text.size()));
    gzclose(file);
    return contentOf(scratch.path("packed"));
}

const QByteArray cleanTable = "gene,2h,4h,6h\ng1,1.5,2,1234.25\ng2,-3,,0.125\ng3,7,8,9\n";

} // namespace

class ExpressionReaderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySpellingGivesTheSameTable_data() {
        QTest::addColumn<QByteArray>("text");
        const auto changed = [](const char* from, const char* to) { return QByteArray(cleanTable).replace(from, to); };
        QTest::newRow("clean") << cleanTable;
        QTest::newRow("tabs") << changed(",", "\t");
        QTest::newRow("space after commas") << changed(",", ", ");
        QTest::newRow("aligned with spaces") << changed(",,", ",NA,").replace(",", "   ");
        QTest::newRow("decimal commas") << changed(",", ";").replace(".", ",");
        QTest::newRow("grouped thousands") << changed("1234.25", "\"1,234.25\"");
        QTest::newRow("European thousands") << changed(",", ";").replace(".", ",").replace("1234", "1.234");
        QTest::newRow("Windows lines") << changed("\n", "\r\n");
        QTest::newRow("old Mac lines") << changed("\n", "\r");
        QTest::newRow("no last line break") << cleanTable.chopped(1);
        QTest::newRow("empty rows") << changed("\n", "\n,,,\n\n");
        QTest::newRow("trailing separators") << changed("\n", ",\n");
        QTest::newRow("empty first column") << "," + changed("\n", "\n,");
        QTest::newRow("title and comment") << "Growth experiment,,,\n# made on Monday, by hand, twice\n" + cleanTable;
        QTest::newRow("footers") << cleanTable + "Total,5.5,10,1243\n\nSource: our own data\n";
        QTest::newRow("no corner") << changed("gene", "");
        QTest::newRow("R's short header") << changed("gene,", "");
        QTest::newRow("missing spelt out") << changed(",,", ",#N/A,");
        QTest::newRow("typographic minus") << changed("-", "−");
        QTest::newRow("all quoted") << "\"" + changed(",", "\",\"").replace("\n", "\"\n\"").chopped(1);
        QTest::newRow("row numbers and annotation")
            << QByteArray(",gene,product,Length,2h,4h,6h\n1,g1,\"a, b\nc\",900,1.5,2,1234.25\n2,g2,5\" "
                          "pilus,300,-3,,0.125\n3,g3,x,90,7,8,9\n");
        QTest::newRow("genes last") << QByteArray("2h,4h,6h,gene\n1.5,2,1234.25,g1\n-3,,0.125,g2\n7,8,9,g3\n");
        QTest::newRow("a weaker repeat") << cleanTable + "g3,1,1,1\n";
    }
    void everySpellingGivesTheSameTable() {
        QFETCH(QByteArray, text);
        const ExpressionTable table = tableFrom(text);
        QCOMPARE(table.genes, (std::vector<std::string>{"g1", "g2", "g3"}));
        QCOMPARE(table.samples, (std::vector<std::string>{"2h", "4h", "6h"}));
        QVERIFY(table.values.array().isNaN().select(-99, table.values) ==
                (Matrix{{1.5, 2, 1234.25}, {-3, -99, 0.125}, {7, 8, 9}}));
    }

    void badInputNamesItsPlaceAndRemedy_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("remedy");
        QTest::newRow("empty") << QByteArray("\n \n") << "table.csv: the file is empty"
                               << "Check";
        QTest::newRow("header only") << QByteArray("gene,a,b\n") << "table.csv: no table"
                                     << "needs";
        QTest::newRow("text") << QByteArray("gene,a,b\ng1,1,2\ng2,3,high\ng3,5,6\n")
                              << "table.csv, line 3: “high” in column 3"
                              << "Correct";
        QTest::newRow("text in the first row") << QByteArray("gene,a,b\ng1,x,2\ng2,3,4\ng3,5,6\n") << "line 2: “x”"
                                               << "Correct";
        QTest::newRow("unnamed column") << QByteArray("gene,a,,c\ng1,1,2,3\n") << "column 3"
                                        << "Name it";
        QTest::newRow("cut off") << QByteArray("gene,a,b\ng1,1,2\ng2,3,4\ng3,5") << "line 4"
                                 << "cut off";
        QTest::newRow("cut off in a name") << QByteArray("gene,a,b\ng1,1,2\ng2,3,4\ng") << "line 4"
                                           << "cut off";
        QTest::newRow("a cell too many") << QByteArray("gene,a,b\ng1,1,2\ng2,3,4,5\ng3,5,6\n") << "line 3"
                                         << "quotes";
        QTest::newRow("no gene names") << QByteArray("a,b\n1.5,2\n3.25,4\n") << "no column holds gene names"
                                       << "Put them";
        QTest::newRow("no header") << QByteArray("g1,1,2\ng2,3,4\n") << "line 1"
                                   << "Add a row";
        QTest::newRow("thousands or decimals") << QByteArray("gene\ta\tb\ng1\t1,234\t12\ng2\t7\t15,000\n") << "“1,234”"
                                               << "Choose the decimal mark";
    }
    void badInputNamesItsPlaceAndRemedy() {
        QFETCH(QByteArray, text);
        QFETCH(QString, place);
        QFETCH(QString, remedy);
        const QString message = errorOf([&] { tableFrom(text); });
        VERIFY_CONTAINS(message, place);
        VERIFY_CONTAINS(message, remedy);
    }

    void filesAreUnpackedAndDecoded() {
        const Scratch scratch;
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(cleanTable));
        for (const QByteArray& bytes : {gzipped(scratch, cleanTable), "\xEF\xBB\xBF" + cleanTable, utf16}) {
            QCOMPARE(io::readTextFile(scratch.write("table", bytes)).utf8, cleanTable);
        }
        const QString cut = scratch.write("cut.gz", gzipped(scratch, cleanTable).chopped(6));
        VERIFY_CONTAINS(errorOf([&] { std::ignore = io::readTextFile(cut); }), "cut.gz: the file is cut off");
    }

    void whatWeWriteReadsBack() {
        const std::vector<std::string> awkward{"=1+1", "a,b", "say \"hi\"", "-15min", "<b>&", "µ;x", "@x"};
        Random random(10);
        const Vector values = 1e6 * normalMatrix(std::ssize(awkward), 1, random).array().cube();
        const QByteArray csv =
            io::toCsv({.columns = {{"gene", {}, Texts{awkward}}, {"+a", {}, Numbers{toStdVector(values)}}}});
        VERIFY_CONTAINS(csv, "\n'=1+1,");
        const ExpressionTable table = tableFrom(csv);
        QCOMPARE(table.genes, awkward);
        QCOMPARE(table.samples.front(), "+a");
        QVERIFY(table.values.isApprox(values, 1e-9));
    }

    void damagedTablesGiveATableOrAMessage() {
        Random random(11);
        const QByteArray alphabet = ",;\t\"\n\r #.-e1g";
        int tables = 0;
        for (int trial = 0; trial < 3000; ++trial) {
            QByteArray text = cleanTable.left(1 + random.below(cleanTable.size()));
            for (Index edit = random.below(5); edit > 0; --edit) {
                text.data()[random.below(text.size())] = alphabet.at(random.below(alphabet.size()));
            }
            const QString message = errorOf([&] {
                const ExpressionTable table = tableFrom(text);
                tables += static_cast<int>(!table.genes.empty() && table.values.rows() == std::ssize(table.genes));
                throw InputError(table.genes.empty() ? "no genes" : "table.csv is read");
            });
            VERIFY_CONTAINS(message, "table.csv");
        }
        VERIFY_BELOW(100, tables);
    }

    void tablesJoinByGeneName() {
        const auto joined =
            io::joinTables({tableFrom("gene,a\ng1,1\ng2,2\n"), tableFrom("gene,b\ng3,5\ng1,4\n")}, {"one", "two"});
        QVERIFY(joined.values.array().isNaN().select(0, joined.values) == (Matrix{{1, 4}, {2, 0}, {0, 5}}));
    }
};

const bool expressionReaderTestAdded = addSuite<ExpressionReaderTest>("expression_reader_test");

} // namespace chronoscope::tests

#include "expression_reader_test.moc"
