#pragma once

#include "core/analyses/output_folder.h"
#include "core/project/project.h"

#include <QImage>

/// Figures as files. All of it needs a QApplication, but no display, and may run on any thread.
namespace chronoscope::widgets {

enum class FigureFormat { Svg, Pdf, Png, Tiff };

struct FormatInfo {
    FigureFormat format;
    QString suffix;
    QString label;
};

[[nodiscard]] std::vector<FormatInfo> figureFormats();
[[nodiscard]] std::optional<FormatInfo> formatOfSuffix(const QString& suffix);

/// SVG and PDF are vector, with live text. Throws InputError if the format's plug-in is missing.
[[nodiscard]] QByteArray renderPlate(const figure::Plate& plate, FigureFormat format, Progress progress = {});
[[nodiscard]] QByteArray renderFigure(const figure::Figure& figure, FigureFormat format, const figure::Page& page,
                                      Progress progress = {});

/// At the page's resolution. Throws InputError if that would take absurdly many pixels.
[[nodiscard]] QImage renderImage(const figure::Plate& plate, Progress progress = {});

/// One PDF, with a page for each plate from 0 to `count`.
[[nodiscard]] QByteArray renderPages(Index count, const std::function<figure::Plate(Index)>& plateAt,
                                     Progress progress);

/// Writes every view. One that is about a gene or a sample is written once for each that is selected, and one that
/// shows a contrast once for each contrast.
void writeViews(const Result& result, const Selection& selection, const std::vector<FormatInfo>& formats,
                const OutputFolder& folder, Progress progress = {});

/// Writes each of the project's figures under "figures", with its source data.
void writePaperFigures(const Project& project, const std::vector<FormatInfo>& formats, const OutputFolder& folder);

} // namespace chronoscope::widgets
