#pragma once

#include "core/analyses/analysis.h"

#include <QUndoStack>

namespace chronoscope::desktop {

/// What the user has opened and chosen, and the results. Every change to the first two can be undone.
class Document : public QObject {
    Q_OBJECT

public:
    struct Outcome {
        Request request;
        Result result;
    };

    explicit Document(QObject* parent = nullptr);

    [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }
    [[nodiscard]] const Inputs& inputs() const { return recipe_.inputs; }

    /// The inputs, unless they are an example's.
    [[nodiscard]] Inputs ownInputs() const;

    /// What a run would be given now: the inputs, and what results that are up to date provide.
    [[nodiscard]] Request requestFor(const Analysis& analysis) const;

    /// Opening a table of one's own clears the example away: its phases and operons must never shape a real result.
    void addInputs(const Inputs& added, const QString& undoText);
    void removeInput(Role role);
    void setPhases(const Phases& phases);
    void setSetting(const Analysis& analysis, const QString& key, const Value& value);
    void loadExample(Inputs inputs);

    /// The last result, which may be out of date. Null if there is none, or if it is about other tables altogether.
    [[nodiscard]] std::shared_ptr<const Outcome> outcome(const Analysis& analysis) const;
    void setOutcome(const Analysis& analysis, std::shared_ptr<const Outcome> outcome);

Q_SIGNALS:
    void changed();

private:
    struct Recipe {
        Inputs inputs;
        std::map<const Analysis*, Settings> settings; ///< Those that were changed from their defaults.
        bool isExample = false;

        bool operator==(const Recipe&) const = default;
    };
    class Change;

    void change(Recipe recipe, const QString& undoText);

    Recipe recipe_;
    std::map<const Analysis*, std::shared_ptr<const Outcome>> outcomes_;
    QUndoStack undoStack_;
};

} // namespace chronoscope::desktop
