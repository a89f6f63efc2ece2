// JTK_CYCLE (Hughes, Hogenesch and Kornacker 2010).

#include "core/rhythm/jtk/amplitude.h"
#include "core/rhythm/jtk/null.h"
#include "core/rhythm/lanes.h"
#include "core/rhythm/search.h"
#include "core/stats/harmonic.h"

#include <cmath>
#include <map>
#include <mutex>
#include <numeric>

namespace chronoscope::rhythm {
namespace {

using Scores = Eigen::Matrix<std::int64_t, Eigen::Dynamic, Eigen::Dynamic>;

/// An order of the samples is held as bits: for each sample, the set of those with a lower value. Kendall's S is then a
/// count of the bits that two orders share.
class Orders {
public:
    Orders(Index samples, Index count) : samples_(samples), bits_(wordsFor(samples) * count) {}

    [[nodiscard]] static Index wordsFor(Index samples) {
        constexpr auto whole = static_cast<Index>(wordsPerVector);
        return (samples * ((samples + 63) / 64) + whole - 1) / whole * whole;
    }

    [[nodiscard]] std::span<const std::uint64_t> operator[](Index order) const {
        return std::span(bits_).subspan(order * wordsFor(samples_), wordsFor(samples_));
    }

    void set(Index order, const VectorView& values) {
        const Index words = (samples_ + 63) / 64;
        std::uint64_t* const bits = &bits_[order * wordsFor(samples_)];
        sorted_.clear();
        for (Index sample = 0; sample < samples_; ++sample) {
            if (!std::isnan(values[sample])) {
                sorted_.emplace_back(values[sample], sample);
            }
        }
        std::ranges::sort(sorted_, {}, &std::pair<double, Index>::first);
        lower_.assign(words, 0);
        std::size_t passed = 0;
        for (const auto& [value, sample] : sorted_) {
            for (; sorted_[passed].first < value; ++passed) {
                lower_[sorted_[passed].second / 64] |= std::uint64_t{1} << (sorted_[passed].second % 64);
            }
            std::ranges::copy(lower_, bits + sample * words);
        }
    }

private:
    Index samples_;
    std::vector<std::uint64_t> bits_;
    std::vector<std::pair<double, Index>> sorted_;
    std::vector<std::uint64_t> lower_;
};

class Jtk final : public Search {
public:
    Jtk(const Timeline& timeline, const Grid& grid, Range periods);

    [[nodiscard]] std::vector<Rhythm> examine(const Matrix& rows, Detail detail) const override;

private:
    struct Template {
        Index period, lag; ///< In steps, and in half steps.
        Index cycles;      ///< Its place in `wholeCycles_`.
    };

    [[nodiscard]] Scores scores(const Matrix& rows) const;
    [[nodiscard]] double pOf(Indices groups, Index score) const;
    void describe(const VectorView& values, std::span<const std::int64_t> scores, Rhythm& rhythm) const;

    Timeline timeline_;
    Grid grid_;
    Range steps_; ///< The range of periods, in whole steps.
    std::vector<Template> templates_;
    std::vector<Indices> wholeCycles_; ///< The samples within the whole cycles of a period, without repeats.
    Matrix signs_;                     ///< Samples x templates.
    Orders orders_{0, 0};
    mutable std::mutex nullsLock_;
    mutable std::map<Indices, JtkNull> nulls_;
};

Jtk::Jtk(const Timeline& timeline, const Grid& grid, Range periods)
    : timeline_(timeline), grid_(grid),
      steps_{std::max(2.0, std::nearbyint(periods.min / grid.step)), std::nearbyint(periods.max / grid.step)} {
    const double longest = std::min(steps_.max, static_cast<double>(grid.size()));
    if (longest < steps_.min) {
        throw Refusal(Refusal::Cause::CourseTooShort, grid.step * static_cast<double>(grid.size()));
    }
    const double count = (steps_.min + longest) * (longest - steps_.min + 1) / 2;
    if (count > 50'000 || count * static_cast<double>(Orders::wordsFor(timeline.samples())) > 4 * mostTableCells) {
        throw Refusal(Refusal::Cause::SearchTooLarge);
    }
    Indices places(timeline.samples());
    for (Index point = 0; point < timeline.points(); ++point) {
        for (const Index sample : timeline.replicates[point]) {
            places[sample] = grid.places[point];
        }
    }
    signs_.resize(timeline.samples(), static_cast<Index>(count));
    orders_ = Orders(timeline.samples(), signs_.cols() + 1);
    Vector heights(timeline.samples());
    for (auto period = static_cast<Index>(steps_.min); period <= static_cast<Index>(longest); ++period) {
        // The published value of π. Its error breaks all ties between times, which the null distribution relies on.
        const double turn = 2 * 3.1416 / static_cast<double>(period);
        const Indices within = indicesWhere(
            timeline.samples(), [&](Index sample) { return places[sample] < grid.size() / period * period; });
        const Index cycles = std::ranges::find(wholeCycles_, within) - wholeCycles_.begin();
        if (cycles == std::ssize(wholeCycles_)) {
            wholeCycles_.push_back(within);
        }
        for (Index lag = 0; lag < period; ++lag) {
            std::ranges::transform(places, heights.begin(), [&](Index place) {
                return std::cos(turn * static_cast<double>(place) + turn * static_cast<double>(lag) / 2);
            });
            signs_.col(std::ssize(templates_)) = heights.cwiseSign();
            orders_.set(std::ssize(templates_), heights);
            templates_.push_back({period, lag, cycles});
        }
    }
    orders_.set(std::ssize(templates_), -heights);
}

/// Templates x rows.
Scores Jtk::scores(const Matrix& rows) const {
    Orders own(rows.cols(), rows.rows());
    for (Index row = 0; row < rows.rows(); ++row) {
        own.set(row, rows.row(row));
    }
    const Index count = std::ssize(templates_);
    Scores concordant(rows.rows(), count + 1);
    for (Index i = 0; i <= count; ++i) {
        countSharedBits(orders_[i], own[0].data(), std::span(concordant.col(i).data(), rows.rows()));
    }
    // The last order is the last template upside down, so between them they hold every pair that is not tied.
    const Scores untied = concordant.col(count - 1) + concordant.col(count);
    return ((2 * concordant.leftCols(count)).colwise() - untied.col(0)).transpose();
}

double Jtk::pOf(Indices groups, Index score) const {
    // Gaps among many replicates give nearly every gene a distribution of its own, and the normal one is close by then.
    constexpr Index mostPairsWithGaps = 2000;
    if (timeline_.isReplicated() && std::reduce(groups.begin(), groups.end()) < timeline_.samples() &&
        JtkNull::pairsOf(groups) > mostPairsWithGaps) {
        return JtkNull(groups, JtkNull::Form::Normal).p(score);
    }
    std::ranges::sort(groups, std::greater());
    const std::scoped_lock lock(nullsLock_);
    return nulls_.try_emplace(groups, groups, JtkNull::Form::Exact).first->second.p(score);
}

/// Of the templates that share the row's p-value, the first with the largest amplitude gives its wave.
void Jtk::describe(const VectorView& values, std::span<const std::int64_t> scores, Rhythm& rhythm) const {
    std::vector<std::optional<JtkAmplitude>> estimators(wholeCycles_.size());
    const auto estimatorFor = [&](Index i) -> JtkAmplitude& {
        std::optional<JtkAmplitude>& estimator = estimators[templates_[i].cycles];
        return estimator ? *estimator : estimator.emplace(values, wholeCycles_[templates_[i].cycles]);
    };
    const auto amplitudeAbove = [&](double bar, Index i) {
        return estimatorFor(i).above(bar, signs_.col(i), scores[i] < 0 ? -1 : 1);
    };
    const Index strongest =
        std::ranges::max_element(scores, {}, [](std::int64_t score) { return std::abs(score); }) - scores.begin();
    // The strongest template is seldom far from the winner, so its amplitude rules most others out cheaply.
    double bar = amplitudeAbove(0, strongest);
    Index winner = bar > 0 ? strongest : -1;
    for (Index i = 0; i < std::ssize(scores); ++i) {
        if (i == strongest || (rhythm.p < 1 && std::abs(scores[i]) != std::abs(scores[strongest]))) {
            continue;
        }
        if (const double amplitude = amplitudeAbove(i < winner ? std::nextafter(bar, 0.0) : bar, i); amplitude > 0) {
            bar = amplitude;
            winner = i;
        }
    }
    rhythm.amplitude = bar;
    if (winner < 0) {
        rhythm.flag = Flag::NoPeriod;
        return;
    }
    const auto steps = static_cast<double>(templates_[winner].period);
    const double lag = (scores[winner] < 0 ? steps / 2 : 0) - static_cast<double>(templates_[winner].lag) / 2;
    rhythm.period = grid_.step * steps;
    rhythm.peakTime = withinCycle(timeline_.distinct.front() + grid_.step * lag, rhythm.period);
    rhythm.mesor = estimatorFor(winner).level();
    rhythm.flag = steps_.width() > 0 && (steps == steps_.min || steps == steps_.max) ? Flag::AtEdge : Flag::None;
}

std::vector<Rhythm> Jtk::examine(const Matrix& rows, Detail detail) const {
    const Scores all = scores(rows);
    const Matrix counts = timeline_.counts(rows);
    std::vector<Rhythm> found(rows.rows());
    for (Index row = 0; row < rows.rows(); ++row) {
        const double least = pOf({counts.row(row).begin(), counts.row(row).end()}, all.col(row).cwiseAbs().maxCoeff());
        found[row].p = std::min(least * static_cast<double>(all.rows()), 1.0);
        if (detail == Detail::Whole) {
            describe(rows.row(row), std::span(all.col(row).data(), all.rows()), found[row]);
        }
    }
    return found;
}

} // namespace

std::unique_ptr<Search> jtkSearch(const Timeline& timeline, const Settings& settings) {
    const std::optional<Grid> grid = timeline.grid();
    if (!grid) {
        throw Refusal(Refusal::Cause::OffGrid);
    }
    return std::make_unique<Jtk>(timeline, *grid, settings.periods);
}

} // namespace chronoscope::rhythm
