#include "core/io/sheet_reader.h"

#include "core/io/headed_table.h"
#include "core/io/numbers.h"
#include "core/io/sample_names.h"

#include <QHash>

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
    const std::set known{sample,    table.column({"time.*"}) == time ? time : std::nullopt,
                         prior,     spread,
                         replicate, condition,
                         phase,     table.column({"(time)?units?"})};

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
    QHash<QString, Index> exact;
    QMultiHash<QString, Index> folded;
    for (Index row = 0; row < std::ssize(sheet.samples); ++row) {
        exact.insert(toQString(sheet.samples[row]), row);
        folded.insert(toQString(sheet.samples[row]).toCaseFolded(), row);
    }
    std::vector<std::optional<Index>> rows;
    for (const auto& sample : samples) {
        const QString name = toQString(sample);
        if (exact.contains(name)) {
            rows.emplace_back(exact[name]);
        } else {
            rows.push_back(folded.count(name.toCaseFolded()) == 1 ? std::optional(folded.value(name.toCaseFolded()))
                                                                  : std::nullopt);
        }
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
        guessed = std::move(stated);
    }
    return fromNames;
}

} // namespace chronoscope::io
