#include "core/analyses/compare/options.h"

#include "core/analyses/wording.h"

namespace chronoscope::compare {

comparison::SamplerOptions ClusterOptions::sampler() const {
    comparison::SamplerOptions chosen;
    chosen.thinning = 2 * sweeps / 3 / chosen.kept;
    chosen.burnIn = sweeps - chosen.thinning * chosen.kept;
    return chosen;
}

std::vector<Field<ClusterOptions>> clusteringFields() {
    using Bound = Field<ClusterOptions>;
    const QString automatic = Words::tr("Automatic");
    std::vector<Bound> all = Bound::inherited(courseFields(), {});
    all.insert(all.begin() + 1,
               {Bound::plain(&ClusterOptions::subject,
                             {"subject", Words::tr("Subject"),
                              Words::tr("The column that names the person, animal or culture, if each was sampled "
                                        "more than once. Automatic looks for a column such as “subject” or “donor”."),
                              Prominence::Main, automatic, TextKind{groupingsOf}}),
                Bound::plain(&ClusterOptions::batch,
                             {"batch", Words::tr("Batch"),
                              Words::tr("A column whose effect is taken away, such as the day of extraction. Automatic "
                                        "takes the column “batch”, if there is one."),
                              Prominence::Main, automatic, TextKind{groupingsOf}})});
    all.push_back(Bound::whole(&ClusterOptions::sweeps,
                               {"sweeps",
                                Words::tr("Sweeps"),
                                Words::tr("How often each chain seats every gene anew. Raise it if the traces still "
                                          "drift after their first third."),
                                Prominence::Advanced,
                                {},
                                NumberKind{{75, 30000}}}));
    std::ranges::move(Bound::inherited(enrich::termFields(), {"fdr"}), std::back_inserter(all));
    return all;
}

std::vector<Field<Options>> comparisonFields() {
    using Bound = Field<Options>;
    using enum Prominence;
    using comparison::Test;
    std::vector<Bound> all = Bound::inherited(clusteringFields(), {});
    all.insert(
        all.begin() + 3,
        {Bound::plain(&Options::largestQ, {"fdr",
                                           Words::tr("False discovery rate"),
                                           Words::tr("A gene counts as different if its q is at most this."),
                                           Main,
                                           {},
                                           NumberKind{{1e-9, 1}}}),
         Bound::choice(&Options::test,
                       {"method", Words::tr("Test"),
                        Words::tr("The cluster-guided test finds the most genes at the stated rate. The permutations "
                                  "call unchanged genes too: choose them only to repeat an earlier study."),
                        Advanced},
                       {{Test::Guided, {"guided", Words::tr("Cluster-guided")}},
                        {Test::Moderated, {"moderated", Words::tr("Moderated F, as in limma")}},
                        {Test::Edge, {"edge", Words::tr("Spline F, as in EDGE")}},
                        {Test::Permutation, {"permutation", Words::tr("Permutations, as published")}}}),
         Bound::whole(&Options::permutations, {"permutations",
                                               Words::tr("Permutations"),
                                               Words::tr("For the published test. Each clusters all the genes again."),
                                               Advanced,
                                               {},
                                               NumberKind{{1, 1000}}}),
         Bound::plain(&Options::linkThreshold,
                      {"link-threshold",
                       Words::tr("Least overlap of a link"),
                       Words::tr("Two conditions are linked if this share of the genes that differ in either differ in "
                                 "both. The network’s slider starts here."),
                       Advanced,
                       {},
                       NumberKind{{0, 1}}})});
    return all;
}

} // namespace chronoscope::compare
