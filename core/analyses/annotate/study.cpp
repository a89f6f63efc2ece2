#include "core/analyses/annotate/study.h"

#include "core/analyses/annotate/refusals.h"
#include "core/analyses/columns.h"
#include "core/analyses/wording.h"
#include "core/annotation/labels.h"
#include "core/numeric/parallel.h"

#include <QRegularExpression>

#include <mutex>

namespace chronoscope::annotate {
namespace {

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
    const Phases classes = study.phases.intervals.empty() ? equalStretches(study.span, study.unit) : study.phases;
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
    const bool byPhase = !study.phases.intervals.empty();
    const bool phasesRecorded =
        !std::ranges::all_of(study.samples.sheet.records, &std::string::empty, &SampleRecord::phase);
    groups.recordedTitle = byPhase || phasesRecorded ? Words::tr("Recorded phase") : Words::tr("Recorded time");
    groups.estimatedTitle = byPhase ? Words::tr("Estimated phase") : Words::tr("Estimated time");
    return groups;
}

Dataset samplesIn(const Inputs& inputs, TimeUnit unit) {
    Dataset samples = inputs.dataset(Role::Samples);
    samples.sheet = samples.sheet.in(unit);
    return samples;
}

/// Finds the work already done if a result that is still alive holds it. So a moved phase boundary, or a second
/// analysis of the same tables, costs no new fit.
std::shared_ptr<const Placed> placeOnce(const ReferenceSetup& setup, const Dataset& samples, Progress progress) {
    static std::mutex lock;
    static std::vector<std::weak_ptr<const Placed>> alive;
    auto shared = std::make_shared<Placed>();
    Placed& placed = *shared;
    placed.inputs = setup.inputs.only(
        {Role::Reference, Role::ReferenceSheet, Role::Samples, Role::SamplesSheet, Role::Operons, Role::GeneNames});
    placed.options = setup.options;
    {
        const std::scoped_lock guard(lock);
        std::erase_if(alive, [](const auto& entry) { return entry.expired(); });
        for (const auto& entry : alive) {
            if (auto earlier = entry.lock();
                earlier && earlier->inputs == placed.inputs && earlier->options == placed.options) {
                progress.advance(1);
                return earlier;
            }
        }
    }
    try {
        placed.annotation =
            annotation::annotate(setup.reference, samples, setup.options, setup.inputs.get<Operons>(Role::Operons),
                                 setup.inputs.geneNames(Role::Reference), progress.part(0.9),
                                 setup.inputs.get<ScaledTable>(Role::Reference)->fit.get());
    } catch (const annotation::Refusal& refusal) {
        throw explain(refusal, setup.inputs);
    }
    parallelFor(2, {}, [&](Index task) {
        if (task == 0) {
            placed.pca = principalComponents(placed.annotation.normalisedSamples, 2, progress.part(0.05));
        } else {
            placed.findings = findEvidence(placed.explainer.emplace(placed.annotation), samples.table.values.cols(),
                                           progress.part(0.05));
        }
    });
    const std::scoped_lock guard(lock);
    alive.emplace_back(shared);
    return shared;
}

} // namespace

bool Groups::anyRecorded() const {
    return std::ranges::any_of(recorded, [](const auto& group) { return group.has_value(); });
}

std::vector<std::string> Groups::labels(const Membership& membership) const {
    return textsOf(membership, [&](std::optional<std::size_t> group) { return group ? names[*group] : std::string(); })
        .values;
}

Study::Study(const Inputs& given, const Options& chosen, Progress progress)
    : ReferenceSetup(given, chosen), samples(samplesIn(inputs, unit)), placed(placeOnce(*this, samples, progress)),
      annotation(placed->annotation), pca(placed->pca) {
    for (const double time : samples.sheet.times()) {
        recordedTimes.push_back(annotation::wrapTime(time, options.period));
    }
    groups = groupSamples(*this);
    mislabelled = annotation::timesInDoubt(annotation, recordedTimes);
    for (Index sample = 0; sample < sampleCount(); ++sample) {
        const auto group = groups.recorded[sample];
        if (!samples.sheet.records[sample].phase.empty() && group && *group < phases.intervals.size()) {
            mislabelled[sample] =
                mislabelled[sample] || annotation::phaseInDoubt(annotation, sample, phases.intervals[*group]);
        }
    }
}

std::vector<Role> Study::optionalRoles() {
    std::vector<Role> roles = ReferenceSetup::optionalRoles();
    roles.push_back(Role::SamplesSheet);
    return roles;
}

Vector Study::estimatedTimes() const {
    return asVector(numbersOf(annotation.placements, &annotation::Placement::time).values);
}

std::optional<Index> Study::modelledRow(Index referenceRow) const {
    const Indices& rows = annotation.choice.referenceRows;
    const auto found = std::ranges::lower_bound(rows, referenceRow);
    return found != rows.end() && *found == referenceRow ? std::optional(found - rows.begin()) : std::nullopt;
}

} // namespace chronoscope::annotate
