#include "core/io/table_layout.h"

#include "core/io/timed_text.h"
#include "core/io/tool_layouts.h"

#include <QRegularExpression>

#include <map>

namespace chronoscope::io {
namespace {

Index filledCells(const Cells& cells) {
    return std::ranges::count_if(cells, [](std::string_view cell) { return !cell.empty(); });
}

bool isText(std::string_view cell) {
    return !parseNumber(cell, DecimalMark::Point) && !parseNumber(cell, DecimalMark::Comma) &&
           cell.find_first_not_of("0123456789.,%<> ") != std::string_view::npos;
}

bool matches(std::string_view cell, const QRegularExpression& pattern) {
    return pattern.match(toQString(cell)).hasMatch();
}

/// What people write above their gene names.
const QRegularExpression& cornerWord() {
    static const QRegularExpression words(
        "^$|gene|id$|^id|name|probe|symbol|orf|locus|feature|protein|entrez|^(time|samples?|hours?)$",
        QRegularExpression::CaseInsensitiveOption);
    return words;
}

/// Rows from all over the range that have the most common number of cells or, if a fair share has, `expected`.
std::vector<Cells> typicalRows(const Delimited& text, qsizetype first, qsizetype end, std::size_t expected = 0) {
    constexpr qsizetype wanted = 100;
    std::map<std::size_t, std::vector<Cells>> byWidth;
    for (qsizetype row = first; row < end; row += std::max<qsizetype>((end - first) / wanted, 1)) {
        Cells cells = text.cells(row);
        byWidth[cells.size()].push_back(std::move(cells));
    }
    // Descriptions with unquoted commas can make most rows too wide.
    if (byWidth.contains(expected) && 8 * std::ssize(byWidth[expected]) > std::min(end - first, wanted) &&
        byWidth.begin()->first == expected) {
        return byWidth[expected];
    }
    return std::ranges::max_element(
               byWidth, {},
               [](const auto& entry) { return std::pair(entry.first > 1 ? entry.second.size() : 0, entry.first); })
        ->second;
}

/// The first row that is about as full as the genes' rows. Titles and comments are emptier, or set apart.
qsizetype findHeader(const Delimited& text, std::optional<int> statedLine) {
    for (qsizetype row = 0; statedLine; ++row) {
        if (row + 1 == text.rows()) {
            throw text.file().errorAt(*statedLine - text.file().linesBefore,
                                      Io::tr("no rows follow this line, so it is not the header."));
        }
        if (text.file().linesBefore + text.lineOf(row) >= *statedLine) {
            return row;
        }
    }
    Index fullest = 0;
    for (const Cells& cells : typicalRows(text, 0, text.rows())) {
        fullest = std::max(fullest, filledCells(cells));
    }
    const auto isFull = [&](qsizetype row) {
        const Cells cells = text.cells(row);
        return cells.size() > 1 && (2 * filledCells(cells) > fullest || (fullest == 2 && cells[0].empty()));
    };
    const auto hasNames = [&](qsizetype row) {
        const Cells cells = text.cells(row);
        return isFull(row) && 2 * std::count_if(cells.begin() + 1, cells.end(), isText) >= filledCells(cells);
    };
    for (qsizetype row = 0; row + 1 < text.rows(); ++row) {
        if (isFull(row) && !((text.isComment(row) || text.followsGap(row + 1)) && hasNames(row + 1))) {
            return row;
        }
    }
    throw text.file().error(Io::tr("no table was found. It needs a row of sample names, then a row for each gene, with "
                                   "commas, semicolons or tabs between the cells."));
}

/// Drops notes and totals under the table. A lone word with no line break after it is where a file was cut off.
qsizetype findEnd(const Delimited& text, qsizetype headerRow) {
    qsizetype end = text.rows();
    for (; end > headerRow + 2; --end) {
        const Cells cells = text.cells(end - 1);
        const bool prose = cells[0].contains(' ') || text.followsGap(end - 1);
        const bool complete = end < text.rows() || text.endsInLineBreak();
        const bool hasValues =
            std::any_of(cells.begin() + 1, cells.end(), [](auto cell) { return !cell.empty() && !isText(cell); });
        if (!(text.isComment(end - 1) || namesATotal(cells[0]) ||
              (!hasValues && (prose || (cells.size() == 1 && complete))))) {
            break;
        }
    }
    return end;
}

enum class Content { Nothing, Text, Numbers };

Content contentOf(const std::vector<Cells>& rows, Index column) {
    int words = 0;
    int numbers = 0;
    for (const Cells& cells : rows) {
        if (isText(cells[column])) {
            ++words;
        } else if (!std::isnan(parseNumber(cells[column], DecimalMark::Point).value_or(0))) {
            ++numbers;
        }
    }
    if (words + numbers == 0) {
        return Content::Nothing;
    }
    return words > numbers ? Content::Text : Content::Numbers;
}

void classifyColumns(const std::vector<Cells>& rows, TableLayout& layout) {
    static const QRegularExpression numericAnnotation(
        "^((gene|transcript|effective|eff|exon|ncbi)[ "
        "_.]?)?(length|width|start|end|stop|strand|chr|chrom|chromosome|entrez.*|"
        "(gene[ _.]?)?id|tax(on)?[ _.]?id|gweight|gorder|[pq][-._ ]?val(ue)?|padj|fdr|base_?mean|log2?[ _.]?f(c|old[ "
        "_.]?change)|T°.*|temperature.*)$",
        QRegularExpression::CaseInsensitiveOption);
    std::vector<Content> contents;
    contents.reserve(layout.headings.size());
    for (Index column = 0; column < std::ssize(layout.headings); ++column) {
        contents.push_back(contentOf(rows, column));
    }
    // The genes are in the first column, unless that holds numbers which no heading calls identifiers.
    const auto firstWith = [&](auto wanted) { return std::ranges::find_if(contents, wanted) - contents.begin(); };
    const Index first = firstWith([](Content content) { return content != Content::Nothing; }) % std::ssize(contents);
    const Index firstText = firstWith([](Content content) { return content == Content::Text; });
    const bool rowNumbers = layout.headings[first].empty() && firstText == first + 1;
    const bool isNamed = layout.headings[first].empty() || matches(layout.headings[first], cornerWord());
    layout.geneColumn = firstText < std::ssize(contents) && (rowNumbers || !isNamed) ? firstText : first;
    for (Index column = rowNumbers ? firstText : first; column < std::ssize(contents); ++column) {
        if (column == layout.geneColumn) {
            continue;
        }
        if (contents[column] == Content::Text || matches(layout.headings[column], numericAnnotation)) {
            layout.annotationColumns.push_back(column);
        } else if (contents[column] == Content::Numbers || !layout.headings[column].empty()) {
            layout.sampleColumns.push_back(column);
        }
    }
}

void findDetails(TableLayout& layout) {
    static const auto ignoringCase = QRegularExpression::CaseInsensitiveOption;
    static const std::map<ColumnUse, QRegularExpression> headings{
        {ColumnUse::Symbols,
         QRegularExpression("symbol$|^(external.)?gene(.?names?)?$|^name$|^identifier$", ignoringCase)},
        {ColumnUse::Products, QRegularExpression("product|description|^gene.title|^protein.names", ignoringCase)},
        {ColumnUse::Lengths, QRegularExpression("^((gene|exon)[ _.]?)?(length|width)$", ignoringCase)}};
    for (const auto& [use, pattern] : headings) {
        for (Index column = 0; column < std::ssize(layout.headings); ++column) {
            if (matches(layout.headings[column], pattern) && layout.useOf(column) == ColumnUse::Ignored) {
                layout.details.emplace(use, column);
            }
        }
    }
}

void correctColumns(const Delimited& text, const ReadOptions& options, TableLayout& layout) {
    for (const auto& [name, use] : options.columns) {
        const Index named = std::ranges::find(layout.headings, name.toStdString()) - layout.headings.begin();
        const Index column = name.toInt() > 0 && name.toInt() <= std::ssize(layout.headings) ? name.toInt() - 1 : named;
        if (column == std::ssize(layout.headings)) {
            throw text.file().error(Io::tr("there is no column %1 to correct. Give its heading, or its number from 1.")
                                        .arg(inQuotes(name)));
        }
        std::erase(layout.sampleColumns, column);
        std::erase(layout.annotationColumns, column);
        std::erase_if(layout.details, [&](const auto& entry) { return entry.second == column; });
        if (use == ColumnUse::Genes) {
            layout.geneColumn = column;
        } else if (use == ColumnUse::Sample) {
            layout.sampleColumns.insert(std::ranges::lower_bound(layout.sampleColumns, column), column);
        } else if (use != ColumnUse::Ignored) {
            layout.details[use] = column;
        }
    }
    if (layout.sampleColumns.empty()) {
        throw text.errorAt(std::max<qsizetype>(layout.headerRow, 0),
                           Io::tr("no column holds numbers. Genes belong in rows and samples in "
                                  "columns, with the gene names in the first column."));
    }
    if (std::ranges::contains(layout.sampleColumns, layout.geneColumn)) {
        throw text.file().error(
            Io::tr("column %1 cannot be both a sample and the gene names. Choose another for the names.")
                .arg(layout.geneColumn + 1));
    }
    if (layout.namedByFile) {
        for (const Index column : layout.sampleColumns) {
            layout.headings[column] = sampleNameOf(text.file());
        }
    }
}

/// Rising numbers in the first column are times if its heading says so, or if the other headings repeat, as the names
/// of replicate cultures do and those of samples may not.
bool timeRunsDown(const std::vector<Cells>& rows, const TableLayout& layout) {
    static const QRegularExpression timeWord(R"(^(time|hours?|minutes|days?)\b)",
                                             QRegularExpression::CaseInsensitiveOption);
    std::vector<double> first;
    std::ranges::transform(rows, std::back_inserter(first), [&](const Cells& cells) {
        return parseTime(toQString(cells[layout.geneColumn])).value_or(StatedTime()).value;
    });
    std::vector<std::string> names = pick(layout.headings, layout.sampleColumns);
    std::ranges::sort(names);
    const bool allRepeat = 2 * (std::unique(names.begin(), names.end()) - names.begin()) <= std::ssize(names);
    static const QRegularExpression geneWord("gene|probe|entrez|id_ref", QRegularExpression::CaseInsensitiveOption);
    return !asVector(first).hasNaN() && std::ranges::is_sorted(first) &&
           !matches(layout.headings[layout.geneColumn], geneWord) &&
           (matches(layout.headings[layout.geneColumn], timeWord) ||
            (allRepeat &&
             std::ranges::all_of(layout.sampleColumns, [&](Index column) { return isText(layout.headings[column]); })));
}

/// "Sample" also heads the genes of some tables, as the title of the row of names. Those have more rows than columns.
bool samplesRunDown(const TableLayout& layout) {
    static const QRegularExpression sampleWord("^samples?[ _.]?(id|name)?$", QRegularExpression::CaseInsensitiveOption);
    const Index rows = layout.endRow - layout.headerRow - 1;
    const Index columns = std::ssize(layout.sampleColumns);
    return matches(layout.headings[layout.geneColumn], sampleWord) && columns > rows;
}

void checkHeadings(const Delimited& text, const TableLayout& layout, bool headerIsStated) {
    if (!headerIsStated &&
        std::ranges::none_of(layout.sampleColumns, [&](Index column) { return isText(layout.headings[column]); }) &&
        !matches(layout.headings[layout.geneColumn], cornerWord())) {
        throw text.errorAt(layout.headerRow,
                           Io::tr("this row holds numbers where the sample names should be. Add a row "
                                  "of names above it or, if these are the names, put “gene” in its first cell."));
    }
    for (const Index column : layout.sampleColumns) {
        if (layout.headings[column].empty()) {
            throw text.errorAt(layout.headerRow,
                               Io::tr("column %1 has values but no name. Name it, or delete it.").arg(column + 1));
        }
    }
}

DecimalMark findDecimalMark(const Delimited& text, const std::vector<Cells>& rows, const TableLayout& layout) {
    Cells values;
    for (const Cells& cells : rows) {
        values.append_range(pick(cells, layout.sampleColumns));
    }
    return requireDecimalMark(text.file(), values);
}

TableLayout layoutOf(const Delimited& text, const ReadOptions& options) {
    if (auto counts = options.headerLine ? std::nullopt : headerlessCounts(text)) {
        correctColumns(text, options, *counts);
        return *counts;
    }
    TableLayout layout;
    layout.headerRow = findHeader(text, options.headerLine);
    layout.endRow = findEnd(text, layout.headerRow);
    Cells header = text.cells(layout.headerRow);
    const std::vector<Cells> rows = typicalRows(text, layout.headerRow + 1, layout.endRow, header.size());
    const std::size_t width = rows.front().size();
    while (header.size() >= width && header.size() > 1 && header.back().empty() && !header.front().empty() &&
           !rows.front().back().empty()) {
        header.pop_back(); // A separator ends the header alone.
    }
    const bool endsInSeparator = std::ranges::all_of(rows, [](const Cells& cells) { return cells.back().empty(); });
    if (header.size() + 1 == width && !endsInSeparator) {
        header.insert(header.begin(), ""); // R writes no heading over the row names.
    }
    if (filledCells(header) > static_cast<Index>(width)) {
        throw text.errorAt(layout.headerRow,
                           Io::tr("there are %1 headings, but the rows below have %2 cells. Check that "
                                  "the file is complete and that no name contains the separator.")
                               .arg(filledCells(header))
                               .arg(width));
    }
    header.resize(width);
    std::ranges::transform(header, std::back_inserter(layout.headings), textOf);
    classifyColumns(rows, layout);
    narrowToSamples(layout);
    findDetails(layout);
    correctColumns(text, options, layout);
    layout.transposed = options.transposed ? *options.transposed : timeRunsDown(rows, layout) || samplesRunDown(layout);
    checkHeadings(text, layout, options.headerLine.has_value());
    const auto namedByAValue = [&](const Cells& cells) {
        const double number = parseSmallNumber(cells[layout.geneColumn]).value_or(0);
        return std::abs(number - std::round(number)) > 0;
    };
    if (!layout.transposed && 2 * std::ranges::count_if(rows, namedByAValue) > std::ssize(rows)) {
        throw text.file().error(Io::tr("no column holds gene names. Put them in the first column."));
    }
    layout.decimalMark = options.decimalMark ? *options.decimalMark : findDecimalMark(text, rows, layout);
    return layout;
}

} // namespace

ColumnUse TableLayout::useOf(Index column) const {
    if (std::ranges::binary_search(sampleColumns, column)) {
        return ColumnUse::Sample;
    }
    const auto detail = std::ranges::find(details, column, [](const auto& entry) { return entry.second; });
    if (column == geneColumn) {
        return ColumnUse::Genes;
    }
    return detail == details.end() ? ColumnUse::Ignored : detail->first;
}

bool namesATotal(std::string_view cell) {
    static const QRegularExpression total("^(grand )?(total|sum)s?:?$", QRegularExpression::CaseInsensitiveOption);
    return matches(cell, total);
}

TableLayout findLayout(const Delimited& text, const ReadOptions& options) {
    try {
        TableLayout layout = layoutOf(text, options);
        layout.zeroIsMissing = options.zeroIsMissing.value_or(layout.zeroIsMissing);
        return layout;
    } catch (const InputError& error) {
        throw Doubt(error);
    }
}

} // namespace chronoscope::io
