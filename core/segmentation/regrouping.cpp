#include "core/segmentation/regrouping.h"

#include <memory>
#include <nlopt.h>

namespace chronoscope::segmentation {
namespace {

constexpr double concentration = 3.5; // b = ρ / 2
constexpr double emptyCell = 1e-12;

/// The rows' half of D, and its derivative by each cell.
std::pair<double, Matrix> rowDivergence(const Matrix& table) {
    const auto rows = static_cast<double>(table.rows());
    const Eigen::ArrayXd totals = (table.array() + emptyCell).rowwise().sum();
    const Eigen::ArrayXXd shares = (table.array() + emptyCell).colwise() / totals;
    const Eigen::ArrayXXd logs = shares.log();
    const Eigen::ArrayXd negativeEntropies = (shares * logs).rowwise().sum();
    return {negativeEntropies.mean() + std::log(static_cast<double>(table.cols())),
            (logs.colwise() - negativeEntropies).colwise() / (rows * totals)};
}

FloatMatrix unitRows(const WindowValues& values) {
    return values.rowwise().norm().cwiseMax(1e-20F).cwiseInverse().asDiagonal() * values;
}

Vector lengthsOf(const Matrix& prototypes) {
    return prototypes.colwise().norm().cwiseMax(1e-20);
}

} // namespace

double dependence(const Matrix& table) {
    return rowDivergence(table).first + rowDivergence(table.transpose()).first;
}

SphericalWindow::SphericalWindow(const WindowValues& values, Index clusters, Index starts, Random random)
    : directions(0, 0) {
    const FloatMatrix unit = unitRows(values);
    directions = TiledGenes(unit);
    double best = 0;
    for (Index start = 0; start < starts; ++start) {
        if (KMeans fit = kMeans(unit, directions, clusters, Geometry::Spherical, random);
            start == 0 || fit.explained > best) {
            best = fit.explained;
            centres = std::move(fit.centres);
        }
    }
}

ClusterScores sphericalScores(const Matrix& prototypes) {
    return {(concentration * prototypes * lengthsOf(prototypes).cwiseInverse().asDiagonal()).cast<float>(),
            FloatVector::Zero(prototypes.cols())};
}

RegroupingObjective::RegroupingObjective(const SphericalWindow& left, const SphericalWindow& right, double balance)
    : windows_{&left, &right}, memberships_{TiledGenes(left.directions.genes, left.centres.cols()),
                                            TiledGenes(right.directions.genes, right.centres.cols())},
      balance_(balance) {}

double RegroupingObjective::evaluate(const PrototypePair& prototypes, PrototypePair& gradient) {
    const auto genes = static_cast<double>(memberships_[0].genes);
    const std::array scores{sphericalScores(prototypes[0]), sphericalScores(prototypes[1])};
    double sharpness = 0;
    for (const int side : {0, 1}) {
        // Σ a ln a is the memberships' mean score, less the log normaliser.
        const ClusterSums sums = softSums(windows_[side]->directions, scores[side], &memberships_[side]);
        sharpness +=
            (sums.weighted.cwiseProduct(scores[side].weights.cast<double>()).sum() - sums.logNormalisers) / genes +
            std::log(static_cast<double>(prototypes[side].cols()));
    }
    const Matrix table = crossProduct(memberships_[0], memberships_[1]) / genes;
    const auto [ofRows, rowSlopes] = rowDivergence(table);
    const auto [ofColumns, columnSlopes] = rowDivergence(table.transpose());
    const FloatMatrix slopes = (balance_ * (rowSlopes + columnSlopes.transpose())).cast<float>();

    for (const int side : {0, 1}) {
        const Matrix h = concentration / genes *
                         throughSoftmax(windows_[side]->directions, memberships_[side], -scores[side].weights,
                                        memberships_[1 - side], side == 0 ? FloatMatrix(slopes.transpose()) : slopes);
        const Vector inverseLengths = lengthsOf(prototypes[side]).cwiseInverse();
        const Matrix unit = prototypes[side] * inverseLengths.asDiagonal();
        const Vector along = h.cwiseProduct(unit).colwise().sum();
        gradient[side] = (h - unit * along.asDiagonal()) * inverseLengths.asDiagonal();
    }
    return balance_ * (ofRows + ofColumns) - sharpness;
}

Regrouping RegroupingObjective::minimise() {
    struct Search {
        RegroupingObjective& objective;
        PrototypePair at, gradient, best;
        double lowest = HUGE_VAL;
    };
    const PrototypePair start{windows_[0]->centres, windows_[1]->centres};
    Search search{*this, start, start, start};
    const auto step = [](unsigned /*size*/, const double* x, double* slope, void* data) {
        Search& state = *static_cast<Search*>(data);
        const Index split = state.at[0].size();
        std::copy_n(x, split, state.at[0].data());
        std::copy_n(x + split, state.at[1].size(), state.at[1].data());
        const double value = state.objective.evaluate(state.at, state.gradient);
        if (slope != nullptr) {
            std::copy_n(state.gradient[0].data(), split, slope);
            std::copy_n(state.gradient[1].data(), state.at[1].size(), slope + split);
        }
        if (value < state.lowest) {
            state.best = state.at;
            state.lowest = value;
        }
        return value;
    };

    Vector x(start[0].size() + start[1].size());
    x << start[0].reshaped(), start[1].reshaped();
    const std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> optimiser(
        nlopt_create(NLOPT_LD_LBFGS, static_cast<unsigned>(x.size())), nlopt_destroy);
    nlopt_set_min_objective(optimiser.get(), step, &search);
    nlopt_set_vector_storage(optimiser.get(), 10);
    nlopt_set_ftol_rel(optimiser.get(), 1e-6); // The sums are of single precision.
    nlopt_set_maxeval(optimiser.get(), 80);
    double reached = 0;
    nlopt_optimize(optimiser.get(), x.data(), &reached); // However it ends, the best point that it saw is kept.
    return {search.best, search.lowest};
}

} // namespace chronoscope::segmentation
