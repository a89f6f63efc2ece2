#include "core/io/expression_reader.h"

#include "core/io/geo_reader.h"
#include "core/io/long_reader.h"
#include "core/io/table_layout.h"
#include "core/io/timed_text.h"
#include "core/numeric/parallel.h"

#include <set>
#include <unordered_map>

namespace chronoscope::io {
namespace {

/// Joins the pieces into which unquoted separators have cut a description. That column must hold words at both ends of
/// the join, or the surplus cells may as well come from the numbers.
void rejoinDescription(const TableLayout& layout, Cells& cells) {
    while (cells.size() > layout.headings.size() && cells.back().empty()) {
        cells.pop_back();
    }
    const Index surplus = std::ssize(cells) - std::ssize(layout.headings);
    const auto isWords = [&](Index at) { return !parseNumber(cells[at], layout.decimalMark); };
    const auto described = layout.details.find(ColumnUse::Products);
    for (const Index column :
         described != layout.details.end() ? Indices{described->second} : layout.annotationColumns) {
        const bool followsValues = column > layout.sampleColumns.back();
        // ", 2" is how prose goes on, and no program writes its numbers.
        const auto continuesProse = [&](Index at) { return !cells[at].empty() && *(cells[at].data() - 1) == ' '; };
        if (surplus > 0 && isWords(column) &&
            (followsValues || isWords(column + surplus) ||
             (continuesProse(column + surplus) && !continuesProse(layout.sampleColumns.back() + surplus)))) {
            cells[column] = {cells[column].data(), cells[column + surplus].data() + cells[column + surplus].size()};
            cells.erase(cells.begin() + column + 1, cells.begin() + column + 1 + surplus);
            return;
        }
    }
}

void checkWidth(const Delimited& text, const TableLayout& layout, qsizetype row, const Cells& cells) {
    const Index expected = std::ssize(layout.headings);
    const bool tooFew = std::ssize(cells) <= std::max(layout.sampleColumns.back(), layout.geneColumn);
    const bool tooMany = std::ssize(cells) > expected &&
                         std::any_of(cells.begin() + expected, cells.end(), [](auto cell) { return !cell.empty(); });
    if (tooFew && row + 1 == text.rows()) {
        throw text.errorAt(row, Io::tr("the last row stops after %1 of %2 cells, so the file seems to be cut off. "
                                       "Download or export it again.")
                                    .arg(cells.size())
                                    .arg(expected));
    }
    if (tooFew || tooMany) {
        throw text.errorAt(row,
                           Io::tr("this row has %1 cells where the others have %2. Leave a cell empty for a missing "
                                  "value, and put quotes round text that contains the separator.")
                               .arg(cells.size())
                               .arg(expected));
    }
}

/// Comments, HTSeq's summaries, Cluster's array rows and MaxQuant's decoys.
bool isNoGene(const Delimited& text, const TableLayout& layout, qsizetype row, Cells& cells) {
    text.split(row, cells, layout.flagColumns.empty() ? 1 : SIZE_MAX);
    const bool isArrayRow = row <= layout.headerRow + 3 &&
                            (cells[0] == "AID" || cells[0] == "EWEIGHT" || cells[0] == "EORDER") &&
                            std::ranges::contains(layout.headings, "GWEIGHT");
    return text.isComment(row) || cells[0].starts_with("__") || isArrayRow ||
           std::ranges::any_of(layout.flagColumns,
                               [&](Index column) { return column < std::ssize(cells) && cells[column] == "+"; });
}

/// Repeated names are numbered: among the rows or the columns of such a table, they are replicates.
void transpose(ExpressionTable& table) {
    const Indices named = indicesWhere(table.values.rows(), [&](Index row) { return !table.genes[row].empty(); });
    table = {table.samples, pick(table.genes, named), pickRows(table.values, named).transpose()};
    numberRepeats(table.genes, "_rep");
    numberRepeats(table.samples, "_rep");
}

/// Nothing unless every name is a time.
std::optional<NamedSheet> timesAsNames(const std::vector<std::string>& samples, TimeUnit unitIfNone) {
    std::vector<StatedTime> times;
    for (const std::string& name : samples) {
        const auto time = parseTime(toQString(name).section("_rep", 0, 0));
        if (!time) {
            return std::nullopt;
        }
        times.push_back({time->value, time->unit == TimeUnit::Unstated ? unitIfNone : time->unit});
    }
    NamedSheet named{samples, {{}, commonUnit(times)}, true};
    for (const StatedTime& time : times) {
        named.sheet.records.push_back({.time = convertTime(time.value, time.unit, named.sheet.unit)});
    }
    return named;
}

void takeNames(const TableLayout& layout, const Cells& cells, Index row, ExpressionReading& reading) {
    reading.table.genes[row] = textOf(cells[layout.geneColumn]);
    for (const auto& [use, column] : layout.details) {
        const std::string_view cell = column < std::ssize(cells) ? cells[column] : std::string_view();
        const std::optional<double> number = parseNumber(cell, layout.decimalMark);
        if (use == ColumnUse::Lengths) {
            reading.table.lengths[row] = number.value_or(missing);
        } else if (!std::isnan(number.value_or(0))) {
            GeneName& name = reading.names.entries[row];
            name.identifiers = {reading.table.genes[row]};
            (use == ColumnUse::Symbols ? name.symbol : name.product) = textOf(cell);
        }
    }
}

/// Fills the rows of the table from `first` on. A row that is no gene keeps its empty name.
void readRows(const Delimited& text, const TableLayout& layout, Index first, Index count, ExpressionReading& reading) {
    ExpressionTable& table = reading.table;
    Matrix block = Matrix::Constant(table.values.cols(), count, missing);
    const Index leading = layout.sampleColumns.front();
    const bool endsInValues = leading > layout.geneColumn && leading + block.rows() == std::ssize(layout.headings);
    Cells cells;
    for (Index i = 0; i < count; ++i) {
        const qsizetype row = layout.headerRow + 1 + first + i;
        if (isNoGene(text, layout, row, cells)) {
            continue;
        }
        if (const auto rest = endsInValues ? text.split(row, cells, leading) : std::nullopt;
            rest &&
            parsePlainRun(*rest, text.separator(), layout.decimalMark, {&block(0, i), layout.sampleColumns.size()})) {
            takeNames(layout, cells, first + i, reading);
            continue;
        }
        text.split(row, cells);
        rejoinDescription(layout, cells);
        checkWidth(text, layout, row, cells);
        takeNames(layout, cells, first + i, reading);
        for (Index sample = 0; sample < block.rows(); ++sample) {
            const Index column = layout.sampleColumns[sample];
            const std::optional<double> value = parseNumber(cells[column], layout.decimalMark);
            if (!value) {
                throw text.errorAt(row,
                                   Io::tr("%1 in column %2 (gene %3, sample %4) is not a number. Correct it, or leave "
                                          "the cell empty if the value is missing.")
                                       .arg(inQuotes(cells[column]), QString::number(column + 1),
                                            inQuotes(table.genes[first + i]), inQuotes(table.samples[sample])));
            }
            block(sample, i) = *value;
        }
    }
    if (layout.zeroIsMissing) {
        block = (block.array() == 0).select(missing, block);
    }
    table.values.middleRows(first, count) = block.transpose();
}

ExpressionReading readWideTable(const Delimited& text, const ReadOptions& options, Progress progress) {
    TableLayout layout = findLayout(text, options);
    const Index genes = layout.endRow - layout.headerRow - 1;
    const Index samples = std::ssize(layout.sampleColumns);
    checkTableSize(text.file(), layout.transposed ? samples : genes, layout.transposed ? genes : samples);

    ExpressionReading reading{
        {std::vector<std::string>(genes), pick(layout.headings, layout.sampleColumns), Matrix(genes, samples)}};
    if (layout.transposed) {
        layout.details.clear();
    }
    reading.table.lengths.resize(layout.details.contains(ColumnUse::Lengths) ? genes : 0);
    reading.names.entries.resize(layout.details.size() > layout.details.count(ColumnUse::Lengths) ? genes : 0);
    constexpr Index rowsInCache = 64;
    parallelBlocks(genes, std::clamp<Index>(1'000'000 / samples, 16, 2048), progress, [&](Index first, Index count) {
        for (Index row = first; row < first + count; row += rowsInCache) {
            readRows(text, layout, row, std::min(rowsInCache, first + count - row), reading);
        }
        text.release(layout.headerRow + 1 + first, layout.headerRow + 1 + first + count);
    });
    std::erase_if(reading.names.entries, [](const GeneName& name) { return name.identifiers.empty(); });

    QStringList annotation;
    for (const Index column : layout.annotationColumns) {
        annotation << inQuotes(layout.headings[column]);
    }
    if (!annotation.isEmpty()) {
        reading.notes
            << Io::tr("Columns taken as annotation, not as samples: %1.").arg(annotation.mid(0, 20).join(", "));
    }
    if (!layout.note.isEmpty()) {
        reading.notes << layout.note;
    }
    if (!layout.flagColumns.empty()) {
        reading.scale = Scale::Linear; // Intensities, though written as whole numbers.
    }
    if (layout.transposed) {
        transpose(reading.table);
        reading.sheet =
            timesAsNames(reading.table.samples, unitOfHeading(toQString(layout.headings[layout.geneColumn])));
        reading.notes << Io::tr("The samples were read from the rows.");
    } else if (const std::string repeated = numberRepeats(reading.table.samples, "_rep"); !repeated.empty()) {
        reading.notes << Io::tr(
                             "Several columns are headed %1. All are kept, and the later ones numbered as replicates.")
                             .arg(inQuotes(repeated));
    }
    return reading;
}

void keepOneRowPerGene(ExpressionReading& reading, Repeats rule) {
    const ExpressionTable& table = reading.table;
    const Indices unnamed = indicesWhere(table.values.rows(), [&](Index row) {
        return table.genes[row].empty() && !table.values.row(row).array().isNaN().all();
    });
    if (!unnamed.empty()) {
        reading.notes << Io::tr("Rows left out because they have no gene name: %1.").arg(unnamed.size());
    }
    reading.merged = mergeRepeats(reading.table, rule);
    if (const auto& genes = reading.merged.genes; !genes.empty()) {
        const std::array rules{Io::tr("The row with the highest mean is used."), Io::tr("They are added up."),
                               Io::tr("Their mean is used.")};
        reading.notes << Io::tr("Rows that repeat a gene name, such as %2: %1. %3")
                             .arg(QString::number(genes.size() - std::set(genes.begin(), genes.end()).size()),
                                  inQuotes(genes.front()), rules[static_cast<std::size_t>(rule)]);
    }
}

} // namespace

void checkTableSize(const TextFile& file, Index genes, Index samples) {
    if (genes > maxGenes || samples > maxSamples || genes * samples > maxValues) {
        throw file.error(Io::tr("%L1 genes by %L2 samples is past the limit of %L3 genes, %L4 samples and %L5 values. "
                                "Check that genes are in rows, or split the table.")
                             .arg(genes)
                             .arg(samples)
                             .arg(maxGenes)
                             .arg(maxSamples)
                             .arg(maxValues));
    }
}

ExpressionReading readExpression(const TextFile& file, const ReadOptions& options, Progress progress) {
    std::optional<ExpressionReading> geo = readGeo(file, options, progress);
    return geo ? std::move(*geo) : readDelimitedExpression(file, options, progress);
}

ExpressionReading readDelimitedExpression(const TextFile& file, const ReadOptions& options, Progress progress) {
    const Delimited text(file, progress);
    ExpressionReading reading = isLongTable(text)
                                    ? ExpressionReading{readLongTable(text, options.decimalMark, progress)}
                                    : readWideTable(text, options, progress);
    keepOneRowPerGene(reading, options.repeats);
    if (reading.table.genes.empty() || reading.table.samples.empty()) {
        throw file.error(Io::tr("it has no row with a name and values. Check that it was saved completely."));
    }
    return reading;
}

ExpressionTable joinTables(std::vector<ExpressionTable> tables, const QStringList& names) {
    if (tables.size() == 1) {
        return std::move(tables.front());
    }
    ExpressionTable joined;
    std::unordered_map<std::string_view, Index> rowOfGene;
    std::unordered_map<std::string_view, qsizetype> tableOfSample;
    for (qsizetype i = 0; i < names.size(); ++i) {
        for (const auto& gene : tables[i].genes) {
            if (rowOfGene.emplace(gene, joined.genes.size()).second) {
                joined.genes.push_back(gene);
            }
        }
        for (const auto& sample : tables[i].samples) {
            if (const auto [first, isNew] = tableOfSample.emplace(sample, i); !isNew) {
                throw InputError(Io::tr("%1 and %2 both have a sample named %3. Give each sample its own name.")
                                     .arg(names[first->second], names[i], inQuotes(sample)));
            }
            joined.samples.push_back(sample);
        }
    }
    checkTableSize({names.front()}, std::ssize(joined.genes), std::ssize(joined.samples));
    joined.values = Matrix::Constant(std::ssize(joined.genes), std::ssize(joined.samples), missing);
    if (std::ranges::all_of(tables,
                            [&](const auto& table) { return !table.lengths.empty() && table.genes == joined.genes; })) {
        joined.lengths = tables.front().lengths;
    }
    Index column = 0;
    for (const ExpressionTable& table : tables) {
        Indices rows;
        std::ranges::transform(table.genes, std::back_inserter(rows),
                               [&](const auto& gene) { return rowOfGene[gene]; });
        joined.values(rows, Eigen::seqN(column, table.values.cols())) = table.values;
        column += table.values.cols();
    }
    return joined;
}

} // namespace chronoscope::io
