#include "core/project/project_file.h"

#include "core/project/stored_parts.h"

#include <QFileInfo>

namespace chronoscope {
namespace {

BundleKind projectKind() {
    return {"Chronoscope project", 1};
}

} // namespace

QJsonObject storedRun(const Run& run) {
    return {{"data_set", run.experiment}, {"analysis", run.analysis->about().id}};
}

Run runIn(const QJsonValue& stored, const BundleReader& reader) {
    const Run run{stored["data_set"].toInt(), findAnalysis(stored["analysis"].toString())};
    if (run.analysis == nullptr) {
        throw reader.tooNew();
    }
    return run;
}

QByteArray projectBytes(const Project& project, Progress progress) {
    BundleWriter writer;
    QJsonArray experiments;
    for (const auto& [id, experiment] : project.recipe.experiments) {
        QJsonObject settings;
        for (const auto& [analysis, chosen] : experiment.settings) {
            settings[analysis->about().id] = storedSettings(chosen);
        }
        experiments.append(QJsonObject{{"id", id},
                                       {"name", experiment.name},
                                       {"example", experiment.isExample},
                                       {"seed", static_cast<qint64>(experiment.seed)},
                                       {"inputs", writer.store(experiment.inputs)},
                                       {"settings", settings}});
    }
    QJsonArray results;
    for (const Run& run : project.runs()) {
        results.append(storedOutcome(run, *project.outcome(run), writer));
    }
    QJsonArray figures;
    std::ranges::transform(project.recipe.figures, std::back_inserter(figures), storedFigure);
    QJsonArray lists;
    for (const GeneList& list : project.recipe.geneLists) {
        lists.append(QJsonObject{{"name", toQString(list.name)}, {"genes", storedNames(list.genes)}});
    }
    return writer.finish(
        projectKind(), {{"data_sets", experiments}, {"results", results}, {"figures", figures}, {"gene_lists", lists}},
        progress);
}

void saveProject(const Project& project, const QString& path, Progress progress) {
    io::writeFile(path, projectBytes(project, progress));
}

Project readProject(QIODevice& device, const QString& name, Progress progress) {
    BundleReader reader(device, name, projectKind(), progress);
    Project project{{.experiments = {}}};
    for (const QJsonValue stored : reader.manifest()["data_sets"].toArray()) {
        Experiment& experiment = project.recipe.experiments[stored["id"].toInt()];
        experiment = {stored["name"].toString(),
                      reader.inputs(stored["inputs"]),
                      {},
                      stored["example"].toBool(),
                      static_cast<std::uint64_t>(stored["seed"].toInteger())};
        for (const QString& id : stored["settings"].toObject().keys()) {
            const Analysis* analysis = runIn(QJsonObject{{"analysis", id}}, reader).analysis;
            experiment.settings[analysis] = reader.settings(stored["settings"][id], analysis->fields());
        }
    }
    reader.require(!project.recipe.experiments.empty());
    for (const QJsonValue stored : reader.manifest()["results"].toArray()) {
        project.outcomes[runIn(stored, reader)] = std::make_shared<Outcome>(outcomeIn(stored, reader));
    }
    for (const QJsonValue stored : reader.manifest()["figures"].toArray()) {
        project.recipe.figures.push_back(figureIn(stored, reader));
    }
    for (const QJsonValue stored : reader.manifest()["gene_lists"].toArray()) {
        project.recipe.geneLists.push_back({stored["name"].toString().toStdString(), namesIn(stored["genes"])});
    }
    return project;
}

Project openProject(const QString& path, Progress progress) {
    return readProject(*io::openedFile(path), QFileInfo(path).fileName(), progress);
}

} // namespace chronoscope
