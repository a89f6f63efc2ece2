#include "app/desktop/document.h"

namespace chronoscope::desktop {
namespace {

const ExpressionTable* tableOf(const Inputs& inputs, Role role) {
    const auto* scaled = infoOf(role).sheet ? inputs.get<ScaledTable>(role) : nullptr;
    return scaled != nullptr ? scaled->table.get() : nullptr;
}

} // namespace

/// Swaps the recipe, which is small: the tables in it are shared, never copied.
class Document::Change : public QUndoCommand {
public:
    Change(Document& document, Recipe other, const QString& text)
        : QUndoCommand(text), document_(document), other_(std::move(other)) {}

    void undo() override { redo(); }
    void redo() override {
        std::swap(document_.recipe_, other_);
        Q_EMIT document_.changed();
    }

private:
    Document& document_;
    Recipe other_;
};

Document::Document(QObject* parent) : QObject(parent) {
    undoStack_.setUndoLimit(100);
}

void Document::change(Recipe recipe, const QString& undoText) {
    if (recipe != recipe_) {
        undoStack_.push(new Change(*this, std::move(recipe), undoText));
    }
}

Inputs Document::ownInputs() const {
    return recipe_.isExample ? Inputs() : recipe_.inputs;
}

Request Document::requestFor(const Analysis& analysis) const {
    const std::vector<Role> roles = analysis.about().roles();
    Request request{recipe_.inputs.only(roles), analysis.defaults()};
    for (const auto& [other, outcome] : outcomes_) {
        // No analysis takes a role that it provides, so this recursion ends.
        if (const Inputs offered = outcome->result.provided.only(roles);
            !offered.byRole.empty() && outcome->request == requestFor(*other)) {
            request.inputs.byRole.insert(offered.byRole.begin(), offered.byRole.end());
        }
    }
    if (const auto chosen = recipe_.settings.find(&analysis); chosen != recipe_.settings.end()) {
        for (const auto& [key, value] : chosen->second) {
            request.settings[key] = value;
        }
    }
    return request;
}

void Document::addInputs(const Inputs& added, const QString& undoText) {
    const auto isNewTable = [&](const auto& entry) {
        return tableOf(added, entry.first) != tableOf(inputs(), entry.first);
    };
    Recipe recipe = recipe_.isExample && std::ranges::any_of(added.byRole, isNewTable) ? Recipe() : recipe_;
    for (const auto& entry : added.byRole) {
        const auto& [role, input] = entry;
        recipe.inputs.byRole[role] = input;
        const std::optional<Role> sheet = infoOf(role).sheet;
        if (sheet && isNewTable(entry) && !added.byRole.contains(*sheet) &&
            recipe.inputs.unlistedSamples(role) == tableOf(added, role)->values.cols()) {
            recipe.inputs.byRole.erase(*sheet); // It described the table before this one.
        }
    }
    change(std::move(recipe), undoText);
}

void Document::removeInput(Role role) {
    Recipe recipe = recipe_;
    recipe.inputs.byRole.erase(role);
    change(std::move(recipe), tr("Remove %1").arg(infoOf(role).label));
}

void Document::setPhases(const Phases& phases) {
    addInputs({{{Role::Phases, std::make_shared<Input>(
                                   Input{phases, {{phases.intervals.empty() ? tr("None") : tr("Set by you")}}})}}},
              tr("Edit Phases"));
}

void Document::setSetting(const Analysis& analysis, const QString& key, const Value& value) {
    Recipe recipe = recipe_;
    recipe.settings[&analysis][key] = value;
    change(std::move(recipe), tr("Change Setting"));
}

void Document::loadExample(Inputs inputs) {
    change({.inputs = std::move(inputs), .isExample = true}, tr("Open Example"));
}

std::shared_ptr<const Document::Outcome> Document::outcome(const Analysis& analysis) const {
    const auto found = outcomes_.find(&analysis);
    const auto isStillOpen = [&](Role role) {
        return tableOf(found->second->request.inputs, role) == tableOf(inputs(), role);
    };
    return found != outcomes_.end() && std::ranges::any_of(analysis.about().required, isStillOpen) ? found->second
                                                                                                   : nullptr;
}

void Document::setOutcome(const Analysis& analysis, std::shared_ptr<const Outcome> outcome) {
    outcomes_[&analysis] = std::move(outcome);
    Q_EMIT changed();
}

} // namespace chronoscope::desktop
