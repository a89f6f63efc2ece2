#include "core/stats/pca.h"

#include "core/numeric/linear_algebra.h"
#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"

namespace chronoscope {

Pca principalComponents(const Matrix& values, Index count, Progress progress) {
    Matrix centred(values.cols(), values.rows());
    parallelBlocks(values.rows(), 128, progress.part(0.3), [&](Index first, Index size) {
        Matrix block = values.middleRows(first, size);
        block.colwise() -= rowMoments(block).mean;
        centred.middleCols(first, size) = block.array().isNaN().select(0, block).transpose();
    });
    const Matrix leading = leadingComponents(centred, count, progress.part(0.7));
    Pca pca{Matrix::Zero(values.cols(), count), Vector::Zero(count)};
    if (const double total = centred.squaredNorm(); total > 0) {
        pca.scores.leftCols(leading.cols()) = leading;
        pca.explained = pca.scores.colwise().squaredNorm() / total;
    }
    return pca;
}

} // namespace chronoscope
