// Prints how the comparison’s core does on the paper’s simulations. The argument scales the numbers of data sets.

#include "../support/conditions.h"
#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"
#include "core/stats/moderated_t.h"

#include <iostream>
#include <string>

namespace {

using namespace chronoscope;
using namespace chronoscope::comparison;
using tests::designOf;

void printMeans(const std::string& title, double sets, const std::function<std::vector<double>(Index)>& measure) {
    std::vector<Vector> each(std::max(std::lround(sets), 1L));
    parallelFor(std::ssize(each), {}, [&](Index set) { each[set] = asVector(measure(set + 1)); });
    Vector sum = Vector::Zero(each.front().size());
    for (const Vector& one : each) {
        sum += one;
    }
    std::cout << title << " (" << each.size() << " sets): " << sum.transpose() / each.size() << '\n' << std::flush;
}

double share(bool yes) {
    return yes ? 1 : 0;
}

double areaUnderRoc(const Vector& score, const Eigen::ArrayXd& changed) {
    const double positives = changed.sum();
    return ((ranks(score).array() * changed).sum() - positives * (positives + 1) / 2) /
           (positives * (static_cast<double>(changed.size()) - positives));
}

std::vector<double> fourClusters(Index seed) {
    const auto set = simulation::simulateFourClusters(seed);
    const Labels found = clusterPoints(Profiles(set.logs, designOf(set)).points, {}, seed).clusters;
    const Matrix table = tests::confusionOf(set, found);
    return {100 * share(table.cols() != 4),
            100 * (1 - std::min(table.rowwise().maxCoeff().sum(), table.colwise().maxCoeff().sum()) / table.sum())};
}

std::vector<double> rocAreas(const simulation::TwoConditionOptions& options, Index seed) {
    const auto set = simulation::simulateTwoConditions(options, seed);
    const Comparison found(set.logs, designOf(set), {}, seed);
    const Eigen::ArrayXd changed = set.changed.col(1).cast<double>();
    const double right = changed(found.called).sum();
    const auto calls = static_cast<double>(found.called.size());
    std::vector<double> figures;
    for (const Vector& score : {Vector(-found.own.plainP), Vector(-found.own.p), Vector(-found.p), found.distance}) {
        figures.push_back(areaUnderRoc(score, changed));
    }
    figures.insert(figures.end(),
                   {(benjaminiHochberg(found.own.p).array() <= 0.05).select(changed, 0).sum() / changed.sum(),
                    right / changed.sum(), (calls - right) / std::max(calls, 1.0)});
    for (const Vector& score : {Vector(-found.own.p), Vector(-found.p), found.distance}) {
        if (options.changedScatter) {
            figures.push_back(areaUnderRoc(score.tail(200), changed.tail(200)));
        }
    }
    return figures;
}

std::vector<double> knockDownLinks(Index seed) {
    const auto set = simulation::simulateKnockDowns(seed);
    std::vector<Comparison> each;
    std::vector<const Comparison*> all;
    each.reserve(6);
    for (Index condition = 1; condition <= 6; ++condition) {
        all.push_back(&each.emplace_back(set.logs, againstControl(designOf(set), condition), Options(), seed));
    }
    const Network network(all, set.logs.rows());
    return {share(std::min(network.overlap(0, 1), network.overlap(2, 3)) >= 0.1), share(network.overlap(4, 5) > 0),
            share(network.distance(4, 5) >= 0.54)};
}

} // namespace

int main(int count, char** arguments) {
    const double scale = count > 1 ? std::stod(arguments[1]) : 1;
    printMeans("C: % wrong number, % misplaced", 1000 * scale, fourClusters);
    std::cout << "ROC area of plain F, moderated F, guided, distance; power of moderated, guided; false share; "
                 "scatter genes' areas\n";
    for (const int level : {1, 2, 3, 4}) {
        printMeans(std::to_string(level).insert(0, 1, 'S'), 30 * scale, [&](Index seed) {
            return rocAreas({.noise = level == 1 ? 1.0 : 6.0, .sameScatter = level > 2, .changedScatter = level > 3},
                            seed);
        });
    }
    for (const std::string noise : {"independent", "unequal", "correlated"}) {
        printMeans("Null, " + noise + ": any call by guided, moderated", 200 * scale, [&](Index seed) {
            const auto set = simulation::simulateTwoConditions({.sameScatter = true,
                                                                .isNull = true,
                                                                .sharedNoise = noise == "correlated" ? 0.2 : 0,
                                                                .unequalNoise = noise == "unequal"},
                                                               seed);
            const Comparison found(set.logs, designOf(set), {}, seed);
            return std::vector{share(!found.called.empty()), share(benjaminiHochberg(found.own.p).minCoeff() <= 0.05)};
        });
    }
    printMeans("P: power, bystanders called", 20 * scale, [](Index seed) {
        const auto set = simulation::simulateBystanders(seed);
        const Eigen::ArrayXd called = (Comparison(set.logs, designOf(set), {}, seed).q.array() <= 0.05).cast<double>();
        return std::vector{called.head(100).mean(), called.segment(100, 25).mean()};
    });
    printMeans("Network: true pairs linked; idle pair linked by overlap, by distance", 30 * scale, knockDownLinks);
}
