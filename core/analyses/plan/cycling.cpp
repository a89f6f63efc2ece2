#include "core/analyses/citations.h"
#include "core/analyses/columns.h"
#include "core/analyses/course_sources.h"
#include "core/analyses/diagrams.h"
#include "core/analyses/plan/measured.h"
#include "core/analyses/plan/plan.h"
#include "core/analyses/wording.h"
#include "core/io/csv_writer.h"
#include "core/numeric/random.h"
#include "core/sampling/periodogram.h"
#include "core/stats/harmonic.h"
#include "core/stats/scale.h"

#include <QLocale>

#include <numbers>

namespace chronoscope::plan {
namespace {

struct RankedCourse {
    std::string name;
    TimeUnit unit = TimeUnit::Unstated;
    std::vector<double> times;
    Matrix logs;
    double period = 0;
    Vector ranks;
};

struct CyclingGenes {
    std::vector<std::string> genes, shortGeneNames;
    std::vector<RankedCourse> courses;
    Indices order; ///< By the sum of the ranks.
};

/// The period at which the strongest twentieth of the genes is strongest. At least 1.5 cycles must have been seen.
double likeliestPeriod(const RankedCourse& course, Progress progress) {
    constexpr int tries = 40;
    const std::vector<double> times = distinctValues(course.times);
    const double span = times.back() - times.front();
    Indices rows = ascendingOrder(-rowMoments(course.logs).variance);
    rows.resize(std::min<std::size_t>(rows.size(), 1500));
    const Matrix varied = pickRows(course.logs, rows);
    const Vector periods =
        span * Vector::LinSpaced(tries, 1.5, std::max(static_cast<double>(times.size() - 1) / 3, 1.5)).cwiseInverse();
    const Vector strengths = periods.unaryExpr([&](double period) {
        return quantile(sampling::wavePowers(varied, course.times, period, progress.part(1.0 / tries)), 0.95);
    });
    return periods[ascendingOrder(-strengths).front()];
}

figure::Figure cyclingFigure(const CyclingGenes& cycling, const Selection& selection) {
    const Index gene = selectedAmong(cycling.genes, selection.genes, 1, cycling.order.front()).front();
    figure::Figure shown{.caption =
                             utf8(Words::tr("%1 and its wave in each of the courses (%L2).")
                                      .arg(toQString(fullName(cycling.genes[gene], cycling.shortGeneNames[gene])))
                                      .arg(cycling.courses.size()))};
    for (const RankedCourse& course : cycling.courses) {
        const HarmonicFit fit = fitHarmonic(course.times, course.logs.row(gene).transpose(), course.period);
        const Range span = rangeOf(asVector(course.times));
        const Eigen::ArrayXd grid = Eigen::ArrayXd::LinSpaced(200, span.min, span.max);
        const Eigen::ArrayXd angles = 2 * std::numbers::pi * grid / course.period;
        figure::Points points{.size = figure::Points::Size::Small};
        for (Index i = 0; i < course.logs.cols(); ++i) {
            points.points.push_back({course.times[i], course.logs(gene, i)});
        }
        shown.panels.push_back({.title = cycling.shortGeneNames[gene] + ", " + course.name,
                                .x = {withUnit(Words::tr("Time"), course.unit)},
                                .y = {utf8(Words::tr("Expression (log)"))},
                                .marks = {points}});
        if (fit.count > 3) {
            shown.panels.back().marks.emplace_back(figure::Line{
                toStdVector(grid),
                toStdVector(fit.mesor() + fit.coefficients[1] * angles.cos() + fit.coefficients[2] * angles.sin()),
                figure::accent});
        }
    }
    shown.columns = shown.panels.size() > 3 ? 2 : 1;
    return shown;
}

} // namespace

About CyclingAnalysis::about() {
    return {.id = "cycling",
            .title = Words::tr("Rank cycling genes"),
            .question = Words::tr("Which genes cycle in all my courses?"),
            .description =
                Words::tr("Rank genes by the strength of their wave in each course, and take the consensus."),
            .required = {Role::Samples},
            .optional = {Role::SamplesSheet, Role::GeneNames},
            .references = {cited::singh},
            .takesFilesApart = true,
            .bareNumbers = io::BareNumbers::AreTimes};
}

std::vector<Field<CyclingAnalysis::Options>> CyclingAnalysis::fields() {
    using Bound = Field<Options>;
    return {Bound::plain(&Options::periods,
                         {"periods", Words::tr("Periods"),
                          Words::tr("One for all courses, or one for each in their order; with commas between."),
                          Prominence::Main, Words::tr("Estimated"), TextKind{}}),
            Bound::whole(&Options::top, {"top",
                                         Words::tr("Genes in the consensus"),
                                         Words::tr("How many of the best genes to take."),
                                         Prominence::Main,
                                         {},
                                         NumberKind{{1, 1e5}}})};
}

Example CyclingAnalysis::example() {
    constexpr Index genes = 1500;
    constexpr Index times = 18;
    Random random(1);
    ExpressionTable table{.values = Matrix(genes, 2 * times)};
    for (Index gene = 0; gene < genes; ++gene) {
        table.genes.push_back("SIM_" + std::to_string(gene + 1));
        const double amplitude = gene % 3 == 0 ? random.uniform(0.3, 1.2) : 0;
        const double phase = random.uniform();
        for (Index column = 0; column < 2 * times; ++column) {
            const double cycles = 10.0 * static_cast<double>(column % times) / (column < times ? 60 : 85);
            table.values(gene, column) =
                std::round(1e3 * random.normal(amplitude * std::cos(2 * std::numbers::pi * (cycles - phase)), 0.3)) /
                1e3;
        }
    }
    for (Index column = 0; column < 2 * times; ++column) {
        table.samples.push_back((column < times ? "warm_" : "cool_") + std::to_string(10 * (column % times)) + "min");
    }
    return {{Role::Samples, {"simulated-cycles.csv", io::toCsv(valuesTable(table))}}};
}

Result CyclingAnalysis::run(const Request& request, const Options& options, Progress progress) {
    constexpr Index leastPoints = 6;
    QStringList warnings;
    const auto sources = findCourses(request.inputs, {}, leastPoints, warnings);
    const std::vector<std::string>& genes = request.inputs.table(Role::Samples)->genes;
    const auto cycling =
        std::make_shared<CyclingGenes>(CyclingGenes{genes, shortNames(genes, request.inputs.geneNames(Role::Samples))});
    const Progress share = progress.part(0.5 / static_cast<double>(sources.size()));
    Vector sums = Vector::Zero(std::ssize(genes));
    QStringList used;
    for (const CourseSource& source : sources) {
        RankedCourse course{source.name, source.data.sheet.unit, pick(source.data.sheet.times(), source.samples),
                            pickColumns(Normaliser(source.data).logarithms(allIndices(sums.size())), source.samples)};
        const std::vector<double> periods = timesIn(options.periods, course.unit, "periods");
        if (std::ssize(distinctValues(course.times)) < leastPoints) {
            throw Problem(infoOf(Role::Samples).key,
                          Words::tr("%1 has under %2 different times, too few to show a cycle.")
                              .arg(inQuotes(course.name), QString::number(leastPoints)));
        }
        if ((periods.size() > 1 && periods.size() != sources.size()) ||
            (!periods.empty() && std::ranges::min(periods) <= 0)) {
            throw Problem(
                "periods",
                Words::tr("Give one period above zero, or one for each of the courses (%1).").arg(sources.size()));
        }
        course.period =
            periods.empty() ? likeliestPeriod(course, share) : periods[cycling->courses.size() % periods.size()];
        course.ranks = sampling::powerRanks(
            sampling::wavePowers(course.logs, course.times, course.period, share.part(periods.empty() ? 1 : 2)));
        sums += course.ranks;
        used << toQString(course.name) + ": " + timeText(course.period, course.unit);
        cycling->courses.push_back(std::move(course));
    }
    cycling->order = ascendingOrder(sums);
    const Indices places = allIndices(sums.size());
    ResultTable table{
        "cycling",
        Subject::Gene,
        0,
        {{"gene", utf8(Words::tr("Gene")), Texts{pick(genes, cycling->order)}},
         {"rank", utf8(Words::tr("Rank")),
          numbersOf(
              places, [](Index place) { return static_cast<double>(place + 1); }, 0)},
         {"consensus", {}, termsOf(places, [&](Index place) { return place < options.top; }, falseOrTrue())}}};
    for (const RankedCourse& course : cycling->courses) {
        table.columns.push_back(
            {"rank_" + course.name, course.name, Numbers{toStdVector(course.ranks(cycling->order)), 0}});
    }
    addGeneNames(table, request.inputs.geneNames(Role::Samples));
    const Indices best(cycling->order.begin(), cycling->order.begin() + std::min<Index>(options.top, sums.size()));
    const auto inAll = std::ranges::count_if(best, [&](Index gene) {
        return std::ranges::all_of(cycling->courses,
                                   [&](const RankedCourse& course) { return course.ranks[gene] <= options.top; });
    });
    return {
        .summary =
            Words::tr("Of the consensus of %1, %2 rank that high in every course. Periods: %3.")
                .arg(genesText(std::ssize(best)), QLocale().toString(static_cast<qlonglong>(inAll)), used.join("; ")),
        .warnings = warnings,
        .methods = Words::tr("Genes were ranked with Chronoscope %1 by the variance that a cosine explains in each "
                             "course (%2), and then by the sum of their ranks. This is a ranking, not a test.")
                       .arg(programVersion(), used.join("; ")),
        .geneCounts = {{"reading", sums.size()}},
        .tables = {table},
        .views = {{"genes", Words::tr("Genes"), "cycling", Subject::Gene,
                   drawing<CyclingGenes>(cycling, cyclingFigure)}},
        .provided = {{{Role::GeneLists, inputOfLists(Words::tr("From “%1”").arg(about().title),
                                                     {{{utf8(Words::tr("Cycling")), pick(genes, best)}}, genes})}}}};
}

} // namespace chronoscope::plan
