#include "core/analyses/annotate/refusals.h"

#include "core/analyses/wording.h"

namespace chronoscope::annotate {

Problem explain(const annotation::Refusal& refusal, const Inputs& inputs) {
    using enum annotation::Refusal::Cause;
    const Role placed = inputs.find(Role::Samples) != nullptr ? Role::Samples : Role::Reference;
    const Role timed = inputs.find(Role::ReferenceSheet) != nullptr ? Role::ReferenceSheet : Role::Reference;
    const auto nameOf = [&](Role role) { return inputs.find(role)->name(); };
    const auto tableOf = [&](Role role) { return inputs.get<ScaledTable>(role)->table; };
    const auto about = [&](Role role, const QString& problem) {
        return Problem(infoOf(role).key, nameOf(role) + ": " + problem);
    };
    const Index count = refusal.count;

    switch (refusal.cause) {
    case TooFewTimes:
        if (count == 0) {
            return about(timed,
                         Words::tr("no time was found for the reference’s samples, such as %1. Put times in the column "
                                   "names (2h_rep1, 7G), or add a sheet with the columns “sample” and “time”.")
                             .arg(inQuotes(tableOf(Role::Reference)->samples.front())));
        }
        return about(timed, Words::tr("a reference needs at least three distinct times, and this one has %1. Check the "
                                      "times in its column names or its sheet, or add samples from more times.")
                                .arg(count));
    case TooManyTimes:
        return about(timed,
                     Words::tr("the reference has %L1 distinct times, and the limit is %L2. Round the times, so that "
                               "neighbours become replicates.")
                         .arg(count)
                         .arg(annotation::maxReferenceTimes));
    case NoSharedGenes:
        return about(placed,
                     Words::tr("it has no genes in common with %1. Its first column holds names such as %2, and the "
                               "reference’s such as %3. Use the same kind of identifier in both.")
                         .arg(nameOf(Role::Reference), inQuotes(tableOf(placed)->genes.front()),
                              inQuotes(tableOf(Role::Reference)->genes.front())));
    case TooFewSharedGenes:
        return about(placed,
                     Words::tr("it has only %1 in common with %2, and %3 are needed. Use the same kind of identifier "
                               "in the first column of both.")
                         .arg(genesText(count), nameOf(Role::Reference))
                         .arg(annotation::minGenes));
    case TooFewExpressedGenes:
        return {"min-expression",
                Words::tr("%1: only %2 reached the lowest expression and had values in the samples, and %3 are "
                          "needed. Check the table’s scale, or lower that setting.")
                    .arg(nameOf(Role::Reference), genesText(count))
                    .arg(annotation::minGenes)};
    case TooFewChangingGenes:
        return about(Role::Reference,
                     Words::tr("only %1 changed over time in a way that can be used, and %2 are needed. Check "
                               "that the values and their times are the right ones.")
                         .arg(genesText(count))
                         .arg(annotation::minGenes));
    case BatchTooSmall:
        return {"method", Words::tr("%1: a batch of %2 is too small for this method, which normalises the samples "
                                    "against each other and needs at least %3. Use the anchored method.")
                              .arg(nameOf(placed), samplesText(count))
                              .arg(annotation::minBatchToPolish)};
    case StepTooFine:
        return {
            "step",
            Words::tr("That time step gives %L1 points along the course, and the limit is %L2. Choose a larger step.")
                .arg(count)
                .arg(annotation::maxGridPoints)};
    case StepTooCoarse:
        return {
            "step",
            Words::tr(
                "That time step is longer than a third of the course. Choose a smaller one, in the reference’s unit.")};
    }
    Q_UNREACHABLE();
}

} // namespace chronoscope::annotate
