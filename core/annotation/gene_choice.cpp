#include "core/annotation/gene_choice.h"

#include "core/annotation/refusal.h"
#include "core/data/gene_matching.h"
#include "core/stats/descriptive.h"
#include "core/stats/scale.h"

#include <algorithm>
#include <unordered_map>

namespace chronoscope::annotation {
namespace {

using RowsByName = std::unordered_multimap<std::string_view, Index>;

/// Keeps the member with the highest median.
void reduceOperons(const ExpressionTable& reference, const Matrix& amounts, const GeneFilter& filter,
                   std::vector<GeneFate>& fates) {
    RowsByName rows;
    const auto names = filter.names != nullptr ? filter.names->of(reference.genes)
                                               : std::vector<const GeneName*>(reference.genes.size());
    for (Index row = 0; row < amounts.rows(); ++row) {
        rows.emplace(reference.genes[row], row);
        if (names[row] != nullptr) {
            rows.emplace(names[row]->symbol, row);
            for (const auto& identifier : names[row]->identifiers) {
                rows.emplace(identifier, row);
            }
        }
    }
    for (const auto& operon : filter.operons->members) {
        Indices members;
        for (const auto& name : operon) {
            const auto [first, last] = rows.equal_range(name);
            std::transform(first, last, std::back_inserter(members), [](const auto& entry) { return entry.second; });
        }
        std::ranges::sort(members);
        const auto best =
            std::ranges::max_element(members, {}, [&](Index row) { return median(amounts.row(row).transpose()); });
        for (const Index row : members) {
            if (row != *best) {
                fates[row] = GeneFate::OperonDuplicate;
            }
        }
    }
}

} // namespace

std::optional<double> GeneFilter::threshold(Scale scale) const {
    constexpr double publishedTpm = 10;
    return minExpression || scale == Scale::Log ? minExpression : publishedTpm;
}

GeneChoice chooseGenes(const Dataset& reference, const ExpressionTable& samples, const GeneFilter& filter) {
    const ExpressionTable& table = reference.table;
    const Matrix amounts = Normaliser(reference).amounts(allIndices(table.values.rows()));
    GeneChoice choice{std::vector(table.genes.size(), GeneFate::Used)};
    if (filter.operons != nullptr) {
        reduceOperons(table, amounts, filter, choice.fates);
    }

    const auto sampleRows = matchGenes(table.genes, samples.genes);
    const std::optional<double> threshold = filter.threshold(reference.scale);
    Index shared = 0;
    for (Index row = 0; row < amounts.rows(); ++row) {
        const std::optional<Index> match = sampleRows[row];
        GeneFate& fate = choice.fates[row];
        if (fate != GeneFate::Used) {
            continue;
        }
        shared += static_cast<Index>(match.has_value());
        if (threshold && !(amounts.row(row).array() >= *threshold).any()) {
            fate = GeneFate::LowExpression;
        } else if (!match || samples.values.row(*match).array().isNaN().all()) {
            fate = GeneFate::NotInSamples;
        } else {
            choice.referenceRows.push_back(row);
            choice.sampleRows.push_back(*match);
        }
    }
    if (shared < minGenes) {
        throw Refusal(shared == 0 ? Refusal::Cause::NoSharedGenes : Refusal::Cause::TooFewSharedGenes, shared);
    }
    if (std::ssize(choice.referenceRows) < minGenes) {
        throw Refusal(Refusal::Cause::TooFewExpressedGenes, std::ssize(choice.referenceRows));
    }
    return choice;
}

} // namespace chronoscope::annotation
