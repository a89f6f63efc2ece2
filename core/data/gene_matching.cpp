#include "core/data/gene_matching.h"

#include <algorithm>
#include <unordered_map>

namespace chronoscope {
namespace {

std::string looseName(std::string name) {
    std::ranges::transform(name, name.begin(),
                           [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; });
    for (const std::string_view prefix : {"gene-", "gene:", "rna-", "transcript:", "cds-"}) {
        name.erase(0, name.starts_with(prefix) ? prefix.size() : 0);
    }
    // Elsewhere a number after a dot is part of the name: F44E5.4 and F44E5.5 are two genes of the worm.
    const bool isAccession =
        name.starts_with("ens") || (name.size() > 3 && name[2] == '_' && (name[0] == 'n' || name[0] == 'x'));
    if (const std::size_t dot = name.find_last_not_of("0123456789"); isAccession && name[dot] == '.') {
        name.erase(dot);
    }
    return name;
}

} // namespace

std::vector<std::optional<Index>> matchGenes(const std::vector<std::string>& wanted,
                                             const std::vector<std::string>& offered) {
    std::unordered_map<std::string_view, Index> unclaimed(offered.size());
    for (Index i = 0; i < std::ssize(offered); ++i) {
        unclaimed.emplace(offered[i], i);
    }
    struct Candidates {
        Indices wanted, offered;
    };
    std::unordered_map<std::string, Candidates> byLooseName;
    std::vector<std::optional<Index>> matches(wanted.size());
    for (Index i = 0; i < std::ssize(wanted); ++i) {
        if (const auto exact = unclaimed.extract(wanted[i])) {
            matches[i] = exact.mapped();
        } else {
            byLooseName[looseName(wanted[i])].wanted.push_back(i);
        }
    }
    for (const auto& [name, position] : unclaimed) {
        byLooseName[looseName(std::string(name))].offered.push_back(position);
    }
    for (const auto& [name, candidates] : byLooseName) {
        if (candidates.wanted.size() == 1 && candidates.offered.size() == 1) {
            matches[candidates.wanted.front()] = candidates.offered.front();
        }
    }
    return matches;
}

} // namespace chronoscope
