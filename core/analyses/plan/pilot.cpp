#include "core/analyses/columns.h"
#include "core/analyses/plan/figures.h"
#include "core/analyses/plan/plan.h"
#include "core/analyses/wording.h"
#include "core/sampling/designs.h"

namespace chronoscope::plan {
namespace {

/// Those forced, then the ends of what is allowed.
Indices fixedColumns(const Measured& measured, const QString& force, const Indices& allowed) {
    const std::vector<double>& times = measured.course.times;
    Indices columns;
    const auto add = [&](Index column) {
        if (!std::ranges::contains(columns, column)) {
            columns.push_back(column);
        }
    };
    for (const double time : timesIn(force, measured.unit, "force")) {
        const auto found =
            std::ranges::find_if(allowed, [&](Index column) { return liesIn(times[column], {{time, time}}); });
        if (found == allowed.end()) {
            throw Problem("force", Words::tr("%1 is not among the pilot’s times, or is one to avoid. Choose another.")
                                       .arg(timeText(time, measured.unit, 6)));
        }
        add(*found);
    }
    add(allowed.front());
    add(allowed.back());
    return columns;
}

ResultTable errorsTable(std::string id, const std::vector<double>& counts, const Matrix& errors,
                        const std::vector<std::string>& keys, const QStringList& names) {
    ResultTable table{.id = std::move(id), .columns = {{"times", utf8(Words::tr("Times")), Numbers{counts, 0}}}};
    for (Index column = 0; column < errors.cols(); ++column) {
        table.columns.push_back({keys[column], utf8(names[column]), Numbers{toStdVector(errors.col(column)), 3}});
    }
    return table;
}

std::vector<double> countsFrom(Index first, Index rows) {
    return toStdVector(Vector::LinSpaced(rows, static_cast<double>(first), static_cast<double>(first + rows - 1)));
}

} // namespace

About PilotAnalysis::about() {
    return {.id = "pilot",
            .version = 2,
            .title = Words::tr("Design from a pilot"),
            .question = Words::tr("Which times should my next experiment have?"),
            .description =
                Words::tr("From a densely sampled course, find the best few times, and what each further one buys."),
            .required = {Role::Samples},
            .optional = {Role::SamplesSheet},
            .bareNumbers = io::BareNumbers::AreTimes};
}

std::vector<Field<PilotAnalysis::Options>> PilotAnalysis::fields() {
    using Bound = Field<Options>;
    return {Bound::whole(&Options::budget, {"budget", Words::tr("Number of times"),
                                            Words::tr("How many times the new experiment will have in all."),
                                            Prominence::Main, Words::tr("Half of the pilot’s"), NumberKind{{2, 200}}}),
            Bound::plain(&Options::force,
                         {"force", Words::tr("Times to include"),
                          Words::tr("Times of the pilot, with commas between. Its ends are always included."),
                          Prominence::Main, Words::tr("None"), TextKind{}}),
            Bound::plain(&Options::avoid, avoidField())};
}

Example PilotAnalysis::example() {
    return burstExample(allIndices(24));
}

Result PilotAnalysis::run(const Request& request, const Options& options, Progress progress) {
    constexpr Index mostReplayed = 30;
    constexpr Index enoughGenes = 2000;
    const Measured measured(request.inputs, sampling::replayStart + 2);
    const sampling::Course& course = measured.course;
    const std::vector<Range> avoided = stretchesIn(options.avoid, measured.unit, "avoid");
    const Indices allowed =
        indicesWhere(course.size(), [&](Index column) { return !liesIn(course.times[column], avoided); });
    if (std::ssize(allowed) < options.budget.value_or(2)) {
        throw Problem(
            "budget",
            Words::tr("Only %1 of the pilot’s times are allowed. Ask for fewer, or avoid fewer.").arg(allowed.size()));
    }
    const Indices first = fixedColumns(measured, options.force, allowed);
    const Index budget =
        options.budget ? *options.budget : std::clamp(course.size() / 2, std::ssize(first), std::ssize(allowed));
    if (budget < std::ssize(first)) {
        throw Problem("budget",
                      Words::tr("The times to include and the two ends already make %1. Ask for at least as many.")
                          .arg(first.size()));
    }
    const sampling::Pilot pilot(course);
    const Indices ranked = pilot.best(first, allowed, std::min(std::ssize(allowed), std::max(2 * budget, mostReplayed)),
                                      progress.part(0.1));
    Matrix errors(std::ssize(ranked) - std::ssize(first) + 1, 2);
    for (Index row = 0; row < errors.rows(); ++row) {
        const Index count = std::ssize(first) + row;
        errors.row(row) << pilot.error({ranked.begin(), ranked.begin() + count}),
            pilot.error(sampling::evenDesign(course.times, allowed, count));
    }
    const Index stride = course.values.rows() / enoughGenes + 1;
    const sampling::Course some{
        course.times,
        pickRows(course.values, indicesWhere(course.values.rows(), [&](Index row) { return row % stride == 0; }))};
    const Matrix replayed =
        sampling::replay(some, sampling::reconstruct(some, some.times, sampling::Levels::Learned),
                         std::min(course.size() - 1, mostReplayed), request.seed, progress.part(0.7));

    const std::vector<double> best = pick(course.times, {ranked.begin(), ranked.begin() + budget});
    const std::vector<double> even = pick(course.times, sampling::evenDesign(course.times, allowed, budget));
    std::vector<double> inOrder = best;
    std::ranges::sort(inOrder);
    const double ratio = errors(budget - std::ssize(first), 0) / errors(budget - std::ssize(first), 1);
    const QString verdict = ratio < 0.95
                                ? Words::tr("Their expected error is %1 of even spacing’s.").arg(percentText(ratio))
                                : Words::tr("Even spacing would do as well.");
    const QStringList designs{Words::tr("Best times"), Words::tr("Even spacing")};
    const QStringList strategies{Words::tr("Roughness"), Words::tr("As published"), Words::tr("Even"),
                                 Words::tr("Random")};
    const std::vector<double> counts = countsFrom(std::ssize(first), errors.rows());
    const std::vector<double> steps = countsFrom(sampling::replayStart, replayed.rows());
    const QString errorTitle = Words::tr("Root-mean-square error (log)");
    return {
        .summary =
            Words::tr("The best %1 times are %2.").arg(QString::number(budget), listOfTimes(inOrder, measured.unit)) +
            u' ' + verdict,
        .warnings = measured.warnings,
        .methods =
            Words::tr(
                "Time points were chosen with Chronoscope %1 from a pilot of %2 at %L3 times. The pilot was denoised "
                "by its principal components, and times were added one by one so as to explain most of its covariance.")
                .arg(programVersion(), genesText(measured.genesUsed))
                .arg(course.size()),
        .geneCounts = {{"reading", measured.genesRead}, {"expression", measured.genesUsed}},
        .tables = {planTable(best, even, measured.unit),
                   errorsTable("budget", counts, errors, {"best", "even"}, designs),
                   errorsTable("replay", steps, replayed, {"roughness", "published", "even", "random"}, strategies)},
        .views = {
            {"times", Words::tr("Times"), "plan", Subject::None,
             unchanging(
                 timesFigure(CourseSketch(measured, CourseSketch::Curves::Denoised, progress.part(0.2)), best, even))},
            {"budget", Words::tr("Budget"), "budget", Subject::None,
             unchanging(
                 budgetFigure(counts, errors, designs, errorTitle,
                              Words::tr("The error to expect for %1, if the new experiment has the pilot’s patterns.")
                                  .arg(genesText(measured.genesUsed))))},
            {"replay", Words::tr("Replay"), "replay", Subject::None,
             unchanging(budgetFigure(steps, replayed, strategies, errorTitle,
                                     Words::tr("Had this course been measured one time after another, from six: each "
                                               "strategy’s error against the whole course, denoised, over %1.")
                                         .arg(genesText(some.values.rows()))))}}};
}

} // namespace chronoscope::plan
