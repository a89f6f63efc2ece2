#include "app/desktop/document.h"

namespace chronoscope::desktop {

/// Swaps the recipe, and turns to the data set that the change was about.
class Document::Change : public QUndoCommand {
public:
    Change(Document& document, Recipe other, int experiment, const QString& text)
        : QUndoCommand(text), document_(document), other_(std::move(other)), before_(document.current_),
          after_(experiment) {}

    void undo() override {
        swap(other_.experiments.contains(after_) &&
                     document_.project_.recipe.experiments.size() >= other_.experiments.size()
                 ? after_
                 : before_);
    }
    void redo() override { swap(after_); }

private:
    void swap(int experiment) {
        std::swap(document_.project_.recipe, other_);
        document_.current_ = experiment;
        Q_EMIT document_.changed();
    }

    Document& document_;
    Recipe other_;
    int before_, after_;
};

Document::Document(QObject* parent) : QObject(parent) {
    undoStack_.setUndoLimit(200);
}

void Document::change(Recipe recipe, int experiment, const QString& undoText) {
    if (recipe != project_.recipe) {
        undoStack_.push(new Change(*this, std::move(recipe), experiment, undoText));
    }
}

void Document::replace(Project project) {
    undoStack_.clear();
    saved_ = project_ = std::move(project);
    current_ = project_.recipe.experiments.begin()->first;
    lastNumber_ = project_.recipe.experiments.rbegin()->first;
    for (const PaperFigure& paper : project_.recipe.figures) {
        for (const PaperFigure::Part& part : paper.parts) {
            lastNumber_ = std::max(lastNumber_, part.run.experiment);
        }
    }
    Q_EMIT changed();
}

bool Document::isModified() const {
    const auto holdsWork = [](const Recipe& recipe) {
        return !recipe.figures.empty() || !recipe.geneLists.empty() ||
               std::ranges::any_of(recipe.experiments, [](const auto& entry) {
                   return !entry.second.isExample && !entry.second.inputs.byRole.empty();
               });
    };
    const auto isSaved = [&](const Run& run) {
        return saved_.outcome(run) && saved_.outcome(run)->request == project_.outcome(run)->request;
    };
    return (holdsWork(project_.recipe) || holdsWork(saved_.recipe)) &&
           (project_.recipe != saved_.recipe || !std::ranges::all_of(project_.runs(), isSaved));
}

void Document::markSaved(Project saved) {
    saved_ = std::move(saved);
}

void Document::setCurrent(int experiment) {
    if (std::exchange(current_, experiment) != experiment) {
        Q_EMIT changed();
    }
}

void Document::addExperiment(Experiment experiment) {
    Recipe recipe = project_.recipe;
    recipe.experiments[++lastNumber_] = std::move(experiment);
    change(std::move(recipe), lastNumber_, tr("Add Data Set"));
}

void Document::renameExperiment(const QString& name) {
    Recipe recipe = project_.recipe;
    recipe.experiments[current_].name = name.trimmed();
    change(std::move(recipe), current_, tr("Rename Data Set"));
}

void Document::removeExperiment() {
    Recipe recipe = project_.recipe;
    recipe.experiments.erase(current_);
    if (recipe.experiments.empty()) {
        recipe.experiments[++lastNumber_] = {};
    }
    const int next = recipe.experiments.rbegin()->first;
    change(std::move(recipe), next, tr("Remove Data Set"));
}

Inputs Document::ownInputs() const {
    return project_.recipe.experiments.at(current_).isExample ? Inputs() : inputs();
}

void Document::addInputs(int experiment, const Inputs& added, const QString& undoText) {
    Recipe recipe = project_.recipe;
    Experiment& target = recipe.experiments[experiment];
    const Inputs before = target.inputs;
    const auto isNewTable = [&](const auto& entry) { return added.table(entry.first) != before.table(entry.first); };
    if (target.isExample && std::ranges::any_of(added.byRole, isNewTable)) {
        target = {};
    }
    for (const auto& entry : added.byRole) {
        const auto& [role, input] = entry;
        target.inputs.byRole[role] = input;
        const std::optional<Role> sheet = infoOf(role).sheet;
        if (sheet && isNewTable(entry) && before.table(role) != nullptr && !added.byRole.contains(*sheet) &&
            target.inputs.unlistedSamples(role) == added.table(role)->values.cols()) {
            target.inputs.byRole.erase(*sheet); // It described the table before this one.
        }
    }
    change(std::move(recipe), experiment, undoText);
}

void Document::setInput(Role role, InputPtr input, const QString& undoText) {
    addInputs(current_, {{{role, std::move(input)}}}, undoText);
}

void Document::removeInput(Role role) {
    Recipe recipe = project_.recipe;
    recipe.experiments[current_].inputs.byRole.erase(role);
    change(std::move(recipe), current_, tr("Remove %1").arg(infoOf(role).label));
}

void Document::setPhases(const Phases& phases) {
    setInput(Role::Phases, inputOfPhases(phases.intervals.empty() ? tr("None") : tr("Set by you"), phases),
             tr("Edit Phases"));
}

void Document::setSetting(const Analysis& analysis, const QString& key, const Value& value) {
    Recipe recipe = project_.recipe;
    recipe.experiments[current_].settings[&analysis][key] = value;
    change(std::move(recipe), current_, tr("Change Setting"));
}

void Document::loadExample(Inputs inputs) {
    Recipe recipe = project_.recipe;
    std::erase_if(recipe.experiments, [&](const auto& entry) {
        const bool isShown = std::ranges::any_of(recipe.figures, [&](const PaperFigure& paper) {
            return std::ranges::any_of(
                paper.parts, [&](const PaperFigure::Part& part) { return part.run.experiment == entry.first; });
        });
        return !isShown && (entry.second.isExample || entry.second == Experiment());
    });
    recipe.experiments[++lastNumber_] = {.inputs = std::move(inputs), .isExample = true};
    change(std::move(recipe), lastNumber_, tr("Open Example"));
}

void Document::setFigures(std::vector<PaperFigure> figures, const QString& undoText) {
    Recipe recipe = project_.recipe;
    recipe.figures = std::move(figures);
    change(std::move(recipe), current_, undoText);
}

void Document::setGeneLists(std::vector<GeneList> lists, const QString& undoText) {
    Recipe recipe = project_.recipe;
    recipe.geneLists = std::move(lists);
    change(std::move(recipe), current_, undoText);
}

void Document::setOutcome(const Run& run, OutcomePtr outcome) {
    project_.outcomes[run] = std::move(outcome);
    Q_EMIT changed();
}

} // namespace chronoscope::desktop
