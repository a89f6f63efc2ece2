#pragma once

#include "core/data/selection.h"

#include <string>
#include <variant>
#include <vector>

namespace chronoscope {

/// One of a fixed set of words: scripts read the code, people the translated label.
struct Term {
    std::string code;
    std::string label;
};

struct Numbers {
    std::vector<double> values; ///< NaN is an empty cell.
    int decimals = -1;          ///< On screen; negative for three significant digits. Files hold ten.
};

struct Texts {
    std::vector<std::string> values;
};

struct Terms {
    std::vector<Term> levels;
    std::vector<int> values; ///< Positions in `levels`.
};

struct Column {
    std::string key;   ///< The heading in files. Never renamed or translated.
    std::string title; ///< The heading on screen. A column without one is for files only.
    std::variant<Numbers, Texts, Terms> cells;

    [[nodiscard]] std::size_t size() const {
        return std::visit([](const auto& typed) { return typed.values.size(); }, cells);
    }
};

struct ResultTable {
    std::string id; ///< Its file is `id`.csv.
    Subject subject = Subject::None;
    std::size_t subjectColumn = 0; ///< Holds the name of each row's gene or sample.
    std::vector<Column> columns;
    std::vector<std::string> leadingOnScreen; ///< Keys of columns to show first. Files keep the order of `columns`.

    [[nodiscard]] std::size_t rows() const { return columns.empty() ? 0 : columns.front().size(); }
    [[nodiscard]] const std::vector<std::string>& names() const {
        return std::get<Texts>(columns[subjectColumn].cells).values;
    }
};

} // namespace chronoscope
