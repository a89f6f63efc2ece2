#pragma once

#include "core/project/project.h"

/// A project's report as a file. Both need a QApplication, and may run on any thread.
namespace chronoscope::widgets {

/// One file, with its figures inside it.
[[nodiscard]] QByteArray reportAsHtml(const Project& project, const QString& title, Progress progress = {});
[[nodiscard]] QByteArray reportAsPdf(const Project& project, const QString& title, Progress progress = {});

} // namespace chronoscope::widgets
