#include "core/segmentation/checks.h"

#include "core/numeric/random.h"
#include "core/segmentation/course.h"

#include <algorithm>

namespace chronoscope::segmentation {
namespace {

// Clear of the windows' streams.
constexpr std::uint64_t shuffleStreams = std::uint64_t{1} << 40;
constexpr std::uint64_t halfStreams = std::uint64_t{2} << 40;

} // namespace

double StructureCheck::margin() const {
    return gain - std::ranges::max_element(null, {}, [](const auto& entry) { return entry.second; })->second;
}

StructureCheck checkStructure(const FloatMatrix& values, const Tilings& found, const Options& options,
                              Progress progress) {
    Options mixture = options;
    mixture.method = Method::Mixture;
    const bool refits = options.method != Method::Mixture;
    const Progress each = progress.part(1.0 / (StructureCheck::shuffles + (refits ? 1 : 0)));
    const Tilings real = refits ? findTilings(values, mixture, each) : found;
    StructureCheck check{real.at(bestCount(real)).score};
    for (Index shuffle = 0; shuffle < StructureCheck::shuffles; ++shuffle) {
        Random random(options.seed, shuffleStreams + shuffle);
        FloatMatrix shuffled(values.rows(), values.cols());
        for (Index gene = 0; gene < values.rows(); ++gene) {
            shuffled.row(gene) = values(gene, random.permutation(values.cols()));
        }
        standardise(shuffled);
        for (const auto& [segments, tiling] : findTilings(shuffled, mixture, each)) {
            double& highest = check.null.emplace(segments, tiling.score).first->second;
            highest = std::max(highest, tiling.score);
        }
    }
    return check;
}

Support Halves::supportOf(Index cut, std::optional<Index> segments) const {
    const auto share = [&](Index reach) {
        const auto hasCut = [&](const Tilings& half) {
            return std::ranges::any_of(half.at(segments.value_or(bestCount(half))).cuts(),
                                       [&](Index own) { return std::abs(own - cut) <= reach; });
        };
        return static_cast<double>(std::ranges::count_if(tilings, hasCut)) / static_cast<double>(tilings.size());
    };
    return {share(0), share(1)};
}

Halves searchHalves(const FloatMatrix& values, const Options& options, Progress progress) {
    Halves halves;
    for (Index half = 0; half < Halves::count; ++half) {
        Indices genes = Random(options.seed, halfStreams + half).permutation(values.rows());
        genes.resize(genes.size() / 2);
        FloatMatrix own = pickRows(values, genes);
        standardise(own);
        halves.tilings.push_back(findTilings(own, options, progress.part(1.0 / Halves::count)));
    }
    return halves;
}

} // namespace chronoscope::segmentation
