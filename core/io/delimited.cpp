#include "core/io/delimited.h"

#include <algorithm>
#include <map>

namespace chronoscope::io {
namespace {

constexpr std::string_view separators = "\t;,|";
constexpr auto nowhere = std::string_view::npos;

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    const auto isBlank = [](char c) { return c == ' ' || c == '\t' || c == '\r'; };
    while (!text.empty() && (isBlank(text.front()) || text.starts_with(noBreakSpace))) {
        text.remove_prefix(isBlank(text.front()) ? 1 : noBreakSpace.size());
    }
    while (!text.empty() && (isBlank(text.back()) || text.ends_with(noBreakSpace))) {
        text.remove_suffix(isBlank(text.back()) ? 1 : noBreakSpace.size());
    }
    return text;
}

/// The quote that closes the one at `open`, if the cell ends there as a quoted cell must.
std::size_t closingQuote(std::string_view text, std::size_t open) {
    std::size_t quote = text.find('"', open + 1);
    while (quote != nowhere && text.substr(quote).starts_with("\"\"")) {
        quote = text.find('"', quote + 2);
    }
    const bool endsCell =
        quote != nowhere && (quote + 1 == text.size() || std::string_view("\t;,| \r\n").contains(text[quote + 1]));
    return endsCell ? quote : nowhere;
}

/// Where the row that starts `text` ends: at the first line break outside a quoted cell.
std::size_t endOfRow(std::string_view text, char lineBreak) {
    std::size_t end = std::min(text.find(lineBreak), text.size());
    for (std::size_t quote = text.substr(0, end).find('"'); quote != nowhere;
         quote = text.substr(0, end).find('"', quote + 1)) {
        const bool opensCell = quote == 0 || text[quote - 1] == ' ' || separators.contains(text[quote - 1]);
        if (const std::size_t close = opensCell ? closingQuote(text, quote) : nowhere; close != nowhere) {
            quote = close;
            end = close < end ? end : std::min(text.find(lineBreak, close), text.size());
        }
    }
    return end;
}

std::optional<std::string_view> splitAt(std::string_view text, char separator, Cells& cells,
                                        std::size_t most = SIZE_MAX) {
    cells.clear();
    if (separator == ' ') {
        text = trimmed(text);
    }
    for (std::size_t start = 0; start <= text.size();) {
        if (cells.size() == most) {
            return text.substr(start);
        }
        while (start < text.size() && text[start] == ' ') {
            ++start;
        }
        const std::size_t close = start < text.size() && text[start] == '"' ? closingQuote(text, start) : nowhere;
        const std::size_t end = std::min(text.find(separator, close == nowhere ? start : close), text.size());
        cells.push_back(
            trimmed(close == nowhere ? text.substr(start, end - start) : text.substr(start + 1, close - start - 1)));
        start = end + 1;
    }
    return std::nullopt;
}

} // namespace

std::string textOf(std::string_view cell) {
    if (cell.size() > 1 && cell.front() == '\'' && std::string_view("=+-@").contains(cell[1])) {
        cell.remove_prefix(1);
    }
    std::string text = toQString(cell).remove(u'\r').toStdString();
    for (std::size_t at = text.find("\"\""); at != nowhere; at = text.find("\"\"", at + 1)) {
        text.erase(at, 1);
    }
    return text;
}

Delimited::Delimited(const TextFile& file, Progress progress) : file_(file) {
    findRows(progress);
    if (rows_.empty()) {
        throw file.error(Io::tr("the file is empty. Check that it was saved or downloaded completely."));
    }
    chooseSeparator();
}

void Delimited::findRows(Progress progress) {
    std::string_view rest(file_.utf8.constData(), file_.utf8.size());
    const char lineBreak = !rest.substr(0, rest.size() - 1).contains('\n') && rest.contains('\r') ? '\r' : '\n';
    constexpr std::size_t longestRow = 50'000'000;
    constexpr std::size_t mostRows = 100'000'000;
    constexpr std::ptrdiff_t stride = 8'000'000;
    const char* released = rest.data();
    for (qsizetype line = 1; !rest.empty();) {
        const std::string_view text = rest.substr(0, endOfRow(rest.substr(0, longestRow + 1), lineBreak));
        if (text.size() > longestRow || rows_.size() == mostRows) {
            throw file_.errorAt(
                line,
                Io::tr("this is past the limit of 100 million rows of 50 MB each. Check that the file is a table."));
        }
        if (rest.data() - released > stride) {
            file_.release({std::exchange(released, rest.data()), rest.data()});
            progress.advance(0);
        }
        if (text.find_first_not_of("\t;,| \"\r\n") != nowhere) {
            rows_.push_back({text, line});
        }
        line += 1 + (text.contains(lineBreak) ? std::ranges::count(text, lineBreak) : 0);
        rest.remove_prefix(std::min(text.size() + 1, rest.size()));
    }
}

/// Takes the separator that cuts the most rows into the same number of cells. Commas also occur inside numbers and
/// spaces inside names, so they lose ties.
void Delimited::chooseSeparator() {
    constexpr qsizetype probes = 60;
    const qsizetype stride = std::max<qsizetype>(rows() / probes, 1);
    Cells cells;
    const auto agreement = [&](char separator) {
        std::map<std::size_t, int> rowsOfWidth;
        int most = 0;
        for (qsizetype row = 0; row < rows(); row += stride) {
            splitAt(rows_[row].text, separator, cells);
            most = cells.size() > 1 ? std::max(most, ++rowsOfWidth[cells.size()]) : most;
        }
        return most;
    };
    int best = 0;
    for (const char separator : separators) {
        if (const int agreeing = agreement(separator); agreeing > best) {
            best = agreeing;
            separator_ = separator;
        }
    }
    if (agreement(' ') > 4 * best) {
        separator_ = ' ';
    }
}

std::optional<std::string_view> Delimited::split(qsizetype row, Cells& cells, std::size_t most) const {
    return splitAt(rows_[row].text, separator_, cells, most);
}

void Delimited::release(qsizetype first, qsizetype end) const {
    file_.release({rows_[first].text.data(), rows_[end - 1].text.data() + rows_[end - 1].text.size()});
}

Cells Delimited::cells(qsizetype row) const {
    Cells all;
    split(row, all);
    return all;
}

} // namespace chronoscope::io
