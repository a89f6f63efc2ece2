#include "core/io/sheet_reader.h"

#include "core/io/geo_reader.h"
#include "core/io/headed_table.h"
#include "core/io/numbers.h"
#include "core/io/sample_names.h"

#include <QHash>
#include <QRegularExpression>

#include <set>

namespace chronoscope::io {
namespace {

/// "Stationary" and "stationary" are one phase; the first spelling stands for both.
class Spellings {
public:
    std::string unify(const std::string& label) {
        const bool absent =
            label != "none" && label != "None" && std::isnan(parseNumber(label, DecimalMark::Point).value_or(0));
        return absent ? std::string() : first_.try_emplace(toQString(label).toCaseFolded(), label).first->second;
    }

private:
    std::map<QString, std::string> first_;
};

/// A column headed "day" or "age" may as well hold Monday or adult. One headed "time" must hold times.
std::optional<qsizetype> timeColumnOf(const HeadedTable& table) {
    const auto column = table.column(timeHeadings());
    const bool doubtful = column != table.column({"time.*"}) && table.rows() > 0;
    return doubtful && !parseTime(toQString(table.text(0, column))) ? std::nullopt : column;
}

std::string reasonIn(const std::string& cell) {
    static const QStringList kept{"no", "n", "false", "f", "0", "na", "-"};
    return kept.contains(toQString(cell), Qt::CaseInsensitive) ? std::string() : cell;
}

/// A name with nothing in it that R, a pipeline or the Shift key would change.
QString bareName(const std::string& name) {
    static const QRegularExpression decoration(R"(^x(?=\d)|\.(cel|bam|sam)$)");
    static const QRegularExpression joints("[-_. ]");
    return toQString(shortenedNames({name}).front()).toCaseFolded().remove(decoration).replace(joints, ".");
}

/// Archives list samples by accession, and keep what was done to them in a title.
void describeByTitles(NamedSheet& named, const std::string& heading) {
    std::vector<std::string> titles;
    std::ranges::transform(named.sheet.records, std::back_inserter(titles),
                           [&](SampleRecord& record) { return record.other[heading]; });
    named.sheet = joinSheet(named, named.samples, sheetFromNames(titles, BareNumbers::AreLabels));
    named.hasTimes = named.sheet.unit != TimeUnit::Unstated;
}

} // namespace

NamedSheet readSampleSheet(const TextFile& file) {
    if (auto described = readGeoSamples(file)) {
        return std::move(*described);
    }
    const QStringList sampleHeadings{"samples?", "run", "sample(name|id)", "array|library|name|id"};
    const HeadedTable table(file, sampleHeadings.join(u'|'),
                            Io::tr("a sample sheet needs a column headed “sample”, with the names as they are in the "
                                   "table, and any of “time”, “unit”, “replicate”, “condition” and “phase”."));
    const auto sample = table.column(sampleHeadings);
    const auto time = timeColumnOf(table);
    const auto prior = table.column({"prior(time|mean)?(s|min|h|d|wk)?"});
    const auto spread = table.column({"prior(sd|spread)(s|min|h|d|wk)?"});
    const auto replicate = table.column({"replicate|rep"});
    const auto condition = table.column({"condition"});
    const auto phase = table.column({"phase", "growthphase|stage"});
    const auto exclude = table.column({"excluded?"});
    const std::set known{exclude,   sample, table.column({"time.*"}) == time ? time : std::nullopt,
                         prior,     spread, replicate,
                         condition, phase,  table.column({"(time)?units?"})};

    NamedSheet named{.hasTimes = time.has_value()};
    std::vector<StatedTime> times;
    std::set<std::string> seen;
    Spellings phases;
    Spellings conditions;
    for (qsizetype row = 0; row < table.rows(); ++row) {
        const std::string name = table.text(row, sample);
        if (name.empty()) {
            continue;
        }
        if (!seen.insert(name).second) {
            throw table.errorAt(
                row, Io::tr("sample %1 is listed a second time. Keep one row for each sample.").arg(inQuotes(name)));
        }
        named.samples.push_back(name);
        for (const auto column : {time, prior, spread}) {
            times.push_back(column ? table.time(row, *column) : StatedTime{});
        }
        if (std::isnan(times[times.size() - 2].value) == (times.back().value > 0)) {
            throw table.errorAt(
                row, Io::tr("a prior needs both a “prior_time” and a “prior_sd” above zero. Give both, or neither."));
        }
        SampleRecord& record = named.sheet.records.emplace_back();
        record.replicate = table.text(row, replicate);
        record.condition = conditions.unify(table.text(row, condition));
        record.phase = phases.unify(table.text(row, phase));
        record.exclusion = reasonIn(table.text(row, exclude));
        for (qsizetype column = 0; column < table.headings().size(); ++column) {
            if (!known.contains(column) && !table.headings()[column].isEmpty()) {
                record.other[table.headings()[column].toStdString()] = table.text(row, column);
            }
        }
    }
    named.sheet.unit = commonUnit(times);
    auto stated = times.begin();
    for (SampleRecord& record : named.sheet.records) {
        for (double* value : {&record.time, &record.priorTime, &record.priorSpread}) {
            *value = convertTime(stated->value, stated->unit, named.sheet.unit);
            ++stated;
        }
    }
    if (const auto title = table.column({"title|samplename"}); !time && title && title != sample) {
        describeByTitles(named, table.headings()[*title].toStdString());
    }
    return named;
}

std::vector<std::optional<Index>> rowsInSheet(const NamedSheet& sheet, const std::vector<std::string>& samples) {
    std::vector<std::optional<Index>> rows(samples.size());
    std::set<Index> claimed;
    const auto matchBy = [&](const auto& nameOfRow, const auto& reduced) {
        if (claimed.size() == std::min(samples.size(), sheet.samples.size())) {
            return;
        }
        QMultiHash<QString, Index> offered;
        QMultiHash<QString, std::size_t> wanted;
        for (Index row = 0; row < std::ssize(sheet.samples); ++row) {
            offered.insert(claimed.contains(row) ? QString() : reduced(nameOfRow(row)), row);
        }
        for (std::size_t sample = 0; sample < samples.size(); ++sample) {
            wanted.insert(rows[sample] ? QString() : reduced(samples[sample]), sample);
        }
        for (const QString& key : wanted.uniqueKeys()) {
            if (!key.isEmpty() && wanted.count(key) == 1 && offered.count(key) == 1) {
                claimed.insert(rows[wanted.value(key)].emplace(offered.value(key)));
            }
        }
    };
    const auto ownName = [&](Index row) { return sheet.samples[row]; };
    matchBy(ownName, QString::fromStdString);
    matchBy(ownName, bareName);
    for (const std::string heading : {"title", "description", "Sample Name", "Library Name"}) {
        matchBy(
            [&](Index row) {
                const auto& cells = sheet.sheet.records[row].other;
                return cells.contains(heading) ? cells.at(heading) : std::string();
            },
            bareName);
    }
    return rows;
}

SampleSheet joinSheet(const NamedSheet& sheet, const std::vector<std::string>& samples, SampleSheet fromNames) {
    const auto rows = rowsInSheet(sheet, samples);
    if (sheet.hasTimes || sheet.sheet.unit != TimeUnit::Unstated) {
        fromNames = fromNames.in(sheet.sheet.unit);
    }
    for (std::size_t i = 0; i < samples.size(); ++i) {
        SampleRecord& guessed = fromNames.records[i];
        SampleRecord stated = rows[i] ? sheet.sheet.records[*rows[i]] : SampleRecord{};
        stated.time = sheet.hasTimes ? stated.time : guessed.time;
        for (const auto field : {&SampleRecord::replicate, &SampleRecord::condition}) {
            if (std::ranges::all_of(sheet.sheet.records, &std::string::empty, field)) {
                stated.*field = guessed.*field;
            }
        }
        stated.other.merge(guessed.other);
        guessed = std::move(stated);
    }
    return fromNames;
}

} // namespace chronoscope::io
