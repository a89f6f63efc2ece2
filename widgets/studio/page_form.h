#pragma once

#include "widgets/studio/paper_form.h"

namespace chronoscope::widgets {

/// A figure's name, size, type and grid, with the journals' requirements as presets.
class PageForm : public PaperForm {
    Q_OBJECT

public:
    explicit PageForm(QWidget* parent = nullptr);
};

} // namespace chronoscope::widgets
