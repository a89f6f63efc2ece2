#include "core/io/long_reader.h"

#include "core/io/expression_reader.h"
#include "core/io/numbers.h"

#include <QRegularExpression>

#include <unordered_map>

namespace chronoscope::io {
namespace {

/// Numbers names in the order in which they first appear.
class Numbering {
public:
    explicit Numbering(std::vector<std::string>& names) : names_(names) {}

    Index of(std::string_view cell) {
        const auto [entry, isNew] = numbers_.emplace(cell, names_.size());
        if (isNew) {
            names_.push_back(textOf(cell));
        }
        return entry->second;
    }

    [[nodiscard]] bool has(std::string_view cell) const { return numbers_.contains(cell); }

private:
    std::vector<std::string>& names_;
    std::unordered_map<std::string_view, Index> numbers_;
};

/// The columns of the gene, the sample and the value.
std::optional<std::array<Index, 3>> longColumns(const Cells& header) {
    const auto columnOf = [&](const char* pattern) {
        const QRegularExpression whole(QRegularExpression::anchoredPattern(pattern),
                                       QRegularExpression::CaseInsensitiveOption);
        return std::ranges::find_if(header,
                                    [&](std::string_view cell) { return whole.match(toQString(cell)).hasMatch(); }) -
               header.begin();
    };
    const std::array<Index, 3> columns{columnOf("(gene|probe|protein|feature)[ _.]?(id|name)?"),
                                       columnOf("sample[ _.]?(id|name)?"),
                                       columnOf("values?|counts?|tpm|fpkm|cpm|expression|intensity|abundance")};
    return std::ranges::max(columns) < std::ssize(header) ? std::optional(columns) : std::nullopt;
}

/// Under at most a few titles.
std::optional<qsizetype> longHeaderRow(const Delimited& text) {
    constexpr std::size_t widest = 100;
    Cells cells;
    for (qsizetype row = 0; row < std::min<qsizetype>(text.rows() - 1, 5); ++row) {
        if (!text.split(row, cells, widest) && cells.size() > 2 && longColumns(cells)) {
            return row;
        }
    }
    return std::nullopt;
}

} // namespace

bool isLongTable(const Delimited& text) {
    return longHeaderRow(text).has_value();
}

ExpressionTable readLongTable(const Delimited& text, std::optional<DecimalMark> stated, Progress progress) {
    const qsizetype firstRow = longHeaderRow(text).value() + 1;
    Cells header = text.cells(firstRow - 1);
    if (const Cells below = text.cells(firstRow); below.size() == header.size() + 1 && !below.back().empty()) {
        header.insert(header.begin(), ""); // R writes no heading over the row names.
    }
    const auto [geneColumn, sampleColumn, valueColumn] = longColumns(header).value();
    ExpressionTable table;
    Numbering genes(table.genes);
    Numbering samples(table.samples);
    std::vector<std::pair<Index, Index>> places;
    Indices rows;
    Cells values;
    Cells cells;
    for (qsizetype row = firstRow; row < text.rows(); ++row) {
        progress.advance(0);
        text.split(row, cells);
        if (text.isComment(row) || (row + 1 == text.rows() && text.followsGap(row))) {
            continue;
        }
        while (cells.size() > header.size() && cells.back().empty()) {
            cells.pop_back();
        }
        if (cells.size() != header.size()) {
            throw text.errorAt(
                row, Io::tr("this row has %1 cells, but there are %2 headings. Check that the file is complete.")
                         .arg(cells.size())
                         .arg(header.size()));
        }
        if (cells[sampleColumn].empty()) { // A row of units or totals.
            if (!cells[geneColumn].empty() && genes.has(cells[geneColumn])) {
                throw text.errorAt(row, Io::tr("this row names no sample. Name it, or delete the row."));
            }
            continue;
        }
        places.emplace_back(genes.of(cells[geneColumn]), samples.of(cells[sampleColumn]));
        rows.push_back(row);
        values.push_back(cells[valueColumn]);
    }
    checkTableSize(text.file(), std::ssize(table.genes), std::ssize(table.samples));
    const DecimalMark mark = stated ? *stated : requireDecimalMark(text.file(), values);
    table.values = Matrix::Constant(std::ssize(table.genes), std::ssize(table.samples), missing);
    for (qsizetype i = 0; i < std::ssize(values); ++i) {
        double& cell = table.values(places[i].first, places[i].second);
        const std::optional<double> value = parseNumber(values[i], mark);
        if (!value || !std::isnan(cell)) {
            throw text.errorAt(
                rows[i],
                value ? Io::tr("this gene already has a value in this sample. Give each sample its own name.")
                      : Io::tr("%1 is not a number. Correct it, or leave the cell empty.").arg(inQuotes(values[i])));
        }
        cell = *value;
    }
    return table;
}

} // namespace chronoscope::io
