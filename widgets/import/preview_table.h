#pragma once

#include "core/io/table_preview.h"

#include <QTableWidget>

namespace chronoscope::widgets {

/// The top of a file, under a row that says what each column is taken for. A click there offers the other uses.
class PreviewTable : public QTableWidget {
    Q_OBJECT

public:
    explicit PreviewTable(QWidget* parent = nullptr);

    void showPreview(const io::TablePreview& preview);

Q_SIGNALS:
    void useChosen(int column, chronoscope::io::ColumnUse use);
    void headerChosen(int line);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void offerUses(int column);

    io::TablePreview preview_;
};

} // namespace chronoscope::widgets
