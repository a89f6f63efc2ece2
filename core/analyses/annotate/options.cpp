#include "core/analyses/annotate/options.h"

#include "core/analyses/wording.h"

namespace chronoscope::annotate {

std::vector<Field<Options>> optionFields() {
    using annotation::Method;
    using Bound = Field<Options>;
    constexpr Range durations{1e-6, 1e9};
    const QString automatic = Words::tr("Automatic");
    return {
        Bound::choice<Method>(
            &Options::method,
            {"method", Words::tr("Method"),
             Words::tr("Anchored is right for any batch, even one sample. Published is the method of Nushi et al., "
                       "for batches that cover the whole course. Nearest is that paper’s baseline.")},
            {{Method::Anchored, {"anchored", Words::tr("Anchored (recommended)")}},
             {Method::Published, {"published", Words::tr("As published")}},
             {Method::Nearest, {"nearest", Words::tr("Nearest neighbour")}}}),
        Bound::choice<TimeUnit>(
            &Options::unit,
            {"unit", Words::tr("Time unit"), Words::tr("The unit of the reference’s times, if its files state none.")},
            {{TimeUnit::Unstated, {"auto", Words::tr("From the files")}},
             {TimeUnit::Second, {"s", Words::tr("Seconds")}},
             {TimeUnit::Minute, {"min", Words::tr("Minutes")}},
             {TimeUnit::Hour, {"h", Words::tr("Hours")}},
             {TimeUnit::Day, {"d", Words::tr("Days")}},
             {TimeUnit::Week, {"wk", Words::tr("Weeks")}},
             {TimeUnit::Month, {"mo", Words::tr("Months")}},
             {TimeUnit::Year, {"yr", Words::tr("Years")}}}),
        Bound::optional(&Options::period,
                        {"period", Words::tr("Cycle length"),
                         Words::tr("For a course that repeats, such as 24 for time of day. In the reference’s unit."),
                         Prominence::Main, Words::tr("Not cyclic"), NumberKind{durations}}),
        Bound::optional(
            &Options::minExpression,
            {"min-expression", Words::tr("Lowest expression"),
             Words::tr("A gene must reach this in the reference. Automatic is 10 (TPM, or counts per million), "
                       "and no limit for logarithms."),
             Prominence::Advanced, automatic, NumberKind{{-1e9, 1e9}}}),
        Bound::optional(
            &Options::lengthScale,
            {"length-scale", Words::tr("Length scale"),
             Words::tr("The shortest and longest time over which a gene may change. Automatic runs from the "
                       "reference’s smallest gap to its span."),
             Prominence::Advanced, automatic, RangeKind{durations}}),
        Bound::optional(&Options::step,
                        {"step", Words::tr("Time step"),
                         Words::tr("The spacing of the times that are tried. Automatic is a quarter of each of the "
                                   "reference’s gaps, or finer."),
                         Prominence::Advanced, automatic, NumberKind{durations}}),
    };
}

} // namespace chronoscope::annotate
