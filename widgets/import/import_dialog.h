#pragma once

#include "core/analyses/input.h"
#include "core/io/table_preview.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTabWidget;
class QTableWidget;

namespace chronoscope::widgets {

class PreviewTable;
class SettingsForm;

/// Shows how an expression table is read, and takes corrections. It reads nothing itself: it announces each
/// correction, and waits to be shown the result.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    struct Reading {
        io::TablePreview preview; ///< Empty if the file is gone. Only what needs no reading can then be corrected.
        Inputs inputs;            ///< The table and its sheet. Empty if it cannot be read so.
        QString error;
    };

    ImportDialog(Role role, const QString& fileName, Settings corrections, QWidget* parent);

    void showReading(const Reading& reading);

    [[nodiscard]] const Settings& corrections() const { return corrections_; }
    [[nodiscard]] InputPtr table() const { return table_; }

    void accept() override;

Q_SIGNALS:
    void corrected();

private:
    void correct(const QString& key, const Value& value);
    void showSamples(const Dataset& read);

    Role role_;
    Settings corrections_;
    InputPtr table_; ///< Null while a reading is awaited.
    std::shared_ptr<QStringList> worksheets_ = std::make_shared<QStringList>();
    QLabel* summary_;
    QLabel* question_;
    QLabel* error_;
    QLabel* notes_;
    QTabWidget* tabs_;
    PreviewTable* preview_;
    QTableWidget* samples_;
    SettingsForm* form_ = nullptr;
    QPushButton* use_ = nullptr;
    bool asked_ = false;
};

} // namespace chronoscope::widgets
