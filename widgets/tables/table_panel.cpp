#include "widgets/tables/table_panel.h"

#include "core/io/csv_writer.h"
#include "widgets/tables/column_fitter.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTableView>
#include <QVBoxLayout>

#include <numeric>
#include <unordered_set>

namespace chronoscope::widgets {

TablePanel::TablePanel(std::shared_ptr<const ResultTable> table, QWidget* parent)
    : QWidget(parent), model_(new TableModel(std::move(table), this)), view_(new QTableView) {
    auto* search = new QLineEdit;
    search->setObjectName("filter");
    search->setPlaceholderText(tr("Filter rows"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);

    view_->setModel(model_);
    view_->setAccessibleName(tr("Results"));
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    view_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->setTabKeyNavigation(false);
    view_->setShowGrid(false);
    view_->setWordWrap(false);
    view_->setAlternatingRowColors(true);
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    QHeaderView* header = view_->horizontalHeader();
    header->setHighlightSections(false);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    header->setResizeContentsPrecision(100);
    header->setMaximumSectionSize(320);
    view_->ensurePolished();
    view_->resizeColumnsToContents(); // Before sorting is on, which would reserve room for an arrow in every heading.
    view_->setSortingEnabled(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(search);
    layout->addWidget(view_);
    if (fitsAtAGlance()) {
        search->hide();
        header->setSectionResizeMode(QHeaderView::Stretch);
        setFixedHeight(header->sizeHint().height() + view_->verticalHeader()->length() + 2 * view_->frameWidth());
    } else {
        std::vector<bool> holdsWords(model_->columnCount());
        for (int column = 0; column < model_->columnCount(); ++column) {
            holdsWords[column] =
                (model_->headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt() & Qt::AlignRight) == 0;
        }
        new ColumnFitter(*view_, std::move(holdsWords));
    }

    QAction* copy = view_->addAction(tr("&Copy Rows"), QKeySequence::Copy, this, &TablePanel::copyRows);
    copy->setShortcutContext(Qt::WidgetShortcut);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    view_->installEventFilter(this);
    connect(search, &QLineEdit::textChanged, model_, &TableModel::filter);
    connect(model_, &TableModel::modelReset, this, &TablePanel::applySelection);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TablePanel::announceSelection);
}

void TablePanel::addRowActions(const QList<QAction*>& actions) {
    view_->addActions(actions);
}

/// The view itself would copy one cell.
bool TablePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool copies =
        event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy);
    if (copies) {
        copyRows();
    }
    return copies;
}

void TablePanel::copyRows() {
    std::vector<int> rows;
    for (const QItemSelectionRange& range : view_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            rows.push_back(row);
        }
    }
    if (rows.empty()) {
        rows.resize(model_->rowCount());
        std::iota(rows.begin(), rows.end(), 0);
    }
    std::ranges::sort(rows);
    QApplication::clipboard()->setText(
        QString::fromUtf8(io::toCsv(model_->excerpt(rows), '\t',
                                    locale().decimalPoint() == "," ? io::DecimalMark::Comma : io::DecimalMark::Point)));
}

void TablePanel::showSelection(const std::vector<std::string>& names) {
    if (names != selected_) {
        selected_ = names;
        applySelection();
        if (view_->currentIndex().isValid()) {
            view_->scrollTo(view_->currentIndex());
        }
    }
}

void TablePanel::applySelection() {
    const QScopedValueRollback guard(applying_, true);
    const std::unordered_set<std::string_view> wanted(selected_.begin(), selected_.end());
    QItemSelection rows;
    for (int row = 0; !wanted.empty() && row < model_->rowCount(); ++row) {
        if (!wanted.contains(model_->nameAt(row))) {
            continue;
        }
        const bool continues = !rows.isEmpty() && rows.back().bottom() == row - 1;
        const QModelIndex top = continues ? QModelIndex(rows.takeLast().topLeft()) : model_->index(row, 0);
        rows.select(top, model_->index(row, model_->columnCount() - 1));
    }
    view_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    view_->selectionModel()->setCurrentIndex(rows.isEmpty() ? QModelIndex() : QModelIndex(rows.front().topLeft()),
                                             QItemSelectionModel::NoUpdate);
}

void TablePanel::announceSelection() {
    if (applying_ || table().subject == Subject::None) {
        return;
    }
    selected_.clear();
    for (const QItemSelectionRange& range : view_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            selected_.push_back(model_->nameAt(row));
        }
    }
    Q_EMIT rowsSelected(selected_);
}

} // namespace chronoscope::widgets
