#pragma once

#include "core/data/result_table.h"

#include <QAbstractTableModel>
#include <QUndoStack>

namespace chronoscope::widgets {

/// A sample sheet as cells of text, with a row for each sample. The samples' names cannot be changed. Every edit can be
/// undone.
class SheetModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// `sheet` is as io::sheetTable() gives it.
    SheetModel(const ResultTable& sheet, QObject* parent);

    [[nodiscard]] ResultTable table() const;
    [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }

    /// Cells from a spreadsheet. A block whose first column names samples is joined by name, and by its headings if it
    /// has them. Any other block goes at the top left of `target`, and one cell fills all of it.
    void paste(const QString& text, const QModelIndexList& target);

    /// Copies each column's topmost cell among these to the others. One cell alone goes down to the last row.
    void fillDown(const QModelIndexList& cells);
    void clear(const QModelIndexList& cells);
    void addColumn(const QString& heading);
    [[nodiscard]] QString copied(const QModelIndexList& cells) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct Cells {
        QStringList headings;
        QList<QStringList> columns;

        qsizetype columnFor(const QString& heading);
        bool operator==(const Cells&) const = default;
    };
    class Swap;

    void change(Cells cells);
    [[nodiscard]] bool pasteByName(const QList<QStringList>& rows, int firstColumn);

    Cells cells_;
    QUndoStack undoStack_;
};

} // namespace chronoscope::widgets
