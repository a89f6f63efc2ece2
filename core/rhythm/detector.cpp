#include "core/rhythm/detector.h"

#include "core/numeric/parallel.h"
#include "core/rhythm/tails.h"

#include <cmath>
#include <set>

namespace chronoscope::rhythm {
namespace {

Needs needsOf(Method method, const Settings& settings) {
    switch (method) {
    case Method::Arser:
        return {.times = 6, .values = 6, .everyTime = true};
    case Method::Haystack:
        return {.times = 5, .values = 5};
    case Method::FftNlls:
        return {.times = 6, .values = 8};
    case Method::Cosinor:
    case Method::Jtk:
    case Method::LombScargle:
        break;
    }
    return settings.searchesPeriod() ? Needs{.times = 4, .values = 5} : Needs{.times = 3, .values = 4};
}

void checkDesign(const Timeline& timeline, const Needs& needs, Range periods) {
    using enum Refusal::Cause;
    constexpr double rounding = 1e-6;
    if (timeline.points() < needs.times) {
        throw Refusal(TooFewTimes, static_cast<double>(needs.times));
    }
    if (timeline.samples() < needs.values) {
        throw Refusal(TooFewSamples, static_cast<double>(needs.values));
    }
    // In under half a cycle, every rise or fall is a piece of some wave.
    if (periods.min > 2 * timeline.coverage() * (1 + rounding)) {
        throw Refusal(CourseTooShort, timeline.coverage());
    }
    if (periods.min < 2 * timeline.shortestStep() * (1 - rounding)) {
        throw Refusal(StepTooLong, 2 * timeline.shortestStep());
    }
}

std::unique_ptr<Search> searchFor(Method method, const Timeline& timeline, const Settings& settings) {
    switch (method) {
    case Method::Cosinor:
        break;
    case Method::Jtk:
        return jtkSearch(timeline, settings);
    case Method::Arser:
        return arserSearch(timeline, settings);
    case Method::LombScargle:
        return lombScargleSearch(timeline, settings);
    case Method::Haystack:
        return haystackSearch(timeline, settings);
    case Method::FftNlls:
        return fftNllsSearch(timeline, settings);
    }
    return cosinorSearch(timeline, settings);
}

} // namespace

Detector::Detector(Method method, Timeline timeline, const Settings& settings)
    : method_(method), settings_(settings), timeline_(std::move(timeline)),
      searched_(averagesReplicates(method) ? timeline_.distinct : timeline_.times), needs_(needsOf(method, settings)) {
    checkDesign(searched_, needs_, settings.periods);
    search_ = searchFor(method, searched_, settings);
}

std::vector<Rhythm> Detector::detect(const Matrix& values, Progress progress) {
    return run(values, Detail::Whole, progress);
}

Vector Detector::pValues(const Matrix& values, Progress progress) {
    Vector p(values.rows());
    std::ranges::transform(run(values, Detail::PValue, progress), p.begin(), &Rhythm::p);
    return p;
}

double Detector::cutoff(const Vector& p, double falseDiscoveryRate) const {
    if (callsByCutoffs(method_, settings_.pValues)) {
        return 0.05;
    }
    // Benjamini and Hochberg's rule. Only the p-values under the rate need sorting.
    const auto tested = static_cast<double>((!p.array().isNaN()).count());
    std::vector<double> small;
    std::copy_if(p.begin(), p.end(), std::back_inserter(small), [&](double one) { return one < falseDiscoveryRate; });
    std::ranges::sort(small);
    while (!small.empty() && small.back() * tested / static_cast<double>(small.size()) >= falseDiscoveryRate) {
        small.pop_back();
    }
    return small.empty() ? -1 : small.back();
}

Indices Detector::calls(const Vector& p, double falseDiscoveryRate) const {
    const double largest = cutoff(p, falseDiscoveryRate);
    return indicesWhere(p.size(), [&](Index gene) { return p[gene] <= largest; });
}

Flag Detector::obstacleIn(const Matrix& series, const Matrix& counts, Index row) const {
    const Index times = (counts.row(row).array() > 0).count();
    if (times < needs_.times || counts.row(row).sum() < static_cast<double>(needs_.values)) {
        return Flag::TooFewValues;
    }
    const auto values = series.row(row).array();
    const double any = *std::find_if(values.begin(), values.end(), [](double value) { return !std::isnan(value); });
    // The means of equal values can differ by rounding.
    if (!((values - any).abs() > 1e-14 * std::abs(any)).any()) {
        return Flag::Constant;
    }
    return needs_.everyTime && times < searched_.points() ? Flag::Gaps : Flag::None;
}

void Detector::finish(Rhythm& rhythm, const VectorView& values, Detail detail) const {
    if (settings_.pValues == PValues::Original && !std::isnan(rhythm.originalP)) {
        rhythm.p = rhythm.meetsCutoffs ? rhythm.originalP : 1;
    }
    if (detail == Detail::Whole && std::isnan(rhythm.amplitudeError) && !std::isnan(rhythm.period)) {
        rhythm.amplitudeError = relativeAmplitudeError(fitHarmonic(timeline_.times, values, rhythm.period));
    }
}

std::vector<Rhythm> Detector::run(const Matrix& values, Detail detail, Progress progress) {
    const bool calibrates = settings_.pValues == PValues::Calibrated && noiseRows() > 0;
    const double noiseShare = calibrates && noise_.empty()
                                  ? static_cast<double>(noiseRows()) / static_cast<double>(noiseRows() + values.rows())
                                  : 0;
    std::vector<Rhythm> rhythms(values.rows());
    Indices present(values.rows());
    parallelBlocks(values.rows(), 128, progress.part(1 - noiseShare), [&](Index first, Index size) {
        Matrix series = values.middleRows(first, size);
        if (searched_.times != timeline_.times) {
            series = timeline_.means(series);
        }
        const Matrix counts = searched_.counts(series);
        const Indices tested = indicesWhere(size, [&](Index row) {
            const Flag obstacle = obstacleIn(series, counts, row);
            if (obstacle == Flag::Constant) {
                rhythms[first + row] = {.p = 1, .amplitude = 0, .mesor = mean(series.row(row))};
            }
            rhythms[first + row].flag = obstacle;
            return obstacle == Flag::None;
        });
        if (tested.empty()) {
            return;
        }
        const std::vector<Rhythm> found =
            search_->examine(std::ssize(tested) == size ? series : pickRows(series, tested), detail);
        for (std::size_t i = 0; i < tested.size(); ++i) {
            const Index gene = first + tested[i];
            finish(rhythms[gene] = found[i], values.row(gene), detail);
            present[gene] = static_cast<Index>(counts.row(tested[i]).sum());
        }
    });
    if (calibrates) {
        calibrate(rhythms, present, progress.part(noiseShare));
    }
    return rhythms;
}

/// None for a method whose own p-value is true or cautious. With 10,000, a p of 0.05 has a standard error of 0.002.
Index Detector::noiseRows() const {
    constexpr Index longSeries = 100;
    if (!averagesReplicates(method_) && method_ != Method::FftNlls) {
        return 0;
    }
    if (searched_.samples() > longSeries) {
        return 10'000;
    }
    return method_ == Method::Arser && !settings_.likelihoodEstimator ? 40'000 : 20'000;
}

void Detector::calibrate(std::vector<Rhythm>& rhythms, const Indices& present, Progress progress) {
    // Rows with gaps share a few tables. Each takes one with no more values than it has, which errs towards caution.
    const auto rungFor = [&](Index values) {
        Index rung = searched_.samples();
        while (rung > values) {
            rung = std::max(needs_.values, rung * 4 / 5);
        }
        return rung;
    };
    const Indices genes =
        indicesWhere(std::ssize(rhythms), [&](Index gene) { return !std::isnan(rhythms[gene].originalP); });
    std::set<Index> wanted;
    for (const Index gene : genes) {
        if (const Index rung = rungFor(present[gene]); !noise_.contains(rung)) {
            wanted.insert(rung);
        }
    }
    for (const Index rung : wanted) {
        noise_.try_emplace(rung, *search_, searched_, needs_, rung, noiseRows(),
                           progress.part(1 / static_cast<double>(wanted.size())));
    }
    parallelBlocks(std::ssize(genes), 2048, progress.part(wanted.empty() ? 1 : 0), [&](Index first, Index size) {
        for (const Index gene : std::span(genes).subspan(first, size)) {
            rhythms[gene].p = noise_.at(rungFor(present[gene])).calibrated(rhythms[gene].originalP);
        }
    });
}

} // namespace chronoscope::rhythm
