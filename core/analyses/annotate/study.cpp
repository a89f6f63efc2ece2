#include "core/analyses/annotate/study.h"

#include "core/analyses/annotate/refusals.h"
#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

#include <QRegularExpression>

#include <numeric>

namespace chronoscope::annotate {
namespace {

/// Phases named in the reference's sheet meet halfway between their samples. None if they interleave.
Phases phasesOfSheet(const SampleSheet& sheet) {
    const std::vector<double> times = sheet.times();
    Phases phases{{}, sheet.unit};
    auto& intervals = phases.intervals;
    for (const Index sample : ascendingOrder(asVector(times))) {
        const SampleRecord& record = sheet.records[sample];
        if (record.phase.empty() || std::isnan(record.time)) {
            continue;
        }
        if (intervals.empty() || intervals.back().name != record.phase) {
            if (std::ranges::count(intervals, record.phase, &Phase::name) > 0) {
                return {};
            }
            const double start = intervals.empty()
                                     ? record.time
                                     : (intervals.back().end = std::midpoint(intervals.back().end, record.time));
            intervals.push_back({record.phase, start, record.time});
        }
        intervals.back().end = record.time;
    }
    return phases;
}

Phases equalStretches(Range span, TimeUnit unit) {
    constexpr int stretches = 5;
    Phases phases{{}, unit};
    for (int i = 0; i < stretches; ++i) {
        const Range stretch{span.min + span.width() * i / stretches, span.min + span.width() * (i + 1) / stretches};
        phases.intervals.push_back({utf8(timeRangeText(stretch, unit)), stretch.min, stretch.max});
    }
    return phases;
}

/// "Mid exponential" and "mid-exponential" are one phase.
QString comparable(const std::string& name) {
    static const QRegularExpression joints("[-_ ]");
    return toQString(name).toCaseFolded().remove(joints);
}

Groups groupSamples(const Study& study) {
    const Phases classes = study.phases.intervals.empty() ? equalStretches(study.span(), study.unit) : study.phases;
    Groups groups;
    std::map<QString, std::size_t> groupOfName;
    for (const Phase& phase : classes.intervals) {
        groupOfName.emplace(comparable(phase.name), groups.names.size());
        groups.names.push_back(phase.name);
    }
    for (Index sample = 0; sample < study.sampleCount(); ++sample) {
        groups.estimated.push_back(classes.at(study.annotation.placements[sample].time));
        const std::string& label = study.samples.sheet.records[sample].phase;
        if (label.empty()) {
            groups.recorded.push_back(classes.at(study.recordedTimes[sample]));
            continue;
        }
        const auto [entry, isNew] = groupOfName.emplace(comparable(label), groups.names.size());
        if (isNew) {
            groups.names.push_back(label);
        }
        groups.recorded.emplace_back(entry->second);
    }
    return groups;
}

} // namespace

bool Groups::anyRecorded() const {
    return std::ranges::any_of(recorded, [](const auto& group) { return group.has_value(); });
}

Study::Study(const Request& request, const Options& chosen, Progress progress)
    : inputs(request.inputs), options(chosen), reference(inputs.dataset(Role::Reference)),
      samples(inputs.dataset(Role::Samples)),
      unit(reference.sheet.unit == TimeUnit::Unstated ? options.unit : reference.sheet.unit) {
    const auto* stated = inputs.get<Phases>(Role::Phases);
    phases = stated != nullptr ? stated->in(unit) : phasesOfSheet(reference.sheet);
    try {
        annotation = annotation::annotate(reference, samples, options, inputs.get<Operons>(Role::Operons),
                                          inputs.get<GeneNames>(Role::GeneNames), progress.part(0.95));
    } catch (const annotation::Refusal& refusal) {
        throw explain(refusal, inputs);
    }
    for (const double time : samples.sheet.times()) {
        recordedTimes.push_back(annotation::wrapTime(convertTime(time, samples.sheet.unit, unit), options.period));
    }
    groups = groupSamples(*this);
    pca = principalComponents(annotation.normalisedSamples, 2);
    progress.advance(0.05);
}

Range Study::span() const {
    const auto& points = annotation.curves.grid.points;
    return options.period ? Range{0, *options.period} : Range{points.front(), points.back()};
}

std::optional<Index> Study::modelledRow(Index referenceRow) const {
    const Indices& rows = annotation.choice.referenceRows;
    const auto found = std::ranges::lower_bound(rows, referenceRow);
    return found != rows.end() && *found == referenceRow ? std::optional(found - rows.begin()) : std::nullopt;
}

} // namespace chronoscope::annotate
