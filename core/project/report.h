#pragma once

#include "core/project/project.h"

namespace chronoscope {

/// Gives the tag that shows a plate in the page.
using PlateEmbedder = std::function<QString(const figure::Plate&)>;

/// The project's results and figures as one page of HTML, simple enough for Qt's own typesetter. Its outcomes must be
/// whole.
[[nodiscard]] QString reportHtml(const Project& project, const QString& title, const PlateEmbedder& embed,
                                 Progress progress = {});

/// Every table of every result as one Excel file, after a sheet that lists them.
[[nodiscard]] QByteArray projectWorkbook(const Project& project, Progress progress = {});

/// The result's own paragraph, then the settings, the gene counts and the references.
[[nodiscard]] QString methodsText(const Analysis& analysis, const Outcome& outcome);

} // namespace chronoscope
