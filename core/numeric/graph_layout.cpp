#include "core/numeric/graph_layout.h"

#include "core/numeric/random.h"

#include <algorithm>
#include <set>

namespace chronoscope {
namespace {

using Spot = Eigen::Vector2d;

double turn(const Spot& a, const Spot& b, const Spot& c) {
    return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
}

bool passesThrough(const Spot& from, const Spot& to, const Spot& node) {
    constexpr double halfNode = 0.42;
    const Spot way = to - from;
    return (node.array() > from.cwiseMin(to).array() - halfNode).all() &&
           (node.array() < from.cwiseMax(to).array() + halfNode).all() &&
           std::abs(turn(from, to, node)) < halfNode * way.lpNorm<1>();
}

/// Simulated annealing on a lattice of half cells, which leaves nodes lined up.
class GraphAnnealer {
public:
    GraphAnnealer(Index nodes, const std::vector<std::pair<Index, Index>>& edges, const Indices& first)
        : neighbours_(nodes), hops_(Matrix::Zero(nodes, nodes)), isFirst_(nodes) {
        std::set<std::pair<Index, Index>> distinct;
        for (const auto& [from, to] : edges) {
            if (from != to && distinct.insert(std::minmax(from, to)).second) {
                neighbours_[from].push_back(to);
                neighbours_[to].push_back(from);
            }
        }
        edges_.assign(distinct.begin(), distinct.end());
        std::ranges::for_each(first, [&](Index node) { isFirst_[node] = true; });
        for (Index source = 0; source < nodes; ++source) {
            Indices queue{source};
            for (std::size_t i = 0; i < queue.size(); ++i) {
                for (const Index next : neighbours_[queue[i]]) {
                    if (next != source && hops_(next, source) == 0) {
                        hops_(next, source) = hops_(queue[i], source) + 1;
                        queue.push_back(next);
                    }
                }
            }
        }
    }

    /// Returns the cost that it reached.
    double anneal(GraphLayout& layout, Index steps, Random& random) {
        const Index nodes = std::ssize(neighbours_);
        at_.resize(2, nodes);
        for (Index node = 0; node < nodes; ++node) {
            const Index row = node / layout.columns;
            const Index column = row % 2 == 0 ? node % layout.columns : layout.columns - 1 - node % layout.columns;
            at_.col(node) = Spot(column, row);
        }
        double total = 0; // Every run starts alike, so the changes are enough to compare them by.
        for (Index step = 0; step < steps; ++step) {
            const double heat = 3 * std::pow(0.002, static_cast<double>(step) / static_cast<double>(steps));
            const Index node = random.below(nodes);
            const Index other = random.below(nodes);
            const Spot own = at_.col(node);
            const Spot others = at_.col(other);
            const bool swaps = step % 3 == 0 && other != node;
            const double change = swaps ? swap(node, other) : move(node, anySpot(layout, random));
            if (change < -heat * std::log(1 - random.uniform())) {
                total += change;
            } else {
                at_.col(other) = others;
                at_.col(node) = own;
            }
        }
        layout.centres = at_;
        return total;
    }

private:
    static Spot anySpot(const GraphLayout& layout, Random& random) {
        const Index y = random.below(2 * layout.rows - 1);
        return Spot(random.below(2 * layout.columns - 1), y) / 2;
    }

    double swap(Index node, Index other) {
        const Spot own = at_.col(node);
        const double half = move(node, at_.col(other));
        return half + move(other, own);
    }

    double move(Index node, const Spot& to) {
        const double before = costOf(node);
        at_.col(node) = to;
        return costOf(node) - before;
    }

    [[nodiscard]] double spacingCost(Index node, Index other) const {
        constexpr double edgeLength = 1.05;
        const Spot apart = at_.col(node) - at_.col(other);
        const double hops = hops_(other, node);
        const double overlap = apart.cwiseAbs().maxCoeff() < 1 ? 1e6 : 0; // Never worth it.
        if (hops == 0) {
            return overlap + 0.25 / (apart.squaredNorm() + 0.5);
        }
        const double strain = apart.norm() / (edgeLength * hops) - 1;
        // Words run across, so an order reads best that way too.
        return overlap + (hops == 1 ? 2 * strain * strain + 0.06 * std::abs(apart.y()) : strain * strain);
    }

    /// All that depends on this node's place.
    [[nodiscard]] double costOf(Index node) const {
        constexpr double obstruction = 4;
        constexpr double crossing = 2;
        const Spot own = at_.col(node);
        double cost = isFirst_[node] ? 0.04 * own.x() : 0;
        for (Index other = 0; other < at_.cols(); ++other) {
            cost += other == node ? 0 : spacingCost(node, other);
            for (const Index next : neighbours_[node]) {
                cost += other != node && other != next && passesThrough(own, at_.col(next), at_.col(other))
                            ? obstruction
                            : 0;
            }
        }
        for (const auto& [from, to] : edges_) {
            if (from == node || to == node) {
                continue;
            }
            const Spot a = at_.col(from);
            const Spot b = at_.col(to);
            cost += passesThrough(a, b, own) ? obstruction : 0;
            for (const Index next : neighbours_[node]) {
                const Spot end = at_.col(next);
                cost +=
                    turn(a, b, own) * turn(a, b, end) < 0 && turn(own, end, a) * turn(own, end, b) < 0 ? crossing : 0;
            }
        }
        return cost;
    }

    std::vector<Indices> neighbours_;
    std::vector<std::pair<Index, Index>> edges_;
    Matrix hops_; ///< 0 between nodes that nothing joins.
    std::vector<bool> isFirst_;
    Eigen::Matrix2Xd at_;
};

/// Spreads the nodes over the grid, or centres them if that would part them too far.
void spreadOverGrid(GraphLayout& layout) {
    constexpr double mostStretch = 1.7;
    const Spot room(layout.columns - 1, layout.rows - 1);
    for (const int axis : {0, 1}) {
        auto places = layout.centres.row(axis).array();
        const double low = places.minCoeff();
        const double width = places.maxCoeff() - low;
        places =
            room[axis] / 2 + (places - low - width / 2) * (width > 0 ? std::min(room[axis] / width, mostStretch) : 0);
    }
}

} // namespace

GraphLayout layOutGraph(Index nodes, const std::vector<std::pair<Index, Index>>& edges, const Indices& first) {
    GraphLayout best{3, 3};
    while (5 * nodes > 4 * best.columns * best.rows) {
        ++(best.columns > best.rows ? best.rows : best.columns);
    }
    if (nodes == 0) {
        return best;
    }
    // Small graphs get a search that is all but exhaustive, and large ones no more than about a second.
    const Index work = (nodes + std::ssize(edges)) * (2 + 2 * std::ssize(edges) / nodes);
    const Index steps = std::min<Index>(600 * nodes, 40'000'000 / work);
    const Index runs = std::clamp<Index>(3'000'000 / (steps * work + 1), 1, 8);
    GraphAnnealer annealer(nodes, edges, first);
    Random random(1);
    double lowest = HUGE_VAL;
    for (Index run = 0; run < runs; ++run) {
        GraphLayout tried{best.columns, best.rows};
        if (const double cost = annealer.anneal(tried, steps, random); cost < lowest) {
            lowest = cost;
            best = std::move(tried);
        }
    }
    const Spot middle = best.centres.rowwise().mean();
    double anticlockwise = 0;
    for (const auto& [from, to] : edges) {
        anticlockwise += turn(middle, best.centres.col(from), best.centres.col(to));
    }
    best.centres.row(1) *= anticlockwise > 0 ? -1 : 1;
    spreadOverGrid(best);
    return best;
}

} // namespace chronoscope
