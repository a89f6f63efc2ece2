#include "core/data/gene_annotations.h"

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
    return found;
}

} // namespace chronoscope
