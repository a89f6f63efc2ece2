#include "core/annotation/gp/shape_search.h"

#include "core/annotation/gp/profile_cost.h"
#include "core/annotation/row_minima.h"
#include "core/numeric/parallel.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace chronoscope::annotation {
namespace {

constexpr double ratioLogStep = 0.5;
constexpr Index maxCoarseSteps = 40;
constexpr double rivalNats = 0.5;     ///< A coarse maximum this near the best may overtake it once refined.
constexpr Index minSharedGenes = 256; ///< For fewer, a decomposition at each lattice point costs more than it saves.

/// The best that one gene does at one length scale.
struct Probe {
    Index gene = 0;
    Index lattice = 0;
    double cost = std::numeric_limits<double>::infinity();
    double ratioStep = 0; ///< A position on the ratio grid, between its points.
};

/// Refines the lowest point of a row of costs by the quartic through its five neighbours.
void settleRatio(const Matrix& costs, Index row, Index lowest, Probe& probe) {
    const Index centre = std::clamp<Index>(lowest, 2, costs.cols() - 3);
    const auto at = [&](Index offset) { return costs(row, centre + offset); };
    const double odd1 = (at(1) - at(-1)) / 2;
    const double odd2 = (at(2) - at(-2)) / 2;
    const double even1 = (at(1) + at(-1)) / 2 - at(0);
    const double even2 = (at(2) + at(-2)) / 2 - at(0);
    const double c3 = (odd2 - 2 * odd1) / 6;
    const double c4 = (even2 - 4 * even1) / 12;
    const double c1 = odd1 - c3;
    const double c2 = even1 - c4;
    const auto start = static_cast<double>(lowest - centre);
    double x = start;
    for (int newton = 0; newton < 2; ++newton) {
        const double curvature = 2 * c2 + x * (6 * c3 + x * 12 * c4);
        if (curvature > 0) {
            x -= (c1 + x * (2 * c2 + x * (3 * c3 + x * 4 * c4))) / curvature;
            x = std::clamp(x, std::max(start - 1, -2.0), std::min(start + 1, 2.0));
        }
    }
    probe.cost = at(0) + x * (c1 + x * (c2 + x * (c3 + x * c4)));
    probe.ratioStep = static_cast<double>(centre) + x;
}

void settleRatios(const Matrix& costs, std::span<Probe* const> probes) {
    const Vector lowest = lowestColumns(costs);
    for (Index row = 0; row < costs.rows(); ++row) {
        settleRatio(costs, row, static_cast<Index>(lowest[row]), *probes[row]);
    }
}

class LatticeSearch {
public:
    enum class Patterns { One, Several };

    LatticeSearch(const ReplicateSummary& course, const GpOptions& options, Patterns patterns)
        : course_(course), options_(options), patterns_(patterns), stride_(Index{1} << options.halvings),
          coarseSteps_(std::min(stepsOver(options.lengthScale, options.firstLogStep), maxCoarseSteps)),
          ratios_(stepsOver(options.noiseRatio, ratioLogStep) + 1) {
        for (Index i = 0; i < ratios_.size(); ++i) {
            ratios_[i] = ratioAt(static_cast<double>(i));
        }
    }

    void run(const Indices& genes, std::vector<GpShape>& shapes, Progress progress) const {
        std::vector<Probe> peaks = coarsePeaks(genes, progress.part(options_.halvings > 0 ? 0.6 : 1));
        for (Index step = stride_ / 2; step > 0; step /= 2) {
            refine(peaks, step, progress.part(0.4 / options_.halvings));
        }
        std::ranges::stable_sort(peaks, std::greater{}, &Probe::cost); // So each gene's best is written last.
        for (const Probe& peak : peaks) {
            shapes[peak.gene] = {lengthScaleAt(peak.lattice), ratioAt(peak.ratioStep)};
        }
    }

private:
    static Index stepsOver(Range range, double logStep) {
        return static_cast<Index>(std::ceil(std::log(range.max / range.min) / logStep));
    }
    static double along(Range range, double fraction) { return range.min * std::pow(range.max / range.min, fraction); }

    [[nodiscard]] Index lastLattice() const { return coarseSteps_ * stride_; }
    [[nodiscard]] double lengthScaleAt(Index lattice) const {
        return along(options_.lengthScale,
                     static_cast<double>(lattice) / static_cast<double>(std::max<Index>(lastLattice(), 1)));
    }
    [[nodiscard]] double ratioAt(double step) const {
        return along(options_.noiseRatio, step / static_cast<double>(ratios_.size() - 1));
    }

    /// Fills in the cost and ratio of every probe that lies on the lattice.
    void evaluate(std::vector<Probe>& probes, Progress progress) const {
        constexpr Index block = 256;
        std::vector<std::vector<Probe*>> atLattice(lastLattice() + 1);
        for (Probe& probe : probes) {
            if (probe.lattice >= 0 && probe.lattice <= lastLattice()) {
                atLattice[probe.lattice].push_back(&probe);
            }
        }
        std::erase_if(atLattice, [](const auto& group) { return group.empty(); });
        parallelFor(std::ssize(atLattice), {}, [&](Index i) {
            const std::span<Probe* const> group = atLattice[i];
            const Matrix kernel =
                options_.kernel.between(course_.times, course_.times, lengthScaleAt(group[0]->lattice));
            std::optional<SharedCost> shared;
            std::optional<SeparateCost> separate;
            if (patterns_ == Patterns::One) {
                shared.emplace(course_, group[0]->gene, kernel, ratios_);
            } else {
                separate.emplace(course_, kernel, ratios_);
            }
            const Progress share = progress.part(1 / static_cast<double>(atLattice.size()));
            parallelBlocks(std::ssize(group), block, share, [&](Index first, Index size) {
                const auto batch = group.subspan(first, size);
                Indices genes(size);
                std::ranges::transform(batch, genes.begin(), &Probe::gene);
                settleRatios(shared ? shared->of(genes) : separate.value().of(genes), batch);
            });
        });
    }

    [[nodiscard]] std::vector<Probe> coarsePeaks(const Indices& genes, Progress progress) const {
        const Index points = coarseSteps_ + 1;
        std::vector<Probe> probes;
        probes.reserve(genes.size() * points);
        for (const Index gene : genes) {
            for (Index point = 0; point < points; ++point) {
                probes.push_back({gene, point * stride_});
            }
        }
        evaluate(probes, progress);

        std::vector<Probe> peaks;
        for (Index i = 0; i < std::ssize(genes); ++i) {
            const auto profile = std::span(probes).subspan(i * points, points);
            const double limit = std::ranges::min(profile, {}, &Probe::cost).cost *
                                 std::exp(2 * rivalNats / course_.observations[genes[i]]);
            for (Index point = 0; point < points; ++point) {
                const double cost = profile[point].cost;
                if (cost <= limit && (point == 0 || cost < profile[point - 1].cost) &&
                    (point == coarseSteps_ || cost <= profile[point + 1].cost)) {
                    peaks.push_back(profile[point]);
                }
            }
        }
        return peaks;
    }

    void refine(std::vector<Probe>& peaks, Index step, Progress progress) const {
        std::vector<Probe> neighbours;
        for (const Probe& peak : peaks) {
            neighbours.push_back({peak.gene, peak.lattice - step});
            neighbours.push_back({peak.gene, peak.lattice + step});
        }
        evaluate(neighbours, progress);
        for (std::size_t i = 0; i < peaks.size(); ++i) {
            peaks[i] = std::ranges::min({peaks[i], neighbours[2 * i], neighbours[2 * i + 1]}, {}, &Probe::cost);
        }
    }

    const ReplicateSummary& course_;
    const GpOptions& options_;
    Patterns patterns_;
    Index stride_;
    Index coarseSteps_;
    Vector ratios_;
};

} // namespace

std::vector<GpShape> searchShapes(const ReplicateSummary& course, const Indices& genes, const GpOptions& options,
                                  Progress progress) {
    std::vector<GpShape> shapes(course.genes());
    const auto search = [&](const Indices& group, LatticeSearch::Patterns patterns) {
        if (!group.empty()) {
            const double share = static_cast<double>(group.size()) / static_cast<double>(genes.size());
            LatticeSearch(course, options, patterns).run(group, shapes, progress.part(share));
        }
    };
    const auto groups = course.byPattern(genes, minSharedGenes);
    for (const Indices& group : groups.shared) {
        search(group, LatticeSearch::Patterns::One);
    }
    search(groups.alone, LatticeSearch::Patterns::Several);
    return shapes;
}

} // namespace chronoscope::annotation
