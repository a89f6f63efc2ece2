#pragma once

#include "core/io/text_file.h"

#include <string_view>
#include <vector>

/// For formats that know no quotes, in which a quotation mark is text like any other.
namespace chronoscope::io {

[[nodiscard]] inline std::string_view withoutBlanks(std::string_view text) {
    const std::size_t first = std::min(text.find_first_not_of(" \t\r"), text.size());
    return text.substr(first, text.find_last_not_of(" \t\r") + 1 - first);
}

/// Reuses the storage of `parts`, which have no blanks around them.
inline void splitPlainly(std::string_view text, char separator, std::vector<std::string_view>& parts) {
    parts.clear();
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(withoutBlanks(text.substr(start, end - start)));
        start = end + 1;
    }
}

/// Calls `take(line, number)` for each line that is not blank, counting from 1, for as long as it returns true.
template <class Take>
void forEachLine(const TextFile& file, Progress progress, Take take) {
    std::string_view rest(file.utf8.constData(), file.utf8.size());
    const char lineBreak = rest.contains('\n') ? '\n' : '\r';
    for (qsizetype number = 1; !rest.empty(); ++number) {
        const std::string_view line = rest.substr(0, rest.find(lineBreak));
        if (!withoutBlanks(line).empty() && !take(line, number)) {
            return;
        }
        progress.advance(static_cast<double>(line.size()) / static_cast<double>(file.utf8.size()));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
}

} // namespace chronoscope::io
