#pragma once

#include "core/analyses/annotate/reference_setup.h"
#include "core/annotation/validation.h"

namespace chronoscope::validate {

/// A finished validation with all that its tables and figures need.
struct CheckedReference : annotate::ReferenceSetup {
    /// Throws Problem.
    CheckedReference(const Request& request, const annotate::Options& chosen, Progress progress);

    annotation::Validation validation;
    std::vector<std::string> modelledGenes;

    /// The absolute errors of the samples that satisfy `chosen`; missing for one that got no time.
    template <class Predicate>
    [[nodiscard]] Vector errors(Predicate chosen) const {
        std::vector<double> found;
        for (const annotation::TrialSample& sample : validation.samples) {
            if (std::invoke(chosen, sample)) {
                found.push_back(std::abs(sample.error));
            }
        }
        return asVector(found);
    }
    [[nodiscard]] Vector errorsOf(annotation::Trial trial) const {
        return errors([trial](const annotation::TrialSample& sample) { return sample.trial == trial; });
    }

    /// The trials that the reference was large enough for.
    [[nodiscard]] std::vector<annotation::Trial> trials() const;

    /// From 0 to the reference's usual gap or, if that is more, to the error that 95% of the real samples stay under.
    [[nodiscard]] Vector tolerances(Index steps) const;
};

/// In the order of annotation::Trial.
[[nodiscard]] std::vector<Term> trialTerms();

[[nodiscard]] double shareWithin(const Vector& errors, double tolerance);

[[nodiscard]] figure::Figure errorFigure(const CheckedReference& checked, const Selection& selection);
[[nodiscard]] figure::Figure accuracyFigure(const CheckedReference& checked, const Selection& selection);
[[nodiscard]] figure::Figure geneCheckFigure(const CheckedReference& checked, const Selection& selection);
[[nodiscard]] figure::Figure filterFigure(const CheckedReference& checked, const Selection& selection);

} // namespace chronoscope::validate
