#include "core/data/gene_annotations.h"

#include "core/data/gene_matching.h"

#include <algorithm>
#include <string_view>
#include <unordered_map>

namespace chronoscope {

std::vector<const GeneName*> GeneNames::of(const std::vector<std::string>& genes) const {
    std::unordered_map<std::string_view, const GeneName*> byName;
    for (const auto& entry : entries) {
        for (const auto& identifier : entry.identifiers) {
            byName.try_emplace(identifier, &entry);
        }
    }
    for (const auto& entry : entries) {
        byName.try_emplace(entry.symbol, &entry);
    }
    std::vector<const GeneName*> found;
    found.reserve(genes.size());
    for (const auto& gene : genes) {
        const auto match = byName.find(gene);
        found.push_back(match == byName.end() ? nullptr : match->second);
    }
    if (2 * std::ranges::count(found, nullptr) > std::ssize(found)) { // Perhaps one side has versions or prefixes.
        std::vector<std::string> identifiers;
        identifiers.reserve(entries.size());
        for (const auto& entry : entries) {
            identifiers.push_back(entry.identifiers.empty() ? entry.symbol : entry.identifiers.front());
        }
        const auto matches = matchGenes(genes, identifiers);
        for (std::size_t gene = 0; gene < genes.size(); ++gene) {
            if (const auto match = matches[gene]; match && found[gene] == nullptr) {
                found[gene] = &entries[*match];
            }
        }
    }
    return found;
}

} // namespace chronoscope
