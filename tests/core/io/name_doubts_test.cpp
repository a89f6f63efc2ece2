#include "core/io/name_doubts.h"
#include "core/io/sample_names.h"
#include "core/io/sheet_reader.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace chronoscope::tests {
namespace {

using io::NameDoubt;
using io::Naming;

std::vector<std::string> headings(const QString& text) {
    std::vector<std::string> names;
    std::ranges::transform(text.split(u'|'), std::back_inserter(names),
                           [](const QString& name) { return name.toStdString(); });
    return names;
}

/// "time/replicate/condition" of each, then the unit.
QString answered(const QString& text, const Naming& naming) {
    const SampleSheet sheet = io::sheetAsAnswered(headings(text), naming, io::BareNumbers::AreLabels);
    QStringList parts;
    for (const SampleRecord& record : sheet.records) {
        parts << QString::number(record.time) + toQString('/' + record.replicate + '/' + record.condition);
    }
    return parts.join(u' ') + u' ' + toQString(symbolOf(sheet.unit));
}

} // namespace

class NameDoubtsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachKindOfDoubtIsRaised() {
        QCOMPARE(io::doubtAbout(headings("T3.x|T5.x")), NameDoubt::BareNumbers);
        QCOMPARE(io::doubtAbout(headings("mut 20|mut 45|wt 20")), NameDoubt::TrailingNumbers);
        QCOMPARE(io::doubtAbout(headings("R1|R2|R3|R4|R5")), NameDoubt::TrailingNumbers);
        QCOMPARE(io::doubtAbout(headings("gut_6m_a|gut_18m_a")), NameDoubt::MinutesOrMonths);
        QCOMPARE(io::doubtAbout(headings("22:00|01:30")), NameDoubt::ClockTimes);
        QCOMPARE(io::doubtAbout(headings("D4|D7")), NameDoubt::WellsOrDays);
        QCOMPARE(io::doubtAbout(headings("E18|P2")), NameDoubt::Birth);
        for (const char* plain : {"wt_1|wt_2|ko_1", "s1|s2|s3", "2h|4h", "A1|B1|D1", "R1|R2", "SRR12|SRR97"}) {
            QVERIFY2(!io::doubtAbout(headings(plain)), plain);
        }
    }

    void answersGiveTimes() {
        const auto in = [](TimeUnit unit) { return Naming{Naming::Numbers::Times, unit}; };
        QCOMPARE(answered("X3|X3.1|X8|X8.1", in(TimeUnit::Day)), "3/1/ 3/2/ 8/1/ 8/2/ d");
        QCOMPARE(answered("cdc9 20|cdc9 45", in(TimeUnit::Minute)), "20//cdc9 45//cdc9 min");
        QCOMPARE(answered("gut_6m_a|gut_18m_b", in(TimeUnit::Month)), "6/a/gut 18/b/gut mo");
        QCOMPARE(answered("22:00|01:30", in(TimeUnit::Hour)), "22// 1.5// h");
        QCOMPARE(answered("22:00|01:30", {Naming::Numbers::TimesOfDay}), "22// 25.5// h");
        QCOMPARE(answered("E18_1|P2_2", {.birthDay = 19}), "18/1/ 21/2/ d");
        QCOMPARE(answered("D4|D7", in(TimeUnit::Day)), "4// 7// d");
        QCOMPARE(answered("D4|D7", {Naming::Numbers::Labels}), "nan// nan// ");
    }

    void endingsAreTimesWhenPlannedOrSaidToBe() {
        const auto timesOf = [](const QString& text, const Naming& naming = {}) {
            return io::sheetFromEndings(headings(text), naming).value_or(SampleSheet()).times();
        };
        QCOMPARE(timesOf("alpha0|alpha7|alpha15"), (std::vector{0.0, 7.0, 15.0}));
        QCOMPARE(timesOf("cdc15_10|cdc15_30|cdc15_50"), (std::vector{10.0, 30.0, 50.0}));
        for (const char* labels :
             {"s1|s2|s3", "s0|s1|s2|s3", "mouse12|mouse47|mouse95", "GSM10200|GSM10400|GSM10600"}) {
            QVERIFY2(timesOf(labels).empty(), labels);
        }
        QVERIFY(timesOf("alpha0|alpha7|alpha14", {Naming::Numbers::Labels}).empty());
        QCOMPARE(timesOf("wt1|wt2|wt5", {Naming::Numbers::Times, TimeUnit::Hour}), (std::vector{1.0, 2.0, 5.0}));
    }

    void everyAnalysisOfACourseTakesEndingsAndSaysSo() {
        QByteArray table = "gene,alpha0,alpha7,alpha14,alpha21,alpha28,alpha35,alpha42,alpha49\n";
        Random random(1);
        for (int gene = 0; gene < 60; ++gene) {
            table += "g" + QByteArray::number(gene);
            for (int time = 0; time < 8; ++time) {
                table += ',' + QByteArray::number(random.normal(std::sin(time + gene % 3), 0.2));
            }
            table += '\n';
        }
        const Scratch scratch;
        const QString path = scratch.write("alpha.csv", table);
        for (const char* verb : {"plan", "cluster", "cycling"}) {
            VERIFY_CONTAINS(scratch.run({verb, "--samples", path}).out, "8 times, 0 to 49");
        }
        QVERIFY(!scratch.run({"inspect", "--samples", path}).out.contains("8 times"));
        VERIFY_CONTAINS(scratch.run({"extend", "--reference", path}).err, "no time was found");
        VERIFY_CONTAINS(scratch.run({"extend", "--reference", path, "--reference-times", "min"}).out, "0 to 49 min");
    }

    void aSheetFindsSamplesWhoseNamesWereDecorated() {
        const io::NamedSheet sheet =
            io::readSampleSheet({"s", "sample,title,time\n2h-a,x,-30 min\nb,y,2-4 h\nGSM1,WT 7,1 d\n"});
        QCOMPARE(sheet.sheet.times(), (std::vector{-0.5, 3.0, 24.0}));
        QVERIFY((io::rowsInSheet(sheet, {"WT_7", "bam/B.sorted.bam", "X2h.a", "c"}) ==
                 std::vector<std::optional<Index>>{2, 1, 0, {}}));
    }

    void realHeadingsParseOrAreAskedAbout() {
        if (sharedFile({}).isEmpty()) {
            QSKIP("../shared/data is absent");
        }
        auto cells = readCsv(sharedFile("formats/sample-names.tsv"));
        for (const QString& table : QSet(cells["table"].begin(), cells["table"].end())) {
            const Indices rows =
                indicesWhere(cells["table"].size(), [&](Index row) { return cells["table"][row] == table; });
            std::vector<std::string> names;
            std::ranges::transform(rows, std::back_inserter(names),
                                   [&](Index row) { return cells["heading"][row].toStdString(); });
            const bool ambiguous = cells["ambiguous"][rows.front()] == "yes";
            QVERIFY2(io::doubtAbout(names).has_value() == ambiguous, qPrintable(table));
            const SampleSheet sheet = io::sheetFromNames(names, io::BareNumbers::AreLabels);
            for (std::size_t i = 0; i < rows.size() && !ambiguous; ++i) {
                const TimeUnit unit = parseTimeUnit(cells["unit"][rows[i]].toStdString()).value_or(TimeUnit::Unstated);
                QCOMPARE(convertTime(sheet.records[i].time, sheet.unit, unit),
                         cells["time"][rows[i]].isEmpty() ? missing : cells["time"][rows[i]].toDouble());
                QCOMPARE(toQString(sheet.records[i].replicate), cells["replicate"][rows[i]]);
                QCOMPARE(toQString(sheet.records[i].condition), cells["condition"][rows[i]]);
            }
        }
    }
};

const bool nameDoubtsTestAdded = addSuite<NameDoubtsTest>("name_doubts_test");

} // namespace chronoscope::tests

#include "name_doubts_test.moc"
