#include "core/io/term_table_reader.h"

#include "core/io/annotation_builder.h"
#include "core/io/delimited.h"
#include "core/io/lines.h"
#include "core/io/obo_reader.h"

#include <QRegularExpression>

#include <set>

namespace chronoscope::io {
namespace {

using Place = std::optional<std::size_t>;

struct TermColumns {
    qsizetype firstRow = 0;
    std::size_t gene = 0, term = 1;
    Place symbol, name, qualifier, evidence;
    std::vector<std::size_t> synonyms;
    bool holdsGoIds = false; ///< Then these are the terms, wherever in a row they stand.
    bool holdsCogLetters = false;
    bool nameIsSure = false; ///< Its heading says that it is the term's.
};

std::vector<std::size_t> headedLike(const Cells& headings, const QString& pattern) {
    static const QRegularExpression punctuation("[^a-z0-9]");
    const QRegularExpression whole(QRegularExpression::anchoredPattern(pattern));
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < headings.size(); ++i) {
        if (whole.match(toQString(headings[i]).toLower().remove(punctuation)).hasMatch()) {
            found.push_back(i);
        }
    }
    return found;
}

std::optional<TermColumns> columnsUnder(const Cells& headings) {
    const auto first = [&](const QStringList& patterns, Place other = {}) -> Place {
        for (const QString& pattern : patterns) {
            for (const std::size_t column : headedLike(headings, pattern)) {
                if (column != other) {
                    return column;
                }
            }
        }
        return {};
    };
    const QString genes = "(ensembl|entrez|ncbi)?(gene|protein|locus|orf|transcript|probe|query|seq(uence)?|feature)"
                          "(stable)?(s|id|ids|name|tag)?|entry|oldlocustag|genenames.*";
    const QString symbols = "(gene|hgnc|mgi)?symbol|preferredname|(external)?genename|genenamesprimary";
    const QString kinds = "(go|geneontology|kegg|cog|gs|geneset|set|term|pathway|category|class|process|function|"
                          "subsystem|role|annotation|module|regulon|group)";
    const Place gene = first({genes, symbols, "id|name|accession"});
    const Place term = first(
        {".*" + kinds + "(ids?|accession)", "gos?", "keggpathways?", ".*" + kinds + "s?|.*categories", kinds + ".*"},
        gene);
    if (!gene || !term) {
        return std::nullopt;
    }
    return TermColumns{.gene = *gene,
                       .term = *term,
                       .symbol = first({symbols}, gene),
                       .name = first({kinds + "+(name|description)", kinds + "+", "name|description"}, term),
                       .qualifier = first({"qualifier"}),
                       .evidence = first({".*evidence.*"}),
                       .synonyms = headedLike(headings, genes),
                       .holdsCogLetters = first({"cog.*categor.*"}) == term,
                       .nameIsSure = first({kinds + "+(name|description)"}, term).has_value()};
}

std::optional<TermColumns> headedColumns(const Delimited& table) {
    constexpr qsizetype longestPreamble = 30;
    for (qsizetype row = 0; row < std::min(table.rows(), longestPreamble); ++row) {
        const Cells cells = table.cells(row);
        if (std::ranges::any_of(cells, [](auto cell) { return !firstGoId(cell).empty(); })) {
            break;
        }
        if (auto columns = columnsUnder(cells)) {
            columns->firstRow = row + 1;
            return columns;
        }
    }
    return std::nullopt;
}

std::string_view cellAt(const Cells& cells, Place column) {
    return column && *column < cells.size() ? cells[*column] : std::string_view();
}

/// Rows from all over the table.
std::vector<Cells> probedRows(const Delimited& table, qsizetype first) {
    constexpr qsizetype probes = 3000;
    std::vector<Cells> rows;
    for (qsizetype row = first; row < table.rows(); row += 1 + table.rows() / probes) {
        if (!table.isComment(row)) {
            rows.push_back(table.cells(row));
        }
    }
    return rows;
}

/// A column names the terms only if each term always has the same text in it; a gene's description does not.
bool namesTerms(const std::vector<Cells>& rows, const TermColumns& columns) {
    std::map<std::string_view, std::string_view> names;
    return columns.name != columns.gene && std::ranges::all_of(rows, [&](const Cells& cells) {
               const std::string_view term = cellAt(cells, columns.term);
               const std::string_view name = cellAt(cells, columns.name);
               const bool isOneTerm = term.find_first_of(",;|") == std::string_view::npos && firstGoId(name).empty();
               return term.empty() ||
                      (isOneTerm && (columns.nameIsSure || names.emplace(term, name).first->second == name));
           });
}

TermColumns columnsOf(const Delimited& table) {
    const std::optional<TermColumns> headed = headedColumns(table);
    TermColumns columns = headed.value_or(TermColumns());
    const std::vector<Cells> rows = probedRows(table, columns.firstRow);
    std::map<std::size_t, int> goIds;
    std::array<std::set<std::string_view>, 2> distinct;
    for (const Cells& cells : rows) {
        for (std::size_t i = 0; i < cells.size(); ++i) {
            goIds[i] += firstGoId(cells[i]).empty() ? 0 : 1;
        }
        distinct[0].insert(cellAt(cells, 0));
        distinct[1].insert(cellAt(cells, 1));
    }
    const auto most = std::ranges::max_element(goIds, {}, [](const auto& entry) { return entry.second; });
    columns.holdsGoIds = most != goIds.end() && most->second > 0 && 20 * most->second >= std::ssize(rows);
    if (columns.holdsGoIds) {
        columns.term = most->first;
    } else if (!headed) {
        if (goIds.size() > 3) {
            throw table.file().error(Io::tr("its columns of genes and of terms cannot be told. Head them “gene” and "
                                            "“term”, or give a GMT file the ending .gmt."));
        }
        columns.term = distinct[0].size() < distinct[1].size() ? 0 : 1; // Genes outnumber terms.
    }
    if (!headed) {
        columns.gene = columns.term == 0 ? 1 : 0;
        columns.name = goIds.size() == 3 ? Place(columns.term == 2 ? 1 : 2) : Place();
    }
    columns.name = namesTerms(rows, columns) ? columns.name : Place();
    return columns;
}

/// A comma parts codes, but not the words of "transcription, DNA-templated".
void splitList(std::string_view cell, Cells& parts) {
    splitPlainly(cell, cell.contains('|') ? '|' : ';', parts);
    if (parts.size() == 1) {
        splitPlainly(cell, ',', parts);
        if (std::ranges::any_of(parts, [](auto part) { return part.contains(' '); }) ||
            cell.find_first_of("0123456789") == std::string_view::npos) {
            parts = {cell};
        }
    }
    std::erase_if(parts, [](auto part) { return part.empty() || part == "-" || part == "NA" || part == "N/A"; });
}

void linkGoIds(const Cells& cells, const TermColumns& columns, bool electronic, AnnotationBuilder& builder) {
    const auto aspect =
        std::ranges::find_if(cells, [](auto cell) { return cell.size() > 1 && aspectNamed(cell) != Aspect::None; });
    for (std::string_view rest : cells) {
        for (std::string_view id = firstGoId(rest); !id.empty(); id = firstGoId(rest)) {
            // UniProt writes "translation [GO:0006412]; …".
            std::string_view before = rest.substr(0, id.data() - rest.data());
            before.remove_prefix(std::min(before.find_first_not_of("];"), before.size()));
            builder.link(isGoRoot(id) ? "" : id,
                         before.ends_with('[') ? withoutBlanks(before.substr(0, before.size() - 1))
                                               : cellAt(cells, columns.name),
                         aspect != cells.end() ? *aspect : "", electronic);
            rest.remove_prefix(id.data() + id.size() - rest.data());
        }
    }
}

void linkRow(const Cells& cells, const TermColumns& columns, AnnotationBuilder& builder) {
    const std::string_view evidence = cellAt(cells, columns.evidence);
    if (isNegation(cellAt(cells, columns.qualifier)) || evidence == "ND") {
        return;
    }
    if (columns.holdsGoIds) {
        linkGoIds(cells, columns, evidence == "IEA", builder);
        return;
    }
    Cells terms;
    splitList(cellAt(cells, columns.term), terms);
    for (const std::string_view term : terms) {
        const bool areLetters = columns.holdsCogLetters && term.size() < 6 &&
                                std::ranges::all_of(term, [](char c) { return c >= 'A' && c <= 'Z'; });
        const std::size_t step = areLetters ? 1 : term.size();
        for (std::size_t at = 0; at < term.size(); at += step) {
            builder.link(term.substr(at, step), areLetters ? "" : cellAt(cells, columns.name), {}, evidence == "IEA");
        }
    }
}

void describeGene(const Cells& cells, const TermColumns& columns, TermAnnotations::Gene& gene) {
    const std::string_view symbol = cellAt(cells, columns.symbol);
    gene.symbol = symbol == "-" ? std::string() : textOf(symbol);
    Cells words;
    for (const std::size_t column : columns.synonyms) {
        splitPlainly(column == columns.gene ? "" : cellAt(cells, column), ' ', words);
        std::ranges::transform(words, std::back_inserter(gene.synonyms), textOf);
        std::erase(gene.synonyms, "");
    }
}

} // namespace

bool hasTermHeadings(const TextFile& file) {
    return headedColumns(Delimited(file)).has_value();
}

TermAnnotations readTermTable(const TextFile& file, Progress progress) {
    const Delimited table(file);
    const TermColumns columns = columnsOf(table);
    AnnotationBuilder builder;
    Cells cells;
    Cells genes;
    for (qsizetype row = columns.firstRow; row < table.rows(); ++row) {
        progress.advance(1 / static_cast<double>(table.rows()));
        table.split(row, cells);
        splitList(table.isComment(row) ? "" : cellAt(cells, columns.gene), genes);
        for (const std::string_view gene : genes) {
            if (builder.startGene(gene) && genes.size() == 1) {
                describeGene(cells, columns, builder.gene());
            }
            linkRow(cells, columns, builder);
        }
    }
    return std::move(builder).finish();
}

} // namespace chronoscope::io
