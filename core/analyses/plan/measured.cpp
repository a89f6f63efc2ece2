#include "core/analyses/plan/measured.h"

#include "core/analyses/columns.h"
#include "core/analyses/course_sources.h"
#include "core/analyses/wording.h"
#include "core/io/csv_writer.h"
#include "core/io/timed_text.h"
#include "core/numeric/splines.h"
#include "core/simulation/bursts.h"
#include "core/stats/descriptive.h"
#include "core/stats/scale.h"

#include <QRegularExpression>

namespace chronoscope::plan {
namespace {

constexpr Index mostPlannedTimes = 200;

/// Fills gaps by straight lines. False if over a quarter is missing.
bool bridgeGaps(Eigen::Ref<Vector> values, const std::vector<double>& times) {
    const Indices known = indicesWhere(values.size(), [&](Index i) { return !std::isnan(values[i]); });
    if (4 * std::ssize(known) < 3 * values.size()) {
        return false;
    }
    for (Index i = 0; i < values.size(); ++i) {
        if (std::isnan(values[i])) {
            const auto next = std::ranges::upper_bound(known, i);
            const Index after = next == known.end() ? known.back() : *next;
            const Index before = next == known.begin() ? after : *(next - 1);
            values[i] = before == after ? values[before]
                                        : std::lerp(values[before], values[after],
                                                    (times[i] - times[before]) / (times[after] - times[before]));
        }
    }
    return true;
}

/// Genes x `times`. Of counts and amounts only the upper half is kept, since the rules take all genes to be equally
/// noisy.
Matrix meansOf(const CourseSource& source, const std::vector<double>& times) {
    const Matrix logs = Normaliser(source.data).logarithms(allIndices(source.data.table.values.rows()));
    Matrix means(std::ssize(times), logs.rows());
    for (Index i = 0; i < means.rows(); ++i) {
        Indices replicates = source.samples;
        std::erase_if(replicates, [&](Index sample) { return source.data.sheet.records[sample].time != times[i]; });
        means.row(i) = rowMoments(pickColumns(logs, replicates)).mean;
    }
    const Vector levels = rowMoments(logs).mean;
    const double faint = source.data.scale == Scale::Log || logs.rows() < 200 ? -1e300 : median(levels);
    return pickColumns(means, indicesWhere(logs.rows(),
                                           [&](Index gene) {
                                               return levels[gene] >= faint && bridgeGaps(means.col(gene), times);
                                           }))
        .transpose();
}

std::vector<double> timesOfSource(const CourseSource& source) {
    return pick(source.data.sheet.times(), source.samples);
}

} // namespace

Measured::Measured(const Inputs& inputs, Index least) : genesRead(inputs.table(Role::Samples)->values.rows()) {
    const QString key = infoOf(Role::Samples).key;
    const auto sources = findCourses(inputs, {}, least, warnings);
    const CourseSource& lead = *std::ranges::max_element(
        sources, {}, [](const auto& one) { return distinctValues(timesOfSource(one)).size(); });
    unit = lead.data.sheet.unit;
    course.times = distinctValues(timesOfSource(lead));
    if (course.size() < least || course.size() > mostPlannedTimes) {
        throw Problem(key, Words::tr("This needs a course of %1 to %2 different times, and yours has %3. Start with "
                                     "six, evenly spaced and including both ends.")
                               .arg(least)
                               .arg(mostPlannedTimes)
                               .arg(course.size()));
    }
    for (const double time : timesOfSource(lead)) {
        if (const Index column = std::ranges::lower_bound(course.times, time) - course.times.begin();
            !std::ranges::contains(order, column)) {
            order.push_back(column);
        }
    }
    for (const CourseSource& source : sources) {
        if (distinctValues(timesOfSource(source)) != course.times) {
            warnings << Words::tr("%1 was measured at other times than %2, and is left out.")
                            .arg(inQuotes(source.name), inQuotes(lead.name));
            continue;
        }
        const Matrix means = meansOf(source, course.times);
        genesUsed = std::max(genesUsed, means.rows());
        course.values.conservativeResize(course.values.rows() + means.rows(), course.size());
        course.values.bottomRows(means.rows()) = means;
    }
    if (course.values.rows() < 2 * course.size() || !(rowMoments(course.values).variance.sum() > 0)) {
        throw Problem(key, Words::tr("To tell change from noise, this needs at least %1 that vary and have most of "
                                     "their values. Use the whole table, not a few chosen genes.")
                               .arg(genesText(2 * course.size())));
    }
}

std::vector<Range> stretchesIn(const QString& text, TimeUnit unit, const QString& key) {
    static const QRegularExpression between("[,;]");
    static const QRegularExpression dash(R"((?<=[\da-zA-Z])\s*(?<![\d.][eE])(?:[-–]|\bto\b)\s*)");
    std::vector<Range> stretches;
    for (const QString& entry : text.split(between, Qt::SkipEmptyParts)) {
        const QStringList ends = entry.trimmed().split(dash);
        const auto from = io::parseTime(ends.front());
        const auto to = io::parseTime(ends.back());
        const Range stretch =
            from && to ? Range{convertTime(from->value, from->unit == TimeUnit::Unstated ? to->unit : from->unit, unit),
                               convertTime(to->value, to->unit, unit)}
                       : Range{missing, missing};
        if (ends.size() > 2 || !(stretch.width() >= 0)) {
            throw Problem(key, Words::tr("%1 is not a time. Put commas between times, as in 2, 4.5, 90 min.")
                                   .arg(inQuotes(entry.trimmed())));
        }
        stretches.push_back(stretch);
    }
    return stretches;
}

std::vector<double> timesIn(const QString& text, TimeUnit unit, const QString& key) {
    const std::vector<Range> stretches = stretchesIn(text, unit, key);
    if (std::ranges::any_of(stretches, [](Range stretch) { return stretch.width() > 0; })) {
        throw Problem(key, Words::tr("List single times here, not stretches."));
    }
    return numbersOf(stretches, &Range::min).values;
}

bool liesIn(double time, const std::vector<Range>& stretches) {
    const double rounding = 1e-9 * std::abs(time);
    return std::ranges::any_of(
        stretches, [&](Range stretch) { return time >= stretch.min - rounding && time <= stretch.max + rounding; });
}

std::vector<double> freeCandidates(const QString& candidates, const QString& avoid, const std::vector<double>& measured,
                                   TimeUnit unit) {
    constexpr std::size_t mostCandidates = 2000;
    std::vector<double> free = candidates.isEmpty() ? subdivided(measured, measured.size() > 100 ? 2 : 8)
                                                    : distinctValues(timesIn(candidates, unit, "candidates"));
    std::vector<Range> barred = stretchesIn(avoid, unit, "avoid");
    std::ranges::transform(measured, std::back_inserter(barred), [](double time) { return Range{time, time}; });
    std::erase_if(free, [&](double time) { return liesIn(time, barred); });
    if (free.empty() || free.size() > mostCandidates) {
        throw Problem(
            "candidates",
            free.empty()
                ? Words::tr("No candidate is free: each is measured already, or is to be avoided. Add other times.")
                : Words::tr("List at most %L1 candidates.").arg(mostCandidates));
    }
    return free;
}

FieldInfo candidatesField() {
    return {"candidates",
            Words::tr("Candidate times"),
            Words::tr("The times at which you have, or could take, a sample; with commas between."),
            Prominence::Main,
            Words::tr("Any"),
            TextKind{}};
}

FieldInfo avoidField() {
    return {"avoid",          Words::tr("Times to avoid"), Words::tr("Times or stretches, such as 3, 14-20."),
            Prominence::Main, Words::tr("None"),           TextKind{}};
}

QString listOfTimes(const std::vector<double>& times, TimeUnit unit) {
    QStringList words;
    std::ranges::transform(times, std::back_inserter(words), [](double time) { return numberText(time, 4); });
    words.back() = timeText(times.back(), unit, 4);
    return listText(words);
}

ResultTable planTable(const std::vector<double>& times, const std::vector<double>& even, TimeUnit unit) {
    const auto count = std::ssize(times);
    return {.id = "plan",
            .columns = {{"rank", utf8(Words::tr("Rank")),
                         Numbers{toStdVector(Vector::LinSpaced(count, 1, static_cast<double>(count))), 0}},
                        {"time", withUnit(Words::tr("Time"), unit), Numbers{times}},
                        {"even_time", withUnit(Words::tr("Even spacing"), unit), Numbers{even}},
                        {"unit", {}, Texts{std::vector(times.size(), std::string(symbolOf(unit)))}}}};
}

Example burstExample(const Indices& columns) {
    const simulation::BurstCourse simulated = simulation::simulateBursts(simulation::Bursts::Damped, 1, 600);
    ExpressionTable table{.values = (1e3 * pickColumns(simulated.values, columns)).array().round() / 1e3};
    for (Index gene = 1; gene <= table.values.rows(); ++gene) {
        table.genes.push_back("SIM_" + std::to_string(gene));
    }
    std::ranges::transform(columns, std::back_inserter(table.samples),
                           [](Index hour) { return std::to_string(hour) + "h"; });
    return {{Role::Samples, {"simulated-course.csv", io::toCsv(valuesTable(table))}}};
}

} // namespace chronoscope::plan
