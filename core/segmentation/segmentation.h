#pragma once

#include "core/segmentation/tiling.h"

#include <optional>

namespace chronoscope::segmentation {

enum class Method {
    Mixture,    ///< Each window is scored by how well clusters explain it.
    Regrouping, ///< As published: each pair of neighbouring windows is scored by how the genes regroup.
};

struct Options {
    Method method = Method::Mixture;
    Index clusters = 3; ///< From 2 to maxClusters, the background aside.
    WindowLengths lengths;
    double balance = 1.4; ///< λ of Method::Regrouping: higher makes the clusters more equal in size.
    Index starts = 20;    ///< Five are too few for a repeatable answer on real data.
    std::uint64_t seed = 1;

    bool operator==(const Options&) const = default;
};

/// The best tiling of a Course's values for each number of segments. Its score is the total gain or, for
/// Method::Regrouping, −F for each cut: the plain sum would always choose the most segments. Throws Refusal.
[[nodiscard]] Tilings findTilings(const FloatMatrix& values, const Options& options, Progress progress = {});

struct Cluster {
    Indices genes;  ///< Rows of the values, those that lie furthest along the profile first.
    Vector profile; ///< Their mean at each point of the window.

    /// Above the genes' own means over the course.
    [[nodiscard]] bool isUp() const { return profile.sum() > 0; }
};

struct Segment {
    Window window;
    std::vector<Cluster> clusters; ///< From the highest to the lowest; none is empty.
    Indices clusterOf;             ///< For each gene: 1 for the first cluster, and 0 for the background.
    double gain = 0;
};

enum class CutCause {
    Regrouping,   ///< The genes form other groups after it.
    WindowLength, ///< The groups persist, but one segment over both sides would be too long.
    SegmentCount, ///< The groups persist, but there had to be this many segments.
};

struct Cut {
    Index after = 0;      ///< The number of points before it.
    double splitGain = 0; ///< The gains of its two segments, less that of one window over both.
    CutCause cause = CutCause::Regrouping;
    Matrix shared;         ///< Genes in each cluster before (rows) and after it, numbered as in Segment::clusterOf.
    double dependence = 0; ///< D of that table without the background; 0 where the genes regroup completely.
};

struct Segmentation {
    std::vector<Segment> segments;
    std::vector<Cut> cuts;
};

/// The clusters of one of findTilings' tilings, and what happens at its cuts.
[[nodiscard]] Segmentation describe(const FloatMatrix& values, const Tiling& tiling, const Options& options,
                                    Progress progress = {});

} // namespace chronoscope::segmentation
