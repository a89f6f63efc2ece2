#include "core/rhythm/arser/autoregression.h"

namespace chronoscope::rhythm {

SeriesBatch yuleWalker(const SeriesBatch& series, Index order) {
    SeriesBatch covariances(seriesAtOnce, order + 1);
    for (Index lag = 0; lag <= order; ++lag) {
        SeriesLanes sum = SeriesLanes::Zero();
        for (Index t = lag; t < series.cols(); ++t) {
            sum += series.col(t) * series.col(t - lag);
        }
        covariances.col(lag) = sum;
    }
    SeriesBatch a(seriesAtOnce, order);
    SeriesLanes variance = covariances.col(0);
    for (Index k = 0; k < order; ++k) {
        SeriesLanes reflection = covariances.col(k + 1);
        for (Index j = 0; j < k; ++j) {
            reflection -= a.col(j) * covariances.col(k - j);
        }
        reflection /= variance;
        variance *= 1 - reflection.square();
        raiseOrder(a, k, reflection);
    }
    return a;
}

SeriesBatch burg(const SeriesBatch& series, Index order) {
    SeriesBatch forward = series;
    SeriesBatch backward = series;
    SeriesBatch a(seriesAtOnce, order);
    for (Index k = 0; k < order; ++k) {
        const Index length = series.cols() - k - 1;
        SeriesLanes products = SeriesLanes::Zero();
        SeriesLanes squares = SeriesLanes::Zero();
        for (Index t = 0; t < length; ++t) {
            products += forward.col(t + k + 1) * backward.col(t);
            squares += forward.col(t + k + 1).square() + backward.col(t).square();
        }
        const SeriesLanes reflection = 2 * products / squares;
        for (Index t = 0; t < length; ++t) {
            const SeriesLanes ahead = forward.col(t + k + 1);
            forward.col(t + k + 1) -= reflection * backward.col(t);
            backward.col(t) -= reflection * ahead;
        }
        raiseOrder(a, k, reflection);
    }
    return a;
}

} // namespace chronoscope::rhythm
