#include "support/waves.h"

#include <QRegularExpression>

namespace chronoscope::tests {
namespace {

struct PeerInput {
    Matrix values;
    std::vector<double> times;
};

/// The first 1,000 rows of a table, in every `stride`th column.
PeerInput peerInput(const QString& name, Index stride) {
    const InputPtr input = readInput(Role::Samples, {sharedFile("rhythm/" + name + ".csv.gz")});
    const ExpressionTable& table = *std::get<ScaledTable>(input->content).table;
    const Indices columns = indicesWhere(table.values.cols(), [&](Index column) { return column % stride == 0; });
    PeerInput kept{pickColumns(Matrix(table.values.topRows(std::min<Index>(1000, table.values.rows()))), columns)};
    for (const std::string& sample : pick(table.samples, columns)) {
        kept.times.push_back(QRegularExpression(R"(T(\d+))").match(toQString(sample)).captured(1).toDouble());
    }
    return kept;
}

double cycleDistance(double a, double b, double period) {
    return std::abs(std::remainder(a - b, period));
}

} // namespace

/// Against MetaCycle 1.2.1's output on real data.
class MetacycleTest : public QObject {
    Q_OBJECT

    using Method = rhythm::Method;

    static void addCourses(const QStringList& files) {
        QTest::addColumn<QString>("table");
        QTest::addColumn<int>("stride");
        const std::map<QString, std::pair<QString, int>> inputs{
            {"hughes_12pt", {"hughes2009_liver_1h", 4}},
            {"hughes_24pt", {"hughes2009_liver_2h", 1}},
            {"hughes_48pt", {"hughes2009_liver_1h", 1}},
            {"arabidopsis_13pt", {"arabidopsis_4h", 1}},
            {"quagliarini_NC", {"expected/quagliarini_NC_input", 1}},
            {"robles", {"robles2014_protein_3h_3rep", 1}}};
        for (const QString& file : files) {
            for (const auto& [prefix, input] : inputs) {
                if (file.startsWith(prefix)) {
                    QTest::newRow(qPrintable(file)) << input.first << input.second;
                }
            }
        }
    }

    void detect(Method method, bool likelihood = false) {
        QFETCH(QString, table);
        QFETCH(int, stride);
        const PeerInput input = peerInput(table, stride);
        start_ = input.times.front();
        found_ = rhythm::Detector(method, rhythm::Timeline(input.times),
                                  {.pValues = rhythm::PValues::Original, .likelihoodEstimator = likelihood})
                     .detect(input.values);
        peer_ = readCsv(sharedFile("rhythm/expected/" + QString(QTest::currentDataTag()) + ".csv.gz"));
    }

    /// MetaCycle takes its p-values from 1, so its smallest are good to 1e-14 only, and some are 0.
    [[nodiscard]] Eigen::ArrayXd relativeErrors(const QString& column) {
        const Eigen::ArrayXd theirs = toNumbers(peer_[column]);
        return (vectorOf(found_, &rhythm::Rhythm::p).array() - theirs).abs() / theirs.max(1e-6);
    }

    std::vector<rhythm::Rhythm> found_;
    std::map<QString, QStringList> peer_;
    double start_ = 0;

private Q_SLOTS:
    void initTestCase() {
        if (sharedFile({}).isEmpty()) {
            QSKIP("../shared/data is absent.");
        }
    }

    void arser_data() {
        addCourses({"hughes_12pt_ARS_nomle", "hughes_24pt_ARS", "hughes_48pt_ARS", "arabidopsis_13pt_ARS_nomle"});
    }
    void arser() {
        detect(Method::Arser);
        VERIFY_BELOW(relativeErrors("pvalue").maxCoeff<Eigen::PropagateNaN>(), 1e-8);
        for (qsizetype gene = 0; gene < std::ssize(found_); ++gene) {
            Index leading = 0;
            const double amplitude = toNumbers(peer_["amplitude"][gene].split(u',')).maxCoeff(&leading);
            const auto ofLeading = [&](const char* column) {
                return toNumbers(peer_[column][gene].split(u','))[leading];
            };
            VERIFY_NEAR(found_[gene].amplitude / amplitude, 1, 1e-8);
            VERIFY_NEAR(found_[gene].period, ofLeading("period"), 1e-8);
            VERIFY_BELOW(cycleDistance(found_[gene].peakTime, ofLeading("phase"), found_[gene].period), 1e-8);
        }
    }

    /// Two optimisers stop at different places, and sometimes on different summits.
    void arserWithItsLikelihoodEstimator_data() { addCourses({"hughes_12pt_ARS", "arabidopsis_13pt_ARS"}); }
    void arserWithItsLikelihoodEstimator() {
        detect(Method::Arser, true);
        VERIFY_BELOW(900, (relativeErrors("pvalue") < 1e-8).count());
    }

    void jtk_data() {
        addCourses({"hughes_12pt_JTK", "hughes_24pt_JTK", "hughes_48pt_JTK", "quagliarini_NC_JTK", "robles_JTK"});
    }
    void jtk() {
        detect(Method::Jtk);
        VERIFY_BELOW(relativeErrors("ADJ.P").maxCoeff<Eigen::PropagateNaN>(), 1e-8);
        for (qsizetype gene = 0; gene < std::ssize(found_); ++gene) {
            const double period = peer_["PER"][gene].toDouble();
            VERIFY_NEAR(found_[gene].amplitude, peer_["AMP"][gene].toDouble(), 1e-8);
            QCOMPARE(std::isnan(found_[gene].period) ? 0 : found_[gene].period, period);
            QVERIFY(period == 0 ||
                    cycleDistance(found_[gene].peakTime, start_ + peer_["LAG"][gene].toDouble(), period) < 1e-8);
        }
    }

    void lombScargle_data() {
        addCourses({"hughes_12pt_LS", "hughes_24pt_LS", "hughes_48pt_LS", "quagliarini_NC_LS", "robles_LS"});
    }
    void lombScargle() {
        detect(Method::LombScargle);
        VERIFY_BELOW(relativeErrors("p").maxCoeff<Eigen::PropagateNaN>(), 1e-8);
        VERIFY_BELOW((vectorOf(found_, &rhythm::Rhythm::period) - toNumbers(peer_["Period"])).norm(), 1e-8);
    }
};

const bool metacycleTestAdded = addSuite<MetacycleTest>("metacycle_test");

} // namespace chronoscope::tests

#include "metacycle_test.moc"
