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

} // namespace chronoscope
