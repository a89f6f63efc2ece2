#include "core/project/project.h"

#include "core/analyses/wording.h"

#include <QFileInfo>

namespace chronoscope {

namespace {

/// Then one is the other, read with a correction.
bool isSameFile(const Input& one, const Input& other) {
    return !one.sources.front().checksum.isEmpty() && one.sources.front().checksum == other.sources.front().checksum;
}

} // namespace

QString Experiment::title() const {
    if (!name.isEmpty()) {
        return name;
    }
    if (isExample) {
        return Words::tr("Simulated example");
    }
    const Input* table =
        inputs.find(Role::Samples) != nullptr ? inputs.find(Role::Samples) : inputs.find(Role::Reference);
    return table != nullptr ? QFileInfo(QString(table->sources.front().name).remove(".gz")).completeBaseName()
                            : Words::tr("New data set");
}

bool Run::operator<(const Run& other) const {
    const auto rank = [](const Run& run) {
        return std::pair(run.experiment, std::ranges::find(allAnalyses(), run.analysis));
    };
    return rank(*this) < rank(other);
}

Request Project::requestFor(const Run& run) const {
    const Experiment& experiment = recipe.experiments.at(run.experiment);
    const About about = run.analysis->about();
    std::vector<Role> roles = about.roles();
    Request request{experiment.inputs.only(roles), run.analysis->defaults(), experiment.seed};
    // A list changes what an analysis is about, so it comes unasked only to one that can do nothing without.
    if (!std::ranges::contains(about.required, Role::GeneLists)) {
        std::erase(roles, Role::GeneLists);
    }
    for (const auto& [other, outcome] : outcomes) {
        // No analysis takes a role that it provides, so this recursion ends.
        if (const Inputs offered = outcome->result.provided.only(roles);
            other.experiment == run.experiment && !offered.byRole.empty() && outcome->request == requestFor(other)) {
            request.inputs.byRole.insert(offered.byRole.begin(), offered.byRole.end());
        }
    }
    if (const auto chosen = experiment.settings.find(run.analysis); chosen != experiment.settings.end()) {
        for (const auto& [key, value] : chosen->second) {
            request.settings[key] = value;
        }
    }
    return request;
}

OutcomePtr Project::outcome(const Run& run) const {
    const auto found = outcomes.find(run);
    if (found == outcomes.end() || !recipe.experiments.contains(run.experiment)) {
        return nullptr;
    }
    const Inputs& then = found->second->request.inputs;
    const Inputs& now = recipe.experiments.at(run.experiment).inputs;
    bool anyTable = false;
    for (const Role role : {Role::Reference, Role::Samples}) {
        anyTable = anyTable || then.table(role) != nullptr;
        if (then.table(role) != nullptr && now.table(role) != nullptr &&
            (then.table(role) == now.table(role) || isSameFile(*then.find(role), *now.find(role)))) {
            return found->second;
        }
    }
    return anyTable ? nullptr : found->second;
}

bool Project::isUpToDate(const Run& run) const {
    const OutcomePtr last = outcome(run);
    return last && last->state != Outcome::State::FromEarlierVersion && last->request == requestFor(run);
}

std::vector<Run> Project::runs() const {
    std::vector<Run> all;
    for (const auto& entry : outcomes) {
        if (outcome(entry.first)) {
            all.push_back(entry.first);
        }
    }
    return all;
}

figure::Figure Project::figureOf(const PaperFigure::Part& part) const {
    if (const OutcomePtr last = outcome(part.run)) {
        if (const View* view = last->result.view(part.view)) {
            return view->figure(part.selection);
        }
    }
    return messageFigure(Words::tr("Run “%1” to see this.").arg(part.run.analysis->about().title));
}

figure::Plate Project::plateOf(const PaperFigure& paper) const {
    figure::Plate plate{paper.page, paper.columns};
    for (const PaperFigure::Part& part : paper.parts) {
        plate.cells.push_back({part.edits.appliedTo(figureOf(part)), part.columns});
    }
    return plate;
}

void Project::recompute(Progress progress) {
    std::vector<Run> all = runs();
    // Those that provide something go first, since others may need it.
    std::ranges::stable_partition(all, [&](const Run& run) { return !outcomes[run]->result.provided.byRole.empty(); });
    outcomes.clear();
    for (const Run& run : all) {
        const Request request = requestFor(run);
        outcomes[run] = std::make_shared<Outcome>(
            Outcome{request, run.analysis->run(request, progress.part(1 / static_cast<double>(all.size())))});
    }
}

OutcomePtr redrawn(const Analysis& analysis, const Outcome& saved, Progress progress) {
    Outcome whole{saved.request, analysis.run(saved.request, progress)};
    whole.result.provided = saved.result.provided; // Other saved results were made from these very inputs.
    return std::make_shared<Outcome>(std::move(whole));
}

figure::Figure messageFigure(const QString& message) {
    return {.panels = {{.isDiagram = true, .marks = {figure::Labels{{{0, 0, utf8(message)}}}}}}};
}

} // namespace chronoscope
