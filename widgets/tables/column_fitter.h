#pragma once

#include <QObject>

class QTableView;

namespace chronoscope::widgets {

/// Keeps a table's edge between two columns, since half a number reads as another one. It leaves off once the user has
/// set a width.
class ColumnFitter : public QObject {
public:
    /// The columns have their natural widths by now. Those for which `holdsWords` is true may be shortened.
    ColumnFitter(QTableView& view, std::vector<bool> holdsWords);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit(int room);

    QTableView& view_;
    std::vector<bool> holdsWords_;
    std::vector<int> natural_;
    bool fitting_ = false;
};

} // namespace chronoscope::widgets
