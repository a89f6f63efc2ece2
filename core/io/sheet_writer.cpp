#include "core/io/sheet_writer.h"

namespace chronoscope::io {

ResultTable sheetTable(const std::vector<std::string>& samples, const SampleSheet& sheet) {
    ResultTable table{.id = "sheet", .subject = Subject::Sample, .columns = {{"sample", {}, Texts{samples}}}};
    const auto add = [&](const std::string& heading, const auto& cellOf) {
        Texts cells;
        std::ranges::transform(sheet.records, std::back_inserter(cells.values), cellOf);
        table.columns.push_back({heading, {}, std::move(cells)});
    };
    const auto timeIn = [&](double SampleRecord::* member) {
        return [&sheet, member](const SampleRecord& record) {
            const QString text = QString::number(record.*member, 'g', 12) + u' ' + toQString(symbolOf(sheet.unit));
            return std::isnan(record.*member) ? std::string() : text.trimmed().toStdString();
        };
    };
    add("time", timeIn(&SampleRecord::time));
    add("replicate", &SampleRecord::replicate);
    add("condition", &SampleRecord::condition);
    add("phase", &SampleRecord::phase);
    add("exclude", &SampleRecord::exclusion);
    if (std::ranges::any_of(sheet.records, [](const SampleRecord& record) { return !std::isnan(record.priorTime); })) {
        add("prior_time", timeIn(&SampleRecord::priorTime));
        add("prior_sd", timeIn(&SampleRecord::priorSpread));
    }
    std::map<std::string, std::string> own;
    for (const SampleRecord& record : sheet.records) {
        own.insert(record.other.begin(), record.other.end());
    }
    for (const auto& entry : own) {
        add(entry.first, [&](const SampleRecord& record) {
            return record.other.contains(entry.first) ? record.other.at(entry.first) : std::string();
        });
    }
    return table;
}

} // namespace chronoscope::io
