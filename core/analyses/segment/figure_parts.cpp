#include "core/analyses/columns.h"
#include "core/analyses/diagrams.h"
#include "core/analyses/segment/figures.h"
#include "core/analyses/wording.h"

namespace chronoscope::segment {

Indices shownExperiments(const Study& study, const Selection& selection) {
    return study.experiments.size() <= mostExperimentsShown
               ? allIndices(std::ssize(study.experiments))
               : selectedAmong(textsOf(study.experiments, &Experiment::name).values, {selection.contrast}, 1, 0);
}

figure::Panel coursePanel(const Study& study, Index experiment) {
    const Experiment& own = study.experiments[experiment];
    figure::Panel panel{.title = study.experiments.size() > 1 ? own.name : std::string(),
                        .x = {withUnit(Words::tr("Time"), own.unit), own.span()}};
    for (Index segment = 0; segment < own.segmentCount(); ++segment) {
        const Index state = study.stateOf({experiment, segment});
        panel.spans.push_back({own.spanOf(segment).min, own.spanOf(segment).max,
                               std::to_string(segment + 1) + stateLetter(state), figure::series(state)});
    }
    return panel;
}

figure::Colour clusterColour(const Experiment& experiment, Index list) {
    const auto [segment, cluster] = experiment.clusters[list];
    const bool up = experiment.cluster(list).isUp();
    const Index rank = up ? cluster : std::ssize(experiment.found.segments[segment].clusters) - 1 - cluster;
    return figure::diverging((up ? 1 : -1) * (0.35 + 0.65 * std::pow(0.35, rank)));
}

QString genesShown(const Study& study, const Indices& experiments) {
    QStringList counts;
    for (const Index i : experiments) {
        const QString count = genesText(std::ssize(study.experiments[i].course.genes));
        counts << (study.experiments.size() > 1 ? Words::tr("%1 in %2").arg(count, toQString(study.experiments[i].name))
                                                : count);
    }
    counts.removeDuplicates();
    return counts.join(", ");
}

} // namespace chronoscope::segment
