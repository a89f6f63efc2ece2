#include "core/analyses/columns.h"
#include "core/io/csv_writer.h"
#include "core/simulation/rhythms.h"
#include "support/waves.h"
#include "support/window_driver.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTableView>

namespace chronoscope::tests {
namespace {

/// Genes "g0", "g1" … at the given times, with `pattern` naming each column from its time and position.
QByteArray courseFile(const Matrix& values, const std::vector<double>& times, const QString& pattern = "ZT%1_rep%2") {
    ExpressionTable table{.values = values};
    for (Index gene = 0; gene < values.rows(); ++gene) {
        table.genes.push_back("g" + std::to_string(gene));
    }
    for (auto time = times.begin(); time != times.end(); ++time) {
        table.samples.push_back(pattern.arg(*time).arg(std::count(times.begin(), time, *time) + 1).toStdString());
    }
    return io::toCsv(valuesTable(table));
}

/// Logarithms of 200 genes, of which the first 40 have the wave.
Matrix plantedCourse(const std::vector<double>& times, double period, double peakTime) {
    Random random(1);
    Matrix values = 0.1 * normalMatrix(200, std::ssize(times), random).array() + 8;
    values.topRows(40).rowwise() += cosineAt(times, period, peakTime, 1);
    return values;
}

template <class Mark>
Index marksIn(const figure::Panel& panel) {
    return std::ranges::count_if(panel.marks,
                                 [](const figure::Mark& mark) { return std::holds_alternative<Mark>(mark); });
}

} // namespace

class RhythmTest : public QObject {
    Q_OBJECT

    Scratch::Outcome run(const QByteArray& file, const QStringList& flags = {}) {
        Scratch::Outcome outcome =
            scratch_.run(QStringList{"rhythm", "--samples", scratch_.write("course.csv", file)} + flags);
        rows_ = outcome.status == 0 ? scratch_.table("rhythms") : decltype(rows_)();
        return outcome;
    }

    QString cell(const QString& gene, const QString& column) {
        return rows_[column].value(rows_["gene"].indexOf(gene), "?");
    }

    Scratch scratch_;
    std::map<QString, QStringList> rows_;

private Q_SLOTS:
    void theDefaultIsTheCosinorWithJtkBeside() {
        const std::vector<double> times = evenTimes(12, 4, 2, 18);
        const Scratch::Outcome outcome = run(courseFile(plantedCourse(times, 24, 7), times));
        QCOMPARE(outcome.err, "");
        VERIFY_CONTAINS(outcome.out, "of 200 genes have a rhythm of 20 to 28 h (Cosinor, q < 0.05). JTK_CYCLE finds 4");
        QVERIFY(contentOf(scratch_.path("out/rhythms.csv")).contains("gene,p,q,period,peak_time,amplitude,consensus,"));
        VERIFY_NEAR(rows_["rhythmic"].count("true"), 42, 2);
        VERIFY_NEAR(cell("g0", "peak_time").toDouble(), 7, 0.8);
        VERIFY_BELOW(cell("g0", "jtk_q").toDouble(), 1e-4);
        QCOMPARE(cell("g0", "consensus"), "");
    }

    void everyDetectorTakesAwkwardRowsAndDrawsItsViews() {
        const std::vector<double> times = evenTimes(16, 10);
        Matrix values = plantedCourse(times, 64, 20).topRows(43);
        values.row(41).setConstant(8);
        values.row(42).tail(15).setConstant(missing);
        for (const char* method : {"cosinor", "jtk", "arser", "lomb-scargle", "haystack", "fft-nlls"}) {
            const QStringList flags{"--method", method,   "--period", "50,80",  "--figures",
                                    "svg",      "--gene", "g41",      "--gene", "g42"};
            VERIFY_CONTAINS(run(courseFile(values, times, "%1min_rep%2"), flags).err, "want of values: 1 gene");
            VERIFY_NEAR(cell("g0", "period").toDouble(), 64, 6);
            VERIFY_NEAR(cell("g0", "peak_time").toDouble(), 20, 6);
            QCOMPARE(cell("g41", "flag") + cell("g41", "period") + cell("g41", "p"), "constant1");
            QCOMPARE(cell("g42", "flag") + cell("g42", "p"), "too-few-values");
            VERIFY_CONTAINS(contentOf(scratch_.path("out/periods.svg")), "Period (min)");
        }
    }

    void theDefaultRangeIsADayInAnyUnit() {
        const std::vector<double> minutes = evenTimes(12, 240);
        QCOMPARE(run(courseFile(plantedCourse(minutes, 1440, 600), minutes, "%1min_rep%2")).err, "");
        VERIFY_NEAR(cell("g0", "period").toDouble(), 1440, 40);
        const std::vector<double> bare = evenTimes(12, 4);
        VERIFY_CONTAINS(run(courseFile(plantedCourse(bare, 24, 0), bare, "T%1_rep%2")).err, "taken to be hours");
    }

    void timesThatMayBeMinutesOrCountsAreNotTakenForHours() {
        for (const double step : {1.0, 7.0}) {
            const std::vector<double> times = evenTimes(36, step);
            const QByteArray file = courseFile(plantedCourse(times, 9 * step, 0), times, "T%1_rep%2");
            const Scratch::Outcome refused = run(file);
            QCOMPARE(refused.status, 1);
            VERIFY_CONTAINS(refused.err, "need not be hours");
            QCOMPARE(run(file, {"--period", QString("%1,%2").arg(7 * step).arg(11 * step)}).status, 0);
            VERIFY_NEAR(cell("g0", "period").toDouble(), 9 * step, step / 2);
        }
    }

    void aRefusalSaysWhyAndWhatCan() {
        const QByteArray uneven = courseFile(plantedCourse(scatteredTimes(), 24, 0), scatteredTimes());
        const Scratch::Outcome outcome = run(uneven, {"--method", "arser"});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "ARSER needs evenly spaced times with none left out. Cosinor, Lomb–Scargle");
        VERIFY_CONTAINS(run(uneven).err, "JTK_CYCLE needs times that are whole steps apart");
        QCOMPARE(cell("g0", "rhythmic"), "true");
        VERIFY_CONTAINS(run(uneven, {"--rounds", "36"}).err, "no time has more than one sample");
        VERIFY_CONTAINS(run(uneven, {"--period", "200,300"}).err, "too short");
        VERIFY_CONTAINS(run(uneven, {"--consensus", "15"}).err, "15 votes in 0 rounds");
        VERIFY_CONTAINS(run("gene,liver,kidney\ng,1.5,2\n").err, "give no times");
    }

    void librarySizesMakeNoRhythm() {
        Random random(2);
        const std::vector<double> times = evenTimes(12, 4, 2);
        Matrix counts =
            (plantedCourse(times, 24, 3).rowwise() + cosineAt(times, 24, 12, 1)).unaryExpr([&](double level) {
                return random.poisson(std::exp2(level + 2));
            });
        counts.middleRows(4, 36) = counts.middleRows(100, 36);
        counts.row(198).setConstant(50);
        counts.row(199).setZero();
        QCOMPARE(run(courseFile(counts, times)).err, "");
        VERIFY_BELOW(rows_["rhythmic"].count("true"), 8);
        VERIFY_NEAR(cell("g0", "amplitude").toDouble(), 1, 0.1);
        QCOMPARE(cell("g198", "flag") + cell("g199", "flag"), "constantfew-reads");
        QCOMPARE(run(courseFile(counts, times), {"--transform", "none"}).status, 0);
        VERIFY_BELOW(190, rows_["rhythmic"].count("true"));
    }

    void linearValuesAreLoggedInTheirOwnUnit() {
        const std::vector<double> times = evenTimes(12, 4, 2);
        for (const double level : {0.0, 12.0}) {
            const Matrix logs = plantedCourse(times, 24, 3).array() - 8 + level;
            QCOMPARE(run(courseFile(Eigen::pow(2.0, logs.array()), times), {"--samples-scale", "linear"}).err, "");
            VERIFY_NEAR(cell("g0", "amplitude").toDouble(), 1, 0.08);
            VERIFY_NEAR(cell("g0", "mesor").toDouble(), level, 0.08);
        }
    }

    void theConsensusDecidesWhenItIsAskedFor() {
        const auto course = simulation::simulateRhythms({.rhythmicGenes = 300, .flatGenes = 300});
        const Scratch::Outcome outcome =
            run(io::toCsv(valuesTable(course.table)), {"--method", "arser", "--p-values", "original", "--rounds", "36",
                                                       "--consensus", "15", "--beside", "all", "--figures", "svg"});
        VERIFY_CONTAINS(outcome.out, "15 or more votes of 36");
        const auto called = (toNumbers(rows_["consensus"]).array() >= 15).count();
        VERIFY_NEAR(called, 300, 3);
        QCOMPARE(rows_["rhythmic"].count("true"), called);
        QCOMPARE(rows_["p"], rows_["original_p"]);
        QCOMPARE(scratch_.table("consensus")["genes"][14].toInt(), called);
        QCOMPARE(scratch_.table("replicates")["data"].join(u' '),
                 "replicate-1 replicate-2 replicate-3 every-replicate average all-samples consensus");
        VERIFY_CONTAINS(contentOf(scratch_.path("out/detectors.svg")), "FFT-NLLS");
    }

    void conditionsAreNeverPooledUnasked() {
        QCOMPARE(scratch_.run({"rhythm", "--example"}).err, "");
        auto changes = scratch_.table("changes");
        QCOMPARE(changes["contrast"].front(), "mutant vs WT");
        for (const auto& [verdict, planted] :
             {std::pair{"loss", "lost in"}, {"gain", "rhythmic in"}, {"phase", "4 h later"}}) {
            Index right = 0;
            for (qsizetype row = 0; row < changes["gene"].size(); ++row) {
                right +=
                    static_cast<Index>(changes["change"][row] == verdict && changes["product"][row].contains(planted));
            }
            VERIFY_BELOW(0.7 * changes["product"].filter(planted).size(), right);
            VERIFY_BELOW(0.75 * changes["change"].count(verdict), right);
        }
        QCOMPARE(scratch_.run({"rhythm", "--example", "--control", "Mutant"}).status, 0);
        QCOMPARE(scratch_.table("changes")["change"].count("gain"), changes["change"].count("loss"));
        VERIFY_CONTAINS(scratch_.run({"rhythm", "--example", "--by", "none"}).out, "of 2,000 genes have");
    }

    void namesThatOnlyTellSamplesApartFormOneCourse() {
        const std::vector<double> times = evenTimes(12, 4, 2);
        QCOMPARE(run(courseFile(plantedCourse(times, 24, 3), times, "GSM%2x%1_CT%1")).err, "");
        QCOMPARE(rows_["gene"].size(), 200);
    }

    void theRhythmicGenesAreHandedOn() {
        const Analysis& analysis = *findAnalysis("rhythm");
        const Result result = analysis.run({analysis.exampleInputs(), analysis.defaults()});
        const GeneLists& handed = *result.provided.get<GeneLists>(Role::GeneLists);
        QCOMPARE(handed.lists.front().name, "rhythmic in WT");
        VERIFY_NEAR(handed.lists.front().genes.size(), 600, 50);
        QCOMPARE(handed.background.size(), 2000U);
    }

    void thePowerCurveRisesAndNamesTheReplicates() {
        const Scratch::Outcome outcome = scratch_.run({"replicates"});
        auto table = scratch_.table("power");
        const Vector power = toNumbers(table["power"]).head(8);
        QVERIFY(std::is_sorted(power.begin(), power.end()) && power[0] < 0.1 && power[7] > 0.99);
        VERIFY_CONTAINS(outcome.out,
                        QString("%1 replicates at each of 12 times").arg((power.array() < 0.8).count() + 1));
        VERIFY_NEAR(toNumbers(table["false_share"]).segment(3, 5).mean(), 0.045, 0.015);
        // The example's noise is 0.25 in log₂, which is 17.5%; its free-running genes add a little.
        VERIFY_CONTAINS(scratch_.run({"replicates", "--example"}).out, "vary by 18%");
        VERIFY_CONTAINS(scratch_.run({"replicates", "--fold-change", "1.05"}).out, "Even 8 replicates");
        VERIFY_CONTAINS(scratch_.run({"replicates", "--step", "12"}).err, "cannot show a period under 24 h");
    }

    void theWindowDrawsTheGeneThatIsClicked() {
        WindowDriver user;
        user.click("example-rhythm");
        user.clickRow(3);
        const QString gene = user.find<QTableView>({}).currentIndex().siblingAtColumn(0).data().toString();
        QCOMPARE(toQString(user.figure().panels.front().title), gene);
        QCOMPARE(marksIn<figure::Line>(user.figure().panels.front()), 2);
        QCOMPARE(marksIn<figure::Area>(user.figure().panels.front()), 0);

        const auto boxes = user.find<QWidget>("night").findChildren<QLineEdit*>();
        user.type(*boxes[0], "12");
        user.type(*boxes[1], "24");
        user.click("run");
        QCOMPARE(marksIn<figure::Area>(user.figure().panels.front()), 3); // The end of one night, and two more.

        user.clickTab("periods");
        QCOMPARE(user.figure().highlighted.genes, std::vector{gene.toStdString()});
        user.clickTab("heat-map");
        const auto& map = std::get<figure::HeatMap>(user.figure().panels.front().marks.front());
        const Index tenth = map.levels.rows() / 10;
        const auto peakOf = [&](Index first) {
            Index column = 0;
            map.levels.block(first, 0, tenth, 6).colwise().sum().maxCoeff(&column);
            return column;
        };
        QVERIFY(peakOf(2 * tenth) < peakOf(5 * tenth) && peakOf(5 * tenth) < peakOf(8 * tenth));
    }

    void thePowerCurveNeedsNoFile() {
        WindowDriver user;
        user.click("begin-rhythm");
        QTest::keyClick(&user.find<QListWidget>("analyses"), Qt::Key_Down);
        user.settle();
        user.type(user.find<QLineEdit>({}, "fold-change"), "4");
        user.click("run");
        VERIFY_CONTAINS(user.text("summary"), "1 replicate at each of 12 times");
    }
};

const bool rhythmTestAdded = addSuite<RhythmTest>("rhythm_test");

} // namespace chronoscope::tests

#include "rhythm_test.moc"
