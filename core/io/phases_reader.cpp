#include "core/io/phases_reader.h"

#include "core/io/headed_table.h"
#include "core/io/table_layout.h"

namespace chronoscope::io {

Phases readPhases(const TextFile& file) {
    const QString expectation =
        Io::tr("a table of phases needs the columns “phase”, “start” and “end”, and a row for each phase.");
    const QString startHeading = "(start|from|begin)(time)?[a-z]{0,7}";
    const HeadedTable table(file, startHeading, expectation);
    const auto name = table.column({"phase", "growthphase|stage|name"});
    const auto start = table.column({startHeading});
    const auto end = table.column({"(end|stop|to|until)(time)?[a-z]{0,7}"});
    qsizetype rows = table.rows();
    if (rows > 0 && namesATotal(table.text(rows - 1, name))) {
        --rows;
    }
    if (!name || !start || !end) {
        throw file.error(expectation);
    }

    std::vector<StatedTime> bounds;
    for (qsizetype row = 0; row < rows; ++row) {
        bounds.push_back(table.time(row, *start));
        bounds.push_back(table.time(row, *end));
    }
    Phases phases{{}, commonUnit(bounds)};
    const auto boundAt = [&](qsizetype i) { return convertTime(bounds[i].value, bounds[i].unit, phases.unit); };
    for (qsizetype row = 0; row < rows; ++row) {
        const Phase phase{table.text(row, name), boundAt(2 * row), boundAt(2 * row + 1)};
        if (phase.name.empty() || !(phase.start < phase.end)) {
            throw table.errorAt(
                row,
                Io::tr("a phase needs a name, a start, and an end after its start. Complete the row, or delete it."));
        }
        for (const Phase& earlier : phases.intervals) {
            if (earlier.name == phase.name || (phase.start < earlier.end && earlier.start < phase.end)) {
                throw table.errorAt(
                    row, Io::tr("%1 overlaps or repeats %2. Give each phase its own name and its own stretch of time.")
                             .arg(inQuotes(phase.name), inQuotes(earlier.name)));
            }
        }
        phases.intervals.push_back(phase);
    }
    std::ranges::sort(phases.intervals, {}, &Phase::start);
    return phases;
}

} // namespace chronoscope::io
