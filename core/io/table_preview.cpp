#include "core/io/table_preview.h"

#include "core/io/geo_reader.h"
#include "core/io/long_reader.h"
#include "core/io/table_layout.h"

namespace chronoscope::io {
namespace {

std::optional<TableLayout> layoutIfAny(const Delimited& text, ReadOptions options) {
    options.decimalMark = options.decimalMark.value_or(DecimalMark::Point);
    try {
        return isLongTable(text) ? std::nullopt : std::optional(findLayout(text, options));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

TablePreview previewOf(const TextFile& file, const ReadOptions& options) {
    constexpr qsizetype shownRows = 40;
    constexpr std::size_t shownColumns = 600;
    const TextFile table = firstValueTable(file).value_or(file);
    const Delimited text(table);
    const std::optional<TableLayout> layout = layoutIfAny(text, options);
    TablePreview preview{file.parts};
    const qsizetype first = layout ? std::max<qsizetype>(layout->headerRow - 3, 0) : 0;
    Cells cells;
    for (qsizetype row = first; row < std::min(first + shownRows, text.rows()); ++row) {
        text.split(row, cells, shownColumns);
        std::vector<std::string> texts;
        std::ranges::transform(cells, std::back_inserter(texts), textOf);
        if (layout && row == layout->headerRow) {
            preview.headerRow = preview.rows.size();
            texts = layout->headings;
            texts.resize(std::min(texts.size(), shownColumns));
        }
        preview.lines.push_back(table.linesBefore + text.lineOf(row));
        std::ranges::transform(texts, std::back_inserter(preview.rows.emplace_back()), QString::fromStdString);
    }
    for (std::size_t column = 0; layout && column < std::min(layout->headings.size(), shownColumns); ++column) {
        preview.uses.push_back(layout->useOf(static_cast<Index>(column)));
    }
    return preview;
}

} // namespace chronoscope::io
