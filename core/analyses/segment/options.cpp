#include "core/analyses/segment/options.h"

#include "core/analyses/factors.h"
#include "core/analyses/wording.h"
#include "core/segmentation/refusal.h"

namespace chronoscope::segment {
namespace {

using SegmentField = Field<Options>;

std::vector<SegmentField> mainFields() {
    const QString automatic = Words::tr("Automatic");
    const auto columns = [](const Inputs& inputs) { return factorNames(inputs) << "none"; };
    return {SegmentField::whole(
                &Options::segments,
                {"segments", Words::tr("Segments"),
                 Words::tr("How many to cut each course into. Automatic takes the number with the highest gain."),
                 Prominence::Main, automatic, NumberKind{{2, segmentation::maxPoints}}}),
            SegmentField::plain(&Options::window,
                                {"window",
                                 Words::tr("Time points in a segment"),
                                 Words::tr("The fewest and the most. Keep the most well under a cycle’s length."),
                                 Prominence::Main,
                                 {},
                                 RangeKind{{1, segmentation::maxWindowLength}}}),
            SegmentField::plain(
                &Options::by,
                {"by", Words::tr("Experiments"),
                 Words::tr("The column of the sample sheet that tells the experiments apart, or none. Automatic "
                           "takes each file, and in it each experiment or condition."),
                 Prominence::Main, automatic, TextKind{columns}}),
            SegmentField::choice(
                &Options::bars,
                {"bars", Words::tr("Gantt chart shows"),
                 Words::tr("Whether processes of genes below their own mean get bars too. States never have them.")},
                {{Options::Bars::Raised, {"up", Words::tr("Raised processes")}},
                 {Options::Bars::RaisedAndLowered, {"both", Words::tr("Raised and lowered")}}})};
}

std::vector<SegmentField> advancedFields() {
    constexpr Prominence advanced = Prominence::Advanced;
    return {
        SegmentField::plain(&Options::segmentsOfEach,
                            {"segments-each", Words::tr("Segments of each experiment"),
                             Words::tr("A number or auto for each experiment, in their order, such as 8,6."), advanced,
                             Words::tr("As above"), TextKind{}}),
        SegmentField::plain(
            &Options::windowOfEach,
            {"window-each", Words::tr("Time points for each experiment"),
             Words::tr("The fewest and most in a segment of each experiment, in their order, such as 4-7,3-6."),
             advanced, Words::tr("As above"), TextKind{}}),
        SegmentField::whole(&Options::clusters, {"clusters",
                                                 Words::tr("Clusters in a segment"),
                                                 Words::tr("Genes that do not move there are left in the background."),
                                                 advanced,
                                                 {},
                                                 NumberKind{{2, segmentation::maxClusters}}}),
        SegmentField::choice(
            &Options::method,
            {"method", Words::tr("Method"),
             Words::tr("The mixture scores how well clusters explain each segment. The published method "
                       "scores how genes regroup at each cut, and needs the number of segments."),
             advanced},
            {{Options::Method::Mixture, {"mixture", Words::tr("Mixture (recommended)")}},
             {Options::Method::Published, {"published", Words::tr("As published")}}}),
        SegmentField::plain(&Options::balance,
                            {"lambda",
                             Words::tr("Evenness of clusters (λ)"),
                             Words::tr("For the published method: higher makes their sizes more equal."),
                             advanced,
                             {},
                             NumberKind{{0.01, 100}}}),
        SegmentField::choice(&Options::genes,
                             {"genes", Words::tr("Genes to cluster"),
                              Words::tr("Automatic takes the annotated genes if they are at least half of all."),
                              advanced},
                             {{Options::Genes::Automatic, {"auto", Words::tr("Automatic")}},
                              {Options::Genes::Annotated, {"annotated", Words::tr("Annotated")}},
                              {Options::Genes::All, {"all", Words::tr("All")}}}),
        SegmentField::plain(
            &Options::fusing,
            {"fuse",
             Words::tr("Likeness to share a state"),
             Words::tr("Segments become one state if they share at least this part of their processes."),
             advanced,
             {},
             NumberKind{{0.01, 1}}}),
        SegmentField::plain(&Options::query, {"query", Words::tr("Questions"),
                                              Words::tr("Formulas of CTL or LTL, with semicolons between them, such as "
                                                        "AG(\"DNA replication\" -> AF mitosis)."),
                                              advanced, Words::tr("None"), TextKind{}}),
        SegmentField::choice(
            &Options::checks,
            {"checks", Words::tr("Checks"),
             Words::tr("The structure check and the support of each cut. They take most of the time."), advanced},
            {{Options::Checks::On, {"on", Words::tr("On")}}, {Options::Checks::Off, {"off", Words::tr("Off")}}})};
}

} // namespace

std::vector<Field<Options>> optionFields() {
    std::vector<SegmentField> all = mainFields();
    std::ranges::move(advancedFields(), std::back_inserter(all));
    std::ranges::move(SegmentField::inherited(enrich::termFields(), {}), std::back_inserter(all));
    return all;
}

} // namespace chronoscope::segment
