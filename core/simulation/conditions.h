#pragma once

#include "core/data/dataset.h"

#include <cstdint>

/// Time courses under several conditions, with known truth, after Huang, Cao & Zhong (2010).
namespace chronoscope::simulation {

struct Conditions {
    Matrix logs;               ///< Genes x samples.
    std::vector<double> times; ///< Of each sample, as are the next two.
    Indices conditions;        ///< The control is 0.
    Indices replicates;
    std::vector<std::string> names; ///< Of the conditions.
    Indices modules;                ///< Of each gene.
    Eigen::ArrayXX<bool> changed;   ///< Genes x conditions: whether the true curve differs from the control's.
};

/// A set as a user would bring it.
struct NamedConditions {
    ExpressionTable table;              ///< Columns are named as "control_2h_rep1".
    std::vector<std::string> processes; ///< An invented one for each gene, which most of its module share.
};

[[nodiscard]] NamedConditions withNames(const Conditions& set);

/// 150 genes of four shapes at ten times, in one condition. `copies` multiplies the genes.
[[nodiscard]] Conditions simulateFourClusters(std::uint64_t seed, Index copies = 1);

struct TwoConditionOptions {
    double noise = 6;
    bool sameScatter = false;    ///< Adds 100 unchanged genes, each with a curve of its own.
    bool changedScatter = false; ///< Adds 100 whose curves are drawn anew for each condition.
    bool isNull = false;         ///< The treated condition has the control's curves.
    double sharedNoise = 0;      ///< The share of the noise's variance that a module has in common.
    bool unequalNoise = false;
    Index copies = 1;
};

/// Four changing modules of 100 genes and 600 unchanged genes, at ten times with one replicate.
[[nodiscard]] Conditions simulateTwoConditions(const TwoConditionOptions& options, std::uint64_t seed);

/// 100 genes that change a little (module 0), and 25 unchanged ones that lie between their two curves (module 1).
[[nodiscard]] Conditions simulateBystanders(std::uint64_t seed);

/// A control and six knock-downs. A and B share most targets, C and D likewise, and E and F have no effect. Modules
/// differ in their noise.
[[nodiscard]] Conditions simulateKnockDowns(std::uint64_t seed, Index moduleSize = 25);

} // namespace chronoscope::simulation
