#pragma once

#include "core/analyses/segment/experiment.h"
#include "core/numeric/graph_layout.h"
#include "core/segmentation/kripke.h"

namespace chronoscope::segment {

using segmentation::Place;

/// A process in one segment.
struct Bar {
    Place place;
    Index list = 0; ///< The cluster that has it most, among the experiment's lists.
    bool isUp = true;
    double strength = 0; ///< −log₁₀ p or, where clusters stand in for terms, the size of their mean.
    Indices genes;       ///< The leading ones first.
};

/// An enriched term or, if there are none, a cluster with those like it in other segments.
struct Process {
    std::string name;
    std::optional<Index> set;
    std::vector<Bar> bars; ///< In order of place.

    /// Among the bars that are up, if any is.
    [[nodiscard]] const Bar& strongest() const;
    [[nodiscard]] const Bar* upIn(Place place) const;
};

/// What an item of the selection stands for. It is the same in every view.
struct Focus {
    std::optional<Index> process;
    std::optional<Place> place;
    std::optional<Index> list;
    std::optional<Index> state;
    bool isUp = true;
};

/// All the experiments, and the model of them. Labels are positions in `processes`.
struct Study {
    /// Throws Problem.
    Study(const Request& request, Options chosen, Progress progress);

    Inputs inputs;
    Options options;
    enrich::AnnotatedGenes genes; ///< The rows of the samples' table.
    QStringList warnings;
    std::vector<Experiment> experiments;
    std::vector<Process> processes; ///< The strongest first.
    Indices
        distinct; ///< Those that stand for others with the same genes. The states take turns in it, from their best.
    bool hasTerms = false; ///< Or else clusters stand in for them.
    bool showsLowered = false;
    segmentation::KripkeModel model;
    GraphLayout layout;
    std::vector<segmentation::SharedOrdering> orderings;

    [[nodiscard]] Index stateOf(Place place) const { return model.walks[place.experiment][place.segment]; }
    [[nodiscard]] bool shows(const Bar& bar) const { return bar.isUp || showsLowered; }

    /// The names of those labels that say most about these segments, without repeating each other.
    [[nodiscard]] std::vector<std::string> headlines(const Indices& labels, const std::vector<Place>& places,
                                                     std::size_t most) const;

    /// The symbols of three of the first genes, those that have one before those that do not.
    [[nodiscard]] std::string leadingGenes(const Indices& leadingFirst) const;

    /// A state's headlines or, if it has no labels, its clusters' leading genes.
    [[nodiscard]] std::vector<std::string> describeState(Index state) const;

    [[nodiscard]] Focus focusOf(const Selection& selection) const;

    /// "segment 2", or "control, segment 2" if there are several experiments.
    [[nodiscard]] std::string placeName(Place place) const;

    /// "control: 1, 4; peroxide: 1"
    [[nodiscard]] std::string membersText(Index state) const;

    /// The names of items, which a selection holds. They are English, and `itemWords` has any translation.
    [[nodiscard]] std::string barName(const Process& process, const Bar& bar) const;
    [[nodiscard]] std::string clusterName(Index experiment, Index list) const;
    [[nodiscard]] std::string stateName(Index state) const;
    std::unordered_map<std::string, std::string> itemWords;

    [[nodiscard]] std::string barWords(const Process& process, const Bar& bar) const;
    [[nodiscard]] std::string clusterWords(Index experiment, Index list) const;
    [[nodiscard]] std::string stateWords(Index state) const;

private:
    void nameItems();

    std::unordered_map<std::string, Focus> items_;
};

/// A, B … Z, AA
[[nodiscard]] std::string stateLetter(Index state);

[[nodiscard]] std::string joined(const std::vector<std::string>& parts, const std::string& between = ", ");

/// From the experiments' enriched terms; none if no term is enriched in a cluster that is up.
[[nodiscard]] std::vector<Process> termProcesses(const Study& study);
[[nodiscard]] std::vector<Process> clusterProcesses(const Study& study);

} // namespace chronoscope::segment
