#include "core/analyses/citations.h"
#include "core/analyses/columns.h"
#include "core/analyses/plan/figures.h"
#include "core/analyses/plan/plan.h"
#include "core/analyses/wording.h"
#include "core/sampling/cross_validation.h"

namespace chronoscope::plan {
namespace {

/// The share of the total that is left after each of the times, from none.
Vector leftAfter(sampling::Gaps gaps, const std::vector<double>& times) {
    Vector left(std::ssize(times) + 1);
    for (const double time : times) { // A time beyond the ends opens a gap that every plan has to face.
        if (time < gaps.times.front() || time > gaps.times.back()) {
            gaps.split(time);
        }
    }
    left[0] = gaps.total();
    for (Index i = 0; i < std::ssize(times); ++i) {
        if (!std::ranges::binary_search(gaps.times, times[i])) {
            gaps.split(times[i]);
        }
        left[i + 1] = gaps.total();
    }
    return left / left[0];
}

QString stoppingSentence(const std::vector<sampling::Surprise>& surprises) {
    if (surprises.empty()) {
        return Words::tr("Do not stop yet: it takes nine times to judge.");
    }
    const auto missed =
        std::ranges::count_if(surprises, [](const sampling::Surprise& one) { return one.error > one.tolerated; });
    return missed == 0 ? Words::tr("You can stop: three times in a row were predicted well from the others.")
                       : Words::tr("Do not stop yet: of 3 times tested, %1 could not be predicted from the others.")
                             .arg(missed);
}

ResultTable gapsTable(const sampling::Gaps& gaps, TimeUnit unit) {
    const Indices all = allIndices(std::ssize(gaps.weights));
    const double total = std::max(gaps.total(), 1e-300);
    return {
        .id = "gaps",
        .columns = {
            {"start", withUnit(Words::tr("From"), unit), numbersOf(all, [&](Index gap) { return gaps.times[gap]; })},
            {"end", withUnit(Words::tr("To"), unit), numbersOf(all, [&](Index gap) { return gaps.times[gap + 1]; })},
            {"share", utf8(Words::tr("Share of the score")),
             sharesOf(all, [&](Index gap) { return gaps.score(gap) / total; }, 1)}}};
}

figure::Figure gapsFigure(const sampling::Gaps& gaps, TimeUnit unit) {
    figure::Boxes bars;
    const double inset = (gaps.times.back() - gaps.times.front()) / 600;
    for (std::size_t gap = 0; gap < gaps.weights.size(); ++gap) {
        const Range stretch{gaps.times[gap], gaps.times[gap + 1]};
        bars.boxes.push_back({{stretch.min + inset, stretch.max - inset},
                              {0, 100 * gaps.score(gap) / std::max(gaps.total(), 1e-300)},
                              figure::accent,
                              utf8(timeRangeText(stretch, unit))});
    }
    return {.panels = {{.x = {withUnit(Words::tr("Time"), unit)},
                        .y = {utf8(Words::tr("Share of the score (%)"))},
                        .marks = {bars}}},
            .caption = utf8(Words::tr("How much each of the %L1 gaps between measured times is worth filling.")
                                .arg(gaps.weights.size()))};
}

} // namespace

About PlanAnalysis::about() {
    return {.id = "plan",
            .version = 2,
            .title = Words::tr("Choose the next times"),
            .question = Words::tr("Which time points should I measure next?"),
            .description = Words::tr(
                "From the times measured so far, find where one more sample tells most, and whether you can stop."),
            .required = {Role::Samples},
            .optional = {Role::SamplesSheet},
            .references = {cited::singh},
            .bareNumbers = io::BareNumbers::AreTimes};
}

std::vector<Field<PlanAnalysis::Options>> PlanAnalysis::fields() {
    using Bound = Field<Options>;
    return {Bound::plain(&Options::candidates, candidatesField()),
            Bound::whole(&Options::budget, {"budget",
                                            Words::tr("New times"),
                                            Words::tr("How many more times you will measure."),
                                            Prominence::Main,
                                            {},
                                            NumberKind{{1, 200}}}),
            Bound::plain(&Options::avoid, avoidField()),
            Bound::choice(&Options::method,
                          {"method", Words::tr("Method"),
                           Words::tr("Roughness goes where the genes bend. Published is our reconstruction of Singh et "
                                     "al.’s confidence area."),
                           Prominence::Advanced},
                          {{Method::Roughness, {"roughness", Words::tr("Roughness (recommended)")}},
                           {Method::Published, {"published", Words::tr("As published")}}})};
}

Example PlanAnalysis::example() {
    return burstExample({0, 5, 9, 14, 18, 23, 2, 7, 3});
}

Result PlanAnalysis::run(const Request& request, const Options& options, Progress progress) {
    const Measured measured(request.inputs, sampling::leastTimes);
    const sampling::Course& course = measured.course;
    const TimeUnit unit = measured.unit;
    const std::vector<double> candidates = freeCandidates(options.candidates, options.avoid, course.times, unit);
    if (options.budget > std::ssize(candidates)) {
        throw Problem(
            "budget",
            Words::tr(
                "The budget is %1 new times, but the free candidates number only %2. Lower it, or add candidates.")
                .arg(options.budget)
                .arg(candidates.size()));
    }
    const bool published = options.method == Method::Published;
    const CourseSketch sketch(measured, published ? CourseSketch::Curves::Published : CourseSketch::Curves::Denoised,
                              progress);
    const sampling::Gaps rough = sampling::roughnessGaps(course);
    const sampling::Gaps gaps = published ? sampling::Smoothers(course).gaps(sketch.cost) : rough;
    constexpr int furtherShown = 6;
    std::vector<double> proposed = gaps.propose(candidates, options.budget + furtherShown);
    std::vector<double> even = sampling::evenGaps(course.times).propose(candidates, options.budget + furtherShown);
    const auto surprises = sampling::lastSurprises(
        course, std::ranges::is_sorted(measured.order) ? sampling::cautiousOrder(course.times) : measured.order);

    Matrix left(std::ssize(proposed) + 1, 2);
    left << leftAfter(rough, proposed), leftAfter(rough, even);
    left = left.cwiseSqrt();
    proposed.resize(options.budget);
    even.resize(options.budget);
    const Index widest = std::ranges::max(allIndices(course.size() - 1), {},
                                          [&](Index gap) { return course.times[gap + 1] - course.times[gap]; });
    QStringList sentences{Words::tr("Measure %1 next.").arg(listOfTimes(proposed, unit))};
    if (left(options.budget, 1) <= 1.05 * left(options.budget, 0)) {
        sentences << Words::tr("Even spacing would do as well.");
    }
    sentences << stoppingSentence(surprises)
              << Words::tr("A pulse within the widest gap, %1, would go unseen.")
                     .arg(timeRangeText({course.times[widest], course.times[widest + 1]}, unit));
    const QString rule =
        published
            ? Words::tr("Following Singh et al., genes were fitted by cubic B-splines with %1 control points, chosen "
                        "by generalised cross-validation, and each new time halved the largest trapezoid of the local "
                        "cross-validation intervals.")
                  .arg(sketch.controls)
            : Words::tr("The course was denoised by its principal components, and each new time halved the gap that "
                        "scored highest by its length and by how far the genes beside it depart from straight lines.");
    return {
        .summary = sentences.join(u' '),
        .warnings = measured.warnings,
        .methods = Words::tr("Time points were chosen with Chronoscope %1 from %2 at %L3 times.")
                       .arg(programVersion(), genesText(measured.genesUsed))
                       .arg(course.size()) +
                   u' ' + rule,
        .geneCounts = {{"reading", measured.genesRead}, {"expression", measured.genesUsed}},
        .tables = {planTable(proposed, even, unit),
                   gapsTable(gaps, unit),
                   {.id = "stopping",
                    .columns = {{"time", {}, numbersOf(surprises, &sampling::Surprise::time)},
                                {"error", {}, numbersOf(surprises, &sampling::Surprise::error)},
                                {"tolerated", {}, numbersOf(surprises, &sampling::Surprise::tolerated)}}}},
        .views = {{"times", Words::tr("Times"), "plan", Subject::None, unchanging(timesFigure(sketch, proposed, even))},
                  {"gaps", Words::tr("Gaps"), "gaps", Subject::None, unchanging(gapsFigure(gaps, unit))},
                  {"budget",
                   Words::tr("Budget"),
                   {},
                   Subject::None,
                   unchanging(budgetFigure(
                       toStdVector(Vector::LinSpaced(left.rows(), 0, static_cast<double>(left.rows() - 1)).array() +
                                   static_cast<double>(course.size())),
                       left, {Words::tr("proposed"), Words::tr("even spacing")},
                       Words::tr("Error between times, relative to now"),
                       Words::tr("What each new time should buy, judged by the roughness of %1 so far.")
                           .arg(genesText(measured.genesUsed))))}}};
}

} // namespace chronoscope::plan
