#include "core/rhythm/tails.h"

#include "core/stats/moderated_t.h"

#include <boost/math/special_functions/beta.hpp>

namespace chronoscope::rhythm {

double tTail(double t, double degrees) {
    const double beyond = fTail(t * t, 1, degrees) / 2;
    return t > 0 ? beyond : 1 - beyond;
}

double fTail(double f, double numeratorDegrees, double denominatorDegrees) {
    using InDouble = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
    if (!(f >= 0 && denominatorDegrees > 0)) {
        return missing;
    }
    return boost::math::ibeta(denominatorDegrees / 2, numeratorDegrees / 2,
                              denominatorDegrees / (denominatorDegrees + numeratorDegrees * f), InDouble());
}

double wavesTail(double unexplained, Index waves, Index residualDegrees) {
    // With an even number of regressors, the incomplete beta function is a finite sum.
    const double half = static_cast<double>(residualDegrees) / 2;
    double term = 1;
    double sum = 1;
    for (Index i = 1; i < waves; ++i) {
        term *= (half + static_cast<double>(i - 1)) / static_cast<double>(i) * (1 - unexplained);
        sum += term;
    }
    return std::min(sum * std::pow(unexplained, half), 1.0);
}

double intervalFactor(double degrees) {
    constexpr int tabulated = 300; // Beyond, the factor changes by under 0.5%.
    static const Vector factors =
        Vector::LinSpaced(tabulated, 1, tabulated).unaryExpr([](double whole) { return criticalT(0.025, whole); });
    return degrees >= 1 ? factors[static_cast<Index>(std::min<double>(degrees, tabulated)) - 1] : missing;
}

} // namespace chronoscope::rhythm
