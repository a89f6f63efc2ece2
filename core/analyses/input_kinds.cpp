#include "core/analyses/input.h"
#include "core/analyses/wording.h"

// What each role and scale is called, in the window and on the command line.
namespace chronoscope {

RoleInfo infoOf(Role role) {
    switch (role) {
    case Role::Reference:
        return {"reference", Words::tr("Reference"),
                Words::tr("The time course: genes in rows, samples of known time in columns."), Role::ReferenceSheet};
    case Role::ReferenceSheet:
        return {"reference-sheet", Words::tr("Reference sheet"),
                Words::tr("The reference’s times, if its column names do not give them: columns “sample” and “time”.")};
    case Role::Samples:
        return {"samples", Words::tr("Samples"), Words::tr("Your samples: genes in rows, samples in columns."),
                Role::SamplesSheet};
    case Role::SamplesSheet:
        return {
            "samples-sheet", Words::tr("Sample sheet"),
            Words::tr(
                "What was recorded about the samples: a column “sample”, and any of “time”, “phase” and “condition”.")};
    case Role::Phases:
        return {"phases", Words::tr("Phases"),
                Words::tr("Named stretches of the course: columns “phase”, “start” and “end”.")};
    case Role::Estimates:
        return {"estimates", Words::tr("Estimated times"),
                Words::tr("The times.csv of samples that were placed in time.")};
    case Role::Growth:
        return {"growth", Words::tr("Growth curves"),
                Words::tr("Optical densities of the reference’s cultures: a column “time”, and one for each culture. "
                          "Phases are proposed from them.")};
    case Role::Operons:
        return {"operons", Words::tr("Operons"), Words::tr("A table of operons. One gene of each is used.")};
    case Role::GeneNames:
        return {"gene-names", Words::tr("Gene names"), Words::tr("A symbol or product for each gene identifier.")};
    case Role::GeneMap:
        return {"gene-map", Words::tr("Gene map"),
                Words::tr("Two columns that give each probe, transcript or locus tag its gene or ortholog, or a GEO "
                          "platform. Rows are renamed by it.")};
    case Role::GeneLists:
        return {"gene-lists", Words::tr("Gene lists"), Words::tr("A gene on each line, or columns “list” and “gene”.")};
    case Role::Annotations:
        return {"annotations", Words::tr("Annotations"),
                Words::tr("Each gene’s terms: a GAF or GMT file, a GO slim mapping, or a table of genes and terms.")};
    case Role::Ontology:
        return {"ontology", Words::tr("Ontology"),
                Words::tr("An OBO file such as go-basic.obo, which names the terms and says which lie within which.")};
    }
    Q_UNREACHABLE();
}

std::vector<Role> allRoles() {
    std::vector<Role> roles;
    for (int role = 0; role <= static_cast<int>(Role::Ontology); ++role) {
        roles.push_back(static_cast<Role>(role));
    }
    return roles;
}

std::vector<ScaleInfo> allScales() {
    return {{Scale::Counts, "counts", Words::tr("Read counts")},
            {Scale::Linear, "linear", Words::tr("Linear")},
            {Scale::Log, "log", Words::tr("Logarithmic")}};
}

ScaleInfo infoOf(Scale scale) {
    const auto scales = allScales();
    return *std::ranges::find(scales, scale, &ScaleInfo::scale);
}

} // namespace chronoscope
