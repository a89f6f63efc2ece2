#include "widgets/tables/table_model.h"

#include "core/analyses/columns.h"
#include "core/io/input_error.h"
#include "core/stats/descriptive.h"

namespace chronoscope::widgets {
namespace {

Qt::Alignment alignmentOf(const Column& column) {
    return Qt::AlignVCenter | (std::holds_alternative<Numbers>(column.cells) ? Qt::AlignRight : Qt::AlignLeft);
}

} // namespace

TableModel::TableModel(std::shared_ptr<const ResultTable> table, QObject* parent)
    : QAbstractTableModel(parent), table_(std::move(table)), order_(allIndices(static_cast<Index>(table_->rows()))),
      rows_(order_) {
    columns_ = table_->shownColumns();
}

ResultTable TableModel::excerpt(const std::vector<int>& shownRows) const {
    const Indices rows = pick(rows_, Indices(shownRows.begin(), shownRows.end()));
    ResultTable part;
    for (const Column* column : columns_) {
        Column& copy = part.columns.emplace_back(
            Column{column->title, {}, textsOf(rows, [&](Index row) { return std::string(column->labelAt(row)); })});
        if (const auto* numbers = std::get_if<Numbers>(&column->cells)) {
            copy.cells = Numbers{pick(numbers->values, rows)};
        }
    }
    return part;
}

void TableModel::filter(const QString& text) {
    filter_ = text.trimmed();
    refresh();
}

void TableModel::restrictTo(const std::string& part) {
    if (part_ != part) {
        part_ = part;
        refresh();
    }
}

void TableModel::refresh() {
    beginResetModel();
    rows_ = order_;
    if (part_) {
        std::erase_if(rows_, [&](Index row) { return table_->columns.front().labelAt(row) != *part_; });
    }
    if (!filter_.isEmpty()) {
        std::erase_if(rows_, [&](Index row) {
            return std::ranges::none_of(columns_, [&](const Column* column) {
                return toQString(column->labelAt(row)).contains(filter_, Qt::CaseInsensitive);
            });
        });
    }
    endResetModel();
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    const Column& column = *columns_[index.column()];
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(column).toInt();
    }
    return role == Qt::DisplayRole ? cellText(column, rows_[index.row()]) : QVariant();
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(*columns_[section]).toInt();
    }
    return role == Qt::DisplayRole ? toQString(columns_[section]->title) : QVariant();
}

void TableModel::sort(int column, Qt::SortOrder order) {
    const bool ascending = order == Qt::AscendingOrder;
    order_ = allIndices(std::ssize(order_));
    if (column >= 0) {
        const Column& key = *columns_[column];
        if (const auto* numbers = std::get_if<Numbers>(&key.cells)) {
            order_ = ascendingOrder((ascending ? 1 : -1) * asVector(numbers->values));
        } else {
            std::ranges::stable_sort(order_, [&](Index a, Index b) {
                const std::string_view first = key.labelAt(a);
                const std::string_view second = key.labelAt(b);
                if (first.empty() || second.empty()) {
                    return !first.empty();
                }
                const int comparison = QByteArrayView(first).compare(second, Qt::CaseInsensitive);
                return ascending ? comparison < 0 : comparison > 0;
            });
        }
    }
    refresh();
}

} // namespace chronoscope::widgets
