#include "core/io/growth_reader.h"
#include "core/io/operon_reader.h"
#include "core/io/phases_reader.h"
#include "core/io/sample_names.h"
#include "core/io/sheet_reader.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace chronoscope::tests {
namespace {

SampleSheet fromNames(const QString& names, io::BareNumbers bare = io::BareNumbers::AreTimes) {
    std::vector<std::string> list;
    std::ranges::transform(names.split(u'|'), std::back_inserter(list), &QString::toStdString);
    return io::sheetFromNames(list, bare);
}

/// "time/replicate/condition" for each sample, then the unit.
QString spelt(const SampleSheet& sheet) {
    QStringList parts;
    for (const SampleRecord& record : sheet.records) {
        parts << QString("%1/%2/%3").arg(record.time).arg(toQString(record.replicate), toQString(record.condition));
    }
    return (parts << toQString(symbolOf(sheet.unit))).join(u' ').trimmed();
}

} // namespace

class SheetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesGiveTimes_data() {
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("expected");
        QTest::newRow("letters") << "7G|12B"
                                 << "7/G/ 12/B/";
        QTest::newRow("d as a letter") << "2a|2d"
                                       << "2/a/ 2/d/";
        QTest::newRow("hours") << "2h_rep1|10H_Rep2|5hr"
                               << "2/1/ 10/2/ 5// h";
        QTest::newRow("mixed units") << "0|30min|1.5 h|1d"
                                     << "0// 0.5// 1.5// 24// h";
        QTest::newRow("conditions") << "N2_22h|delta_sigB_3h_2"
                                    << "22//N2 3/2/delta_sigB h";
        QTest::newRow("before zero") << "heat_-15min_r1|heat-15min-r1"
                                     << "-15/1/heat 15/1/heat min";
        QTest::newRow("zeitgeber") << "ZT04_1|CT18"
                                   << "4/1/ 18// h";
        QTest::newRow("dotted replicates") << "CT4.1|CT4.2|CT8.1|CT8.2"
                                           << "4/1/ 4/2/ 8/1/ 8/2/ h";
        QTest::newRow("decimals") << "T0.5|T1.5|t2p5_A"
                                  << "0.5// 1.5// 2.5/A/";
        QTest::newRow("days first") << "d3-KO-d|Day14_WT_a"
                                    << "3/d/KO 14/a/WT d";
        QTest::newRow("embryos") << "E9.5|E12_b"
                                 << "9.5// 12/b/ d";
        QTest::newRow("a bare number before the replicate") << "wt_0_r1|atf21del_15_r2"
                                                            << "0/1/wt 15/2/atf21del";
        QTest::newRow("no times") << "array01|GSM900101|OD0.2_rep1"
                                  << "nan// nan// nan/1/OD0.2";
    }
    void namesGiveTimes() {
        QFETCH(QString, names);
        QFETCH(QString, expected);
        QCOMPARE(spelt(fromNames(names)), expected);
    }

    void wellsAreNotTakenForTimes() {
        QVERIFY(std::isnan(fromNames("1A|2B", io::BareNumbers::AreLabels).records[0].time));
    }

    void aSheetIsJoinedByName_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("units in a column")
            << QByteArray("sample,time,unit,phase\nb,90,min,late\nx,9,h,\na,0.5,h,early\n");
        QTest::newRow("unit in the heading")
            << QByteArray("Our samples;;\nPhase;Sample ID;Time (h)\nlate;B;1,5\nearly;a;0,5\n");
        QTest::newRow("units in the cells") << QByteArray("sample\ttime\tphase\na\t30 min\tearly\n\nb\t1:30\tlate\n");
    }
    void aSheetIsJoinedByName() {
        QFETCH(QByteArray, text);
        const SampleSheet sheet = io::joinSheet(io::readSampleSheet({"s", text}), {"a", "b", "c"}, fromNames("a|b|c"));
        QCOMPARE(sheet.unit, TimeUnit::Hour);
        QCOMPARE(sheet.records[0].time, 0.5);
        QCOMPARE(sheet.records[1].time, 1.5);
        QCOMPARE(sheet.records[1].phase, "late");
        QVERIFY(std::isnan(sheet.records[2].time));
    }

    void badSheetsAreExplained() {
        const auto sheetError = [](const char* text) {
            return errorOf([&] { std::ignore = io::readSampleSheet({"s.csv", text}); });
        };
        VERIFY_CONTAINS(sheetError("sample,time\na,1\na,2\n"), "s.csv, line 3: sample “a”");
        VERIFY_CONTAINS(sheetError("sample,time\na,noon\n"), "line 2: “noon”");
        VERIFY_CONTAINS(sheetError("sample,time\na,1\nb,1,5\n"), "line 3");
        VERIFY_CONTAINS(sheetError("what,time\na,1\n"), "headed “sample”");
    }

    void phasesAreOrderedAndMayNotOverlap() {
        const Phases phases =
            io::readPhases({"p", "Phase,Start (min),End (min)\nlate,60,120\nearly,0,60\n"}).in(TimeUnit::Hour);
        QVERIFY((phases.intervals == std::vector<Phase>{{"early", 0, 1}, {"late", 1, 2}}));
        VERIFY_CONTAINS(errorOf([] { std::ignore = io::readPhases({"p", "phase,start,end\na,0,2\nb,1,3\n"}); }),
                        "line 3: “b” overlaps");
    }

    void aTotalIsNoPhaseAndAHeaderAloneMeansNone() {
        const Phases phases = io::readPhases({"p", "phase,start,end\na,2,4\nb,4,6\nTotal,6,10\n"});
        QVERIFY((phases.intervals == std::vector<Phase>{{"a", 2, 4}, {"b", 4, 6}}));
        // A run without phases exports this, and it may be passed back.
        QVERIFY(io::readPhases({"p", "phase,start,end,unit\n"}).intervals.empty());
    }

    void operonsComeAsListsOrAsLabels() {
        const std::vector<std::vector<std::string>> expected{{"a", "b"}, {"c", "d"}};
        QCOMPARE(io::readOperons({"o", "Start\tNumber of Genes\tGenes\n1\t2\ta, b\n9\t2\tc, d\n"}).members, expected);
        QCOMPARE(io::readOperons({"o", "gene,operon\na,1\nc,2\nb,1\ne,\nd,2\n"}).members, expected);
    }

    void growthCurvesComeWideOrLong() {
        QByteArray wide = "Time (min);a;b;Temperature;Remarks\n";
        QByteArray tall = "replicate,OD600,time\n";
        for (int i = 5; i >= 0; --i) {
            wide += QString("%1;0,%2;1,%2;37;fine\n").arg(30 * i).arg(i).toUtf8();
            tall += QString("a,0.%2,%1 min\nb,1.%2,%1 min\n").arg(30 * i).arg(i).toUtf8();
        }
        for (const QByteArray& text : {wide, tall}) {
            const GrowthCurves curves = io::readGrowthCurves({"g", text});
            QCOMPARE(curves.cultures, (std::vector<std::string>{"a", "b"}));
            QCOMPARE(curves.unit, TimeUnit::Minute);
            QCOMPARE(curves.times[2], 60.0);
            QCOMPARE(curves.densities(1, 2), 1.2);
        }
    }

    void aPriorNeedsBothItsNumbers() {
        const SampleRecord record =
            io::readSampleSheet({"s", "sample,time,prior_time,prior_sd\na,2 h,90 min,30 min\n"}).sheet.records[0];
        QCOMPARE(record.priorTime, 1.5);
        QCOMPARE(record.priorSpread, 0.5);
        VERIFY_CONTAINS(
            errorOf([] { std::ignore = io::readSampleSheet({"s", "sample,prior_time,prior_sd\na,,\nb,3,\n"}); }),
            "line 3");
    }
};

const bool sheetsTestAdded = addSuite<SheetsTest>("sheets_test");

} // namespace chronoscope::tests

#include "sheets_test.moc"
