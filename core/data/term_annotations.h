#pragma once

#include "core/data/ontology.h"

namespace chronoscope {

/// Which genes belong to which terms, as a file states it.
struct TermAnnotations {
    struct Gene {
        std::string id;
        std::string symbol;
        std::vector<std::string> synonyms; ///< The first is often the locus tag.
    };

    struct StatedTerm {
        std::string id;
        std::string name; ///< May be empty.
        Aspect aspect = Aspect::None;
    };

    struct Link {
        std::int32_t gene = 0, term = 0;
        bool electronic = false; ///< Its evidence is IEA: no curator has seen it.
    };

    std::vector<Gene> genes;
    std::vector<StatedTerm> terms;
    std::vector<Link> links;   ///< May repeat.
    bool areWholeSets = false; ///< As in a GMT file: a term lists all its genes, and gains none from the ontology.
};

} // namespace chronoscope
