#include "core/analyses/compare/samples.h"

#include "core/analyses/factors.h"
#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

#include <QRegularExpression>

#include <set>

namespace chronoscope::compare {
namespace {

using comparison::Design;
using comparison::Sample;

/// The named column or, if none is named, the first with such a heading. It has no name if there is none.
Factor columnFor(const Inputs& inputs, const QString& name, const QString& key, const QString& usualHeadings) {
    if (meansNone(name)) {
        return {};
    }
    const QRegularExpression usual("^(" + usualHeadings + R"()[ _.-]?(id|no|number)?$)",
                                   QRegularExpression::CaseInsensitiveOption);
    const QString chosen = name.isEmpty() ? factorNames(inputs).filter(usual).value(0) : name;
    return chosen.isEmpty() ? Factor() : findFactor(inputs, chosen, key);
}

/// Samples with no label form a level of their own. Returns the number of levels.
Index assignLevels(Design& design, Index Sample::* level, const Factor& factor, bool restartsInConditions) {
    std::map<std::pair<Index, std::string>, Index> levels;
    for (Sample& sample : design) {
        const std::pair key{restartsInConditions ? sample.condition : 0,
                            factor.labels.empty() ? std::string() : factor.labels[sample.column]};
        sample.*level = levels.emplace(key, levels.size()).first->second;
    }
    return std::ssize(levels);
}

/// Whether the usual subject was sampled at several times, or under several conditions.
bool subjectsRecur(const Design& design, Index subjects) {
    std::set<std::tuple<Index, Index, double>> visits;
    for (const Sample& sample : design) {
        visits.emplace(sample.subject, sample.condition, sample.time);
    }
    return 2 * std::ssize(visits) >= 3 * subjects;
}

/// Replicates numbered on through the conditions, such as 1–4 and 5–8 at every time, are individuals.
Factor replicatesIfIndividuals(const Inputs& inputs, Design design) {
    const Factor replicates = columnFor(inputs, {}, "subject", "replicate");
    const Index conditions = comparison::conditionCount(design);
    const Index count = assignLevels(design, &Sample::subject, replicates, false);
    return conditions > 1 && count >= 2 * conditions && comparison::hasNestedSubjects(design) ? replicates : Factor();
}

void refuseIfMany(Index count, Index most, const QString& key) {
    if (count > most) {
        throw Problem(key, Words::tr("This divides the samples into %L1 groups, and at most %L2 can be fitted. Choose "
                                     "another column, or “none”.")
                               .arg(count)
                               .arg(most));
    }
}

} // namespace

Samples::Samples(const Inputs& inputs, const ClusterOptions& options) : Courses(inputs, options, 2) {
    constexpr Index mostConditions = 100;
    constexpr Index mostLevels = 500;
    refuseIfMany(std::ssize(groups), mostConditions, "by");
    for (Index condition = 0; condition < std::ssize(groups); ++condition) {
        for (const Index column : groups[condition].samples) {
            design.push_back({column, course.sheet.records[column].time, condition});
        }
    }
    const Factor batches = columnFor(inputs, options.batch, "batch", "batch");
    refuseIfMany(assignLevels(design, &Sample::batch, batches, false), mostLevels, "batch");
    batch = batches.name;

    Factor subjects = columnFor(inputs, options.subject, "subject",
                                "subject|individual|patient|donor|person|participant|animal|mouse");
    if (options.subject.isEmpty() && subjects.name.isEmpty()) {
        subjects = replicatesIfIndividuals(inputs, design);
    }
    const Index count = assignLevels(design, &Sample::subject, subjects, subjects.name == "replicate");
    if (options.subject.isEmpty() && !subjectsRecur(design, count)) {
        assignLevels(design, &Sample::subject, {}, false);
    } else {
        refuseIfMany(count, mostLevels, "subject");
        subject = subjects.name;
    }
}

void Samples::dropFaintGenes() {
    constexpr double leastReads = 10;
    if (kind != Values::LoggedCpm) {
        return;
    }
    Vector most = Vector::Zero(values.rows());
    for (const SampleGroup& group : std::span(groups).subspan(1)) {
        Indices pair = groups.front().samples;
        pair.append_range(group.samples);
        const Vector reads = rowMoments(pickColumns(course.table.values, pair)).mean;
        most = (reads.array() > most.array()).select(reads, most);
    }
    most(fewReads).setZero();
    fewReads = indicesWhere(most.size(), [&](Index gene) { return most[gene] < leastReads; });
}

Matrix Samples::usableValues() const {
    return valuesOf({{}, allIndices(values.cols())});
}

Problem Samples::explain(const comparison::Refusal& refusal, Index condition) const {
    using enum comparison::Refusal::Cause;
    const QString samples = infoOf(Role::Samples).key;
    const QString control = inQuotes(groups.front().name);
    const QString other = inQuotes(groups[condition].name);
    switch (refusal.cause) {
    case OneTime:
        if (condition == 0) {
            return {samples, Words::tr("A time course needs samples at two times or more.")};
        }
        return {samples, Words::tr("%1 has samples at one time only, so it has no course to compare. For single times, "
                                   "use “Find differential genes”.")
                             .arg(comparison::sampledTimes(design, 0).size() < 2 ? control : other)};
    case NoCommonPeriod:
        return {samples, Words::tr("%1 and %2 were sampled over periods that do not overlap. Check their times and "
                                   "units.")
                             .arg(control, other)};
    case NoMatchedTimes:
        return {"method", Words::tr("%1 and %2 have no time in common, so there is nothing to permute. Choose another "
                                    "test.")
                              .arg(control, other)};
    case ConfoundedBatch:
        return {"batch",
                condition == 0
                    ? Words::tr("A condition shares no %1 with the others, so the two are confounded: a difference "
                                "between conditions cannot be told from one between batches. To go on regardless, "
                                "choose “none” as the batch.")
                          .arg(batch)
                    : Words::tr("No %1 has samples of both %2 and %3, so the two are confounded: a difference between "
                                "these conditions cannot be told from one between batches. Measure both in one batch. "
                                "To go on regardless, choose “none” as the batch.")
                          .arg(batch, control, other)};
    case NothingLeft:
        return {subject.isEmpty() ? "batch" : "subject",
                Words::tr("The batches or subjects account for every change over time, so nothing is left to "
                          "examine. Choose “none” for one of them.")};
    case TooFewSamples:
        return {samples, Words::tr("%1 and %2 have too few samples to tell a difference from noise. Add times or "
                                   "replicates.")
                             .arg(control, other)};
    case TooFewGenes:
        break;
    }
    return {samples, Words::tr("Clustering needs at least %L1 genes that vary and have half of their values. Use the "
                               "whole table, not a few chosen genes.")
                         .arg(comparison::fewestGenes)};
}

} // namespace chronoscope::compare
