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

private:
    std::vector<std::string>& names_;
    std::unordered_map<std::string_view, Index> numbers_;
};

} // namespace

std::optional<ExpressionTable> readLongTable(const Delimited& text) {
    const Cells header = text.cells(0);
    const auto columnOf = [&](const char* pattern) {
        const QRegularExpression whole(QRegularExpression::anchoredPattern(pattern),
                                       QRegularExpression::CaseInsensitiveOption);
        return std::ranges::find_if(header,
                                    [&](std::string_view cell) { return whole.match(toQString(cell)).hasMatch(); }) -
               header.begin();
    };
    const Index geneColumn = columnOf("(gene|probe|protein|feature)[ _.]?(id|name)?");
    const Index sampleColumn = columnOf("sample[ _.]?(id|name)?");
    const Index valueColumn = columnOf("values?|counts?|tpm|fpkm|cpm|expression|intensity|abundance");
    if (std::max({geneColumn, sampleColumn, valueColumn}) == std::ssize(header) || text.rows() < 2) {
        return std::nullopt;
    }

    ExpressionTable table;
    Numbering genes(table.genes);
    Numbering samples(table.samples);
    std::vector<std::pair<Index, Index>> places;
    Cells values;
    Cells cells;
    for (qsizetype row = 1; row < text.rows(); ++row) {
        text.split(row, cells);
        if (cells.size() != header.size()) {
            throw text.errorAt(
                row, Io::tr("this row has %1 cells, but there are %2 headings. Check that the file is complete.")
                         .arg(cells.size())
                         .arg(header.size()));
        }
        places.emplace_back(genes.of(cells[geneColumn]), samples.of(cells[sampleColumn]));
        values.push_back(cells[valueColumn]);
    }
    checkTableSize(text.file(), std::ssize(table.genes), std::ssize(table.samples));
    const DecimalMark mark = requireDecimalMark(text.file(), values);
    table.values = Matrix::Constant(std::ssize(table.genes), std::ssize(table.samples), missing);
    for (qsizetype i = 0; i < std::ssize(values); ++i) {
        double& cell = table.values(places[i].first, places[i].second);
        const std::optional<double> value = parseNumber(values[i], mark);
        if (!value || !std::isnan(cell)) {
            throw text.errorAt(
                i + 1,
                value ? Io::tr("this gene already has a value in this sample. Give each sample its own name.")
                      : Io::tr("%1 is not a number. Correct it, or leave the cell empty.").arg(inQuotes(values[i])));
        }
        cell = *value;
    }
    return table;
}

} // namespace chronoscope::io
