#include "core/analyses/condition_courses.h"

#include "core/analyses/wording.h"
#include "core/numeric/parallel.h"
#include "core/stats/counts.h"
#include "core/stats/descriptive.h"
#include "core/stats/scale.h"

namespace chronoscope {
namespace {

using Transform = CourseOptions::Transform;

/// A gene may be silent for most of a course, so a quarter of one condition's samples is enough.
std::vector<bool> hasEnoughReads(const Matrix& counts, const std::vector<SampleGroup>& groups) {
    constexpr double leastReads = 10;
    std::vector<bool> enough(counts.rows());
    for (const SampleGroup& group : groups) {
        Eigen::ArrayXi reached = Eigen::ArrayXi::Zero(counts.rows());
        for (const Index sample : group.samples) {
            reached += (counts.col(sample).array() >= leastReads).cast<int>();
        }
        for (Index gene = 0; gene < counts.rows(); ++gene) {
            enough[gene] = enough[gene] || 4 * reached[gene] >= std::ssize(group.samples);
        }
    }
    return enough;
}

/// One read at the usual depth is added after scaling, so that zeros stay level whatever the libraries' sizes.
Matrix loggedCounts(Matrix counts, const Vector& librarySizes) {
    const Vector sizes = (librarySizes.array() > 0).select(librarySizes, missing);
    const double oneRead = million / median(sizes);
    parallelFor(counts.cols(), {}, [&](Index sample) {
        for (double& count : counts.col(sample)) {
            count = std::log2(std::max(count, 0.0) * million / sizes[sample] + oneRead);
        }
    });
    return counts;
}

/// Levels stay in the user's own unit. The usual 0.1 is added first, or less for values as small as ratios.
Matrix loggedAmounts(Matrix amounts) {
    const double usual = mean((amounts.array() > 0).select(amounts, missing).reshaped());
    const double added = usual > 0 ? std::min(0.1, usual / 100) : 0.1;
    parallelFor(amounts.cols(), {}, [&](Index sample) {
        for (double& amount : amounts.col(sample)) {
            amount = amount < 1e18 ? std::log2(std::max(amount, 0.0) + added) : missing; // The rest are placeholders.
        }
    });
    return amounts;
}

void transformCounts(Courses& prepared) {
    constexpr Index leastGenes = 100;
    const Matrix& counts = prepared.course.table.values;
    const std::vector<bool> enough = hasEnoughReads(counts, prepared.groups);
    const Indices kept = indicesWhere(counts.rows(), [&](Index gene) { return enough[gene]; });
    if (std::ssize(kept) < leastGenes) {
        prepared.kind = Courses::Values::LoggedCounts;
        prepared.values = loggedCounts(counts, Vector::Constant(counts.cols(), million));
        prepared.warnings << Words::tr("The table has too few genes to tell each library’s size from, so its counts "
                                       "were taken as normalised already.");
        return;
    }
    prepared.kind = Courses::Values::LoggedCpm;
    prepared.values = loggedCounts(counts, effectiveLibrarySizes(pickRows(counts, kept)));
    prepared.fewReads = indicesWhere(counts.rows(), [&](Index gene) { return !enough[gene]; });
    // Scaling would give a row of equal counts the pattern of the libraries.
    for (const Index gene : indicesWhere(
             counts.rows(), [&, spread = rowMoments(counts).variance](Index row) { return spread[row] == 0; })) {
        auto row = prepared.values.row(gene);
        row = row.array().isNaN().select(row, mean(row));
    }
}

void transformValues(Courses& prepared, Transform transform) {
    const Matrix& given = prepared.course.table.values;
    const Scale scale = prepared.course.scale;
    // A tenth of the values below zero are not background: the table was centred or detrended.
    if (transform == Transform::None || (scale == Scale::Linear && 10 * (given.array() < 0).count() > given.size())) {
        prepared.kind = scale == Scale::Log ? Courses::Values::Log : Courses::Values::AsGiven;
        prepared.values = (given.array().abs() < 1e100).select(given, missing); // Their squares must not overflow.
    } else if (scale == Scale::Counts) {
        transformCounts(prepared);
    } else if (scale == Scale::Log) {
        prepared.kind = Courses::Values::Log;
        prepared.values = Normaliser(given, scale).logarithms(allIndices(given.rows()));
    } else {
        prepared.kind = Courses::Values::Logged;
        prepared.values = loggedAmounts(given);
    }
}

} // namespace

std::vector<Field<CourseOptions>> courseFields() {
    using Bound = Field<CourseOptions>;
    using enum Prominence;
    return {
        Bound::plain(&CourseOptions::control,
                     {"control", Words::tr("Control"), Words::tr("The condition with which the others are compared."),
                      Main, Words::tr("Automatic"), TextKind{conditionLevels}}),
        Bound::plain(&CourseOptions::by,
                     {"by", Words::tr("Conditions"),
                      Words::tr("The column of the sample sheet that tells the courses apart. With “none”, "
                                "all samples form one course."),
                      Advanced, Words::tr("Automatic"), TextKind{groupingsOf}}),
        Bound::choice(&CourseOptions::transform,
                      {"transform", Words::tr("Transform"),
                       Words::tr("Automatic normalises counts, and takes log₂ of values that are not logarithms yet."),
                       Advanced},
                      {{Transform::Automatic, {"auto", Words::tr("Automatic")}},
                       {Transform::None, {"none", Words::tr("None")}}})};
}

Courses::Courses(const Inputs& inputs, const CourseOptions& options, std::size_t timesOfACourse)
    : course(inputs.course(Role::Samples)), unit(course.sheet.unit) {
    Indices samples = timedSamples(course, inputs.find(Role::Samples)->name(), warnings);
    const auto& records = course.sheet.records;
    std::ranges::stable_sort(samples, {},
                             [&](Index sample) { return std::tie(records[sample].time, records[sample].replicate); });
    groups = groupsOf(inputs, course.sheet, samples, options.by, options.control, timesOfACourse);
    transformValues(*this, options.transform);
}

Matrix Courses::valuesOf(const SampleGroup& group) const {
    Matrix own = pickColumns(values, group.samples);
    own(fewReads, Eigen::indexing::all).setConstant(missing);
    return own;
}

std::vector<double> Courses::timesOf(const SampleGroup& group) const {
    return pick(course.sheet.times(), group.samples);
}

QString Courses::valuesTitle() const {
    if (kind == Values::LoggedCpm) {
        return Words::tr("Counts per million (log₂)");
    }
    return isLogarithmic() ? Words::tr("Expression (log₂)") : Words::tr("Expression");
}

QString Courses::valuesSentence() const {
    switch (kind) {
    case Values::AsGiven:
    case Values::Log:
        break;
    case Values::Logged:
    case Values::LoggedCounts:
        return Words::tr("Values were log₂-transformed.");
    case Values::LoggedCpm:
        return Words::tr("Genes with 10 reads in a quarter of a condition’s samples were kept. Their counts were "
                         "normalised by TMM (Robinson and Oshlack 2010) and log₂-transformed.");
    }
    return Words::tr("Values were used as given.");
}

} // namespace chronoscope
