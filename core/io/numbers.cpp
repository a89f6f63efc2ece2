#include "core/io/numbers.h"

#include "core/data/matrix.h"
#include "core/io/read_options.h"

#include <QRegularExpression>

#include <fast_float/fast_float.h>

namespace chronoscope::io {
namespace {

std::optional<double> parsePlain(std::string_view cell, DecimalMark mark) {
    double value = missing;
    const char* const end = cell.data() + cell.size();
    const auto parsed = fast_float::from_chars_advanced(
        cell.data(), end, value, fast_float::parse_options{fast_float::chars_format::general, static_cast<char>(mark)});
    if (parsed.ptr != end) {
        return std::nullopt;
    }
    return std::isfinite(value) ? value : missing;
}

/// Counts are short whole numbers, which need none of the general parser's care.
const char* takeNumber(const char* start, const char* end, double& value, fast_float::parse_options format) {
    constexpr int safeDigits = 15;
    const char* next = start;
    std::uint64_t whole = 0;
    for (; next != end && static_cast<unsigned char>(*next - '0') < 10; ++next) {
        whole = 10 * whole + (*next - '0');
    }
    if (next != start && next - start <= safeDigits &&
        (next == end || (*next != format.decimal_point && (*next | ' ') != 'e'))) {
        value = static_cast<double>(static_cast<std::int64_t>(whole));
        return next;
    }
    value = missing;
    return fast_float::from_chars_advanced(start, end, value, format).ptr;
}

bool meansMissing(std::string_view cell) {
    static constexpr std::array<std::string_view, 16> spellings{"na",      "n/a",   "null",    "none", "-",    "--",
                                                                ".",       "?",     "nd",      "n.d.", "n.a.", "#n/a",
                                                                "#div/0!", "#num!", "#value!", "–"};
    return std::ranges::any_of(spellings, [&](std::string_view spelling) {
        return cell.size() == spelling.size() && qstrnicmp(cell.data(), spelling.data(), cell.size()) == 0;
    });
}

std::optional<double> parseSpeltOut(std::string_view cell, DecimalMark mark) {
    if (meansMissing(cell)) {
        return missing;
    }
    static const QRegularExpression grouped(
        R"(^-?[1-9]\d{0,2}(?:([ '’\x{A0}\x{202F}.,])\d{3})(?:\1\d{3})*(?:[.,]\d*)?$)");
    QString text = toQString(cell).replace(u'−', u'-');
    if (text.startsWith(u'+')) {
        text.remove(0, 1);
    }
    if (const QString groupMark = grouped.match(text).captured(1);
        !groupMark.isEmpty() && groupMark != QChar(static_cast<char>(mark))) {
        text.remove(groupMark);
    }
    return parsePlain(text.toStdString(), mark);
}

} // namespace

std::optional<double> parseNumber(std::string_view cell, DecimalMark mark) {
    const auto value = parsePlain(cell, mark);
    return value ? value : parseSpeltOut(cell, mark);
}

bool parsePlainRun(std::string_view text, char separator, DecimalMark mark, std::span<double> values) {
    const fast_float::parse_options format{fast_float::chars_format::general, static_cast<char>(mark)};
    const char* next = text.data();
    const char* const end = next + text.size() - (text.ends_with('\r') ? 1 : 0);
    for (double& value : values) {
        next = takeNumber(next, end, value, format);
        const bool isLast = &value == &values.back();
        if (std::isinf(value) || (isLast ? next != end : next == end || *next != separator)) {
            return false;
        }
        next += isLast ? 0 : 1;
    }
    return separator != ' ' && separator != static_cast<char>(mark);
}

std::optional<double> parseSmallNumber(std::string_view cell) {
    return parseNumber(cell, cell.contains(',') ? DecimalMark::Comma : DecimalMark::Point);
}

namespace {

std::optional<DecimalMark> decimalMarkOf(std::span<const std::string_view> cells) {
    int onlyPoint = 0;
    int onlyComma = 0;
    bool eitherWithComma = false;
    bool eitherWithPoint = false;
    bool wholeNumbers = false;
    for (const std::string_view cell : cells) {
        const auto asPoint = parseNumber(cell, DecimalMark::Point);
        const auto asComma = parseNumber(cell, DecimalMark::Comma);
        if (asPoint && asComma) {
            const bool differs = std::abs(*asPoint - *asComma) > 0;
            (cell.contains(',') ? eitherWithComma : eitherWithPoint) |= differs;
            wholeNumbers |= !differs && std::abs(*asPoint) > 0;
        } else if (asPoint || asComma) {
            ++(asPoint ? onlyPoint : onlyComma);
        }
        constexpr int convincing = 50;
        if (std::abs(onlyPoint - onlyComma) > convincing) {
            break;
        }
    }
    if (onlyPoint + onlyComma > 0) {
        return onlyComma > onlyPoint ? DecimalMark::Comma : DecimalMark::Point;
    }
    // Three decimals in every cell are decimals. Among whole numbers, they may as well be thousands.
    if (eitherWithComma || (eitherWithPoint && wholeNumbers)) {
        return std::nullopt;
    }
    return DecimalMark::Point;
}

} // namespace

DecimalMark requireDecimalMark(const TextFile& file, std::span<const std::string_view> values) {
    if (const auto mark = decimalMarkOf(values); mark || file.fromWorksheet) {
        return mark.value_or(DecimalMark::Point);
    }
    const auto example = *std::ranges::find_if(
        values, [](auto cell) { return cell.find_first_of(".,") != std::string_view::npos && cell.size() > 4; });
    throw Doubt(file.error(Io::tr("in numbers such as %1, the mark could separate thousands or decimals. Choose the "
                                  "decimal mark, or save the table "
                                  "again without thousands separators.")
                               .arg(inQuotes(example))));
}

} // namespace chronoscope::io
