#pragma once

#include "core/analyses/analysis.h"
#include "core/data/composition.h"

namespace chronoscope {

/// One data set: a file for each role, and the settings of the analyses run on them.
struct Experiment {
    QString name; ///< If empty, its first table's.
    Inputs inputs;
    std::map<const Analysis*, Settings> settings; ///< Those that were changed from their defaults.
    bool isExample = false;
    std::uint64_t seed = 1;

    [[nodiscard]] QString title() const;

    bool operator==(const Experiment&) const = default;
};

/// An analysis of one of a project's experiments.
struct Run {
    int experiment = 0;
    const Analysis* analysis = nullptr;

    bool operator==(const Run&) const = default;
    bool operator<(const Run& other) const; ///< By experiment, then as in the catalogue.
};

/// A figure for a paper: views of results on a page, as the user has edited them.
struct PaperFigure {
    struct Part {
        Run run;
        QString view;
        Selection selection;
        figure::Edits edits;
        int columns = 1;

        bool operator==(const Part&) const = default;
    };

    QString name;
    figure::Page page;
    int columns = 1;
    std::vector<Part> parts;

    bool operator==(const PaperFigure&) const = default;
};

/// All that the user has opened and chosen. It is small: the tables in it are shared, never copied.
struct Recipe {
    std::map<int, Experiment> experiments{{1, {}}};
    std::vector<PaperFigure> figures;
    std::vector<GeneList> geneLists;

    bool operator==(const Recipe&) const = default;
};

struct Outcome {
    /// A result comes out of a project file with its words and tables. Its figures need it to be computed again.
    /// A first look is shown while an analysis's slow checks are running.
    enum class State { Whole, FirstLook, AwaitsFigures, FromEarlierVersion };

    Request request;
    Result result;
    State state = State::Whole;
};

using OutcomePtr = std::shared_ptr<const Outcome>;

struct Project {
    Recipe recipe;
    std::map<Run, OutcomePtr> outcomes;

    /// What a run would be given now: its experiment's inputs, and what results that are up to date provide.
    [[nodiscard]] Request requestFor(const Run& run) const;

    /// The last result, which may be out of date. Null if there is none, or if it is about other tables altogether.
    [[nodiscard]] OutcomePtr outcome(const Run& run) const;
    [[nodiscard]] bool isUpToDate(const Run& run) const;

    /// Those for which outcome() gives one, in order.
    [[nodiscard]] std::vector<Run> runs() const;

    /// A part's view, with no edits. If it has no result now, a figure that says so.
    [[nodiscard]] figure::Figure figureOf(const PaperFigure::Part& part) const;
    [[nodiscard]] figure::Plate plateOf(const PaperFigure& paper) const;

    /// Runs every analysis that has a result again, on what the recipe now holds. Throws Problem.
    void recompute(Progress progress = {});
};

/// An outcome from a file, with its figures. Throws Problem.
[[nodiscard]] OutcomePtr redrawn(const Analysis& analysis, const Outcome& saved, Progress progress);

[[nodiscard]] figure::Figure messageFigure(const QString& message);

} // namespace chronoscope
