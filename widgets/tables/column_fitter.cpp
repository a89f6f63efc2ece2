#include "widgets/tables/column_fitter.h"

#include <QHeaderView>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QTableView>

namespace chronoscope::widgets {

ColumnFitter::ColumnFitter(QTableView& view, std::vector<bool> holdsWords)
    : QObject(&view), view_(view), holdsWords_(std::move(holdsWords)) {
    for (int column = 0; column < view.horizontalHeader()->count(); ++column) {
        natural_.push_back(view.columnWidth(column));
    }
    view.viewport()->installEventFilter(this);
    connect(view.horizontalHeader(), &QHeaderView::sectionResized, this, [this] {
        if (!fitting_) {
            view_.viewport()->removeEventFilter(this);
        }
    });
}

bool ColumnFitter::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fit(static_cast<QResizeEvent*>(event)->size().width());
    }
    return false;
}

void ColumnFitter::fit(int room) {
    const int fewestForWords = 12 * view_.fontMetrics().averageCharWidth();
    std::vector<int> widths = natural_;
    int whole = 0;
    for (; whole < std::ssize(widths) && widths[whole] <= room; ++whole) {
        room -= widths[whole];
    }
    if (whole < std::ssize(widths) && holdsWords_[whole] && room >= fewestForWords) {
        widths[whole] = std::exchange(room, 0);
    }
    const QScopedValueRollback guard(fitting_, true);
    for (int column = 0; column < std::ssize(widths); ++column) {
        const int share = column < whole ? room / (whole - column) : 0;
        room -= share;
        view_.setColumnWidth(column, widths[column] + share);
    }
}

} // namespace chronoscope::widgets
