#pragma once

#include "core/analyses/input.h"
#include "core/analyses/view_tools.h"
#include "core/data/figure.h"
#include "core/data/matrix.h"
#include "core/data/result_table.h"

#include <QStringList>

#include <functional>

namespace chronoscope {

/// One tab of a result: a figure, and perhaps a table beside it.
struct View {
    QString id; ///< Names its exported files.
    QString title;
    std::string table;               ///< The id of one of the result's tables, or empty.
    Subject subject = Subject::None; ///< Set if the figure is about the selected genes or samples.

    /// Quick enough to call on every click. With nothing selected, it shows the table's first row.
    std::function<figure::Figure(const Selection&)> figure;

    /// If there are any, the view shows one of these at a time, and its table only the rows whose first column names
    /// it. They are samples if that is its subject, and contrasts otherwise.
    std::vector<std::string> parts;

    ViewTools tools;
    bool isFinal = true; ///< False if Result::rest will change it.

    [[nodiscard]] std::string partIn(const Selection& selection) const;
    [[nodiscard]] Selection selecting(const std::string& part, Selection selection) const;
};

/// A view's figure function, from one that also takes what the analysis computed. It keeps that alive.
template <class Computed, class Draw>
[[nodiscard]] auto drawing(std::shared_ptr<const Computed> computed, Draw draw) {
    return [computed = std::move(computed), draw](const Selection& selection) { return draw(*computed, selection); };
}

struct Result {
    QString summary; ///< A sentence for the lab book.
    QStringList warnings;
    QString methods;                                   ///< A paragraph for a paper.
    std::vector<std::pair<QString, Index>> geneCounts; ///< After each filter, in order.
    std::vector<ResultTable> tables;
    std::vector<View> views;
    Inputs provided;                     ///< For other analyses, where the user has opened nothing in that role.
    std::map<QString, QByteArray> files; ///< Outputs that are neither tables nor figures, by file name.

    /// If set, this result is a first look, and here is the slow work that gives the whole one.
    std::function<Result()> rest;

    [[nodiscard]] const ResultTable* table(const std::string& id) const;

    [[nodiscard]] const View* view(const QString& id) const;

    /// The name of the gene or sample that `query` stands for: its name; else in any letter case its name or symbol;
    /// else part of its product.
    [[nodiscard]] std::optional<std::string> resolve(Subject subject, const QString& query) const;
};

} // namespace chronoscope
