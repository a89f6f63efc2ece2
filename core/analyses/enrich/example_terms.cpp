#include "core/analyses/enrich/example_terms.h"

#include "core/analyses/columns.h"
#include "core/io/csv_writer.h"
#include "core/simulation/processes.h"

namespace chronoscope::enrich {
namespace {

QByteArray asObo(const Ontology& ontology) {
    std::string text = "format-version: 1.2\nremark: Simulated.\ndefault-namespace: biological_process\n";
    for (const OntologyTerm& term : ontology.terms) {
        text += "\n[Term]\nid: " + term.id + "\nname: " + term.name + "\n";
        for (const Index parent : term.parents) {
            text += "is_a: " + ontology.terms[parent].id + " ! " + ontology.terms[parent].name + "\n";
        }
    }
    return QByteArray::fromStdString(text);
}

QByteArray asGaf(const TermAnnotations& annotations) {
    std::string text = "!gaf-version: 2.2\n!Simulated.\n";
    for (const TermAnnotations::Link& link : annotations.links) {
        const TermAnnotations::Gene& gene = annotations.genes[link.gene];
        text += "SIM\t" + gene.id + "\t" + gene.symbol + "\tinvolved_in\t" + annotations.terms[link.term].id +
                "\tSIM:1\tIMP\t\tP\t\t\tgene\ttaxon:1\t20000101\tSIM\t\t\n";
    }
    return QByteArray::fromStdString(text);
}

QByteArray asListsTable(const simulation::ProcessStudy& study) {
    Texts lists;
    Texts genes;
    const auto add = [&](const std::string& name, const std::vector<std::string>& members) {
        genes.values.append_range(members);
        lists.values.resize(genes.values.size(), name);
    };
    for (const auto& phase : study.phases) {
        add("raised in " + phase.name, pick(study.table.genes, phase.raised));
    }
    add("background", study.table.genes);
    return io::toCsv({.columns = {{"list", {}, lists}, {"gene", {}, genes}}});
}

} // namespace

Example processFiles(const std::vector<Role>& roles) {
    simulation::ProcessStudy study = simulation::simulateProcesses();
    study.table.values = (study.table.values * 1e3).array().round() / 1e3;
    Example files{{Role::Samples, {"simulated-courses.csv", io::toCsv(valuesTable(study.table))}},
                  {Role::GeneLists, {"simulated-gene-lists.csv", asListsTable(study)}},
                  {Role::Annotations, {"simulated-annotations.gaf", asGaf(study.annotations)}},
                  {Role::Ontology, {"simulated-ontology.obo", asObo(study.ontology)}}};
    std::erase_if(files, [&](const auto& entry) { return !std::ranges::contains(roles, entry.first); });
    return files;
}

} // namespace chronoscope::enrich
