#include "core/sampling/periodogram.h"

#include "core/numeric/parallel.h"
#include "core/stats/harmonic.h"

namespace chronoscope::sampling {

Vector wavePowers(const Matrix& logValues, std::span<const double> times, double period, Progress progress) {
    Vector powers(logValues.rows());
    parallelBlocks(powers.size(), 256, progress, [&](Index first, Index count) {
        for (Index gene = first; gene < first + count; ++gene) {
            const HarmonicFit fit = fitHarmonic(times, logValues.row(gene).transpose(), period);
            powers[gene] = 4 * fit.count < 3 * std::ssize(times)
                               ? missing
                               : std::max(fit.total - fit.residual, 0.0) / static_cast<double>(fit.count);
        }
    });
    return powers;
}

Vector powerRanks(const Vector& powers) {
    return powers.array().isNaN().select(static_cast<double>(powers.size()), ranks(-powers));
}

} // namespace chronoscope::sampling
