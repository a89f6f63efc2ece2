#include "core/simulation/planted_segments.h"

#include "core/numeric/random.h"

#include <cmath>

namespace chronoscope::simulation {
namespace {

Indices plantedEnds(const PlantedOptions& options, Random& random) {
    Indices ends{0};
    while (ends.back() != options.points) {
        ends.resize(ends.back() > options.points ? 1 : ends.size());
        ends.push_back(ends.back() + options.shortest + random.below(options.longest - options.shortest + 1));
    }
    return ends;
}

Matrix plantedPrototypes(Index length, const PlantedOptions& options, Random& random) {
    const double fresh = std::sqrt(1 - options.smoothness * options.smoothness);
    Matrix prototypes(options.groups, length);
    for (Index group = 0; group < options.groups; ++group) {
        for (Index point = 0; point < length; ++point) {
            prototypes(group, point) =
                point == 0 ? random.normal() : random.normal(options.smoothness * prototypes(group, point - 1), fresh);
        }
    }
    prototypes.rowwise() -= prototypes.colwise().mean().eval();
    return prototypes / std::sqrt(prototypes.array().square().mean());
}

} // namespace

PlantedSegments plantSegments(const PlantedOptions& options) {
    Random random(options.seed);
    const Indices ends = plantedEnds(options, random);
    const auto changing = static_cast<Index>((1 - options.flatShare) * static_cast<double>(options.genes));
    PlantedSegments planted{Matrix::Zero(options.genes, options.points), {ends.begin() + 1, ends.end() - 1}};
    Indices groupOf(changing);
    for (std::size_t segment = 1; segment < ends.size(); ++segment) {
        const Matrix prototypes = plantedPrototypes(ends[segment] - ends[segment - 1], options, random);
        for (Index gene = 0; gene < changing; ++gene) {
            if (segment == 1 || random.uniform() >= options.loyalShare) {
                groupOf[gene] = random.below(options.groups);
            }
            planted.values.row(gene).segment(ends[segment - 1], prototypes.cols()) = prototypes.row(groupOf[gene]);
        }
    }
    for (double& value : planted.values.reshaped()) {
        value += random.normal(0, options.noise);
    }
    return planted;
}

} // namespace chronoscope::simulation
