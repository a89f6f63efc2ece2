#include "widgets/figure/figure_export.h"

#include "core/analyses/source_data.h"
#include "core/analyses/wording.h"
#include "core/io/csv_writer.h"
#include "widgets/figure/plate_scene.h"

#include <QBuffer>
#include <QImageWriter>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSet>
#include <QSvgGenerator>

namespace chronoscope::widgets {
namespace {

constexpr double millimetresPerInch = 25.4;

struct FigureExport {
    Q_DECLARE_TR_FUNCTIONS(FigureExport)
};

QByteArray svgOf(const figure::Plate& plate, Progress progress) {
    constexpr int perMillimetre = 100;
    const PlateScene scene(plate, {.progress = progress});
    QBuffer out;
    QSvgGenerator generator;
    generator.setOutputDevice(&out);
    generator.setResolution(static_cast<int>(perMillimetre * millimetresPerInch));
    generator.setSize((QSizeF(plate.page.width, plate.page.height) * perMillimetre).toSize());
    generator.setViewBox(QRectF({}, scene.size()));
    generator.setTitle("Chronoscope");
    generator.setDescription({});
    QPainter painter(&generator);
    scene.paint(painter, generator.viewBoxF());
    painter.end();
    return out.data();
}

/// An exception must not pass through the encoders' C code, so a cancelled job stops them by failing their writes.
class CancellableBuffer : public QBuffer {
public:
    explicit CancellableBuffer(Progress progress) : progress_(progress) {}

protected:
    qint64 writeData(const char* data, qint64 size) override {
        return progress_.isCancelled() ? -1 : QBuffer::writeData(data, size);
    }

private:
    Progress progress_;
};

QByteArray encoded(const QImage& image, FigureFormat format, Progress progress) {
    CancellableBuffer out(progress);
    QImageWriter writer(&out, format == FigureFormat::Png ? "png" : "tiff");
    constexpr int lzw = 1;
    constexpr int quickDeflate = 25;
    writer.setCompression(format == FigureFormat::Tiff ? lzw : quickDeflate);
    const bool written = writer.write(image);
    progress.advance(0);
    if (!written) {
        throw InputError(FigureExport::tr("The image cannot be made (%1). TIFF needs Qt’s image format plug-ins.")
                             .arg(writer.errorString()));
    }
    return out.data();
}

/// A file name that any system accepts, and that no earlier figure has in any letter case.
QString unusedStem(const QString& wanted, QSet<QString>& used) {
    static const QRegularExpression unsafe(R"([^\w.+-])", QRegularExpression::UseUnicodePropertiesOption);
    const QString safe = QString(wanted).replace(unsafe, "_").left(80);
    QString stem = safe;
    for (int copy = 2; used.contains(stem.toCaseFolded()); ++copy) {
        stem = safe + u'-' + QString::number(copy);
    }
    used.insert(stem.toCaseFolded());
    return stem;
}

} // namespace

std::vector<FormatInfo> figureFormats() {
    return {{FigureFormat::Pdf, "pdf", FigureExport::tr("PDF document")},
            {FigureFormat::Svg, "svg", FigureExport::tr("SVG drawing")},
            {FigureFormat::Png, "png", FigureExport::tr("PNG image")},
            {FigureFormat::Tiff, "tiff", FigureExport::tr("TIFF image")}};
}

std::optional<FormatInfo> formatOfSuffix(const QString& suffix) {
    const auto formats = figureFormats();
    const auto found =
        std::ranges::find(formats, suffix.toLower() == "tif" ? "tiff" : suffix.toLower(), &FormatInfo::suffix);
    return found == formats.end() ? std::nullopt : std::optional(*found);
}

QImage renderImage(const figure::Plate& plate, Progress progress) {
    constexpr double mostPixels = 2e8;
    const double perMillimetre = plate.page.dotsPerInch / millimetresPerInch;
    const QSizeF pixels = QSizeF(plate.page.width, plate.page.height) * perMillimetre;
    QImage image(pixels.width() * pixels.height() > mostPixels ? QSize() : pixels.toSize(), QImage::Format_RGB32);
    if (image.isNull()) {
        throw InputError(FigureExport::tr("The image would be too large. Lower its resolution, or export it as PDF."));
    }
    QPainter painter(&image);
    PlateScene(plate, {.progress = progress}).paint(painter, image.rect());
    painter.end();
    image.setDotsPerMeterX(qRound(1000 * perMillimetre));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray renderPages(Index count, const std::function<figure::Plate(Index)>& plateAt, Progress progress) {
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    QPdfWriter writer(&out);
    writer.setCreator("Chronoscope " + programVersion());
    QPainter painter;
    for (Index page = 0; page < count; ++page) {
        const figure::Plate plate = plateAt(page);
        writer.setPageLayout(
            {QPageSize({plate.page.width, plate.page.height}, QPageSize::Millimeter, {}, QPageSize::ExactMatch),
             QPageLayout::Portrait,
             {}});
        page == 0 ? painter.begin(&writer) : writer.newPage();
        PlateScene(plate, {.progress = progress}).paint(painter, QRectF(0, 0, writer.width(), writer.height()));
        progress.advance(1 / static_cast<double>(count));
    }
    painter.end();
    return out.data();
}

QByteArray renderPlate(const figure::Plate& plate, FigureFormat format, Progress progress) {
    if (format == FigureFormat::Pdf) {
        return renderPages(1, [&](Index) { return plate; }, progress.part(0));
    }
    return format == FigureFormat::Svg ? svgOf(plate, progress)
                                       : encoded(renderImage(plate, progress), format, progress);
}

QByteArray renderFigure(const figure::Figure& figure, FigureFormat format, const figure::Page& page,
                        Progress progress) {
    return renderPlate(figure::Plate::of(figure, page), format, progress);
}

void writeViews(const Result& result, const Selection& selection, const std::vector<FormatInfo>& formats,
                const OutputFolder& folder, Progress progress) {
    QSet<QString> used;
    const auto write = [&](const View& view, const QString& name, const Selection& shown) {
        const figure::Figure figure = view.figure(shown);
        const QString stem = unusedStem(name, used);
        for (const FormatInfo& format : formats) {
            folder.write(stem + u'.' + format.suffix,
                         renderFigure(figure, format.format, figure::Page::fitting(figure), progress));
            progress.advance(0);
        }
    };
    const auto writeSubjects = [&](const View& view, const QString& stem, const Selection& shown) {
        if (view.subject == Subject::None || shown.of(view.subject).empty()) {
            write(view, stem, shown);
            return;
        }
        for (const std::string& name : shown.of(view.subject)) {
            Selection one = shown;
            one.of(view.subject) = {name};
            write(view, stem + u'-' + toQString(name), one);
        }
    };
    for (const View& view : result.views) {
        if (view.parts.size() < 2 || view.subject != Subject::None) {
            writeSubjects(view, view.id, selection);
            for (std::size_t i = 1; view.subject != Subject::Sample && i < view.parts.size(); ++i) {
                writeSubjects(view, view.id + u'-' + toQString(view.parts[i]),
                              view.selecting(view.parts[i], selection));
            }
            continue;
        }
        for (const std::string& part : view.parts) {
            write(view, view.id + u'-' + toQString(part), view.selecting(part, selection));
        }
    }
}

void writePaperFigures(const Project& project, const std::vector<FormatInfo>& formats, const OutputFolder& folder) {
    QSet<QString> used;
    for (const PaperFigure& paper : project.recipe.figures) {
        const figure::Plate plate = project.plateOf(paper);
        const QString stem = "figures/" + unusedStem(paper.name, used);
        for (const FormatInfo& format : formats) {
            folder.write(stem + u'.' + format.suffix, renderPlate(plate, format.format));
        }
        folder.write(stem + "-source-data.csv", io::toCsv(sourceData(plate)));
    }
}

} // namespace chronoscope::widgets
