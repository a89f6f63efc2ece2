#include "core/simulation/leloup_goldbeter.h"

#include <array>
#include <cmath>

namespace chronoscope::simulation {
namespace {

using ClockState = Eigen::Vector<double, ClockCycle::variables>;

/// The parameters are those of BioModels' BIOMD0000000073. X and Z are the PER-CRY complex in cytosol and nucleus, B
/// and W are BMAL1 there, and a final p marks the phosphorylated form.
ClockState clockRates(const ClockState& state) {
    std::array<double, ClockCycle::variables> named{};
    ClockState::Map(named.data()) = state;
    const auto [mP, mC, mB, P, Pp, C, Cp, X, Xp, Z, Zp, B, Bp, W, Wp, inactive] = named;
    const auto saturating = [](double amount, double half) { return amount / (half + amount); };
    const auto net = [&](double on, double plain, double off, double marked) {
        return on * saturating(plain, 0.1) - off * saturating(marked, 0.1);
    };
    const auto decay = [&](double rate, double amount) { return rate * saturating(amount, 0.3) + 0.01 * amount; };
    const double binding = 0.4 * P * C - 0.2 * X;
    const double complexEntry = 0.4 * X - 0.2 * Z;
    const double bmalEntry = 0.4 * B - 0.2 * W;
    const double capture = 0.5 * W * Z - 0.1 * inactive;
    const double uP = net(0.4, P, 0.3, Pp);
    const double uC = net(0.6, C, 0.1, Cp);
    const double uX = net(0.4, X, 0.1, Xp);
    const double uZ = net(0.4, Z, 0.1, Zp);
    const double uB = net(0.5, B, 0.1, Bp);
    const double uW = net(0.5, W, 0.2, Wp);
    const double w2 = W * W;
    return ClockState{1.5 * saturating(w2 * w2, 0.49 * 0.49) - 1.1 * saturating(mP, 0.31) - 0.01 * mP,
                      1.1 * saturating(w2 * w2, 0.36 * 0.36) - saturating(mC, 0.4) - 0.01 * mC,
                      saturating(2.2 * 2.2, w2) - 0.8 * saturating(mB, 0.4) - 0.01 * mB,
                      0.6 * mP - uP - binding - 0.01 * P,
                      uP - decay(0.7, Pp),
                      1.6 * mC - uC - binding - 0.12 * C,
                      uC - decay(0.7, Cp),
                      binding - complexEntry - uX - 0.01 * X,
                      uX - decay(0.7, Xp),
                      complexEntry - capture - uZ - 0.01 * Z,
                      uZ - decay(0.7, Zp),
                      0.12 * mB - uB - bmalEntry - 0.01 * B,
                      uB - decay(0.5, Bp),
                      bmalEntry - capture - uW - 0.01 * W,
                      uW - decay(0.6, Wp),
                      capture - decay(0.8, inactive)};
}

/// One step of the classical Runge-Kutta method.
ClockState advanced(const ClockState& state, double step) {
    const ClockState k1 = clockRates(state);
    const ClockState k2 = clockRates(state + step / 2 * k1);
    const ClockState k3 = clockRates(state + step / 2 * k2);
    return state + step / 6 * (k1 + 2 * k2 + 2 * k3 + clockRates(state + step * k3));
}

ClockCycle settleClock() {
    constexpr double step = 0.05;
    constexpr int settlingSteps = 16'000;
    constexpr double marker = 2; // Per mRNA rises through this level once a turn.
    ClockState state{1.6, 1.4, 9, 0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 1.9, 0, 0};
    std::vector<double> rises;
    for (int i = 0; rises.size() < 2; ++i) {
        const ClockState next = advanced(state, step);
        if (i >= settlingSteps && state[0] < marker && next[0] >= marker) {
            rises.push_back(step * (i + (marker - state[0]) / (next[0] - state[0])));
        }
        state = next;
    }
    constexpr Index steps = 480;
    ClockCycle cycle{rises[1] - rises[0], Matrix(ClockCycle::variables, steps + 1)};
    for (auto column : cycle.concentrations.colwise()) {
        column = state;
        state = advanced(state, cycle.period / steps);
    }
    cycle.lowest = cycle.concentrations.rowwise().minCoeff();
    cycle.highest = cycle.concentrations.rowwise().maxCoeff();
    return cycle;
}

} // namespace

double ClockCycle::height(Index variable, double hours) const {
    const Index steps = concentrations.cols() - 1;
    const double place = (hours / period - std::floor(hours / period)) * static_cast<double>(steps);
    const Index before = std::min(static_cast<Index>(place), steps - 1);
    const double amount = std::lerp(concentrations(variable, before), concentrations(variable, before + 1),
                                    place - static_cast<double>(before));
    return 2 * (amount - lowest[variable]) / (highest[variable] - lowest[variable]) - 1;
}

const ClockCycle& leloupGoldbeterCycle() {
    static const ClockCycle cycle = settleClock();
    return cycle;
}

} // namespace chronoscope::simulation
