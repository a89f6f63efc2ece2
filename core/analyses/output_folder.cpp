#include "core/analyses/output_folder.h"

#include "core/analyses/wording.h"
#include "core/io/csv_writer.h"
#include "core/numeric/parallel.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace chronoscope {
namespace {

QJsonValue toJson(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return *number;
    }
    if (const auto* range = std::get_if<Range>(&value)) {
        return QJsonArray{range->min, range->max};
    }
    return std::holds_alternative<std::monostate>(value) ? QJsonValue() : toText(value);
}

QJsonObject toJson(const Settings& settings) {
    QJsonObject object;
    for (const auto& [key, value] : settings) {
        object[key] = toJson(value);
    }
    return object;
}

QJsonObject toJson(const Input& input) {
    QJsonArray files;
    for (const Source& source : input.sources) {
        files.append(QJsonObject{{"name", source.name}, {"sha256", source.checksum}});
    }
    QJsonObject object{{"files", files}};
    if (const auto* scaled = std::get_if<ScaledTable>(&input.content)) {
        object["scale"] = infoOf(scaled->scale()).code;
        object["detected_scale"] = infoOf(scaled->detected).code;
    }
    if (!input.corrections.empty()) {
        object["corrections"] = toJson(input.corrections);
    }
    return object;
}

QByteArray runRecord(const Analysis& analysis, const Request& request, const Result& result) {
    QJsonObject inputs;
    for (const auto& [role, input] : request.inputs.byRole) {
        inputs[infoOf(role).key] = toJson(*input);
    }
    QJsonArray counts;
    for (const auto& [step, genes] : result.geneCounts) {
        counts.append(QJsonObject{{"after", step}, {"genes", static_cast<qint64>(genes)}});
    }
    const About about = analysis.about();
    return QJsonDocument(QJsonObject{{"version", programVersion()},
                                     {"analysis", about.id},
                                     {"analysis_version", about.version},
                                     {"options", toJson(request.settings)},
                                     {"seed", static_cast<qint64>(request.seed)},
                                     {"inputs", inputs},
                                     {"gene_counts", counts},
                                     {"summary", result.summary},
                                     {"warnings", QJsonArray::fromStringList(result.warnings)},
                                     {"methods", result.methods}})
        .toJson();
}

} // namespace

OutputFolder::OutputFolder(const QString& path, const Inputs& inputs) : folder_(path) {
    if (!QDir().mkpath(path)) {
        throw InputError(Words::tr("The folder %1 cannot be made. Choose a place that you may write to.").arg(path));
    }
    for (const auto& [role, input] : inputs.byRole) {
        for (const Source& source : input->sources) {
            inputPaths_ << QFileInfo(source.path).canonicalFilePath();
        }
    }
}

void OutputFolder::checkIsNoInput(const QString& name) const {
    if (const QFileInfo target(folder_, name); target.exists() && inputPaths_.contains(target.canonicalFilePath())) {
        throw InputError(Words::tr("%1 is one of the inputs, and the results would replace it. Choose another folder.")
                             .arg(target.filePath()));
    }
}

void OutputFolder::write(const QString& name, const QByteArray& content) const {
    checkIsNoInput(name);
    folder_.mkpath(QFileInfo(name).path());
    io::writeFile(folder_.path() + u'/' + name, content);
}

void OutputFolder::writeTables(const Analysis& analysis, const Request& request, const Result& result) const {
    const auto nameOf = [](const ResultTable& table) { return toQString(table.id) + ".csv"; };
    for (const ResultTable& table : result.tables) {
        checkIsNoInput(nameOf(table));
    }
    parallelFor(std::ssize(result.tables), {},
                [&](Index i) { write(nameOf(result.tables[i]), io::toCsv(result.tables[i])); });
    for (const auto& [name, content] : result.files) {
        write(name, content);
    }
    write("run.json", runRecord(analysis, request, result));
}

} // namespace chronoscope
