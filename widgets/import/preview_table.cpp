#include "widgets/import/preview_table.h"

#include "core/analyses/import_options.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>

namespace chronoscope::widgets {

PreviewTable::PreviewTable(QWidget* parent) : QTableWidget(parent) {
    setObjectName("preview");
    setAccessibleName(tr("The top of the file. Press Space in a column to say what it is."));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setDefaultSectionSize(112);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    verticalHeader()->setToolTip(tr("Click a line’s number to make it the header."));
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &PreviewTable::offerUses);
    connect(verticalHeader(), &QHeaderView::sectionClicked, this,
            [this](int row) { Q_EMIT headerChosen(static_cast<int>(preview_.lines[row])); });
}

void PreviewTable::showPreview(const io::TablePreview& preview) {
    preview_ = preview;
    const auto widest = std::ranges::max_element(preview.rows, {}, &QStringList::size);
    clear();
    setRowCount(static_cast<int>(preview.rows.size()));
    setColumnCount(widest == preview.rows.end() ? 0 : static_cast<int>(widest->size()));
    const std::vector<Choice> uses = columnUses();
    for (int column = 0; column < columnCount(); ++column) {
        const bool known = column < std::ssize(preview.uses);
        setHorizontalHeaderItem(column,
                                new QTableWidgetItem((known ? uses[static_cast<std::size_t>(preview.uses[column])].label
                                                            : QString::number(column + 1)) +
                                                     " ▾"));
        for (int row = 0; row < rowCount(); ++row) {
            auto* item = new QTableWidgetItem(preview.rows[row].value(column).left(200));
            const auto place = static_cast<std::size_t>(row);
            if ((known && preview.uses[column] == io::ColumnUse::Ignored) || place < preview.headerRow) {
                item->setForeground(palette().placeholderText());
            } else if (place == preview.headerRow) {
                item->setFont(QFont(font().family(), -1, QFont::Bold));
            }
            setItem(row, column, item);
        }
    }
    for (int row = 0; row < rowCount(); ++row) {
        setVerticalHeaderItem(row, new QTableWidgetItem(QString::number(preview.lines[row])));
    }
}

void PreviewTable::offerUses(int column) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Choice& choice : columnUses()) {
        const auto use = static_cast<io::ColumnUse>(menu->actions().size());
        QAction* action = menu->addAction(choice.label, this, [this, column, use] { Q_EMIT useChosen(column, use); });
        action->setCheckable(true);
        action->setChecked(column < std::ssize(preview_.uses) && preview_.uses[column] == use);
    }
    menu->popup(viewport()->mapToGlobal(QPoint(columnViewportPosition(column), 0)));
}

void PreviewTable::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Space&& currentColumn() >= 0 ? offerUses(currentColumn())
                                                         : QTableWidget::keyPressEvent(event);
}

} // namespace chronoscope::widgets
