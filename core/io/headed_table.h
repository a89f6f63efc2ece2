#pragma once

#include "core/io/delimited.h"
#include "core/io/timed_text.h"

#include <QStringList>

namespace chronoscope::io {

/// A small table whose columns are found by their headings, in any order and letter case, under any title rows.
/// Headings are matched whole by regular expressions, after being reduced to lower-case letters and digits.
class HeadedTable {
public:
    /// The header is the first row with a heading that matches `landmark`. If there is none, throws InputError with
    /// `expectation`, a sentence on what the file should hold.
    HeadedTable(const TextFile& file, const QString& landmark, const QString& expectation);

    [[nodiscard]] const QStringList& headings() const { return headings_; }

    /// The first column that matches the earliest of the patterns that any column does.
    [[nodiscard]] std::optional<qsizetype> column(const QStringList& patterns) const;

    [[nodiscard]] qsizetype rows() const { return std::ssize(rows_); }

    /// Empty if the column is absent or the row too short.
    [[nodiscard]] std::string text(qsizetype row, std::optional<qsizetype> column) const;

    /// The unit comes from the cell, else from a "unit" column, else from the heading. Throws InputError for text.
    [[nodiscard]] StatedTime time(qsizetype row, qsizetype column) const;

    [[nodiscard]] InputError errorAt(qsizetype row, const QString& problem) const {
        return text_.errorAt(rows_[row].source, problem);
    }

private:
    struct Row {
        qsizetype source;
        Cells cells;
    };

    Delimited text_;
    QStringList headings_;
    std::optional<qsizetype> unitColumn_;
    std::vector<Row> rows_;
};

} // namespace chronoscope::io
