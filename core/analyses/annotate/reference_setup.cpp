#include "core/analyses/annotate/reference_setup.h"

#include "core/analyses/diagrams.h"
#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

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
            if (std::ranges::contains(intervals, record.phase, &Phase::name)) {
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

/// The five phases of a batch culture, cut to the course. Their names are not translated: scripts read them.
Phases phasesBetween(const std::array<double, 4>& boundaries, Range span, TimeUnit unit, double resolution) {
    constexpr std::array names{"early-exponential", "mid-exponential", "late-exponential", "transition", "stationary"};
    Phases phases{{}, unit};
    double start = span.min;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const double end =
            i < boundaries.size() ? std::min(std::round(boundaries[i] / resolution) * resolution, span.max) : span.max;
        if (end > start) {
            phases.intervals.push_back({names[i], std::exchange(start, end), end});
        }
    }
    return phases;
}

} // namespace

ReferenceSetup::ReferenceSetup(Inputs given, const Options& chosen)
    : inputs(std::move(given)), options(chosen), reference(inputs.dataset(Role::Reference)),
      unit(reference.sheet.unit == TimeUnit::Unstated ? options.unit : reference.sheet.unit),
      span(options.period ? Range{0, *options.period} : rangeOf(asVector(reference.sheet.times()))),
      shortGeneNames(shortNames(reference.table.genes, inputs.geneNames(Role::Reference))),
      phases(phasesOfSheet(reference.sheet)) {
    if (const auto* curves = inputs.get<GrowthCurves>(Role::Growth)) {
        growth = *curves;
        for (double& time : growth->times) {
            time = convertTime(time, curves->unit, unit);
        }
        growthFit = annotation::fitGrowth(*growth);
    }
    if (const auto* stated = inputs.get<Phases>(Role::Phases)) {
        phases = *stated;
    } else if (growthFit.boundaries && span.width() > 0) {
        phases = phasesBetween(*growthFit.boundaries, span, unit, std::pow(10, 1 - timeDecimals()));
        phasesProposed = true;
    }
    phases = phases.in(unit);
}

int ReferenceSetup::timeDecimals() const {
    return std::max(0, 3 - static_cast<int>(std::floor(std::log10(span.width()))));
}

QStringList ReferenceSetup::warnings() const {
    QStringList found;
    const std::vector<double> times = reference.sheet.times();
    if (const Indices untimed = indicesWhere(std::ssize(times), [&](Index i) { return std::isnan(times[i]); });
        !untimed.empty()) {
        found << Words::tr("Left out of the reference for want of a time: %1, such as %2.")
                     .arg(samplesText(std::ssize(untimed)), inQuotes(reference.table.samples[untimed.front()]));
    }
    if (options.unit != TimeUnit::Unstated && options.unit != unit) {
        found << Words::tr("The reference states its own unit, so all times are in %1.").arg(toQString(symbolOf(unit)));
    }
    if (growth && !growthFit.boundaries && inputs.find(Role::Phases) == nullptr) {
        found << Words::tr(
            "The growth curves do not rise and then level off, so no phases are proposed. State them yourself.");
    }
    return found;
}

std::vector<Role> ReferenceSetup::optionalRoles() {
    return {Role::ReferenceSheet, Role::Phases, Role::Growth, Role::Operons, Role::GeneNames};
}

} // namespace chronoscope::annotate
