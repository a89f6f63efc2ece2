#include "core/analyses/course_sources.h"

#include "core/analyses/columns.h"
#include "core/analyses/diagrams.h"
#include "core/analyses/factors.h"
#include "core/analyses/sample_groups.h"
#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

#include <QRegularExpression>

namespace chronoscope {
namespace {

CourseSource timedSource(const Inputs& inputs, const QString& file, QStringList& warnings) {
    static const QRegularExpression suffixes(R"((\.[a-z]{2,4})+$)", QRegularExpression::CaseInsensitiveOption);
    CourseSource source{
        utf8(QString(file).remove(suffixes)), inputs.course(Role::Samples), {}, inputs.byRole.at(Role::Samples)};
    source.samples = timedSamples(source.data, file, warnings);
    return source;
}

/// The inputs as if this had been the only file of samples.
Inputs onlyFile(Inputs inputs, const ScaledTable::Origin& origin) {
    const ScaledTable& whole = *inputs.get<ScaledTable>(Role::Samples);
    ExpressionTable table{whole.table->genes};
    Indices columns;
    for (const std::string& name : origin.samples) {
        const auto& all = whole.table->samples;
        if (const auto found = std::ranges::find(all, origin.prefix + name); found != all.end()) {
            columns.push_back(found - all.begin());
            table.samples.push_back(name);
        }
    }
    table.values = pickColumns(whole.table->values, columns);
    inputs.byRole[Role::Samples] =
        std::make_shared<Input>(Input{ScaledTable{.table = std::make_shared<ExpressionTable>(std::move(table)),
                                                  .detected = origin.scale,
                                                  .chosen = whole.chosen,
                                                  .ownSheet = whole.ownSheet,
                                                  .naming = whole.naming}});
    if (inputs.unlistedSamples(Role::Samples) == std::ssize(columns)) {
        inputs.byRole.erase(Role::SamplesSheet);
    }
    return inputs;
}

std::vector<double> distinctTimesOf(const CourseSource& source) {
    return distinctValues(pick(source.data.sheet.times(), source.samples));
}

std::vector<std::string> usualLabels(const SampleSheet& sheet) {
    return textsOf(sheet.records,
                   [](const SampleRecord& record) {
                       const auto own = std::ranges::find_if(record.other, [](const auto& entry) {
                           return toQString(entry.first).compare("experiment", Qt::CaseInsensitive) == 0;
                       });
                       return own != record.other.end() ? own->second : record.condition;
                   })
        .values;
}

/// Samples from before the groups part, such as an untreated time zero, belong to all of them.
std::vector<CourseSource> splitSource(const CourseSource& whole, const std::vector<std::string>& labels) {
    std::vector<CourseSource> groups;
    for (const Index sample : whole.samples) {
        auto group = std::ranges::find(groups, labels[sample], &CourseSource::name);
        (group != groups.end() ? *group : groups.emplace_back(labels[sample], whole.data, Indices(), whole.input))
            .samples.push_back(sample);
    }
    const std::vector<double> start{distinctTimesOf(whole).front()};
    const auto isBaseline = [&](const CourseSource& group) { return distinctTimesOf(group) == start; };
    if (std::ranges::count_if(groups, isBaseline) == 1 && groups.size() > 1) {
        const Indices shared = std::ranges::find_if(groups, isBaseline)->samples;
        std::vector<CourseSource> others;
        for (CourseSource& group : groups) {
            if (!isBaseline(group)) {
                const bool hasOwn = distinctTimesOf(group).front() == start.front();
                group.samples.insert(group.samples.end(), shared.begin(), hasOwn ? shared.begin() : shared.end());
                others.push_back(std::move(group));
            }
        }
        return others;
    }
    return groups;
}

/// Then they are stages of one course, not courses side by side.
bool followEachOther(const std::vector<CourseSource>& groups) {
    std::vector<std::pair<double, double>> spans;
    spans.reserve(groups.size());
    for (const CourseSource& group : groups) {
        spans.emplace_back(distinctTimesOf(group).front(), distinctTimesOf(group).back());
    }
    std::ranges::sort(spans);
    return std::ranges::adjacent_find(spans, [](const auto& a, const auto& b) { return a.second >= b.first; }) ==
           spans.end();
}

std::vector<CourseSource> coursesInFile(const Inputs& inputs, const QString& file, const QString& by,
                                        QStringList& warnings) {
    const CourseSource whole = timedSource(inputs, file, warnings);
    if (meansNone(by)) {
        return {whole};
    }
    std::vector<CourseSource> groups =
        splitSource(whole, by.isEmpty() ? usualLabels(whole.data.sheet) : findFactor(inputs, by, "by").labels);
    if (by.isEmpty() && groups.size() > 1 && followEachOther(groups)) {
        return {whole};
    }
    for (CourseSource& group : groups) {
        group.name = group.name.empty() ? whole.name : group.name;
    }
    return groups;
}

} // namespace

std::vector<CourseSource> findCourses(const Inputs& inputs, const QString& by, Index leastPoints,
                                      QStringList& warnings) {
    constexpr std::size_t mostExperiments = 24;
    const Input& samples = *inputs.find(Role::Samples);
    const auto& scaled = std::get<ScaledTable>(samples.content);
    const bool isOneTable = scaled.origins.empty() || (scaled.conflict.isEmpty() && !by.isEmpty());
    std::vector<CourseSource> all =
        isOneTable ? coursesInFile(inputs, samples.name(), by, warnings) : std::vector<CourseSource>();
    for (const ScaledTable::Origin& origin : isOneTable ? std::vector<ScaledTable::Origin>() : scaled.origins) {
        if (const Inputs own = onlyFile(inputs, origin); !own.get<ScaledTable>(Role::Samples)->table->samples.empty()) {
            std::ranges::move(coursesInFile(own, origin.file, by, warnings), std::back_inserter(all));
        }
    }
    if (!isOneTable && scaled.conflict.isEmpty() && followEachOther(all)) {
        all.clear();
        all.push_back(timedSource(inputs, samples.name(), warnings));
    }
    const auto isLongEnough = [&](const CourseSource& source) {
        return std::ssize(distinctTimesOf(source)) >= leastPoints;
    };
    const bool anyIs = std::ranges::any_of(all, isLongEnough);
    std::vector<CourseSource> kept;
    for (CourseSource& source : all) {
        if (anyIs && !isLongEnough(source)) {
            warnings << Words::tr("%1 was left out: it has fewer than %2 time points.")
                            .arg(inQuotes(source.name))
                            .arg(leastPoints);
            continue;
        }
        const std::string wanted = source.name;
        for (int copy = 2; std::ranges::contains(kept, source.name, &CourseSource::name); ++copy) {
            source.name = wanted + " " + std::to_string(copy);
        }
        kept.push_back(std::move(source));
    }
    if (kept.empty()) {
        throw Problem(infoOf(Role::Samples).key,
                      Words::tr("%1 has no samples left. Open it again.").arg(samples.name()));
    }
    if (anyIs && kept.size() > mostExperiments) {
        throw Problem("by", Words::tr("That makes %1 experiments, and the limit is %2. Choose another column, or none.")
                                .arg(kept.size())
                                .arg(mostExperiments));
    }
    return kept;
}

} // namespace chronoscope
