#include "core/io/csv_writer.h"

#include "core/io/numbers.h"
#include "core/numeric/parallel.h"

#include <QByteArrayList>

#include <array>
#include <charconv>
#include <cmath>

namespace chronoscope::io {
namespace {

void appendText(QByteArray& out, std::string_view text) {
    const bool formula = text.size() > 1 && text.find_first_of("=+-@") == 0 && !parseNumber(text, DecimalMark::Point);
    const bool needsQuotes = text.find_first_of(",;\t\"\r\n") != std::string_view::npos || text.starts_with('#');
    out.append(needsQuotes ? "\"" : "").append(formula ? "'" : "");
    out.append(QByteArray(text.data(), std::ssize(text)).replace('"', "\"\""));
    out.append(needsQuotes ? "\"" : "");
}

void appendCell(QByteArray& out, const Numbers& column, std::size_t row) {
    constexpr int digits = 10;
    if (const double value = column.values[row]; std::isfinite(value)) {
        std::array<char, 32> buffer{};
        const char* const end =
            std::to_chars(buffer.data(), buffer.data() + buffer.size(), value + 0.0, std::chars_format::general, digits)
                .ptr;
        out.append(buffer.data(), end - buffer.data());
    }
}

void appendCell(QByteArray& out, const Texts& column, std::size_t row) {
    appendText(out, column.values[row]);
}

void appendCell(QByteArray& out, const Terms& column, std::size_t row) {
    appendText(out, column.levels[column.values[row]].code);
}

} // namespace

QByteArray toCsv(const ResultTable& table, char separator, DecimalMark mark) {
    if (table.columns.empty()) {
        return {};
    }
    QByteArray out;
    for (const Column& column : table.columns) {
        appendText(out, column.key);
        out += separator;
    }
    out.back() = '\n';
    const Index rowsInBlock = std::max<Index>(50'000 / std::ssize(table.columns), 8);
    QByteArrayList blocks(static_cast<Index>(table.rows()) / rowsInBlock + 1);
    QByteArray* const texts = blocks.data();
    parallelBlocks(static_cast<Index>(table.rows()), rowsInBlock, {}, [&](Index first, Index count) {
        QByteArray& text = texts[first / rowsInBlock];
        for (Index row = first; row < first + count; ++row) {
            for (const Column& column : table.columns) {
                const qsizetype start = text.size();
                std::visit([&](const auto& cells) { appendCell(text, cells, row); }, column.cells);
                if (mark != DecimalMark::Point && std::holds_alternative<Numbers>(column.cells)) {
                    std::replace(text.begin() + start, text.end(), '.', static_cast<char>(mark));
                }
                text += separator;
            }
            text.back() = '\n';
        }
    });
    blocks.prepend(out);
    return blocks.join();
}

} // namespace chronoscope::io
