#pragma once

#include "core/data/term_annotations.h"

#include <string_view>

namespace chronoscope::io {

/// Gathers what any format of annotations says. The text that it is shown must outlive it.
class AnnotationBuilder {
public:
    /// The gene of this identifier, for the next links. True if it is new, and so may be described.
    bool startGene(std::string_view id);
    [[nodiscard]] TermAnnotations::Gene& gene() { return made_.genes[gene_]; }

    /// `name` and `aspect` count the first time that a term is seen.
    void link(std::string_view term, std::string_view name = {}, std::string_view aspect = {}, bool electronic = false);

    [[nodiscard]] TermAnnotations finish() && { return std::move(made_); }

private:
    TermAnnotations made_;
    std::unordered_map<std::string_view, std::int32_t> genes_, spellings_;
    std::unordered_map<std::string, std::int32_t> terms_;
    std::int32_t gene_ = 0;
};

/// In a file without evidence codes, the root of a branch is how "nothing is known" is written.
[[nodiscard]] bool isGoRoot(std::string_view term);

/// Whether a qualifier such as "NOT|involved_in" or "contributes_to|NOT" denies its annotation.
[[nodiscard]] bool isNegation(std::string_view qualifier);

/// The first "GO:" with seven digits, or nothing.
[[nodiscard]] std::string_view firstGoId(std::string_view text);

} // namespace chronoscope::io
