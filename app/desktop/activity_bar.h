#pragma once

#include "app/desktop/workbench.h"

#include <QStatusBar>

namespace chronoscope::desktop {

/// The bottom line: what is running, how far it is, and a button that cancels it.
class ActivityBar : public QStatusBar {
    Q_OBJECT

public:
    explicit ActivityBar(Workbench& workbench, QWidget* parent = nullptr);
};

} // namespace chronoscope::desktop
