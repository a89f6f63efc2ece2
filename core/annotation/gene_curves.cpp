#include "core/annotation/gene_curves.h"

#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"

namespace chronoscope::annotation {

GeneCurves::GeneCurves(Vector levels, TimeGrid times, const GpFit& fit)
    : grid(std::move(times)), fits(fit.genes), level(std::move(levels)), mean(level.size(), grid.size()),
      variance(level.size(), grid.size()) {
    parallelBlocks(level.size(), 64, {}, [&](Index first, Index size) {
        mean.middleRows(first, size) = fit.mean.middleCols(first, size).transpose().cast<float>();
        variance.middleRows(first, size) = fit.variance.middleCols(first, size).transpose().cast<float>();
    });
    Vector typical = fit.variance.colwise().mean();
    meanVariance = typical.cast<float>();
    for (Index gene = 0; gene < level.size(); ++gene) {
        if (fits[gene].status != FitStatus::Fitted) {
            typical[gene] = missing;
            level[gene] = 0;
        }
    }
    weight = typical.array().isNaN().select(0, (typical.array() + median(typical)).inverse()).cast<float>();
}

Batch::Batch(const Matrix& logValues, const GeneCurves& curves)
    : values(logValues.rows(), logValues.cols()), present(logValues.rows(), logValues.cols()) {
    parallelFor(size(), {}, [&](Index sample) {
        const auto column = logValues.col(sample).array();
        const auto usable = (!column.isNaN() && curves.weight.array() > 0).eval();
        present.col(sample) = usable.cast<float>();
        values.col(sample) = usable.select(column, 0).cast<float>();
    });
}

} // namespace chronoscope::annotation
