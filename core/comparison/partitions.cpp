#include "core/comparison/partitions.h"

#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"

#include <algorithm>

namespace chronoscope::comparison {
namespace {

Eigen::ArrayXXi contingency(const Labels& a, Index inA, const Labels& b, Index inB) {
    Eigen::ArrayXXi table = Eigen::ArrayXXi::Zero(inA, inB);
    for (std::size_t gene = 0; gene < a.size(); ++gene) {
        ++table(a[gene], b[gene]);
    }
    return table;
}

/// The ordered pairs of genes, a gene with itself too, that are together in both.
double pairsInBoth(const Labels& a, Index inA, const Labels& b, Index inB) {
    return contingency(a, inA, b, inB).cast<double>().square().sum();
}

} // namespace

Index labelCount(const Labels& labels) {
    return std::ranges::max(labels) + 1;
}

std::vector<Indices> membersOf(const Labels& labels) {
    std::vector<Indices> members(labelCount(labels));
    for (Index gene = 0; gene < std::ssize(labels); ++gene) {
        members[labels[gene]].push_back(gene);
    }
    return members;
}

Matrix centresOf(const Matrix& points, const Labels& labels) {
    Matrix centres = Matrix::Zero(points.rows(), labelCount(labels));
    Vector sizes = Vector::Zero(centres.cols());
    for (Index gene = 0; gene < points.cols(); ++gene) {
        centres.col(labels[gene]) += points.col(gene);
        ++sizes[labels[gene]];
    }
    return centres * sizes.cwiseInverse().asDiagonal();
}

Labels largestFirst(Labels labels) {
    Vector lessSize = Vector::Zero(labelCount(labels));
    for (const auto label : labels) {
        --lessSize[label];
    }
    const Indices order = ascendingOrder(lessSize);
    Labels renamed(order.size());
    for (std::size_t place = 0; place < order.size(); ++place) {
        renamed[order[place]] = static_cast<Labels::value_type>(place);
    }
    std::ranges::transform(labels, labels.begin(), [&](auto label) { return renamed[label]; });
    return labels;
}

double adjustedRand(const Labels& a, const Labels& b) {
    const Eigen::ArrayXXd table = contingency(a, labelCount(a), b, labelCount(b)).cast<double>();
    const double genes = table.sum();
    const double inA = table.rowwise().sum().square().sum() - genes;
    const double inB = table.colwise().sum().square().sum() - genes;
    const double byChance = inA * inB / (genes * (genes - 1));
    const double room = (inA + inB) / 2 - byChance;
    return room > 0 ? (table.square().sum() - genes - byChance) / room : 1;
}

double dahlLoss(const Labels& labels, const std::vector<ChainState>& states) {
    const Index clusters = labelCount(labels);
    double shared = 0;
    for (const ChainState& state : states) {
        shared += pairsInBoth(labels, clusters, state.labels, state.means.cols());
    }
    return pairsInBoth(labels, clusters, labels, clusters) - 2 * shared / static_cast<double>(states.size());
}

Index dahlState(const std::vector<ChainState>& states, Progress progress) {
    const Index count = std::ssize(states);
    Matrix shared(count, count);
    parallelFor(count, progress, [&](Index s) {
        for (Index t = 0; t <= s; ++t) {
            shared(s, t) = shared(t, s) =
                pairsInBoth(states[s].labels, states[s].means.cols(), states[t].labels, states[t].means.cols());
        }
    });
    return ascendingOrder(shared.diagonal() - 2 * shared.rowwise().mean()).front();
}

std::vector<std::vector<Membership>> membershipsIn(const Labels& labels, const std::vector<ChainState>& states,
                                                   Progress progress) {
    constexpr float leastListed = 0.05F;
    const Index clusters = labelCount(labels);
    std::vector<Eigen::ArrayXXf> shares;
    for (const ChainState& state : states) {
        const Eigen::ArrayXXf table = contingency(labels, clusters, state.labels, state.means.cols()).cast<float>();
        shares.emplace_back(table.rowwise() / table.colwise().sum().eval());
    }
    std::vector<std::vector<Membership>> memberships(labels.size());
    parallelBlocks(std::ssize(labels), 512, progress, [&](Index first, Index size) {
        Eigen::ArrayXXf chances = Eigen::ArrayXXf::Zero(clusters, size);
        for (std::size_t state = 0; state < states.size(); ++state) {
            for (Index i = 0; i < size; ++i) {
                chances.col(i) += shares[state].col(states[state].labels[first + i]);
            }
        }
        chances /= static_cast<float>(states.size());
        for (Index i = 0; i < size; ++i) {
            const Index own = labels[first + i];
            std::vector<Membership>& listed = memberships[first + i];
            listed.push_back({own, chances(own, i)});
            for (Index cluster = 0; cluster < clusters; ++cluster) {
                if (cluster != own && chances(cluster, i) >= leastListed) {
                    listed.push_back({cluster, chances(cluster, i)});
                }
            }
            std::ranges::stable_sort(std::span(listed).subspan(1), std::greater(), &Membership::probability);
        }
    });
    return memberships;
}

} // namespace chronoscope::comparison
