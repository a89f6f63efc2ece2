#include "widgets/import/import_dialog.h"

#include "core/analyses/import_options.h"
#include "core/analyses/wording.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/settings_form.h"
#include "widgets/import/preview_table.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
#include <QVBoxLayout>

namespace chronoscope::widgets {

ImportDialog::ImportDialog(Role role, const QString& fileName, Settings corrections, QWidget* parent)
    : QDialog(parent), role_(role), corrections_(std::move(corrections)),
      summary_(plainLabel(Tone::Summary, tr("Reading…"))), question_(plainLabel(Tone::Warning)),
      error_(plainLabel(Tone::Error)), notes_(plainLabel(Tone::Muted)), tabs_(new QTabWidget),
      preview_(new PreviewTable), samples_(new QTableWidget(0, 4)) {
    setObjectName("import");
    setWindowTitle(tr("How %1 is read").arg(fileName));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(1060, 660);
    corrections_.merge(importDefaults());
    summary_->setObjectName("importSummary");
    question_->setObjectName("question");
    error_->setObjectName("importError");
    notes_->setObjectName("notes");
    question_->hide();
    error_->hide();
    samples_->setObjectName("understood");
    samples_->setHorizontalHeaderLabels({tr("Sample"), tr("Time"), tr("Replicate"), tr("Condition")});
    samples_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    samples_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    samples_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    samples_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    samples_->setTabKeyNavigation(false);
    tabs_->addTab(preview_, tr("The file"));
    tabs_->addTab(samples_, tr("Its samples"));

    std::vector<FieldInfo> fields = importFields();
    std::ranges::find(fields, "worksheet", &FieldInfo::key)->kind =
        TextKind{[worksheets = worksheets_](const Inputs&) { return *worksheets; }};
    form_ = new SettingsForm(fields);
    form_->setSettings(corrections_);
    form_->setContentsMargins(8, 0, 8, 0);
    qobject_cast<QVBoxLayout*>(form_->layout())->addStretch();
    auto* side = new QScrollArea;
    side->setWidget(form_);
    side->setWidgetResizable(true);
    side->setFrameShape(QFrame::NoFrame);
    side->setFixedWidth(250);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    use_ = buttons->addButton(tr("Use this reading"), QDialogButtonBox::AcceptRole);
    use_->setObjectName("use");
    use_->setProperty("primary", true);
    use_->setEnabled(false);
    auto* layout = new QGridLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{summary_, question_, error_, tabs_, notes_}) {
        layout->addWidget(part, layout->count(), 0);
    }
    layout->setRowStretch(3, 1);
    layout->addWidget(side, 0, 1, 5, 1);
    layout->addWidget(buttons, 5, 0, 1, 2);

    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(form_, &SettingsForm::edited, this, &ImportDialog::correct);
    connect(preview_, &PreviewTable::headerChosen, this,
            [this](int line) { correct("header", static_cast<double>(line)); });
    connect(preview_, &PreviewTable::useChosen, this, [this](int column, io::ColumnUse use) {
        auto columns = importOptionsOf(corrections_).columns;
        std::erase_if(columns, [&](const auto& entry) { return use == io::ColumnUse::Genes && entry.second == use; });
        columns[QString::number(column + 1)] = use;
        correct("columns", toText(columns));
    });
}

void ImportDialog::correct(const QString& key, const Value& value) {
    if (key == "worksheet") { // Those were about another table.
        corrections_["columns"] = corrections_["header"] = {};
    }
    corrections_[key] = value;
    form_->setSettings(corrections_);
    table_.reset();
    use_->setEnabled(false);
    Q_EMIT corrected();
}

void ImportDialog::accept() {
    if (form_->commit() && table_) {
        QDialog::accept();
    }
}

void ImportDialog::showReading(const Reading& reading) {
    const bool hasFile = !reading.preview.rows.empty() || !reading.error.isEmpty();
    table_ = reading.inputs.find(role_) != nullptr ? reading.inputs.byRole.at(role_) : nullptr;
    use_->setEnabled(table_ != nullptr);
    preview_->showPreview(reading.preview);
    tabs_->setTabVisible(0, hasFile);
    showText(*error_, reading.error);
    showText(*notes_,
             table_ ? QStringList(table_->notes).replaceInStrings(table_->name() + ": ", "").join(u'\n') : QString());
    if (!reading.preview.worksheets.isEmpty()) {
        *worksheets_ = reading.preview.worksheets;
        form_->suggestFrom({});
    }
    std::optional<io::NameDoubt> doubt;
    QString question;
    summary_->setText(tr("This table needs your help."));
    samples_->setRowCount(0);
    if (table_) {
        const Dataset read = reading.inputs.dataset(role_);
        summary_->setText(
            tr("%1; scale: %2.")
                .arg(reading.inputs.describe(role_).replace(u'\n', ", "), inSentence(infoOf(read.scale).label)));
        showSamples(read);
        doubt = io::doubtAbout(read.table.samples);
        question = doubt && reading.inputs.openDoubt(role_)
                       ? questionAbout(*doubt, read.table.samples) + u' ' + tr("Answer on the right.")
                       : QString();
    }
    showText(*question_, question);
    const bool aboutBirth = doubt == io::NameDoubt::Birth;
    const std::map<QString, bool> relevant{
        {"worksheet", !worksheets_->isEmpty()}, {"birth", aboutBirth}, {"times", !aboutBirth}, {"scale", true}};
    for (const auto& [key, value] : corrections_) {
        form_->setOffered(key, relevant.contains(key) ? relevant.at(key) : hasFile);
    }
    form_->mark(question.isEmpty() ? QString() : (aboutBirth ? "birth" : "times"));
    if (!question.isEmpty() && !std::exchange(asked_, true)) {
        tabs_->setCurrentWidget(samples_);
    }
}

void ImportDialog::showSamples(const Dataset& read) {
    samples_->setRowCount(static_cast<int>(read.table.samples.size()));
    for (int row = 0; row < samples_->rowCount(); ++row) {
        const SampleRecord& record = read.sheet.records[row];
        const QStringList cells{toQString(read.table.samples[row]),
                                std::isnan(record.time) ? QString() : timeText(record.time, read.sheet.unit, 5),
                                toQString(record.replicate), toQString(record.condition)};
        for (int column = 0; column < cells.size(); ++column) {
            samples_->setItem(row, column, new QTableWidgetItem(cells[column]));
        }
    }
}

} // namespace chronoscope::widgets
