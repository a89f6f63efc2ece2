#pragma once

#include "core/data/matrix.h"
#include "core/data/result_table.h"

#include <QAbstractTableModel>

#include <memory>

namespace chronoscope::widgets {

/// A result table's titled columns. It sorts and filters by itself, on the typed values: a proxy model would go
/// through QVariant for every comparison.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    TableModel(std::shared_ptr<const ResultTable> table, QObject* parent);

    [[nodiscard]] const ResultTable& table() const { return *table_; }
    [[nodiscard]] const std::string& nameAt(int row) const { return table_->names()[rows_[row]]; }

    /// These rows as they are shown, but with their numbers in full.
    [[nodiscard]] ResultTable excerpt(const std::vector<int>& shownRows) const;

    /// Keeps the rows in which some word contains `text`, in any letter case.
    void filter(const QString& text);

    /// Keeps the rows whose first column holds this text.
    void restrictTo(const std::string& part);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// Empty cells come last either way. A negative column restores the result's own order.
    void sort(int column, Qt::SortOrder order) override;

private:
    void refresh();

    std::shared_ptr<const ResultTable> table_;
    std::vector<const Column*> columns_;
    Indices order_;
    Indices rows_;
    QString filter_;
    std::optional<std::string> part_;
};

} // namespace chronoscope::widgets
