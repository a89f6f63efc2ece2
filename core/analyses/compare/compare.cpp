#include "core/analyses/compare/compare.h"

#include "core/analyses/citations.h"
#include "core/analyses/columns.h"
#include "core/analyses/compare/figures.h"
#include "core/analyses/compare/links.h"
#include "core/analyses/compare/report.h"
#include "core/analyses/compare/tables.h"
#include "core/analyses/wording.h"
#include "core/io/csv_writer.h"
#include "core/simulation/conditions.h"

namespace chronoscope::compare {
namespace {

constexpr auto nacepPaper = "Huang W, Cao X, Zhong S (2010). Network-based comparison of temporal gene expression "
                            "patterns. Bioinformatics 26:2944–2951.";
constexpr auto dahlPaper = "Dahl DB (2006). Model-based clustering for expression data via a Dirichlet process mixture "
                           "model. In: Bayesian Inference for Gene Expression and Proteomics, 201–218.";
constexpr auto edgePaper = "Storey JD, Xiao W, Leek JT, Tompkins RG, Davis RW (2005). Significance analysis of time "
                           "course microarray experiments. Proc Natl Acad Sci USA 102:12837–12842.";

Example filesOf(const simulation::Conditions& set, const QString& name) {
    const simulation::NamedConditions named = simulation::withNames(set);
    const ResultTable terms{.columns = {{"gene", {}, Texts{named.table.genes}}, {"term", {}, Texts{named.processes}}}};
    return {{Role::Samples, {name + ".csv", io::toCsv(valuesTable(named.table))}},
            {Role::Annotations, {name + "-terms.csv", io::toCsv(terms)}}};
}

ViewTools::Detail genesOfBunch(const Study& study, const Selection& selection) {
    const Part& part = study.selectedPart(selection);
    const auto bunches = part.selected(selection);
    if (bunches.empty()) {
        return {};
    }
    return {toQString(bunches.front()->name) + ": " + genesText(std::ssize(bunches.front()->genes)),
            membersTable(study, part, bunches.front()->genes)};
}

std::vector<View> viewsOf(const std::shared_ptr<const Study>& study) {
    const auto view = [&](const QString& id, const QString& title, const std::string& table, Subject subject,
                          auto draw) {
        return View{id, title, table, subject, drawing(study, draw), study->partNames(), {Words::tr("Condition")}};
    };
    const std::string geneTable = study->compares() ? "comparison" : "clusters";
    std::vector<View> views{view("gallery", Words::tr("Gallery"), {}, Subject::None, galleryFigure),
                            view("clusters", Words::tr("Clusters"), "cluster-summary", Subject::Item, bunchesFigure),
                            view("heat-map", Words::tr("Heat map"), {}, Subject::None, heatMapFigure)};
    views.front().tools.detail = drawing(study, genesOfBunch);
    const View genes = view("genes", Words::tr("Genes"), geneTable, Subject::Gene, geneFigure);
    if (study->compares()) {
        views.insert(views.begin(),
                     {genes, view("ranking", Words::tr("Ranking"), geneTable, Subject::None, rankingFigure)});
    } else {
        views.push_back(genes);
    }
    if (study->terms) {
        views.push_back(view("processes", Words::tr("Processes"), "cluster-summary", Subject::Item, bunchTermsFigure));
    }
    if (study->network) {
        std::ranges::move(networkViews(study), std::back_inserter(views));
    }
    views.push_back(view("chains", Words::tr("Chains"), {}, Subject::None, chainsFigure));
    return views;
}

Result resultOf(Study::Aim aim, const Request& request, const Options& options, Progress progress) {
    const auto study = std::make_shared<const Study>(aim, request, options, progress);
    const Index genes = std::ssize(study->genes());
    Result result{.summary = summaryOf(*study),
                  .warnings = warningsOf(*study),
                  .methods = methodsOf(*study, request.seed),
                  .geneCounts = {{"reading", genes},
                                 {"enough reads", genes - std::ssize(study->data.fewReads)},
                                 {"enough values", std::ssize(study->lists.background)}},
                  .tables = tablesOf(*study, progress.part(0)),
                  .views = viewsOf(study)};
    if (!study->lists.lists.empty()) {
        const QString title = study->compares() ? CompareAnalysis::about().title : ClusterAnalysis::about().title;
        result.provided.byRole[Role::GeneLists] = inputOfLists(Words::tr("From “%1”").arg(title), study->lists);
    }
    return result;
}

} // namespace

About CompareAnalysis::about() {
    return {.id = "compare",
            .title = Words::tr("Compare conditions"),
            .question = Words::tr("What differs between my conditions?"),
            .description = Words::tr("Find the genes whose course differs from the control’s, and the conditions that "
                                     "act alike."),
            .required = {Role::Samples},
            .optional = {Role::SamplesSheet, Role::Annotations, Role::Ontology, Role::GeneNames},
            .references = {nacepPaper, dahlPaper, edgePaper, cited::smyth, cited::benjamini},
            .bareNumbers = io::BareNumbers::AreTimes};
}

Example CompareAnalysis::example() {
    return filesOf(simulation::simulateKnockDowns(1, 50), "simulated-knock-downs");
}

Result CompareAnalysis::run(const Request& request, const Options& options, Progress progress) {
    return resultOf(Study::Aim::Compare, request, options, progress);
}

About ClusterAnalysis::about() {
    return {.id = "cluster",
            .title = Words::tr("Cluster genes"),
            .question = Words::tr("Which genes follow the same course?"),
            .description =
                Words::tr("Sort genes by the shape of their course, into as many clusters as the data bear out."),
            .required = {Role::Samples},
            .optional = CompareAnalysis::about().optional,
            .references = {nacepPaper, dahlPaper},
            .bareNumbers = io::BareNumbers::AreTimes};
}

std::vector<Field<ClusterOptions>> ClusterAnalysis::fields() {
    return Field<Options>::inherited(clusteringFields(), {"control"});
}

Example ClusterAnalysis::example() {
    return filesOf(simulation::simulateFourClusters(1, 8), "simulated-four-clusters");
}

Result ClusterAnalysis::run(const Request& request, const Options& options, Progress progress) {
    return resultOf(Study::Aim::Cluster, request, {options}, progress);
}

} // namespace chronoscope::compare
