#pragma once

#include "core/data/matrix.h"

#include <string>
#include <unordered_map>

namespace chronoscope {

/// The Gene Ontology's three branches. Terms of any other kind have none.
enum class Aspect { None, Process, Function, Component };

struct OntologyTerm {
    std::string id;
    std::string name;
    Aspect aspect = Aspect::None;
    Indices parents; ///< By is_a and part_of, within its namespace. A faulty file may make them circular.
};

struct Ontology {
    std::vector<OntologyTerm> terms; ///< None is obsolete.

    /// The terms that an identifier stands for today: its own, the one that it was merged into, or its replacements.
    /// None for an obsolete term that has no replacement.
    std::unordered_map<std::string, Indices> byId;
};

} // namespace chronoscope
