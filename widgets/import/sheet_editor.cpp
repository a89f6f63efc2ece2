#include "widgets/import/sheet_editor.h"

#include "core/io/sheet_writer.h"
#include "widgets/forms/labels.h"
#include "widgets/import/sheet_model.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>
#include <QToolBar>
#include <QVBoxLayout>

namespace chronoscope::widgets {
namespace {

bool statesTimes(const ResultTable& sheet) {
    return !std::ranges::all_of(std::get<Texts>(sheet.columns[1].cells).values, &std::string::empty);
}

/// An empty column of times would overrule what the names may yet be found to say.
InputPtr typedSheet(Role role, ResultTable sheet, bool hadTimes) {
    if (!hadTimes && !statesTimes(sheet)) {
        sheet.columns.erase(sheet.columns.begin() + 1);
    }
    return inputOfTable(infoOf(role).sheet.value(), SheetEditor::tr("Edited sheet"), sheet);
}

} // namespace

SheetEditor::SheetEditor(const Inputs& inputs, Role role, QWidget* parent)
    : QDialog(parent), role_(role), cells_(new QTableView), error_(plainLabel(Tone::Error)) {
    setObjectName("sheetEditor");
    setWindowTitle(infoOf(infoOf(role).sheet.value()).label);
    setAttribute(Qt::WA_DeleteOnClose);
    resize(860, 600);
    const Dataset read = inputs.dataset(role);
    const ResultTable sheet = io::sheetTable(read.table.samples, read.sheet);
    hadTimes_ = statesTimes(sheet);
    model_ = new SheetModel(sheet, this);
    cells_->setModel(model_);
    cells_->setAccessibleName(windowTitle());
    cells_->setSelectionMode(QAbstractItemView::ContiguousSelection);
    cells_->horizontalHeader()->setDefaultSectionSize(112);
    cells_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    cells_->horizontalHeader()->setMaximumSectionSize(320);
    cells_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    cells_->setColumnWidth(0, 190);
    cells_->setCurrentIndex(model_->index(0, 1));

    auto* tools = new QToolBar;
    const auto selected = [this] { return cells_->selectionModel()->selectedIndexes(); };
    QAction* undo = tools->addAction(tr("Undo"), QKeySequence::Undo, &model_->undoStack(), &QUndoStack::undo);
    QAction* redo = tools->addAction(tr("Redo"), QKeySequence::Redo, &model_->undoStack(), &QUndoStack::redo);
    for (const auto& [action, signal] :
         {std::pair{undo, &QUndoStack::canUndoChanged}, {redo, &QUndoStack::canRedoChanged}}) {
        action->setEnabled(false);
        connect(&model_->undoStack(), signal, action, &QAction::setEnabled);
    }
    tools->addSeparator();
    tools->addAction(tr("Copy"), QKeySequence::Copy, this,
                     [=, this] { QApplication::clipboard()->setText(model_->copied(selected())); });
    tools->addAction(tr("Paste"), QKeySequence::Paste, this,
                     [=, this] { model_->paste(QApplication::clipboard()->text(), selected()); });
    tools->addAction(tr("Fill down"), QKeySequence("Ctrl+D"), this, [=, this] { model_->fillDown(selected()); });
    tools->addAction(tr("Clear"), QKeySequence::Delete, this, [=, this] { model_->clear(selected()); });
    tools->addSeparator();
    tools->addAction(tr("Add column…"), this, [this] {
        askForText(this, tr("Add Column"), tr("Its heading, such as “batch” or “subject”"), {},
                   [this](const QString& heading) { model_->addColumn(heading); });
    });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("ok");
    connect(buttons, &QDialogButtonBox::accepted, this, &SheetEditor::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    error_->setObjectName("sheetError");
    auto* layout = new QVBoxLayout(this);
    layout->setMenuBar(tools);
    layout->addWidget(plainLabel(
        Tone::Muted,
        tr("Type times as “2 h”, “−15 min” or “2-4 h”. A reason under “exclude” leaves a sample out of every analysis. "
           "Rows pasted with their samples’ names find their places by themselves.")));
    layout->addWidget(cells_);
    layout->addWidget(error_);
    layout->addWidget(buttons);
    error_->hide();
    cells_->setFocus();
}

void SheetEditor::accept() {
    cells_->setCurrentIndex({}); // Commits a cell that is still being typed.
    try {
        if (model_->undoStack().canUndo()) {
            Q_EMIT entered(typedSheet(role_, model_->table(), hadTimes_));
        }
        QDialog::accept();
    } catch (const InputError& error) {
        showText(*error_, error.message());
    }
}

InputPtr sheetExcluding(const Inputs& inputs, Role role, const std::vector<std::string>& samples,
                        const QString& reason) {
    Dataset read = inputs.dataset(role);
    for (std::size_t sample = 0; sample < read.table.samples.size(); ++sample) {
        if (std::ranges::contains(samples, read.table.samples[sample])) {
            read.sheet.records[sample].exclusion = reason.toStdString();
        }
    }
    return typedSheet(role, io::sheetTable(read.table.samples, read.sheet), false);
}

} // namespace chronoscope::widgets
