#pragma once

#include "core/data/gene_annotations.h"

#include <QDialog>

namespace chronoscope::widgets {

/// A list's name, and its genes to type or paste.
class GeneListDialog : public QDialog {
    Q_OBJECT

public:
    GeneListDialog(const GeneList& list, QWidget* parent);

Q_SIGNALS:
    void entered(const chronoscope::GeneList& list);
};

} // namespace chronoscope::widgets
