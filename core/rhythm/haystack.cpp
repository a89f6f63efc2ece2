// HAYSTACK (Mockler et al. 2007): the best correlation with a library of shapes, each at every phase.

#include "core/numeric/linear_algebra.h"
#include "core/rhythm/search.h"
#include "core/rhythm/tails.h"

#include <cmath>

namespace chronoscope::rhythm {
namespace {

constexpr std::array allShapes{Shape::Cosine, Shape::Spike,    Shape::NarrowBox, Shape::WideBox,
                               Shape::Rigid,  Shape::FastRise, Shape::FastFall};
constexpr int phasesPerCycle = 24;

/// From the middle of the range outwards, so that of templates which the times cannot tell apart the middle one wins.
/// Neighbours drift apart by at most an eighth of a cycle over the course.
std::vector<double> templatePeriods(const Timeline& timeline, const Settings& settings) {
    const double middle = 1 / settings.middlePeriod();
    std::vector<double> periods{settings.middlePeriod()};
    for (const double end : {settings.periods.min, settings.periods.max}) {
        const double steps = std::ceil(8 * std::abs(1 / end - middle) * timeline.span());
        if (steps * phasesPerCycle * allShapes.size() * static_cast<double>(std::max<Index>(timeline.points(), 100)) >
            mostTableCells) {
            throw Refusal(Refusal::Cause::SearchTooLarge);
        }
        for (int step = 1; step <= steps; ++step) {
            periods.push_back(step == steps ? end : 1 / std::lerp(middle, 1 / end, step / steps));
        }
    }
    std::ranges::stable_sort(periods, {}, [&](double period) { return std::abs(1 / period - middle); });
    return periods;
}

bool meetsPublishedCutoffs(const Vector& values, double correlation, bool logarithmic) {
    constexpr double leastCorrelation = 0.8;
    constexpr double background = 0.01;
    if (logarithmic) {
        return correlation >= leastCorrelation && values.maxCoeff() - values.minCoeff() >= 1;
    }
    const Index pairs = values.size() - 1;
    return correlation >= leastCorrelation && values.maxCoeff() >= 2 * values.minCoeff() &&
           values.head(pairs).cwiseMin(values.tail(pairs)).maxCoeff() > background;
}

class Haystack final : public Search {
public:
    Haystack(const Timeline& timeline, const Settings& settings) : times_(timeline.distinct), settings_(settings) {
        for (const double period : templatePeriods(timeline, settings)) {
            for (const Shape shape : allShapes) {
                for (int phase = 0; phase < phasesPerCycle; ++phase) {
                    templates_.push_back({shape, period, period * phase / phasesPerCycle});
                }
            }
        }
        heights_.resize(timeline.points(), std::ssize(templates_));
        for (Index i = 0; i < heights_.cols(); ++i) {
            const Eigen::ArrayXd heights = heightsOf(templates_[i]);
            const Vector centred = heights - heights.mean();
            heights_.col(i) = (centred * (centred.norm() > 1e-6 ? 1 / centred.norm() : 0)).cast<float>();
        }
        squares_ = heights_.cwiseAbs2();
    }

    [[nodiscard]] std::vector<Rhythm> examine(const Matrix& rows, Detail /*detail*/) const override {
        const FloatMatrix likeness = likenesses(rows);
        std::vector<Rhythm> found(rows.rows());
        for (Index row = 0; row < rows.rows(); ++row) {
            const auto own = likeness.col(row);
            const float nearlyBest = own.maxCoeff() - 1e-6F;
            const auto best =
                std::find_if(own.begin(), own.end() - 1, [&](float value) { return value >= nearlyBest; });
            found[row] = fit(rows.row(row), templates_[best - own.begin()]);
        }
        return found;
    }

private:
    struct Template {
        Shape shape;
        double period, peakTime;
    };

    [[nodiscard]] Vector heightsOf(const Template& wave) const {
        return asVector(times_).unaryExpr(
            [&](double time) { return heightOf(wave.shape, (time - wave.peakTime) / wave.period); });
    }

    /// Templates x rows: their correlations, in single precision.
    [[nodiscard]] FloatMatrix likenesses(const Matrix& rows) const {
        const RowMoments moments = rowMoments(rows);
        const Eigen::ArrayXd lengths = (moments.variance.array() * moments.count.array()).sqrt();
        const FloatMatrix unit =
            rows.array().isNaN().select(0, (rows.colwise() - moments.mean).array().colwise() / lengths).cast<float>();
        FloatMatrix likeness = product(Form::AtB, heights_, FloatMatrix(unit.transpose()));
        if (rows.hasNaN()) {
            const FloatMatrix present = (!rows.array().isNaN()).cast<float>().transpose();
            const FloatMatrix sums = product(Form::AtB, heights_, present);
            const FloatMatrix squares = product(Form::AtB, squares_, present);
            for (Index row = 0; row < rows.rows(); ++row) {
                const auto count = static_cast<float>(moments.count[row]);
                likeness.col(row).array() *=
                    (squares.col(row).array() - sums.col(row).array().square() / count).max(1e-4F).rsqrt();
            }
        }
        return likeness;
    }

    [[nodiscard]] Rhythm fit(const VectorView& row, const Template& wave) const {
        const Indices present = indicesWhere(row.size(), [&](Index i) { return !std::isnan(row[i]); });
        const Vector values = row(present);
        const Vector heights = heightsOf(wave)(present);
        const Vector x = heights.array() - heights.mean();
        const Vector y = values.array() - values.mean();
        const double r = x.dot(y) / (x.norm() * y.norm());
        if (!(r > 0)) {
            return {.originalP = 1, .amplitude = 0, .meetsCutoffs = false, .flag = Flag::NoPeriod};
        }
        const auto degrees = static_cast<double>(values.size() - 2);
        const double amplitude = r * y.norm() / x.norm();
        const bool atEdge = wave.period == settings_.periods.min || wave.period == settings_.periods.max;
        return {.originalP = 2 * tTail(r * std::sqrt(degrees / std::max(1 - r * r, 1e-15)), degrees),
                .period = wave.period,
                .peakTime = wave.peakTime,
                .amplitude = amplitude,
                .mesor = values.mean() - amplitude * heights.mean(),
                .correlation = r,
                .shape = wave.shape,
                .meetsCutoffs = meetsPublishedCutoffs(values, r, settings_.logarithmic),
                .flag = atEdge && settings_.searchesPeriod() ? Flag::AtEdge : Flag::None};
    }

    std::vector<double> times_;
    Settings settings_;
    std::vector<Template> templates_;
    FloatMatrix heights_; ///< Times x templates, each centred and of length 1.
    FloatMatrix squares_;
};

} // namespace

double heightOf(Shape shape, double cycles) {
    const double hours = 24 * (cycles - std::round(cycles)); // From the peak, were the cycle a day.
    const auto box = [&](double halfWidth) { return std::abs(hours) <= halfWidth + 1e-9 ? 1.0 : -1.0; };
    const auto sawtooth = [](double after) {
        return after < 0 && after >= -6 ? 1 + after / 3 : 1 - (after < 0 ? after + 24 : after) / 9;
    };
    switch (shape) {
    case Shape::Cosine:
        break;
    case Shape::Spike:
        return std::max(-1.0, 1 - std::abs(hours) / 2);
    case Shape::NarrowBox:
        return box(4);
    case Shape::WideBox:
        return box(6);
    case Shape::Rigid:
        return 1 - std::abs(hours) / 6;
    case Shape::FastRise:
        return sawtooth(hours);
    case Shape::FastFall:
        return sawtooth(-hours);
    }
    return std::cos(fullTurn * cycles);
}

std::unique_ptr<Search> haystackSearch(const Timeline& timeline, const Settings& settings) {
    return std::make_unique<Haystack>(timeline, settings);
}

} // namespace chronoscope::rhythm
