#include "core/io/gene_map_reader.h"

#include "core/io/delimited.h"
#include "core/io/geo_reader.h"
#include "core/io/numbers.h"

#include <QRegularExpression>

namespace chronoscope::io {
namespace {

constexpr auto ignoringCase = QRegularExpression::CaseInsensitiveOption;

/// The columns to map from and to. Any other first row is a harmless pair, whether it is a header or not.
std::pair<std::size_t, std::size_t> mappedColumns(const Cells& header) {
    const auto find = [&](const char* pattern, std::size_t except) {
        const QRegularExpression whole(QRegularExpression::anchoredPattern(pattern), ignoringCase);
        std::size_t column = 0;
        while (column < header.size() && (column == except || !whole.match(toQString(header[column])).hasMatch())) {
            ++column;
        }
        return column;
    };
    const std::size_t part =
        find("(ensembl.)?(transcript|tx|probe(.?set)?)(.stable)?.?(id|name)?(.version)?", SIZE_MAX);
    const std::size_t from =
        part < header.size() ? part : static_cast<std::size_t>(header.front().empty() && header.size() > 2);
    const char* const symbol = "(gene.?)?symbol|gene.?name";
    const char* const identifier = "(ensembl.)?gene(.stable)?.?(id)?|orf";
    // A platform's "Gene ID" is an Entrez number, which few tables go by.
    for (const char* pattern : part < header.size() ? std::array{identifier, symbol} : std::array{symbol, identifier}) {
        if (const std::size_t to = find(pattern, from); to < header.size()) {
            return {from, to};
        }
    }
    return {from, from + 1 < header.size() ? from + 1 : 0};
}

} // namespace

GeneMap readGeneMap(const TextFile& file) {
    const TextFile table = platformTable(file).value_or(file);
    const Delimited text(table);
    const std::size_t width = text.cells(text.rows() / 2).size();
    const auto isPair = [&](qsizetype row) {
        const Cells cells = text.cells(row);
        return cells.size() + 1 >= width && std::ranges::count_if(cells, std::not_fn(&std::string_view::empty)) > 1;
    };
    qsizetype row = 0;
    while (row < text.rows() && !isPair(row)) {
        ++row;
    }
    GeneMap map;
    Cells cells = row < text.rows() ? text.cells(row) : Cells(2);
    if (cells.size() < width) {
        cells.insert(cells.begin(), ""); // R writes no heading over the row names.
    }
    const auto [from, to] = mappedColumns(cells);
    for (; row < text.rows(); ++row) {
        text.split(row, cells);
        if (cells.size() > std::max(from, to) && !cells[from].empty() && !cells[to].starts_with("---") &&
            !std::isnan(parseSmallNumber(cells[to]).value_or(0)) && !cells[to].contains("///")) {
            map.from.push_back(textOf(cells[from]));
            map.to.push_back(textOf(cells[to]));
        }
    }
    if (map.from.empty()) {
        throw file.error(Io::tr("a gene map needs two columns: the names that your table has, then their genes."));
    }
    static const QRegularExpression transcript(R"(transcript|^tx|^ENS[A-Z]*T\d|^[NX][MR]_\d|^FBtr)", ignoringCase);
    map.ofTranscripts =
        toQString(map.from.front()).contains(transcript) || toQString(map.from.back()).contains(transcript);
    return map;
}

} // namespace chronoscope::io
