#include "core/stats/median_polish.h"

#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"

namespace chronoscope {

Polish medianPolish(Matrix values, Progress progress) {
    constexpr double tolerance = 1e-5;
    constexpr int maxSweeps = 100;
    constexpr Index rowBlock = 32;
    const auto medianOrZero = [](const VectorView& line) {
        const double middle = median(line);
        return std::isnan(middle) ? 0 : middle;
    };

    Vector columnEffects = Vector::Zero(values.cols());
    Vector blockSums((values.rows() + rowBlock - 1) / rowBlock);
    double before = missing;
    double shareLeft = 1;
    for (int sweep = 0; sweep < maxSweeps; ++sweep) {
        const Progress half = progress.part(shareLeft / 8);
        shareLeft *= 0.75;
        parallelFor(values.cols(), half, [&](Index column) {
            const double effect = medianOrZero(values.col(column));
            values.col(column).array() -= effect;
            columnEffects[column] += effect;
        });
        parallelBlocks(values.rows(), rowBlock, half, [&](Index first, Index size) {
            auto block = values.middleRows(first, size);
            Vector effects(size);
            for (Index row = 0; row < size; ++row) {
                effects[row] = medianOrZero(block.row(row).transpose());
            }
            block.colwise() -= effects;
            blockSums[first / rowBlock] = block.array().isNaN().select(0, block.array().abs()).sum();
        });
        const double after = blockSums.sum();
        if (std::abs(before - after) <= tolerance * after) {
            break;
        }
        before = after;
    }
    progress.advance(shareLeft);
    columnEffects.array() -= medianOrZero(columnEffects);
    return {std::move(values), std::move(columnEffects)};
}

} // namespace chronoscope
