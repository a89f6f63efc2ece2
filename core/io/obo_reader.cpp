#include "core/io/obo_reader.h"

#include "core/data/index_sets.h"
#include "core/io/lines.h"

#include <ranges>
#include <unordered_set>

namespace chronoscope::io {
namespace {

struct Stanza {
    std::string_view id, name, space;
    std::vector<std::string_view> parents, otherIds, replacements;
    bool obsolete = false;

    void take(std::string_view tag, std::string_view value) {
        const auto firstWord = [](std::string_view text) { return text.substr(0, text.find_first_of(" \t!{")); };
        if (tag == "id") {
            id = firstWord(value);
        } else if (tag == "name") {
            name = withoutBlanks(value.substr(0, value.find(" ! ")));
        } else if (tag == "namespace") {
            space = firstWord(value);
        } else if (tag == "is_a") {
            parents.push_back(firstWord(value));
        } else if (tag == "relationship" && (firstWord(value) == "part_of" || firstWord(value) == "BFO:0000050")) {
            parents.push_back(firstWord(withoutBlanks(value.substr(firstWord(value).size()))));
        } else if (tag == "alt_id") {
            otherIds.push_back(firstWord(value));
        } else if (tag == "replaced_by") {
            replacements.push_back(firstWord(value));
        } else if (tag == "is_obsolete") {
            obsolete = firstWord(value) == "true";
        }
    }
};

std::vector<Stanza> stanzasOf(const TextFile& file, Progress progress) {
    std::vector<Stanza> stanzas;
    std::string_view usualSpace;
    bool inTerm = false;
    forEachLine(file, progress, [&](std::string_view line, qsizetype) {
        line = withoutBlanks(line);
        if (line.starts_with('[')) {
            inTerm = line.starts_with("[Term]");
            if (inTerm) {
                stanzas.push_back({.space = usualSpace});
            }
        } else if (const std::size_t colon = line.find(':'); colon != std::string_view::npos && inTerm) {
            stanzas.back().take(line.substr(0, colon), withoutBlanks(line.substr(colon + 1)));
        } else if (line.starts_with("default-namespace:")) {
            usualSpace = withoutBlanks(line.substr(colon + 1));
        }
        return true;
    });
    std::erase_if(stanzas, [](const Stanza& stanza) { return stanza.id.empty(); });
    return stanzas;
}

std::string unescaped(std::string_view text) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        i += text[i] == '\\' && i + 1 < text.size() ? 1 : 0;
        plain += text[i];
    }
    return plain;
}

/// A replacement may have been retired in its turn. No real chain is long, and a faulty one may be a circle.
void addRetiredIds(const std::vector<Stanza>& stanzas, Ontology& ontology) {
    constexpr int longestChain = 8;
    constexpr std::size_t mostReplacements = 16;
    for (int round = 0; round < longestChain; ++round) {
        for (const Stanza& stanza : stanzas) {
            if (!stanza.obsolete) {
                continue;
            }
            Indices& terms = ontology.byId[std::string(stanza.id)];
            for (const std::string_view replacement : stanza.replacements) {
                if (const auto found = ontology.byId.find(std::string(replacement)); found != ontology.byId.end()) {
                    Indices both = found->second;
                    both.append_range(terms);
                    terms = asSet(std::move(both));
                    terms.resize(std::min(terms.size(), mostReplacements));
                }
            }
            for (const std::string_view id : stanza.otherIds) {
                Indices& merged = ontology.byId[std::string(id)];
                merged = merged.empty() ? terms : merged;
            }
        }
    }
}

} // namespace

Aspect aspectNamed(std::string_view word) {
    static const std::array<std::pair<Aspect, QStringList>, 3> spellings{
        {{Aspect::Process, {"P", "BP", "process", "biological_process", "biological process"}},
         {Aspect::Function, {"F", "MF", "function", "molecular_function", "molecular function"}},
         {Aspect::Component, {"C", "CC", "component", "cellular_component", "cellular component"}}}};
    for (const auto& [aspect, words] : spellings) {
        if (words.contains(QLatin1String(word.data(), std::ssize(word)), Qt::CaseInsensitive)) {
            return aspect;
        }
    }
    return Aspect::None;
}

Ontology readOntology(const TextFile& file, QStringList& notes, Progress progress) {
    const std::vector<Stanza> stanzas = stanzasOf(file, progress);
    Ontology ontology;
    ontology.byId.reserve(2 * stanzas.size());
    std::vector<std::string_view> spaces;
    for (const Stanza& stanza : stanzas) {
        if (!stanza.obsolete && ontology.byId.emplace(stanza.id, Indices{std::ssize(ontology.terms)}).second) {
            ontology.terms.push_back({std::string(stanza.id), unescaped(stanza.name.empty() ? stanza.id : stanza.name),
                                      aspectNamed(stanza.space)});
            spaces.push_back(stanza.space);
        }
    }
    if (ontology.terms.empty()) {
        throw file.error(Io::tr("it has no [Term] stanzas, so it is not an ontology in OBO format. For the Gene "
                                "Ontology, use go-basic.obo."));
    }
    const auto isLive = [](const Stanza& stanza) { return !stanza.obsolete; };
    for (const Stanza& stanza : stanzas | std::views::filter(isLive)) {
        for (const std::string_view id : stanza.otherIds) {
            ontology.byId.emplace(id, ontology.byId.at(std::string(stanza.id)));
        }
    }
    addRetiredIds(stanzas, ontology);

    std::unordered_set<std::string_view> absent;
    for (const Stanza& stanza : stanzas | std::views::filter(isLive)) {
        const Index term = ontology.byId.at(std::string(stanza.id)).front();
        for (const std::string_view id : stanza.parents) {
            const auto parents = ontology.byId.find(std::string(id));
            if (parents == ontology.byId.end()) {
                absent.insert(id);
                continue;
            }
            std::ranges::copy_if(parents->second, std::back_inserter(ontology.terms[term].parents),
                                 [&](Index parent) { return parent != term && spaces[parent] == spaces[term]; });
        }
    }
    if (!absent.empty()) {
        notes << Io::tr("%1: terms that are named as parents but not defined, and were left out: %L2.")
                     .arg(file.name)
                     .arg(absent.size());
    }
    return ontology;
}

} // namespace chronoscope::io
