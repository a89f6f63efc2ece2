#include "core/io/expression_reader.h"

#include "core/io/geo_reader.h"
#include "core/io/long_reader.h"
#include "core/io/table_layout.h"
#include "core/io/timed_text.h"
#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"

#include <unordered_map>

namespace chronoscope::io {
namespace {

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
                            std::ranges::count(layout.headings, "GWEIGHT") > 0;
    return text.isComment(row) || cells[0].starts_with("__") || isArrayRow ||
           std::ranges::any_of(layout.flagColumns,
                               [&](Index column) { return column < std::ssize(cells) && cells[column] == "+"; });
}

/// Repeated names are numbered: among the rows or the columns of such a table, they are replicates.
void transpose(ExpressionTable& table) {
    const Indices named = indicesWhere(table.values.rows(), [&](Index row) { return !table.genes[row].empty(); });
    table = {table.samples, pick(table.genes, named), pickRows(table.values, named).transpose()};
    for (auto* names : {&table.genes, &table.samples}) {
        std::unordered_map<std::string, int> uses;
        for (std::string& name : *names) {
            if (const int use = ++uses[name]; use > 1) {
                name += "_rep" + std::to_string(use);
            }
        }
    }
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

/// Fills the rows of `table` from `first` on. A row that is no gene keeps its empty name.
void readRows(const Delimited& text, const TableLayout& layout, Index first, Index count, ExpressionTable& table) {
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
            table.genes[first + i] = textOf(cells[layout.geneColumn]);
            continue;
        }
        text.split(row, cells);
        checkWidth(text, layout, row, cells);
        table.genes[first + i] = textOf(cells[layout.geneColumn]);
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
    table.values.middleRows(first, count) = block.transpose();
}

void keepOneRowPerGene(ExpressionReading& reading) {
    ExpressionTable& table = reading.table;
    std::unordered_map<std::string_view, std::size_t> placeOfGene(table.genes.size());
    Indices kept;
    Index unnamed = 0;
    Indices repeats;
    for (Index row = 0; row < table.values.rows(); ++row) {
        if (table.genes[row].empty()) {
            unnamed += table.values.row(row).array().isNaN().all() ? 0 : 1;
        } else if (const auto [entry, isNew] = placeOfGene.emplace(table.genes[row], kept.size()); isNew) {
            kept.push_back(row);
        } else {
            repeats.push_back(row);
            Index& best = kept[entry->second];
            const double bestMean = mean(table.values.row(best).transpose());
            best = std::isnan(bestMean) || mean(table.values.row(row).transpose()) > bestMean ? row : best;
        }
    }
    if (unnamed > 0) {
        reading.notes << Io::tr("Rows left out because they have no gene name: %1.").arg(unnamed);
    }
    if (!repeats.empty()) {
        reading.notes << Io::tr("Rows that repeat a gene name, such as %2: %1. The row with the highest mean is used.")
                             .arg(repeats.size())
                             .arg(inQuotes(table.genes[repeats.front()]));
    }
    if (kept.size() < table.genes.size()) {
        table.genes = pick(table.genes, kept);
        table.values = pickRows(table.values, kept);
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
    std::optional<ExpressionReading> geo = readGeo(file, progress);
    return geo ? std::move(*geo) : readDelimitedExpression(file, options, progress);
}

ExpressionReading readDelimitedExpression(const TextFile& file, const ReadOptions& options, Progress progress) {
    const Delimited text(file);
    if (auto table = readLongTable(text)) {
        return {std::move(*table)};
    }
    const TableLayout layout = findLayout(text, options.transposed);
    const Index genes = layout.endRow - layout.headerRow - 1;
    const Index samples = std::ssize(layout.sampleColumns);
    checkTableSize(file, layout.transposed ? samples : genes, layout.transposed ? genes : samples);

    ExpressionReading reading{
        {std::vector<std::string>(genes), pick(layout.headings, layout.sampleColumns), Matrix(genes, samples)}};
    parallelBlocks(genes, 64, progress,
                   [&](Index first, Index count) { readRows(text, layout, first, count, reading.table); });
    if (!layout.annotationColumns.empty()) {
        QStringList names;
        for (const Index column : layout.annotationColumns) {
            names << inQuotes(layout.headings[column]);
        }
        reading.notes << Io::tr("Columns taken as annotation, not as samples: %1.").arg(names.join(", "));
    }
    if (!layout.note.isEmpty()) {
        reading.notes << layout.note;
    }
    if (layout.zeroIsMissing) {
        reading.scale = Scale::Linear; // Intensities, though written as whole numbers.
        reading.table.values = (reading.table.values.array() == 0).select(missing, reading.table.values);
    }
    if (layout.transposed) {
        transpose(reading.table);
        reading.sheet =
            timesAsNames(reading.table.samples, unitOfHeading(toQString(layout.headings[layout.geneColumn])));
        reading.notes << Io::tr("The samples were read from the rows.");
    }
    keepOneRowPerGene(reading);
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
