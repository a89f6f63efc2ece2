#pragma once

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
};

struct Result {
    QString summary; ///< A sentence for the lab book.
    QStringList warnings;
    QString methods;                                   ///< A paragraph for a paper.
    std::vector<std::pair<QString, Index>> geneCounts; ///< After each filter, in order.
    std::vector<ResultTable> tables;
    std::vector<View> views;

    [[nodiscard]] const ResultTable* table(const std::string& id) const;

    /// The name of the gene or sample that `query` stands for: its name, or else in any letter case its name or symbol.
    [[nodiscard]] std::optional<std::string> resolve(Subject subject, const QString& query) const;
};

} // namespace chronoscope
