#include "core/analyses/segment/vocabulary.h"

#include "core/analyses/wording.h"
#include "core/data/index_sets.h"

namespace chronoscope::segment {
namespace {

/// The first with this very name or, failing that, with it in another letter case.
template <class Items, class Projection = std::identity>
std::optional<Index> placeOfName(const Items& items, const std::string& name, Projection project = {}) {
    auto found = std::ranges::find(items, name, project);
    if (found == items.end()) {
        const auto isAlike = [wanted = toQString(name)](const std::string& own) {
            return wanted.compare(toQString(own), Qt::CaseInsensitive) == 0;
        };
        found = std::ranges::find_if(items, isAlike, project);
    }
    return found == items.end() ? std::nullopt : std::optional(found - items.begin());
}

Meaning meaningOfSet(const Study& study, Index set) {
    if (const auto own = std::ranges::find(study.processes, set, &Process::set);
        own != study.processes.end() && own->strongest().isUp) {
        return {own->name, {{own - study.processes.begin()}}};
    }
    const auto isWithin = [&](Index label) {
        const std::optional<Index> own = study.processes[label].set;
        return own && std::ranges::binary_search(study.genes.sets.withAncestors({*own}), set);
    };
    return {study.genes.sets.sets[set].name, {indicesWhere(std::ssize(study.processes), isWithin)}};
}

std::optional<Meaning> meaningOfTerm(const Study& study, const std::string& name) {
    const auto& sets = study.genes.sets.sets;
    for (const auto member : {&GeneSet::id, &GeneSet::name}) {
        if (const auto set = placeOfName(sets, name, member)) {
            return meaningOfSet(study, *set);
        }
    }
    // A term that no measured gene has is known, and true nowhere. An old identifier means its successor.
    const auto* ontology = study.inputs.get<Ontology>(Role::Ontology);
    if (ontology == nullptr) {
        return std::nullopt;
    }
    const auto known = ontology->byId.find(utf8(toQString(name).toUpper()));
    const auto term = known != ontology->byId.end() && !known->second.empty()
                          ? known->second.front()
                          : placeOfName(ontology->terms, name, &OntologyTerm::name);
    if (!term) {
        return std::nullopt;
    }
    const auto set = placeOfName(sets, ontology->terms[*term].id, &GeneSet::id);
    return set ? meaningOfSet(study, *set) : Meaning{ontology->terms[*term].name};
}

Meaning meaningOfGene(const Study& study, Index gene, segmentation::KripkeModel& model) {
    const Index label = std::ssize(study.processes) + gene;
    const auto addTo = [&](Indices& labels) {
        labels.push_back(label);
        labels = asSet(std::move(labels));
    };
    for (segmentation::State& state : model.states) {
        std::size_t raised = 0;
        for (const Place place : state.members) {
            const Experiment& experiment = study.experiments[place.experiment];
            if (std::ranges::any_of(experiment.listsOf(place.segment), [&](Index list) {
                    return experiment.cluster(list).isUp() && std::ranges::contains(experiment.lists[list], gene);
                })) {
                addTo(model.chains[place.experiment][place.segment]);
                ++raised;
            }
        }
        if (2 * raised > state.members.size()) {
            addTo(state.labels);
        }
    }
    return {study.genes.symbols[gene], {{label}}};
}

qsizetype editDistance(const QString& a, const QString& b) {
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            diagonal =
                std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)}));
        }
    }
    return row.back();
}

} // namespace

std::optional<Meaning> meaningOf(const Study& study, const std::string& name, segmentation::KripkeModel& model) {
    if (const auto experiment = placeOfName(study.experiments, name, &Experiment::name)) {
        return Meaning{study.experiments[*experiment].name, {{}, experiment}};
    }
    if (auto term = meaningOfTerm(study, name)) {
        return term;
    }
    const auto shortName = [](const Process& process) { return process.name.substr(0, process.name.find(':')); };
    for (const auto label :
         {placeOfName(study.processes, name, &Process::name), placeOfName(study.processes, name, shortName)}) {
        if (label && !study.hasTerms) {
            return Meaning{study.processes[*label].name, {{*label}}};
        }
    }
    for (const auto* names : {&study.genes.genes, &study.genes.symbols}) {
        if (const auto gene = placeOfName(*names, name)) {
            return meaningOfGene(study, *gene, model);
        }
    }
    return std::nullopt;
}

QStringList likelyNames(const Study& study) {
    QStringList names;
    Indices sets;
    for (const Indices& some : {study.distinct, allIndices(std::ssize(study.processes))}) {
        for (const Index label : some) {
            if (const Process& process = study.processes[label]; process.strongest().isUp) {
                names << toQString(process.name);
                sets.resize(sets.size() + (process.set ? 1 : 0), process.set.value_or(0));
            }
        }
    }
    for (const Index set : study.genes.sets.withAncestors(sets)) {
        names << toQString(study.genes.sets.sets[set].name);
    }
    for (const Experiment& experiment : study.experiments) {
        names << toQString(experiment.name);
    }
    std::ranges::transform(study.genes.symbols, std::back_inserter(names), QString::fromStdString);
    names.removeDuplicates();
    return names;
}

QString nearestName(const Study& study, const QString& name) {
    const QString wanted = name.toLower().left(200);
    QString nearest;
    qsizetype least = 1 + wanted.size() / 4;
    const QStringList known = likelyNames(study);
    for (const QString& candidate : known) {
        if (std::abs(candidate.size() - wanted.size()) < least) {
            if (const qsizetype distance = editDistance(wanted, candidate.toLower()); distance < least) {
                least = distance;
                nearest = candidate;
            }
        }
    }
    return nearest.isEmpty() && wanted.size() > 2 ? known.filter(wanted, Qt::CaseInsensitive).value(0) : nearest;
}

} // namespace chronoscope::segment
