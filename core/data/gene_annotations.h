#pragma once

#include <string>
#include <vector>

namespace chronoscope {

/// Genes that are transcribed together, each named by identifier or by symbol.
struct Operons {
    std::vector<std::vector<std::string>> members;
};

struct GeneName {
    std::vector<std::string> identifiers; ///< Locus tag, old locus tag and the like. The first is the main one.
    std::string symbol;
    std::string product;
};

struct GeneNames {
    std::vector<GeneName> entries;

    /// The entry of each gene, or null. The pointers live as long as this object.
    [[nodiscard]] std::vector<const GeneName*> of(const std::vector<std::string>& genes) const;
};

struct GeneList {
    std::string name;
    std::vector<std::string> genes;

    bool operator==(const GeneList&) const = default;
};

struct GeneLists {
    std::vector<GeneList> lists;
    std::vector<std::string> background; ///< The genes that could have been on them. Empty if that is not known.
};

/// Other names for the rows of a table: the gene of each probe or transcript, or each gene's ortholog.
struct GeneMap {
    std::vector<std::string> from, to;
    bool ofTranscripts = false; ///< Then the rows of one gene are its parts, and add up.
};

} // namespace chronoscope
