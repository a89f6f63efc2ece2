#include "core/analyses/bundle.h"

#include "core/analyses/analysis.h"
#include "core/analyses/import_options.h"
#include "core/analyses/wording.h"
#include "core/io/csv_writer.h"
#include "core/io/sheet_writer.h"

#include <QJsonDocument>

#include <bit>

namespace chronoscope {
namespace {

static_assert(std::endian::native == std::endian::little, "Numbers are stored as they lie in memory.");

constexpr auto manifestName = "manifest.json";

std::span<const double> allOf(const Matrix& values) {
    return {values.data(), static_cast<std::size_t>(values.size())};
}

std::vector<double> asNumbers(const Indices& rows) {
    return {rows.begin(), rows.end()};
}

} // namespace

QJsonObject storedSettings(const Settings& settings) {
    QJsonObject stored;
    for (const auto& [key, value] : settings) {
        stored[key] = value == Value() ? QJsonValue() : toText(value);
    }
    return stored;
}

QJsonArray storedNames(const std::vector<std::string>& names) {
    QJsonArray stored;
    std::ranges::transform(names, std::back_inserter(stored), QString::fromStdString);
    return stored;
}

std::vector<std::string> namesIn(const QJsonValue& stored) {
    std::vector<std::string> names;
    for (const QString& text : textsIn(stored)) {
        names.push_back(text.toStdString());
    }
    return names;
}

QStringList textsIn(const QJsonValue& stored) {
    const QJsonArray all = stored.toArray();
    QStringList texts;
    std::ranges::transform(all, std::back_inserter(texts), [](const auto& text) { return text.toString(); });
    return texts;
}

QJsonValue BundleWriter::store(const QString& suffix, const QByteArray& content) {
    return entries_.emplace_back(QString("data/%1.%2").arg(entries_.size() + 1).arg(suffix), content).first;
}

QJsonValue BundleWriter::store(std::span<const double> numbers) {
    return store("f64", QByteArray::fromRawData(reinterpret_cast<const char*>(numbers.data()),
                                                static_cast<qsizetype>(numbers.size_bytes())));
}

QJsonValue BundleWriter::store(const Inputs& inputs) {
    QJsonObject stored;
    for (const auto& [role, input] : inputs.byRole) {
        if (!inputNumbers_.contains(input.get())) {
            inputs_.append(describe(*input));
            inputNumbers_[input.get()] = inputs_.size() - 1;
        }
        stored[infoOf(role).key] = inputNumbers_[input.get()];
    }
    return stored;
}

QJsonObject BundleWriter::describe(const Input& input) {
    const auto* scaled = std::get_if<ScaledTable>(&input.content);
    QJsonObject stored = scaled != nullptr ? describe(*scaled) : QJsonObject{{"text", store("txt", input.text)}};
    QJsonArray sources;
    for (const Source& source : input.sources) {
        sources.append(QJsonObject{{"name", source.name}, {"sha256", source.checksum}});
    }
    stored["sources"] = sources;
    stored["notes"] = QJsonArray::fromStringList(input.notes);
    stored["corrections"] = storedSettings(input.corrections);
    stored["companions"] = store(Inputs{input.companions});
    stored["presets"] = storedSettings(input.presets);
    return stored;
}

QJsonObject BundleWriter::describe(const ScaledTable& scaled) {
    const ExpressionTable& table = *scaled.table;
    if (!tables_.contains(&table)) {
        tables_[&table] = {{"genes", storedNames(table.genes)},
                           {"samples", storedNames(table.samples)},
                           {"values", store(allOf(table.values))},
                           {"lengths", store(table.lengths)}};
    }
    QJsonObject stored{{"table", tables_[&table]}, {"detected", infoOf(scaled.detected).code}};
    if (scaled.ownSheet) {
        ResultTable sheet = io::sheetTable(scaled.ownSheet->samples, scaled.ownSheet->sheet);
        std::erase_if(sheet.columns,
                      [&](const Column& column) { return column.key == "time" && !scaled.ownSheet->hasTimes; });
        stored["sheet"] = store("csv", io::toCsv(sheet));
    }
    if (!scaled.origins.empty()) {
        QJsonArray origins;
        for (const ScaledTable::Origin& one : scaled.origins) {
            origins.append(
                QJsonArray{one.file, infoOf(one.scale).code, storedNames(one.samples), toQString(one.prefix)});
        }
        stored["origins"] = origins;
        stored["conflict"] = scaled.conflict;
    }
    if (scaled.ownNames) {
        QJsonArray entries;
        for (const GeneName& name : scaled.ownNames->entries) {
            entries.append(QJsonArray{toQString(name.symbol), toQString(name.product), storedNames(name.identifiers)});
        }
        stored["names"] = entries;
    }
    const auto wholeNumbers = [](const Indices& rows) {
        QJsonArray all;
        std::ranges::copy(asNumbers(rows), std::back_inserter(all));
        return all;
    };
    if (scaled.merged) {
        stored["merged"] = QJsonObject{{"rows", wholeNumbers(scaled.merged->positions)},
                                       {"genes", storedNames(scaled.merged->genes)},
                                       {"values", store(allOf(scaled.merged->values))}};
    }
    if (const auto& fit = scaled.fit) {
        stored["fit"] =
            QJsonObject{{"scale", infoOf(fit->basis.scale).code},
                        {"times", store(fit->basis.times)},
                        {"period", fit->basis.period ? QJsonValue(*fit->basis.period) : QJsonValue()},
                        {"length_scale", QJsonArray{fit->basis.lengthScale.min, fit->basis.lengthScale.max}},
                        {"shapes", store(allOf(fit->shapes))},
                        {"rows", wholeNumbers(fit->modelledRows)},
                        {"sharpness", fit->sharpness}};
    }
    return stored;
}

QByteArray BundleWriter::finish(const BundleKind& kind, QJsonObject manifest, Progress progress) {
    manifest["format"] = kind.format;
    manifest["format_version"] = kind.version;
    manifest["program_version"] = programVersion();
    manifest["inputs"] = inputs_;
    entries_.emplace(entries_.begin(), manifestName, QJsonDocument(manifest).toJson(QJsonDocument::Compact));
    return io::zipOf(entries_, progress);
}

BundleReader::BundleReader(QIODevice& device, const QString& name, const BundleKind& kind, Progress progress)
    : zip_(device, name), progress_(progress) {
    if (zip_.sizes().contains(manifestName)) {
        manifest_ = QJsonDocument::fromJson(zip_.bytes(manifestName)).object();
    }
    if (manifest_.value("format") != kind.format) {
        throw zip_.file().error(Words::tr("this is no %1 file. Check that you chose the right one.").arg(kind.format));
    }
    if (manifest_.value("format_version").toInt() > kind.version) {
        throw tooNew();
    }
}

InputError BundleReader::tooNew() const {
    return zip_.file().error(Words::tr("it was saved by a newer Chronoscope (%1), in a form that this one (%2) cannot "
                                       "read. Install the newer version.")
                                 .arg(manifest_.value("program_version").toString(), programVersion()));
}

void BundleReader::require(bool sound) const {
    if (!sound) {
        throw zip_.damaged();
    }
}

QByteArray BundleReader::bytes(const QJsonValue& stored) {
    progress_.advance(1 / static_cast<double>(zip_.sizes().size()));
    return zip_.bytes(stored.toString());
}

std::vector<double> BundleReader::numbers(const QJsonValue& stored) {
    require(zip_.sizes().contains(stored.toString()));
    return toStdVector(matrix(stored, zip_.sizes().at(stored.toString()) / Index{sizeof(double)}, 1));
}

Matrix BundleReader::matrix(const QJsonValue& stored, Index rows, Index columns) {
    Matrix values;
    zip_.read(stored.toString(), [&](QIODevice& entry) {
        const qint64 columnBytes = rows * Index{sizeof(double)};
        require(zip_.sizes().at(stored.toString()) == columns * columnBytes);
        values.resize(rows, columns);
        for (Index column = 0; column < columns && rows > 0; ++column) {
            require(entry.read(reinterpret_cast<char*>(values.col(column).data()), columnBytes) == columnBytes);
            progress_.advance(0);
        }
    });
    return values;
}

Settings BundleReader::settings(const QJsonValue& stored, const std::vector<FieldInfo>& fields,
                                Settings defaults) const {
    const QJsonObject values = stored.toObject();
    for (const FieldInfo& field : fields) {
        try {
            if (const QJsonValue value = values[field.key]; !value.isUndefined()) {
                defaults[field.key] = value.isNull() && std::holds_alternative<TextKind>(field.kind)
                                          ? Value()
                                          : field.parse(value.toString());
            }
        } catch (const InputError&) {
            require(false);
        }
    }
    return defaults;
}

Inputs BundleReader::inputs(const QJsonValue& stored) {
    const QJsonObject numbers = stored.toObject();
    Inputs read;
    for (const Role role : allRoles()) {
        if (const QJsonValue number = numbers[infoOf(role).key]; number.isDouble()) {
            read.byRole[role] = input(role, number.toInt());
        }
    }
    return read;
}

InputPtr BundleReader::input(Role role, int number) {
    if (const auto [known, isNew] = inputs_.try_emplace({role, number}); !isNew) {
        require(known->second != nullptr); // Else it is its own companion.
        return known->second;
    }
    const QJsonObject stored = manifest_.value("inputs").toArray().at(number).toObject();
    std::vector<Source> sources;
    for (const auto& source : stored["sources"].toArray()) {
        sources.push_back({.name = source.toObject().value("name").toString(),
                           .checksum = source.toObject().value("sha256").toString()});
    }
    require(!sources.empty());
    Input read;
    if (infoOf(role).sheet) {
        read = *withCorrections({scaledTable(stored)}, settings(stored["corrections"], importFields()));
    } else {
        read = *parseInput(role, {{sources.front().name, bytes(stored["text"])}}, progress_.part(0));
    }
    read.sources = std::move(sources);
    read.notes = textsIn(stored["notes"]);
    if (role == Role::Reference) {
        read.companions = inputs(stored["companions"]).byRole;
        read.presets = settings(stored["presets"], allAnalyses().front()->fields());
    }
    return inputs_[{role, number}] = std::make_shared<Input>(std::move(read));
}

ScaledTable BundleReader::scaledTable(const QJsonObject& stored) {
    const auto scaleIn = [&](const QJsonValue& code) {
        return importOptionsOf(settings(QJsonObject{{"scale", code}}, importFields())).scale.value_or(Scale::Linear);
    };
    const auto rowsIn = [](const QJsonValue& numbers) {
        const QJsonArray all = numbers.toArray();
        Indices rows;
        std::ranges::transform(all, std::back_inserter(rows), [](const auto& row) { return row.toInt(); });
        return rows;
    };
    const QJsonValue cells = stored["table"];
    auto& shared = tables_[cells["values"].toString()];
    if (!shared) {
        ExpressionTable table{namesIn(cells["genes"]), namesIn(cells["samples"]), {}, numbers(cells["lengths"])};
        require(!table.genes.empty() && !table.samples.empty() &&
                (table.lengths.empty() || table.lengths.size() == table.genes.size()));
        table.values = matrix(cells["values"], std::ssize(table.genes), std::ssize(table.samples));
        shared = std::make_shared<ExpressionTable>(std::move(table));
    }
    ScaledTable scaled{shared, scaleIn(stored["detected"])};
    if (stored.contains("sheet")) {
        scaled.ownSheet = io::readSampleSheet({zip_.file().name, bytes(stored["sheet"])});
    }
    for (const QJsonValue one : stored["origins"].toArray()) {
        scaled.origins.push_back(
            {one[0].toString(), scaleIn(one[1]), namesIn(one[2]), one[3].toString().toStdString()});
    }
    scaled.conflict = stored["conflict"].toString();
    if (stored.contains("names")) {
        GeneNames names;
        for (const auto& entry : stored["names"].toArray()) {
            const QJsonArray parts = entry.toArray();
            names.entries.push_back(
                {namesIn(parts.at(2)), parts.at(0).toString().toStdString(), parts.at(1).toString().toStdString()});
        }
        scaled.ownNames = std::make_shared<GeneNames>(std::move(names));
    }
    if (const QJsonValue merged = stored["merged"]; merged.isObject()) {
        io::MergedRows rows{rowsIn(merged["rows"]), namesIn(merged["genes"])};
        rows.values = matrix(merged["values"], std::ssize(rows.genes), shared->values.cols());
        require(rows.belongsTo(*shared));
        scaled.merged = std::make_shared<io::MergedRows>(std::move(rows));
    }
    if (const QJsonValue fit = stored["fit"]; fit.isObject()) {
        scaled.fit = std::make_shared<SavedFit>(
            SavedFit{{scaleIn(fit["scale"]),
                      numbers(fit["times"]),
                      fit["period"].isDouble() ? std::optional(fit["period"].toDouble()) : std::nullopt,
                      {fit["length_scale"][0].toDouble(), fit["length_scale"][1].toDouble()}},
                     matrix(fit["shapes"], shared->values.rows(), 2),
                     rowsIn(fit["rows"]),
                     fit["sharpness"].toDouble()});
        require(scaled.fit->sharpness > 0);
    }
    return scaled;
}

} // namespace chronoscope
