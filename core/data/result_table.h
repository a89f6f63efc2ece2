#pragma once

#include "core/data/selection.h"

#include <algorithm>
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
    enum class Notation { Plain, Percent };

    std::vector<double> values;          ///< NaN is an empty cell.
    int decimals = -1;                   ///< On screen; negative for three significant digits. Files hold ten.
    Notation notation = Notation::Plain; ///< On screen. Files hold a share as a fraction.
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

    /// A cell's words for files, and for people. Empty in a column of numbers.
    [[nodiscard]] std::string_view codeAt(std::size_t row) const { return wordsAt(row, &Term::code); }
    [[nodiscard]] std::string_view labelAt(std::size_t row) const { return wordsAt(row, &Term::label); }

private:
    [[nodiscard]] std::string_view wordsAt(std::size_t row, std::string Term::* part) const {
        if (const auto* terms = std::get_if<Terms>(&cells)) {
            return terms->levels[terms->values[row]].*part;
        }
        const auto* texts = std::get_if<Texts>(&cells);
        return texts != nullptr ? texts->values[row] : std::string_view();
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

    /// Those with titles, the leading ones first.
    [[nodiscard]] std::vector<const Column*> shownColumns() const {
        std::vector<const Column*> shown;
        for (const Column& column : columns) {
            if (!column.title.empty()) {
                shown.push_back(&column);
            }
        }
        std::ranges::stable_sort(shown, {},
                                 [&](const Column* column) { return std::ranges::find(leadingOnScreen, column->key); });
        return shown;
    }
};

} // namespace chronoscope
