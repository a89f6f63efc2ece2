#pragma once

#include "widgets/tables/table_model.h"

#include <QWidget>

class QTableView;

namespace chronoscope::widgets {

/// A result table under a search box. Its selected rows are the selected genes or samples.
class TablePanel : public QWidget {
    Q_OBJECT

public:
    explicit TablePanel(std::shared_ptr<const ResultTable> table, QWidget* parent = nullptr);

    [[nodiscard]] const ResultTable& table() const { return model_->table(); }

    /// Then it has no search box, and is just high enough for its rows.
    [[nodiscard]] bool fitsAtAGlance() const { return table().rows() <= 6; }

    void restrictTo(const std::string& part) { model_->restrictTo(part); }

    /// Selects these names' rows without announcing it, and scrolls to the first.
    void showSelection(const std::vector<std::string>& names);

    /// They join "Copy Rows" in the menu of a right click.
    void addRowActions(const QList<QAction*>& actions);

Q_SIGNALS:
    void rowsSelected(const std::vector<std::string>& names);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The selected rows or else all, under their headings, as a spreadsheet takes them.
    void copyRows();
    void applySelection();
    void announceSelection();

    TableModel* model_;
    QTableView* view_;
    std::vector<std::string> selected_;
    bool applying_ = false;
};

} // namespace chronoscope::widgets
