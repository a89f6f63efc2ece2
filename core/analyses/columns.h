#pragma once

#include "core/data/dataset.h"
#include "core/data/gene_annotations.h"
#include "core/data/result_table.h"

#include <QString>

#include <algorithm>
#include <functional>

/// Shorthands for building result tables.
namespace chronoscope {

template <class Items, class Projection>
[[nodiscard]] Numbers numbersOf(const Items& items, Projection project, int decimals = -1) {
    Numbers numbers{{}, decimals};
    std::ranges::transform(items, std::back_inserter(numbers.values), project);
    return numbers;
}

/// Fractions that people are shown in percent.
template <class Items, class Projection>
[[nodiscard]] Numbers sharesOf(const Items& items, Projection project, int decimals = 0) {
    Numbers shares = numbersOf(items, project, decimals);
    shares.notation = Numbers::Notation::Percent;
    return shares;
}

template <class Items, class Projection>
[[nodiscard]] Texts textsOf(const Items& items, Projection project) {
    Texts texts;
    std::ranges::transform(items, std::back_inserter(texts.values), project);
    return texts;
}

/// `project` gives an enumerator or a bool, whose value is its place in `levels`.
template <class Items, class Projection>
[[nodiscard]] Terms termsOf(const Items& items, Projection project, std::vector<Term> levels) {
    Terms terms{std::move(levels), {}};
    for (const auto& item : items) {
        terms.values.push_back(static_cast<int>(std::invoke(project, item)));
    }
    return terms;
}

/// A cell as people are shown it.
[[nodiscard]] QString cellText(const Column& column, std::size_t row);

/// Adds the rows of `more`, which has the same columns, or takes it whole if `table` has none yet.
void appendRows(ResultTable& table, ResultTable more);

/// "values": the genes, then each sample as it was read.
[[nodiscard]] ResultTable valuesTable(const ExpressionTable& table);

/// The levels of a column of bools.
[[nodiscard]] std::vector<Term> falseOrTrue();

/// Appends "symbol" and "product" to a table of genes, if there are names.
void addGeneNames(ResultTable& table, const GeneNames* names);

/// Takes the titles off columns with nothing in them: files keep them, the screen need not.
void hideEmptyColumns(ResultTable& table);

} // namespace chronoscope
