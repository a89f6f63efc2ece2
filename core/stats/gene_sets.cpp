#include "core/stats/gene_sets.h"

#include "core/data/gene_matching.h"
#include "core/data/index_sets.h"

#include <set>

namespace chronoscope {
namespace {

enum class NameKind { Identifier, Symbol, FirstSynonym, OtherSynonym };

std::span<const std::string> namesOfKind(const TermAnnotations::Gene& gene, NameKind kind) {
    const std::size_t first = std::min<std::size_t>(1, gene.synonyms.size());
    return std::array{std::span(&gene.id, 1), std::span(&gene.symbol, 1), std::span(gene.synonyms).first(first),
                      std::span(gene.synonyms).subspan(first)}[static_cast<std::size_t>(kind)];
}

/// Gives the genes that have no entries yet those that go by their `wanted` name. A name may stand for several entries
/// only if they have one symbol, as the proteins of a gene do.
void matchByKind(const std::vector<std::string>& wanted, const TermAnnotations& annotations, NameKind kind,
                 std::vector<Indices>& entries) {
    const Indices open =
        indicesWhere(std::ssize(wanted), [&](Index gene) { return entries[gene].empty() && !wanted[gene].empty(); });
    if (open.empty()) {
        return;
    }
    std::unordered_map<std::string_view, Index> places;
    std::vector<std::string> offered;
    std::vector<Indices> owners;
    for (Index entry = 0; entry < std::ssize(annotations.genes); ++entry) {
        for (const std::string& name : namesOfKind(annotations.genes[entry], kind)) {
            const auto [place, isNew] = places.emplace(name, offered.size());
            if (isNew) {
                offered.push_back(name);
                owners.emplace_back();
            }
            owners[place->second].push_back(entry);
        }
    }
    const auto matches = matchGenes(pick(wanted, open), offered);
    for (std::size_t i = 0; i < open.size(); ++i) {
        const Indices found = matches[i] ? asSet(owners[*matches[i]]) : Indices();
        const auto symbolOf = [&](Index entry) { return std::string_view(annotations.genes[entry].symbol); };
        const bool isOneGene = !found.empty() && std::ranges::all_of(found, [&](Index entry) {
            return entry == found[0] || (!symbolOf(entry).empty() && symbolOf(entry) == symbolOf(found[0]));
        });
        if (isOneGene) {
            entries[open[i]] = found;
        }
    }
}

std::vector<Indices> entriesOfGenes(const std::vector<std::string>& genes, const TermAnnotations& annotations,
                                    const GeneNames* names, std::vector<bool>& isAlias) {
    std::vector<std::vector<std::string>> aliases{genes};
    const auto known = names != nullptr ? names->of(genes) : std::vector<const GeneName*>();
    for (std::size_t gene = 0; gene < known.size(); ++gene) {
        for (std::size_t i = 0; known[gene] != nullptr && i <= known[gene]->identifiers.size(); ++i) {
            aliases.resize(std::max(aliases.size(), i + 2), std::vector<std::string>(genes.size()));
            aliases[i + 1][gene] =
                i < known[gene]->identifiers.size() ? known[gene]->identifiers[i] : known[gene]->symbol;
        }
    }
    std::vector<Indices> entries(genes.size());
    for (const auto& wanted : aliases) {
        // Several probes can have one symbol, and matchGenes gives a name to only one.
        std::unordered_map<std::string_view, std::size_t> firstWith;
        std::vector<std::string> distinct(genes.size());
        for (std::size_t gene = 0; gene < genes.size(); ++gene) {
            if (entries[gene].empty() && !wanted[gene].empty() && firstWith.emplace(wanted[gene], gene).second) {
                distinct[gene] = wanted[gene];
            }
        }
        for (const NameKind kind :
             {NameKind::Identifier, NameKind::Symbol, NameKind::FirstSynonym, NameKind::OtherSynonym}) {
            for (std::size_t gene = 0; gene < genes.size(); ++gene) {
                isAlias[gene] = entries[gene].empty() ? kind == NameKind::OtherSynonym : isAlias[gene];
            }
            matchByKind(distinct, annotations, kind, entries);
        }
        for (std::size_t gene = 0; gene < genes.size(); ++gene) {
            if (entries[gene].empty() && !wanted[gene].empty()) {
                entries[gene] = entries[firstWith[wanted[gene]]];
                isAlias[gene] = isAlias[firstWith[wanted[gene]]];
            }
        }
    }
    return entries;
}

std::string_view prefixOf(std::string_view id) {
    return id.substr(0, id.find(':') + 1);
}

/// Makes a set for each stated term when a gene first needs it, and for all above it.
class SetMaker {
public:
    SetMaker(const TermAnnotations& annotations, const Ontology* ontology, Aspect aspect, GeneSets& made)
        : annotations_(annotations), ontology_(ontology != nullptr ? *ontology : none_), aspect_(aspect), made_(made),
          ofStated_(annotations.terms.size()), ofTerm_(ontology_.terms.size(), -1) {
        for (const OntologyTerm& term : ontology_.terms) {
            prefixes_.insert(prefixOf(term.id));
        }
    }

    const Indices& setsOf(Index stated) {
        if (!ofStated_[stated]) {
            ofStated_[stated] = make(annotations_.terms[stated]);
        }
        return *ofStated_[stated];
    }

private:
    [[nodiscard]] bool isWanted(Aspect aspect) const {
        return aspect_ == Aspect::None || aspect == Aspect::None || aspect == aspect_;
    }

    Indices make(const TermAnnotations::StatedTerm& stated) {
        const auto known = ontology_.byId.find(stated.id);
        const Indices terms = known != ontology_.byId.end() ? known->second : Indices();
        if (!isWanted(stated.aspect)) {
            return {};
        }
        if (annotations_.areWholeSets || (known == ontology_.byId.end() && !prefixes_.contains(prefixOf(stated.id)))) {
            const OntologyTerm own{stated.id, stated.name.empty() ? stated.id : stated.name};
            const OntologyTerm& described = terms.size() == 1 ? ontology_.terms[terms[0]] : own;
            if (!isWanted(described.aspect)) {
                return {};
            }
            made_.sets.push_back({stated.id, described.name});
            return {std::ssize(made_.sets) - 1};
        }
        if (terms.empty()) {
            ++(known == ontology_.byId.end() ? made_.unknown : made_.obsolete);
        } else if (ontology_.terms[terms[0]].id != stated.id) {
            ++made_.replaced;
        }
        Indices sets;
        for (const Index term : terms) {
            if (isWanted(ontology_.terms[term].aspect)) {
                sets.push_back(setWithAncestors(term));
            }
        }
        return sets;
    }

    Index setWithAncestors(Index first) {
        Indices unlinked;
        const auto setOf = [&](Index term) {
            if (ofTerm_[term] < 0) {
                ofTerm_[term] = std::ssize(made_.sets);
                made_.sets.push_back({ontology_.terms[term].id, ontology_.terms[term].name});
                unlinked.push_back(term);
            }
            return ofTerm_[term];
        };
        const Index set = setOf(first);
        while (!unlinked.empty()) {
            const Index term = unlinked.back();
            unlinked.pop_back();
            for (const Index parent : ontology_.terms[term].parents) {
                const Index above = setOf(parent);
                made_.sets[ofTerm_[term]].parents.push_back(above);
            }
        }
        return set;
    }

    const Ontology none_;
    const TermAnnotations& annotations_;
    const Ontology& ontology_;
    Aspect aspect_;
    GeneSets& made_;
    std::set<std::string_view> prefixes_; ///< A term with another, such as KEGG's, is none of the ontology's business.
    std::vector<std::optional<Indices>> ofStated_;
    Indices ofTerm_;
};

} // namespace

Indices GeneSets::universeOf(const Indices& background) const {
    Indices universe = intersection(annotated, asSet(background));
    std::set<Index> present;
    for (const Index gene : universe) {
        if (!isAlias[gene]) {
            present.insert(entries[gene]);
        }
    }
    std::erase_if(universe, [&](Index gene) { return isAlias[gene] && present.contains(entries[gene]); });
    return universe;
}

Indices GeneSets::withAncestors(Indices some) const {
    std::set<Index> seen(some.begin(), some.end());
    while (!some.empty()) {
        const Index set = some.back();
        some.pop_back();
        std::ranges::copy_if(sets[set].parents, std::back_inserter(some),
                             [&](Index parent) { return seen.insert(parent).second; });
    }
    return {seen.begin(), seen.end()};
}

GeneSets joinAnnotations(const std::vector<std::string>& genes, const TermAnnotations& annotations,
                         const Ontology* ontology, const GeneNames* names, const GeneSetOptions& options,
                         Progress progress) {
    std::vector<Indices> termsOf(annotations.genes.size());
    for (const TermAnnotations::Link& link : annotations.links) {
        if (options.electronic || !link.electronic) {
            termsOf[link.gene].push_back(link.term);
        }
    }
    progress.advance(0.2);
    GeneSets joined{.symbols = std::vector<std::string>(genes.size()), .isAlias = std::vector<bool>(genes.size())};
    const std::vector<Indices> entries = entriesOfGenes(genes, annotations, names, joined.isAlias);
    SetMaker maker(annotations, ontology, options.aspect, joined);
    for (Index gene = 0; gene < std::ssize(genes); ++gene) {
        progress.advance(0);
        Indices open;
        for (const Index entry : entries[gene]) {
            joined.symbols[gene] = annotations.genes[entry].symbol;
            for (const Index term : termsOf[entry]) {
                open.append_range(maker.setsOf(term));
            }
        }
        joined.entries.push_back(entries[gene].empty() ? -1 : entries[gene].back());
        if (!open.empty()) {
            joined.annotated.push_back(gene);
        }
        while (!open.empty()) {
            GeneSet& set = joined.sets[open.back()];
            open.pop_back();
            if (set.genes.empty() || set.genes.back() != gene) {
                set.genes.push_back(gene);
                open.append_range(set.parents);
            }
        }
    }
    progress.advance(0.8);
    return joined;
}

} // namespace chronoscope
