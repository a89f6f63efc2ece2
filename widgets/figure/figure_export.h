#pragma once

#include "core/analyses/output_folder.h"

#include <QSizeF>

/// Figures as files. All of it needs a QApplication, but no display.
namespace chronoscope::widgets {

enum class FigureFormat { Svg, Pdf, Png, Tiff };

struct FormatInfo {
    FigureFormat format;
    QString suffix;
    QString label;
};

[[nodiscard]] std::vector<FormatInfo> figureFormats();
[[nodiscard]] std::optional<FormatInfo> formatOfSuffix(const QString& suffix);

struct Page {
    QSizeF millimetres;
    double textPoints = 7;
    int dotsPerInch = 300; ///< For PNG and TIFF.

    /// A journal's column and a half, or two columns for panels side by side.
    [[nodiscard]] static Page fitting(const figure::Figure& figure);
};

/// SVG and PDF are vector, with live text. Throws InputError if the format's plug-in is missing.
[[nodiscard]] QByteArray renderFigure(const figure::Figure& figure, FigureFormat format, const Page& page);

/// Writes every view. One that is about a gene or a sample is written once for each that is selected, and one that
/// shows a contrast once for each contrast.
void writeViews(const Result& result, const Selection& selection, const std::vector<FormatInfo>& formats,
                const OutputFolder& folder);

} // namespace chronoscope::widgets
