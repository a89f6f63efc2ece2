#include "widgets/forms/phases_dialog.h"

#include "core/analyses/wording.h"
#include "core/io/csv_writer.h"
#include "core/io/phases_reader.h"
#include "widgets/forms/labels.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QTableWidget>
#include <QVBoxLayout>

namespace chronoscope::widgets {

PhasesDialog::PhasesDialog(const Phases& phases, QWidget* parent)
    : QDialog(parent), unit_(phases.unit), rows_(new QTableWidget(static_cast<int>(phases.intervals.size()) + 1, 3)),
      error_(plainLabel(Tone::Error)) {
    setWindowTitle(tr("Phases"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(460, 360);
    rows_->setHorizontalHeaderLabels(
        {tr("Phase"), toQString(withUnit(tr("Start"), unit_)), toQString(withUnit(tr("End"), unit_))});
    rows_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    rows_->verticalHeader()->hide();
    rows_->setEditTriggers(QAbstractItemView::AllEditTriggers);
    int row = 0;
    for (const Phase& phase : phases.intervals) {
        rows_->setItem(row, 0, new QTableWidgetItem(toQString(phase.name)));
        rows_->setItem(row, 1, new QTableWidgetItem(QString::number(phase.start, 'g', 10)));
        rows_->setItem(row++, 2, new QTableWidgetItem(QString::number(phase.end, 'g', 10)));
    }
    connect(rows_, &QTableWidget::itemChanged, this,
            [this](const QTableWidgetItem* item) { rows_->setRowCount(std::max(rows_->rowCount(), item->row() + 2)); });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &PhasesDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &PhasesDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        plainLabel(Tone::Muted, tr("One row for each phase, in the reference’s time. Empty a row to remove it. You "
                                   "can also drag the boundaries in any figure that shows them.")));
    layout->addWidget(rows_);
    layout->addWidget(error_);
    layout->addWidget(buttons);
    error_->hide();
}

void PhasesDialog::accept() {
    rows_->setCurrentItem(nullptr); // Commits a cell that is still being typed.
    ResultTable typed{.columns = {{"phase", {}, Texts()}, {"start", {}, Texts()}, {"end", {}, Texts()}}};
    bool anything = false;
    for (int row = 0; row < rows_->rowCount(); ++row) {
        for (int column = 0; column < rows_->columnCount(); ++column) {
            const QString text = rows_->model()->index(row, column).data().toString().trimmed();
            std::get<Texts>(typed.columns[column].cells).values.push_back(text.toStdString());
            anything = anything || !text.isEmpty();
        }
    }
    try {
        Phases phases = anything ? io::readPhases({windowTitle(), io::toCsv(typed)}) : Phases();
        phases.unit = phases.unit == TimeUnit::Unstated ? unit_ : phases.unit;
        Q_EMIT entered(phases);
        QDialog::accept();
    } catch (const InputError& error) {
        showText(*error_, error.message());
    }
}

} // namespace chronoscope::widgets
