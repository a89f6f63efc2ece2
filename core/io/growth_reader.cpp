#include "core/io/growth_reader.h"

#include "core/io/headed_table.h"
#include "core/io/numbers.h"
#include "core/stats/descriptive.h"

#include <QRegularExpression>

namespace chronoscope::io {
namespace {

struct Reading {
    qsizetype row = 0;
    Index culture = 0;
    double density = 0;
};

bool holdsDensities(const QString& heading) {
    static const QRegularExpression other(R"(^$|^(time)?.?units?$|^temp|^T\W|^blank|^cycle)",
                                          QRegularExpression::CaseInsensitiveOption);
    return !other.match(heading).hasMatch();
}

} // namespace

GrowthCurves readGrowthCurves(const TextFile& file) {
    constexpr qsizetype leastTimes = 6;
    const QString expectation =
        Io::tr("growth curves need a column headed “time”, a column of optical densities for each "
               "culture, and readings at six times or more.");
    const HeadedTable table(file, timeHeadings().join(u'|'), expectation);
    const qsizetype timeColumn = table.column(timeHeadings()).value();
    const auto label = table.column({"replicate|rep|culture|flask|well|sample"});

    GrowthCurves curves;
    std::map<std::string, Index> cultureOfName;
    std::vector<StatedTime> stated;
    std::vector<Reading> readings;
    const Indices columns = indicesWhere(table.headings().size(), [&](Index column) {
        const auto isNumber = [&](Index row) {
            return !std::isnan(parseSmallNumber(table.text(row, column)).value_or(missing));
        };
        return column != timeColumn && column != label && holdsDensities(table.headings()[column]) &&
               !indicesWhere(table.rows(), isNumber).empty();
    });
    for (qsizetype row = 0; row < table.rows(); ++row) {
        stated.push_back(table.time(row, timeColumn));
        for (const Index column : std::isnan(stated.back().value) ? Indices() : columns) {
            const std::string cell = table.text(row, column);
            const std::optional<double> density = parseSmallNumber(cell);
            if (!density) {
                throw table.errorAt(
                    row, Io::tr("%1 under %2 is not an optical density. Correct it, or leave the cell empty.")
                             .arg(inQuotes(cell), inQuotes(table.headings()[column])));
            }
            if (!std::isnan(*density)) {
                const std::string name =
                    label && columns.size() == 1 ? table.text(row, label) : table.headings()[column].toStdString();
                const auto [entry, isNew] = cultureOfName.emplace(name, curves.cultures.size());
                if (isNew) {
                    curves.cultures.push_back(name);
                }
                readings.push_back({row, entry->second, *density});
            }
        }
    }

    curves.unit = commonUnit(stated);
    std::vector<double> times;
    times.reserve(readings.size());
    for (const Reading& reading : readings) {
        times.push_back(convertTime(stated[reading.row].value, stated[reading.row].unit, curves.unit));
    }
    curves.times = distinctValues(times);
    if (std::ssize(curves.times) < leastTimes) {
        throw file.error(expectation);
    }
    curves.densities = Matrix::Constant(std::ssize(curves.cultures), std::ssize(curves.times), missing);
    for (std::size_t i = 0; i < readings.size(); ++i) {
        double& cell = curves.densities(readings[i].culture,
                                        std::ranges::lower_bound(curves.times, times[i]) - curves.times.begin());
        if (!std::isnan(cell)) {
            throw table.errorAt(readings[i].row,
                                Io::tr("a culture has two readings at this time. Give each culture its own "
                                       "column, or add a column “replicate”."));
        }
        cell = readings[i].density;
    }
    return curves;
}

} // namespace chronoscope::io
