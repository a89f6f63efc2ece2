#pragma once

#include "core/io/text_file.h"

#include <optional>
#include <string>
#include <vector>

namespace chronoscope::io {

/// Views into the file's text, without their quotes and the space around them.
using Cells = std::vector<std::string_view>;

/// A cell as the text that it stands for: doubled quotes are single, and a spreadsheet's text marker is gone.
[[nodiscard]] std::string textOf(std::string_view cell);

/// The rows of a table whose separator is a tab, semicolon, comma, bar or space. Rows with nothing in them are left
/// out. It refers to the file, which must outlive it.
class Delimited {
public:
    /// Throws InputError if the file is empty.
    explicit Delimited(const TextFile& file, Progress progress = {});

    [[nodiscard]] const TextFile& file() const { return file_; }
    [[nodiscard]] char separator() const { return separator_; }
    [[nodiscard]] qsizetype rows() const { return std::ssize(rows_); }
    [[nodiscard]] qsizetype lineOf(qsizetype row) const { return rows_[row].line; }
    [[nodiscard]] bool isComment(qsizetype row) const { return rows_[row].text.starts_with('#'); }
    [[nodiscard]] bool followsGap(qsizetype row) const { return row > 0 && lineOf(row) > lineOf(row - 1) + 1; }
    [[nodiscard]] bool endsInLineBreak() const { return file_.utf8.endsWith('\n') || file_.utf8.endsWith('\r'); }

    /// Reuses the storage of `cells`. Stops after `most` of them, and returns the text that is then left, if any is.
    std::optional<std::string_view> split(qsizetype row, Cells& cells,
                                          std::size_t most = SIZE_MAX) const; // NOLINT(modernize-use-nodiscard)
    [[nodiscard]] Cells cells(qsizetype row) const;

    /// As TextFile::release, for rows that have been read.
    void release(qsizetype first, qsizetype end) const;

    [[nodiscard]] InputError errorAt(qsizetype row, const QString& problem) const {
        return file_.errorAt(lineOf(row), problem);
    }

private:
    struct Row {
        std::string_view text;
        qsizetype line;
    };

    void findRows(Progress progress);
    void chooseSeparator();

    const TextFile& file_;
    std::vector<Row> rows_;
    char separator_ = ',';
};

} // namespace chronoscope::io
