#include "core/analyses/delay/delays.h"

#include "core/analyses/columns.h"
#include "core/analyses/diagrams.h"
#include "core/analyses/wording.h"

namespace chronoscope::delay {

Delays::Delays(const Inputs& inputs, const Options& options, Progress progress)
    : factor(findFactor(inputs, options.by.isEmpty() ? "condition" : options.by, "by")),
      control(options.control.isEmpty() ? factor.levels.front() : factor.level(options.control, "control")),
      study(inputs, options, progress),
      modelledGenes(pick(study.reference.table.genes, study.annotation.choice.referenceRows)) {
    colourByCondition();
    std::vector<std::string> placed = factor.labels;
    for (Index sample = 0; sample < study.sampleCount(); ++sample) {
        placed[sample] = study.annotation.hasCurve(sample) ? placed[sample] : std::string();
    }
    const auto harvests = textsOf(study.samples.sheet.times(), [](double time) { return std::to_string(time); }).values;
    for (const std::string& level : factor.levels) {
        if (level == control) {
            continue;
        }
        const TwoGroups design = designFor(placed, control, level, harvests);
        if (!design.isSeparable() || design.degrees() < 1) {
            throw Problem(
                infoOf(Role::SamplesSheet).key,
                Words::tr("To compare %1 with %2, both need samples that fit the reference and were taken at the same "
                          "recorded time, and there must be replicates or several such times.")
                    .arg(inQuotes(level), inQuotes(control)));
        }
        treatments.push_back(
            {level, contrastName(control, level), annotation::separateDelay(study.annotation, design)});
    }
}

void Delays::colourByCondition() {
    study.phases = {};
    study.groups.names = factor.levels;
    study.groups.recordedTitle = factor.name.left(1).toUpper() + factor.name.mid(1);
    for (Index sample = 0; sample < study.sampleCount(); ++sample) {
        const Index level = selectedAmong(factor.levels, {factor.labels[sample]}, 1, -1).front();
        study.groups.recorded[sample] = level < 0 ? std::nullopt : std::optional<std::size_t>(level);
    }
}

std::vector<std::string> Delays::names() const {
    return textsOf(treatments, &Treatment::contrast).values;
}

const Treatment& Delays::selected(const Selection& selection) const {
    return treatments[selectedAmong(names(), {selection.contrast}, 1, 0).front()];
}

} // namespace chronoscope::delay
