#include "core/analyses/sample_groups.h"

#include "core/analyses/columns.h"
#include "core/analyses/factors.h"
#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

namespace chronoscope {
namespace {

/// Samples with no condition, beside others that have one, are most likely the control.
Factor conditionsOf(const Inputs& inputs, const SampleSheet& sheet) {
    Factor found{"condition", textsOf(sheet.records, &SampleRecord::condition).values};
    const std::string unlabelled = "unlabelled";
    std::ranges::replace(found.labels, std::string(), unlabelled);
    found.levels = {unlabelled};
    for (const Factor& factor : factorsOf(inputs)) {
        if (factor.name == found.name) {
            found.levels.append_range(factor.levels);
        }
    }
    for (const std::string& label : found.labels) {
        if (!std::ranges::contains(found.levels, label)) {
            found.levels.push_back(label);
        }
    }
    std::erase_if(found.levels, [&](const std::string& level) { return !std::ranges::contains(found.labels, level); });
    std::ranges::stable_partition(
        found.levels, [&](const std::string& level) { return level == unlabelled || namesAControl(level); });
    return found;
}

} // namespace

Indices timedSamples(const Dataset& course, const QString& tableName, QStringList& warnings) {
    const auto& records = course.sheet.records;
    Indices samples = indicesWhere(
        std::ssize(records), [&](Index sample) { return !course.table.values.col(sample).array().isNaN().all(); });
    Indices untimed = samples;
    std::erase_if(untimed, [&](Index sample) { return std::isfinite(records[sample].time); });
    std::erase_if(samples, [&](Index sample) { return !std::isfinite(records[sample].time); });
    if (samples.empty()) {
        throw Problem(infoOf(Role::SamplesSheet).key,
                      Words::tr("The columns of %1, such as %2, give no times. Name them like “30min”, or add a sample "
                                "sheet with the columns “sample” and “time”. If nobody knows the times, place the "
                                "samples in time first, and choose “Use as a course”.")
                          .arg(tableName, inQuotes(course.table.samples.front())));
    }
    if (!untimed.empty()) {
        warnings << Words::tr("Left out for want of a time: %1, such as %2.")
                        .arg(samplesText(std::ssize(untimed)), inQuotes(course.table.samples[untimed.front()]));
    }
    return samples;
}

std::vector<SampleGroup> groupsOf(const Inputs& inputs, const SampleSheet& sheet, const Indices& samples,
                                  const QString& by, const QString& controlName, std::size_t timesOfACourse) {
    if (meansNone(by)) {
        return {{{}, samples}};
    }
    const Factor factor = by.isEmpty() ? conditionsOf(inputs, sheet) : findFactor(inputs, by, "by");
    const std::string control = controlName.isEmpty() ? std::string() : factor.level(controlName, "control");
    const std::vector<double> times = sheet.times();
    std::vector<SampleGroup> groups;
    std::size_t mostTimes = 0;
    for (const std::string& level : factor.levels) {
        SampleGroup group{level, samples};
        std::erase_if(group.samples, [&](Index sample) { return factor.labels[sample] != level; });
        if (!group.samples.empty()) {
            mostTimes = std::max(mostTimes, distinctValues(pick(times, group.samples)).size());
            groups.insert(level == control ? groups.begin() : groups.end(), std::move(group));
        }
    }
    // What is left of names such as GSM1_CT0 and GSM2_CT4 tells samples apart, and not courses.
    if (groups.empty() || (by.isEmpty() && (groups.size() == 1 || mostTimes < timesOfACourse))) {
        return {{{}, samples}};
    }
    return groups;
}

QStringList conditionLevels(const Inputs& inputs) {
    QStringList levels;
    if (inputs.find(Role::Samples) != nullptr) {
        std::ranges::transform(conditionsOf(inputs, inputs.course(Role::Samples).sheet).levels,
                               std::back_inserter(levels), QString::fromStdString);
    }
    return levels.size() > 1 ? levels : QStringList();
}

QStringList groupingsOf(const Inputs& inputs) {
    QStringList names = factorNames(inputs);
    names.removeAll("time");
    return names << "none";
}

} // namespace chronoscope
