#pragma once

#include "core/analyses/annotate/reference_setup.h"
#include "core/annotation/evidence.h"
#include "core/stats/pca.h"

namespace chronoscope::annotate {

using Membership = std::vector<std::optional<std::size_t>>;

/// Classes of samples that share a colour: the phases or, without any, equal stretches of the course; then any other
/// phase names that were recorded.
struct Groups {
    std::vector<std::string> names;
    Membership recorded, estimated;
    QString recordedTitle, estimatedTitle;

    [[nodiscard]] bool anyRecorded() const;

    /// Each sample's group by name, or nothing.
    [[nodiscard]] std::vector<std::string> labels(const Membership& membership) const;
};

/// The costly part of a study, and what it depends on. The phases are no part of either.
struct Placed {
    Inputs inputs;
    Options options;
    annotation::Annotation annotation;
    Pca pca;
    std::optional<annotation::Explainer> explainer; ///< Refers to `annotation`.
    std::vector<annotation::Finding> findings;
};

/// A finished annotation with all that its tables and figures need.
struct Study : ReferenceSetup {
    /// Throws Problem.
    Study(const Inputs& given, const Options& chosen, Progress progress);

    Dataset samples;
    std::shared_ptr<const Placed> placed;
    const annotation::Annotation& annotation;
    const Pca& pca;
    std::vector<double> recordedTimes;
    Groups groups;
    std::vector<bool> mislabelled;

    [[nodiscard]] Index sampleCount() const { return std::ssize(annotation.placements); }
    [[nodiscard]] Vector estimatedTimes() const;

    [[nodiscard]] static std::vector<Role> optionalRoles();

    /// The row of a reference gene among the modelled ones.
    [[nodiscard]] std::optional<Index> modelledRow(Index referenceRow) const;
};

} // namespace chronoscope::annotate
