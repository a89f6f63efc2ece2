#pragma once

#include "core/project/project.h"

#include <QUndoStack>

namespace chronoscope::desktop {

/// The project in the window, and which of its data sets is being worked on. Every change to its recipe can be undone.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    [[nodiscard]] const Project& project() const { return project_; }
    [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }

    /// Starts afresh with this project, which counts as saved.
    void replace(Project project);

    /// Whether it differs from what was saved. Examples alone are nothing to lose.
    [[nodiscard]] bool isModified() const;
    void markSaved(Project saved);

    [[nodiscard]] int current() const { return current_; }
    void setCurrent(int experiment);
    void addExperiment(Experiment experiment = {});
    void renameExperiment(const QString& name);
    void removeExperiment();

    /// These are about the current data set.
    [[nodiscard]] const Inputs& inputs() const { return project_.recipe.experiments.at(current_).inputs; }
    [[nodiscard]] Inputs ownInputs() const; ///< None if they are an example's.
    [[nodiscard]] Run runOf(const Analysis& analysis) const { return {current_, &analysis}; }
    [[nodiscard]] Request requestFor(const Analysis& analysis) const { return project_.requestFor(runOf(analysis)); }
    [[nodiscard]] OutcomePtr outcome(const Analysis& analysis) const { return project_.outcome(runOf(analysis)); }

    /// Opening a table of one's own clears an example away: its phases and operons must never shape a real result.
    void addInputs(int experiment, const Inputs& added, const QString& undoText);
    void setInput(Role role, InputPtr input, const QString& undoText);
    void removeInput(Role role);
    void setPhases(const Phases& phases);
    void setSetting(const Analysis& analysis, const QString& key, const Value& value);

    /// As a data set of its own, unless the current one is empty, or an example that no figure shows.
    void loadExample(Inputs inputs);

    void setFigures(std::vector<PaperFigure> figures, const QString& undoText);
    void setGeneLists(std::vector<GeneList> lists, const QString& undoText);
    void setOutcome(const Run& run, OutcomePtr outcome);

Q_SIGNALS:
    void changed();

private:
    class Change;

    void change(Recipe recipe, int experiment, const QString& undoText);

    Project project_;
    Project saved_;
    int current_ = 1;
    int lastNumber_ = 1; ///< No number is given twice: results and figures of a removed data set still bear it.
    QUndoStack undoStack_;
};

} // namespace chronoscope::desktop
