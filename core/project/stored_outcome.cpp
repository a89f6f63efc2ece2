#include "core/analyses/wording.h"
#include "core/project/stored_parts.h"

namespace chronoscope {
namespace {

QStringList subjectCodes() {
    return {"none", "gene", "sample", "item"};
}

QString codeOf(Subject subject) {
    return subjectCodes().at(static_cast<qsizetype>(subject));
}

Subject subjectIn(const QJsonValue& code) {
    return static_cast<Subject>(std::max<qsizetype>(subjectCodes().indexOf(code.toString()), 0));
}

/// A large table that only files show, such as a copy of the values, is quicker made again than stored.
bool isWorthStoring(const ResultTable& table) {
    constexpr std::size_t large = 20'000;
    return table.rows() * table.columns.size() < large ||
           !std::ranges::all_of(table.columns, &std::string::empty, &Column::title);
}

QJsonObject storedTable(const ResultTable& table, BundleWriter& writer) {
    QJsonArray columns;
    for (const Column& column : table.columns) {
        QJsonObject stored{{"key", toQString(column.key)}, {"title", toQString(column.title)}};
        if (const auto* numbers = std::get_if<Numbers>(&column.cells)) {
            stored["numbers"] = writer.store(numbers->values);
            stored["decimals"] = numbers->decimals;
            stored["percent"] = numbers->notation == Numbers::Notation::Percent;
        } else if (const auto* terms = std::get_if<Terms>(&column.cells)) {
            QJsonArray levels;
            QJsonArray values;
            std::ranges::transform(terms->levels, std::back_inserter(levels),
                                   [](const Term& term) { return storedNames({term.code, term.label}); });
            std::ranges::copy(terms->values, std::back_inserter(values));
            stored["levels"] = levels;
            stored["terms"] = values;
        } else {
            stored["texts"] = storedNames(std::get<Texts>(column.cells).values);
        }
        columns.append(stored);
    }
    return {{"id", toQString(table.id)},
            {"subject", codeOf(table.subject)},
            {"subject_column", static_cast<int>(table.subjectColumn)},
            {"leading", storedNames(table.leadingOnScreen)},
            {"columns", columns}};
}

Column columnIn(const QJsonValue& stored, BundleReader& reader) {
    Column column{stored["key"].toString().toStdString(), stored["title"].toString().toStdString(),
                  Texts{namesIn(stored["texts"])}};
    if (stored["numbers"].isString()) {
        column.cells = Numbers{reader.numbers(stored["numbers"]), std::min(stored["decimals"].toInt(), 17),
                               stored["percent"].toBool() ? Numbers::Notation::Percent : Numbers::Notation::Plain};
    } else if (stored["terms"].isArray()) {
        Terms terms;
        for (const QJsonValue level : stored["levels"].toArray()) {
            terms.levels.push_back({level[0].toString().toStdString(), level[1].toString().toStdString()});
        }
        for (const QJsonValue value : stored["terms"].toArray()) {
            reader.require(value.toInt() >= 0 && value.toInt() < std::ssize(terms.levels));
            terms.values.push_back(value.toInt());
        }
        column.cells = std::move(terms);
    }
    return column;
}

ResultTable tableIn(const QJsonValue& stored, BundleReader& reader) {
    ResultTable table{stored["id"].toString().toStdString(),
                      subjectIn(stored["subject"]),
                      static_cast<std::size_t>(stored["subject_column"].toInt()),
                      {},
                      namesIn(stored["leading"])};
    for (const QJsonValue column : stored["columns"].toArray()) {
        table.columns.push_back(columnIn(column, reader));
        reader.require(table.columns.back().size() == table.rows());
    }
    // The id will name a file.
    reader.require(!table.columns.empty() && table.id.find_first_of("/\\:") == std::string::npos);
    reader.require(table.subject == Subject::None ||
                   (table.subjectColumn < table.columns.size() &&
                    std::holds_alternative<Texts>(table.columns[table.subjectColumn].cells)));
    return table;
}

} // namespace

QJsonObject storedOutcome(const Run& run, const Outcome& outcome, BundleWriter& writer) {
    const Result& result = outcome.result;
    QJsonArray tables;
    for (const ResultTable& table : result.tables) {
        if (isWorthStoring(table) && !table.columns.empty()) {
            tables.append(storedTable(table, writer));
        }
    }
    QJsonArray views;
    for (const View& view : result.views) {
        views.append(QJsonObject{{"id", view.id},
                                 {"title", view.title},
                                 {"table", toQString(view.table)},
                                 {"subject", codeOf(view.subject)},
                                 {"parts", storedNames(view.parts)}});
    }
    QJsonArray counts;
    for (const auto& [step, genes] : result.geneCounts) {
        counts.append(QJsonArray{step, static_cast<qint64>(genes)});
    }
    QJsonObject stored = storedRun(run);
    stored["analysis_version"] =
        outcome.state == Outcome::State::FromEarlierVersion ? 0 : run.analysis->about().version;
    stored["inputs"] = writer.store(outcome.request.inputs);
    stored["settings"] = storedSettings(outcome.request.settings);
    stored["seed"] = static_cast<qint64>(outcome.request.seed);
    stored["summary"] = result.summary;
    stored["warnings"] = QJsonArray::fromStringList(result.warnings);
    stored["methods"] = result.methods;
    stored["gene_counts"] = counts;
    stored["tables"] = tables;
    stored["views"] = views;
    stored["provided"] = writer.store(result.provided);
    return stored;
}

Outcome outcomeIn(const QJsonValue& stored, BundleReader& reader) {
    const Analysis& analysis = *runIn(stored, reader).analysis;
    const bool isCurrent = stored["analysis_version"].toInt() == analysis.about().version;
    Outcome outcome{{reader.inputs(stored["inputs"]),
                     reader.settings(stored["settings"], analysis.fields(), analysis.defaults()),
                     static_cast<std::uint64_t>(stored["seed"].toInteger())},
                    {.summary = stored["summary"].toString(),
                     .warnings = textsIn(stored["warnings"]),
                     .methods = stored["methods"].toString(),
                     .provided = reader.inputs(stored["provided"])},
                    isCurrent ? Outcome::State::AwaitsFigures : Outcome::State::FromEarlierVersion};
    Result& result = outcome.result;
    for (const QJsonValue count : stored["gene_counts"].toArray()) {
        result.geneCounts.emplace_back(count[0].toString(), count[1].toInteger());
    }
    for (const QJsonValue table : stored["tables"].toArray()) {
        result.tables.push_back(tableIn(table, reader));
    }
    const QString waiting = isCurrent ? Words::tr("Drawing…") : Words::tr("Press Run to draw this figure.");
    for (const QJsonValue view : stored["views"].toArray()) {
        result.views.push_back({.id = view["id"].toString(),
                                .title = view["title"].toString(),
                                .table = view["table"].toString().toStdString(),
                                .subject = subjectIn(view["subject"]),
                                .figure = [waiting](const Selection&) { return messageFigure(waiting); },
                                .parts = namesIn(view["parts"]),
                                .isFinal = false});
    }
    const std::vector<Role> taken = analysis.about().required;
    reader.require(
        !result.views.empty() && !result.tables.empty() && result.provided.only(taken).byRole.empty() &&
        (analysis.about().id == allAnalyses().front()->about().id || result.provided.find(Role::Estimates) == nullptr));
    return outcome;
}

} // namespace chronoscope
