#include "core/analyses/prepared_tables.h"

#include "core/analyses/analysis.h"
#include "core/analyses/wording.h"
#include "core/data/gene_matching.h"

#include <mutex>
#include <unordered_map>

namespace chronoscope {
namespace {

struct Renaming {
    std::vector<std::string> genes;
    Index renamed = 0;
};

/// A name that the map gives several genes keeps its own.
Renaming renamingOf(const std::vector<std::string>& genes, const std::vector<std::string>& from,
                    const std::vector<std::string>& to) {
    std::unordered_map<std::string_view, std::size_t> places;
    std::vector<std::string> sources;
    std::vector<std::string> targets;
    for (std::size_t i = 0; i < from.size(); ++i) {
        if (const auto [place, isNew] = places.emplace(from[i], sources.size()); isNew) {
            sources.push_back(from[i]);
            targets.push_back(to[i]);
        } else if (targets[place->second] != to[i]) {
            targets[place->second].clear();
        }
    }
    Renaming renaming{genes};
    const auto matches = matchGenes(genes, sources);
    for (std::size_t gene = 0; gene < genes.size(); ++gene) {
        if (const auto match = matches[gene]; match && !targets[*match].empty()) {
            renaming.genes[gene] = targets[*match];
            ++renaming.renamed;
        }
    }
    return renaming;
}

/// The map is read from left to right, unless only its right column names the tables' rows. A table is renamed if the
/// map knows more than a few of its rows; else it is taken to have the wanted names already.
std::map<Role, Renaming> renamingsOf(const Inputs& inputs) {
    const auto* map = inputs.get<GeneMap>(Role::GeneMap);
    if (map == nullptr) {
        return {};
    }
    for (const bool forwards : {true, false}) {
        std::map<Role, Renaming> renamings;
        for (const auto& [role, input] : inputs.byRole) {
            if (const auto* scaled = std::get_if<ScaledTable>(&input->content)) {
                Renaming renaming =
                    renamingOf(scaled->table->genes, forwards ? map->from : map->to, forwards ? map->to : map->from);
                if (20 * renaming.renamed > std::min(std::ssize(renaming.genes), std::ssize(map->from))) {
                    renamings[role] = std::move(renaming);
                }
            }
        }
        if (!renamings.empty()) {
            return renamings;
        }
    }
    return {};
}

InputPtr prepare(const Inputs& inputs, Role role, const Indices& kept, const Renaming* renaming) {
    auto prepared = std::make_shared<Input>(*inputs.find(role));
    auto& scaled = std::get<ScaledTable>(prepared->content);
    const ExpressionTable& whole = *scaled.table;
    ExpressionTable table{whole.genes, pick(whole.samples, kept), pickColumns(whole.values, kept), whole.lengths};
    prepared->notes.clear();
    scaled.fit.reset();
    if (renaming != nullptr) {
        const bool addsUp = scaled.scale() == Scale::Counts ||
                            (scaled.scale() == Scale::Linear && inputs.get<GeneMap>(Role::GeneMap)->ofTranscripts);
        table.genes = renaming->genes;
        io::mergeRepeats(table, addsUp ? io::Repeats::Sum : io::Repeats::HighestMean);
        prepared->notes << Words::tr("%1: the gene map names %L2 of its %L3 rows, which leaves %L4. %5")
                               .arg(prepared->name())
                               .arg(renaming->renamed)
                               .arg(whole.genes.size())
                               .arg(table.genes.size())
                               .arg(addsUp ? Words::tr("The rows of one gene are added up.")
                                           : Words::tr("Of a gene’s rows, the one with the highest mean is used."));
    }
    scaled.asRead = std::exchange(scaled.table, std::make_shared<ExpressionTable>(std::move(table)));
    return prepared;
}

/// The same inputs give the same object while it lives, since analyses know work that they have done by its inputs.
InputPtr prepareOnce(const Inputs& inputs, Role role, const Indices& kept, const Renaming* renaming) {
    struct Earlier {
        std::weak_ptr<const Input> table, map, prepared;
        Indices kept;
    };
    static std::mutex lock;
    static std::vector<Earlier> alive;
    const InputPtr map = renaming != nullptr ? inputs.byRole.at(Role::GeneMap) : nullptr;
    const std::scoped_lock guard(lock);
    std::erase_if(alive, [](const Earlier& earlier) { return earlier.prepared.expired(); });
    for (const Earlier& earlier : alive) {
        if (InputPtr prepared = earlier.prepared.lock(); prepared && earlier.table.lock() == inputs.byRole.at(role) &&
                                                         !earlier.map.owner_before(map) &&
                                                         !map.owner_before(earlier.map) && earlier.kept == kept) {
            return prepared;
        }
    }
    InputPtr prepared = prepare(inputs, role, kept, renaming);
    alive.push_back({inputs.byRole.at(role), map, prepared, kept});
    return prepared;
}

} // namespace

void prepareTables(Inputs& inputs, QStringList& notes, UnusedMap unusedMap) {
    const std::map<Role, Renaming> renamings = renamingsOf(inputs);
    if (const Input* map = inputs.find(Role::GeneMap);
        map != nullptr && renamings.empty() && unusedMap == UnusedMap::IsRefused) {
        throw Problem(infoOf(Role::GeneMap).key,
                      Words::tr("%1 maps names such as %2, but the rows of your data have other names. Use a map for "
                                "those, or remove it.")
                          .arg(map->name(), inQuotes(std::get<GeneMap>(map->content).from.back())));
    }
    for (auto& [role, input] : inputs.byRole) {
        const auto* scaled = std::get_if<ScaledTable>(&input->content);
        if (scaled == nullptr || scaled->asRead ||
            (!renamings.contains(role) && !scaled->ownSheet && inputs.find(infoOf(role).sheet.value()) == nullptr)) {
            continue;
        }
        const auto records = inputs.dataset(role).sheet.records;
        Indices kept;
        std::vector<std::string> excluded;
        for (Index sample = 0; sample < std::ssize(records); ++sample) {
            if (records[sample].exclusion.empty()) {
                kept.push_back(sample);
            } else {
                excluded.push_back(scaled->table->samples[sample] + " (" + records[sample].exclusion + ")");
            }
        }
        if (kept.empty()) {
            throw Problem(infoOf(infoOf(role).sheet.value()).key,
                          Words::tr("Every sample of %1 is excluded. Empty some cells of the sheet’s “exclude” column.")
                              .arg(input->name()));
        }
        if (!excluded.empty()) {
            notes << Words::tr("Excluded from %1: %2.").arg(input->name(), firstFewText(excluded));
        }
        if (!excluded.empty() || renamings.contains(role)) {
            input = prepareOnce(inputs, role, kept, renamings.contains(role) ? &renamings.at(role) : nullptr);
            notes << input->notes;
        }
    }
}

} // namespace chronoscope
