#include "widgets/tables/table_model.h"

#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

#include <QLocale>

namespace chronoscope::widgets {
namespace {

std::string_view wordsAt(const Column& column, Index row) {
    if (const auto* terms = std::get_if<Terms>(&column.cells)) {
        return terms->levels[terms->values[row]].label;
    }
    const auto* texts = std::get_if<Texts>(&column.cells);
    return texts != nullptr ? texts->values[row] : std::string_view();
}

QString textAt(const Column& column, Index row) {
    const auto* numbers = std::get_if<Numbers>(&column.cells);
    if (numbers == nullptr) {
        return toQString(wordsAt(column, row));
    }
    const double value = numbers->values[row];
    if (std::isnan(value)) {
        return {};
    }
    if (numbers->decimals >= 0) {
        return QLocale().toString(value, 'f', numbers->decimals);
    }
    return value != 0 && std::abs(value) < 1e-3 ? QLocale().toString(value, 'e', 1) : numberText(value);
}

Qt::Alignment alignmentOf(const Column& column) {
    return Qt::AlignVCenter | (std::holds_alternative<Numbers>(column.cells) ? Qt::AlignRight : Qt::AlignLeft);
}

} // namespace

TableModel::TableModel(std::shared_ptr<const ResultTable> table, QObject* parent)
    : QAbstractTableModel(parent), table_(std::move(table)), order_(allIndices(static_cast<Index>(table_->rows()))),
      rows_(order_) {
    for (const Column& column : table_->columns) {
        if (!column.title.empty()) {
            columns_.push_back(&column);
        }
    }
    std::ranges::stable_sort(
        columns_, {}, [&](const Column* column) { return std::ranges::find(table_->leadingOnScreen, column->key); });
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
        std::erase_if(rows_, [&](Index row) { return wordsAt(table_->columns.front(), row) != *part_; });
    }
    if (!filter_.isEmpty()) {
        std::erase_if(rows_, [&](Index row) {
            return std::ranges::none_of(columns_, [&](const Column* column) {
                return toQString(wordsAt(*column, row)).contains(filter_, Qt::CaseInsensitive);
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
    return role == Qt::DisplayRole ? textAt(column, rows_[index.row()]) : QVariant();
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
                const std::string_view first = wordsAt(key, a);
                const std::string_view second = wordsAt(key, b);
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
