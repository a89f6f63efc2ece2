#include "core/rhythm/period_scan.h"

#include "core/numeric/linear_algebra.h"
#include "core/rhythm/search.h"
#include "core/rhythm/tails.h"
#include "core/stats/harmonic.h"

#include <cmath>

namespace chronoscope::rhythm {
namespace {

constexpr Index momentsPerNode = 13;

double frequencyWidth(Range periods) {
    return 1 / periods.min - 1 / periods.max;
}

/// 1, cos ωt, sin ωt, cos 2ωt and sin 2ωt; the same times t; then t², t²·cos 2ωt and t²·sin 2ωt.
Matrix momentsAt(const Eigen::ArrayXd& t, double frequency) {
    const Eigen::ArrayXd angle = fullTurn * frequency * t;
    Eigen::ArrayXXd moments(t.size(), momentsPerNode);
    moments.leftCols(5) << Eigen::ArrayXd::Ones(t.size()), angle.cos(), angle.sin(), (2 * angle).cos(),
        (2 * angle).sin();
    moments.middleCols(5, 5) = moments.leftCols(5).colwise() * t;
    moments.rightCols(3) << t.square(), t.square() * moments.col(3), t.square() * moments.col(4);
    return moments;
}

/// As ω grows, the circle of unit waves moves out of its own plane at a speed that depends on the phase. The sum of
/// that speed round the circle is the perimeter of an ellipse.
double sweepRate(const std::array<double, momentsPerNode>& sums) {
    const auto [n, c, s, c2, s2, t, tc, ts, tc2, ts2, tt, ttc2, tts2] = sums;
    const Eigen::Vector2d wave(c, s);
    const Eigen::Vector2d slope(-ts, tc);
    const Eigen::Matrix2d waves = Eigen::Matrix2d{{n + c2, s2}, {s2, n - c2}} / 2 - wave * wave.transpose() / n;
    const Eigen::Matrix2d mixed = Eigen::Matrix2d{{-ts2, t + tc2}, {tc2 - t, ts2}} / 2 - wave * slope.transpose() / n;
    const Eigen::Matrix2d slopes =
        Eigen::Matrix2d{{tt - ttc2, -tts2}, {-tts2, tt + ttc2}} / 2 - slope * slope.transpose() / n;
    const Eigen::Matrix2d inverse = invertWaveSums(waves(0, 0), waves(0, 1), waves(1, 1), n);
    const Eigen::Matrix2d speeds = inverse * (slopes - mixed.transpose() * inverse * mixed);
    // With semi-axes a and b, the trace is a² + b² and the determinant a²b². The perimeter is Ramanujan's.
    const double squares = std::max(speeds.trace(), 0.0);
    const double ab = std::sqrt(std::max(speeds(0, 0) * speeds(1, 1) - speeds(0, 1) * speeds(1, 0), 0.0));
    return std::numbers::pi * (3 * std::sqrt(squares + 2 * ab) - std::sqrt(3 * squares + 10 * ab));
}

} // namespace

Matrix WaveSums::explained() const {
    return Matrix::NullaryExpr(cc.rows(), cc.cols(), [this](Index row, Index frequency) {
        const Eigen::Vector2d products(yc(row, frequency), ys(row, frequency));
        return products.dot(invertWaveSums(cc(row, frequency), cs(row, frequency), ss(row, frequency), count[row]) *
                            products);
    });
}

WaveSums WaveSums::operator+(const WaveSums& other) const {
    return {cc + other.cc, cs + other.cs, ss + other.ss, yc + other.yc, ys + other.ys, count + other.count};
}

PeriodScan::PeriodScan(Timeline timeline, Range periods, double count)
    : timeline_(std::move(timeline)), periods_(periods) {
    constexpr double mostFrequencies = 20'000;
    if (count > mostFrequencies || count * static_cast<double>(timeline_.points()) > mostTableCells) {
        throw Refusal(Refusal::Cause::SearchTooLarge);
    }
    frequencies_ =
        Vector::LinSpaced(periods.width() > 0 ? static_cast<Index>(count) : 1, 1 / periods.max, 1 / periods.min);
    const Eigen::ArrayXXd angles = fullTurn * asVector(timeline_.distinct) * frequencies_.transpose();
    waves_.resize(angles.rows(), 4 * size());
    waves_ << angles.cos().matrix(), angles.sin().matrix(), (2 * angles).cos().matrix(), (2 * angles).sin().matrix();

    const double width = frequencyWidth(periods);
    const auto nodes = static_cast<Index>(std::clamp(4 * width * timeline_.span(), 3.0, 32.0));
    moments_.resize(timeline_.points(), nodes * momentsPerNode);
    for (Index node = 0; node < nodes; ++node) {
        moments_.middleCols(node * momentsPerNode, momentsPerNode) =
            momentsAt(asVector(timeline_.distinct).array() - timeline_.meanTime(),
                      1 / periods.max + width * (static_cast<double>(node) + 0.5) / static_cast<double>(nodes));
    }
}

double PeriodScan::fineCount(Range periods, double span) {
    // Neighbouring waves drift apart by at most a twentieth of a cycle over the course.
    return std::max(9.0, std::ceil(20 * frequencyWidth(periods) * span) + 1);
}

WaveSums PeriodScan::sums(const Matrix& rows, Level level) const {
    const Matrix counts = timeline_.counts(rows);
    const Eigen::ArrayXd n = counts.rowwise().sum();
    Eigen::ArrayXXd totals = (counts.array() > 0).select(timeline_.means(rows).array() * counts.array(), 0);
    const Eigen::ArrayXd means = totals.rowwise().sum() / n;
    totals -= counts.array().colwise() * means;

    const Matrix ofValues = product(Form::AB, totals.matrix(), waves_.leftCols(2 * size()));
    const Matrix ofTimes = product(Form::AB, counts, waves_);
    const auto part = [this](const Matrix& all, Index which) { return all.middleCols(which * size(), size()).array(); };
    WaveSums sums{(part(ofTimes, 2).colwise() + n) / 2,
                  part(ofTimes, 3) / 2,
                  ((-part(ofTimes, 2)).colwise() + n) / 2,
                  part(ofValues, 0),
                  part(ofValues, 1),
                  n};
    if (level == Level::Fitted) {
        const Eigen::ArrayXd share = n.inverse();
        sums.cc -= part(ofTimes, 0).square().colwise() * share;
        sums.cs -= (part(ofTimes, 0) * part(ofTimes, 1)).colwise() * share;
        sums.ss -= part(ofTimes, 1).square().colwise() * share;
    }
    return sums;
}

double PeriodScan::bestPeriod(const Matrix& explained, Index row) const {
    if (size() < 3) {
        return periods_.min;
    }
    Index best = 0;
    explained.row(row).maxCoeff(&best);
    const Index middle = std::clamp<Index>(best, 1, size() - 2);
    const double before = explained(row, middle - 1);
    const double after = explained(row, middle + 1);
    const double bend = 2 * explained(row, middle) - before - after;
    const double top =
        bend > 0 ? static_cast<double>(middle) + (after - before) / (2 * bend) : static_cast<double>(best);
    const double share = top / static_cast<double>(size() - 1);
    if (share <= 0 || share >= 1) {
        return share <= 0 ? periods_.max : periods_.min;
    }
    return 1 / (1 / periods_.max + share * frequencyWidth(periods_));
}

Vector PeriodScan::searchAreas(const Matrix& rows) const {
    const Index nodes = moments_.cols() / momentsPerNode;
    const Matrix counts = timeline_.counts(rows);
    const Matrix sums = product(Form::AB, counts, moments_);
    Vector areas = Vector::Zero(rows.rows());
    for (Index row = 0; row < rows.rows(); ++row) {
        if (row > 0 && counts.row(row) == counts.row(row - 1)) {
            areas[row] = areas[row - 1];
            continue;
        }
        for (Index node = 0; node < nodes; ++node) {
            std::array<double, momentsPerNode> atNode{};
            Eigen::RowVectorXd::Map(atNode.data(), momentsPerNode) =
                sums.row(row).segment(node * momentsPerNode, momentsPerNode);
            areas[row] += sweepRate(atNode);
        }
    }
    return areas * (fullTurn * frequencyWidth(periods_) / static_cast<double>(nodes));
}

double searchedTail(double unexplained, Index count, double area) {
    // Noise does as well either at the first frequency, or by rising through that level further on. The number of such
    // rises has a known mean, and is taken to be Poisson.
    const double atFirst = wavesTail(unexplained, 1, count - 3);
    const double x = static_cast<double>(count - 2) / 2;
    const double gammaRatio = std::sqrt(x - 0.25 + 1 / (32 * x)); // Γ(x + ½) / Γ(x), to 0.4%.
    const double rises = area * gammaRatio * std::numbers::inv_sqrtpi / fullTurn * atFirst *
                         std::sqrt(std::max(1 - unexplained, 0.0) / unexplained);
    return atFirst - (1 - atFirst) * std::expm1(-rises);
}

} // namespace chronoscope::rhythm
