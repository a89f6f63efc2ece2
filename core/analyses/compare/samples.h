#pragma once

#include "core/analyses/compare/options.h"

namespace chronoscope::compare {

/// The courses with their batches and subjects, as the model takes them.
struct Samples : Courses {
    /// Throws Problem.
    Samples(const Inputs& inputs, const ClusterOptions& options);

    comparison::Design design; ///< Its conditions are the groups.
    QString batch, subject;    ///< The columns in use, if any.

    /// Adds to the genes with few reads those that average under 10 over the control and any one condition. A rule that
    /// looks at one condition alone picks out genes that differ by chance.
    void dropFaintGenes();

    /// The values, with the genes that have too few reads missing.
    [[nodiscard]] Matrix usableValues() const;

    /// Why a condition cannot be compared with the control or, with 0, why the samples cannot be clustered.
    [[nodiscard]] Problem explain(const comparison::Refusal& refusal, Index condition) const;
};

} // namespace chronoscope::compare
