#include "core/io/tool_layouts.h"

#include <QRegularExpression>

namespace chronoscope::io {
namespace {

Indices columnsMatching(const TableLayout& layout, const QString& pattern) {
    const QRegularExpression whole(QRegularExpression::anchoredPattern(pattern),
                                   QRegularExpression::CaseInsensitiveOption);
    return indicesWhere(std::ssize(layout.headings),
                        [&](Index column) { return whole.match(toQString(layout.headings[column])).hasMatch(); });
}

/// STAR counts each read three ways. A stranded library leaves one direction nearly empty.
Index strandColumn(const Delimited& text, qsizetype firstGene) {
    Eigen::Vector2d totals = Eigen::Vector2d::Zero();
    for (qsizetype row = firstGene; row < text.rows(); ++row) {
        const Cells cells = text.cells(row);
        for (Index strand = 0; strand < 2 && cells.size() == 4; ++strand) {
            totals[strand] += parseNumber(cells[2 + strand], DecimalMark::Point).value_or(0);
        }
    }
    Index stronger = 0;
    return totals.maxCoeff(&stronger) > 0.8 * totals.sum() ? 2 + stronger : 1;
}

} // namespace

std::string sampleNameOf(const TextFile& file) {
    static const QRegularExpression fixedName(
        R"(^(quant(\.genes)?\.sf|abundance\.tsv|ReadsPerGene\.out\.tab)(\.gz)?$)");
    static const QRegularExpression ending(
        R"(([._]?ReadsPerGene\.out\.tab|\.(genes|isoforms)\.results|\.\w{2,6})(\.gz)?$)");
    const bool byFolder = fixedName.match(file.name).hasMatch() && !file.folder.isEmpty();
    return (byFolder ? file.folder : QString(file.name).remove(ending)).toStdString();
}

std::optional<TableLayout> headerlessCounts(const Delimited& text) {
    const Cells first = text.cells(0);
    const bool star = first.size() == 4 && first[0] == "N_unmapped";
    // HTSeq may put a column of symbols between the identifiers and the counts.
    const bool htseq = text.cells(text.rows() - 1)[0].starts_with("__") && !first.back().empty() &&
                       parseNumber(first.back(), DecimalMark::Point) &&
                       (first.size() == 2 || (first.size() == 3 && !parseNumber(first[1], DecimalMark::Point)));
    if (!star && !htseq) {
        return std::nullopt;
    }
    TableLayout layout{.headerRow = -1, .endRow = text.rows(), .headings = std::vector<std::string>(first.size())};
    while (star && layout.headerRow + 1 < text.rows() && text.cells(layout.headerRow + 1)[0].starts_with("N_")) {
        ++layout.headerRow;
    }
    layout.sampleColumns = {star ? strandColumn(text, layout.headerRow + 1) : std::ssize(first) - 1};
    if (!star && first.size() == 3) {
        layout.details[ColumnUse::Symbols] = 1;
    }
    layout.namedByFile = true;
    if (star) {
        const std::array strands{Io::tr("unstranded"), Io::tr("forward"), Io::tr("reverse")};
        layout.note = Io::tr("STAR’s %1 counts are used.").arg(strands[layout.sampleColumns.front() - 1]);
    }
    return layout;
}

void narrowToSamples(TableLayout& layout) {
    const auto has = [&](const char* pattern) { return !columnsMatching(layout, pattern).empty(); };
    const auto useBlock = [&](const char* pattern, const QString& note) {
        layout.sampleColumns = columnsMatching(layout, pattern);
        layout.annotationColumns.clear();
        layout.note = note;
    };
    if (has("tpm") && has("NumReads|est_counts|expected_count")) {
        useBlock("tpm", {});
        layout.namedByFile = true;
    } else if (has(R"(.+\.tpm)") && has(R"(.+\.cpm)")) {
        useBlock(R"(.+\.tpm)", Io::tr("Of ProkSeq’s counts, TPM and CPM, the TPM are used."));
    } else if (has("Protein IDs") && has("(LFQ intensity|Intensity) .+")) {
        useBlock(has("LFQ intensity .+") ? "LFQ intensity .+" : "Intensity .+",
                 Io::tr("MaxQuant’s intensities are used (LFQ if there are any), with zeros as missing and without "
                        "flagged proteins."));
        layout.geneColumn = columnsMatching(layout, "Protein IDs").front();
        layout.flagColumns = columnsMatching(layout, "Reverse|(Potential )?contaminant|Only identified by site");
        layout.zeroIsMissing = true;
    } else if (layout.headings[layout.geneColumn] == "GID" && std::ssize(layout.headings) > layout.geneColumn + 1) {
        std::erase(layout.annotationColumns, ++layout.geneColumn);
        std::erase(layout.sampleColumns, layout.geneColumn);
    }
}

} // namespace chronoscope::io
