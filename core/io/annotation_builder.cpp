#include "core/io/annotation_builder.h"

#include "core/io/lines.h"
#include "core/io/obo_reader.h"

namespace chronoscope::io {

bool AnnotationBuilder::startGene(std::string_view id) {
    const auto [place, isNew] = genes_.try_emplace(id, made_.genes.size());
    if (isNew) {
        made_.genes.push_back({std::string(id)});
    }
    gene_ = place->second;
    return isNew;
}

void AnnotationBuilder::link(std::string_view term, std::string_view name, std::string_view aspect, bool electronic) {
    if (term.empty()) {
        return;
    }
    const auto [place, isNewSpelling] = spellings_.try_emplace(term);
    if (isNewSpelling) {
        // Typed categories come as "Toxin", "toxin" and "toxin." in one file.
        const QString plain = toQString(term.substr(0, term.size() - (term.ends_with('.') ? 1 : 0)))
                                  .normalized(QString::NormalizationForm_KC)
                                  .toCaseFolded();
        const auto [known, isNew] = terms_.try_emplace(plain.toStdString(), made_.terms.size());
        if (isNew) {
            made_.terms.push_back({firstGoId(term) == term ? plain.toUpper().toStdString() : std::string(term),
                                   std::string(name), aspectNamed(aspect)});
        }
        place->second = known->second;
    }
    made_.links.push_back({gene_, place->second, electronic});
}

bool isGoRoot(std::string_view term) {
    return term == "GO:0008150" || term == "GO:0003674" || term == "GO:0005575";
}

bool isNegation(std::string_view qualifier) {
    if (qualifier.empty()) {
        return false;
    }
    std::vector<std::string_view> words;
    splitPlainly(qualifier, '|', words);
    return std::ranges::any_of(words, [](std::string_view word) {
        return word.starts_with("NOT ") || qstrnicmp(word.data(), std::ssize(word), "NOT") == 0;
    });
}

std::string_view firstGoId(std::string_view text) {
    constexpr std::size_t length = 10;
    for (std::size_t colon = text.find(':', 2); colon != std::string_view::npos; colon = text.find(':', colon + 1)) {
        if (const std::string_view id = text.substr(colon - 2, length);
            id.size() == length && qstrnicmp(id.data(), "GO", 2) == 0 &&
            id.find_first_not_of("0123456789", 3) == std::string_view::npos) {
            return id;
        }
    }
    return {};
}

} // namespace chronoscope::io
