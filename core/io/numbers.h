#pragma once

#include "core/io/text_file.h"

#include <optional>
#include <span>
#include <string_view>

namespace chronoscope::io {

enum class DecimalMark : char { Point = '.', Comma = ',' };

/// A cell's number. NaN for an empty cell, for the usual spellings of "missing" and for infinities; nothing for text.
/// Thousands may be grouped by spaces, apostrophes or the other mark.
[[nodiscard]] std::optional<double> parseNumber(std::string_view cell, DecimalMark mark);

/// Fills `values` from text that is exactly that many plain numbers or empty cells between separators, as nearly every
/// row of a large table is. False for anything else, which must then be read cell by cell.
[[nodiscard]] bool parsePlainRun(std::string_view text, char separator, DecimalMark mark, std::span<double> values);

/// A cell's number where thousands are never grouped, as in times: either mark is the decimal one.
[[nodiscard]] std::optional<double> parseSmallNumber(std::string_view cell);

/// The mark that the values use. Throws InputError if they could be read both ways, as 1,234 can.
[[nodiscard]] DecimalMark requireDecimalMark(const TextFile& file, std::span<const std::string_view> values);

} // namespace chronoscope::io
