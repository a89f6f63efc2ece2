#include "core/stats/pca.h"

#include "core/numeric/linear_algebra.h"
#include "core/stats/descriptive.h"

namespace chronoscope {

Pca principalComponents(const Matrix& values, Index count) {
    Matrix centred = (values.colwise() - rowMoments(values).mean).transpose();
    centred = centred.array().isNaN().select(0, centred);
    const Matrix leading = leadingComponents(centred, count);
    Pca pca{Matrix::Zero(values.cols(), count), Vector::Zero(count)};
    if (const double total = centred.squaredNorm(); total > 0) {
        pca.scores.leftCols(leading.cols()) = leading;
        pca.explained = pca.scores.colwise().squaredNorm() / total;
    }
    return pca;
}

} // namespace chronoscope
