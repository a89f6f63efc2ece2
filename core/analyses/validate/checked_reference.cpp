#include "core/analyses/validate/checked_reference.h"

#include "core/analyses/annotate/refusals.h"
#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

namespace chronoscope::validate {

CheckedReference::CheckedReference(const Request& request, const annotate::Options& chosen, Progress progress)
    : ReferenceSetup(request.inputs, chosen) {
    try {
        validation = annotation::validate(reference, options, inputs.get<Operons>(Role::Operons),
                                          inputs.geneNames(Role::Reference), request.seed, progress);
    } catch (const annotation::Refusal& refusal) {
        throw annotate::explain(refusal, inputs);
    }
    modelledGenes = pick(reference.table.genes, validation.whole.choice.referenceRows);
}

std::vector<annotation::Trial> CheckedReference::trials() const {
    std::vector<annotation::Trial> all;
    std::ranges::transform(validation.samples, std::back_inserter(all), &annotation::TrialSample::trial);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

Vector CheckedReference::tolerances(Index steps) const {
    const double gap =
        median(asVector(annotation::gapsBetween(distinctValues(validation.whole.referenceTimes), options.period)));
    const double gaps = std::fmax(1, std::ceil(quantile(errors(&annotation::TrialSample::isReal), 0.95) / gap));
    return Vector::LinSpaced(steps + 1, 0, gaps * gap);
}

std::vector<Term> trialTerms() {
    return {{"alternate-times", utf8(Words::tr("Alternate times"))},
            {"other-times", utf8(Words::tr("Other times"))},
            {"replicate", utf8(Words::tr("Replicates"))},
            {"noise-0", utf8(Words::tr("Simulated"))},
            {"noise-20", utf8(Words::tr("Simulated, 20% noisy genes"))},
            {"noise-30", utf8(Words::tr("Simulated, 30% noisy genes"))}};
}

double shareWithin(const Vector& errors, double tolerance) {
    constexpr double rounding = 1e-9;
    return static_cast<double>((errors.array() <= tolerance * (1 + rounding) + rounding).count()) /
           static_cast<double>(errors.size());
}

} // namespace chronoscope::validate
