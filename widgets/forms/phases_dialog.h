#pragma once

#include "core/data/phases.h"

#include <QDialog>

class QLabel;
class QTableWidget;

namespace chronoscope::widgets {

/// Phases typed as rows of name, start and end. It closes only on rows that a file of phases could hold.
class PhasesDialog : public QDialog {
    Q_OBJECT

public:
    PhasesDialog(const Phases& phases, QWidget* parent);

    void accept() override;

Q_SIGNALS:
    /// There are none if every row was emptied.
    void entered(const chronoscope::Phases& phases);

private:
    TimeUnit unit_;
    QTableWidget* rows_;
    QLabel* error_;
};

} // namespace chronoscope::widgets
