#pragma once

#include "core/analyses/input.h"

#include <QDialog>

class QLabel;
class QTableView;

namespace chronoscope::widgets {

class SheetModel;

/// A table's sample sheet in a small spreadsheet, filled with what is known so far. It closes only on cells that a
/// sheet's file could hold.
class SheetEditor : public QDialog {
    Q_OBJECT

public:
    /// `role` is the table's.
    SheetEditor(const Inputs& inputs, Role role, QWidget* parent);

    void accept() override;

Q_SIGNALS:
    void entered(const chronoscope::InputPtr& sheet);

private:
    Role role_;
    bool hadTimes_ = false;
    SheetModel* model_ = nullptr;
    QTableView* cells_;
    QLabel* error_;
};

/// A filled table role's sheet, with these samples excluded for a reason or, if that is empty, brought back.
[[nodiscard]] InputPtr sheetExcluding(const Inputs& inputs, Role role, const std::vector<std::string>& samples,
                                      const QString& reason);

} // namespace chronoscope::widgets
