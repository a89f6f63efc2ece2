#pragma once

#include "core/analyses/compare/samples.h"

namespace chronoscope::compare {

/// Genes that are drawn and tested for terms together.
struct Bunch {
    enum class Kind { Called, Group, Cluster };

    Kind kind = Kind::Cluster;
    Index number = 0; ///< Among its kind, from 0.
    Indices genes;    ///< Positions in the part's profiles.
    std::string title;
    std::string name;    ///< Unique in the study.
    Matrix mean, spread; ///< Of the genes' centred curves: times x the part's conditions.
    Index called = 0;
    double distance = missing;
    std::optional<Index> list; ///< Its place among the study's gene lists, unless it is too small to be one.
};

/// One clustering: of a condition with the control, or of all the samples.
struct Part {
    /// With a prefix, its bunches are named by their condition too.
    Part(std::shared_ptr<const comparison::Comparison> finished, const Samples& data, Index condition, bool prefixed,
         Progress progress);
    Part(std::shared_ptr<const comparison::Clustered> finished, const Samples& data);

    std::shared_ptr<const comparison::Clustered> found;
    const comparison::Comparison* compared = nullptr; ///< The same object, if it is one.
    std::string name;
    Indices conditions;         ///< For each of its own, the place among the study's.
    Indices geneOfRow;          ///< −1 for a row that was left out.
    Indices ranked;             ///< All rows: the called ones first, each lot by distance.
    std::vector<Range> apart;   ///< For each gene, the first and last time at which it is called and stands out.
    std::vector<Bunch> bunches; ///< Called genes, groups, and then the clusters, the most telling first.

    [[nodiscard]] const comparison::Profiles& profiles() const { return found->profiles; }
    [[nodiscard]] const comparison::Clustering& clustering() const { return found->clustering; }
    [[nodiscard]] Indices rowsOf(const Indices& genes) const { return pick(profiles().rows, genes); }
    [[nodiscard]] bool isCalled(Index gene) const;

    [[nodiscard]] std::vector<const Bunch*> ofKind(Bunch::Kind kind) const;
    [[nodiscard]] const Bunch& clusterOf(Index gene) const;

    /// Those that are selected themselves.
    [[nodiscard]] std::vector<const Bunch*> selected(const Selection& selection) const;

private:
    void indexRows(Index rows);
    void addBunches(const std::string& prefix);
};

[[nodiscard]] std::string groupLetter(Index group);

} // namespace chronoscope::compare
