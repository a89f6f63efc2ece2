#pragma once

#include "app/desktop/main_window.h"

namespace chronoscope::desktop {

/// Waits for the window's jobs, then saves a PNG of each view, or of the window as it is if it shows no result.
/// Throws InputError if a job fails or a file cannot be written.
void saveScreenshots(MainWindow& window, const QString& folder);

} // namespace chronoscope::desktop
