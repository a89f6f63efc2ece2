#include "widgets/figure/figure_export.h"

#include "core/analyses/wording.h"
#include "widgets/figure/figure_scene.h"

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

void draw(FigureScene& scene, QPaintDevice& device, QSizeF size) {
    QPainter painter(&device);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    scene.render(&painter, QRectF({}, size), scene.sceneRect(), Qt::IgnoreAspectRatio);
}

void writeSvg(FigureScene& scene, const Page& page, QIODevice& out) {
    constexpr int perMillimetre = 100;
    QSvgGenerator generator;
    generator.setOutputDevice(&out);
    generator.setResolution(static_cast<int>(perMillimetre * millimetresPerInch));
    generator.setSize((page.millimetres * perMillimetre).toSize());
    generator.setViewBox(scene.sceneRect());
    generator.setTitle("Chronoscope");
    generator.setDescription({});
    draw(scene, generator, scene.sceneRect().size());
}

void writePdf(FigureScene& scene, const Page& page, QIODevice& out) {
    QPdfWriter writer(&out);
    writer.setCreator("Chronoscope " + programVersion());
    writer.setPageLayout(
        {QPageSize(page.millimetres, QPageSize::Millimeter, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    draw(scene, writer, QSizeF(writer.width(), writer.height()));
}

void writeImage(FigureScene& scene, const Page& page, FigureFormat format, QIODevice& out) {
    const double perMillimetre = page.dotsPerInch / millimetresPerInch;
    QImage image((page.millimetres * perMillimetre).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    draw(scene, image, image.size());
    image.setDotsPerMeterX(qRound(1000 * perMillimetre));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    QImageWriter writer(&out, format == FigureFormat::Png ? "png" : "tiff");
    constexpr int lzw = 1;
    constexpr int quickDeflate = 25;
    writer.setCompression(format == FigureFormat::Tiff ? lzw : quickDeflate);
    if (!writer.write(image)) {
        throw InputError(FigureExport::tr("The image cannot be made (%1). TIFF needs Qt’s image format plug-ins.")
                             .arg(writer.errorString()));
    }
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

Page Page::fitting(const figure::Figure& figure) {
    const auto rows = static_cast<int>(figure.panels.size() + figure.columns - 1) / figure.columns;
    return {{figure.columns > 1 ? 183.0 : 120.0, rows > 1 ? 55.0 * rows : 90.0}};
}

QByteArray renderFigure(const figure::Figure& figure, FigureFormat format, const Page& page) {
    constexpr double pointsPerInch = 72;
    const double unitsPerMillimetre = pointsPerInch / millimetresPerInch * FigureStyle::textSize / page.textPoints;
    FigureScene scene(figure, page.millimetres * unitsPerMillimetre, {});
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == FigureFormat::Svg) {
        writeSvg(scene, page, buffer);
    } else if (format == FigureFormat::Pdf) {
        writePdf(scene, page, buffer);
    } else {
        writeImage(scene, page, format, buffer);
    }
    return buffer.data();
}

void writeViews(const Result& result, const Selection& selection, const std::vector<FormatInfo>& formats,
                const OutputFolder& folder) {
    QSet<QString> used;
    const auto write = [&](const View& view, const QString& name, const Selection& shown) {
        const figure::Figure figure = view.figure(shown);
        const QString stem = unusedStem(name, used);
        for (const FormatInfo& format : formats) {
            folder.write(stem + u'.' + format.suffix, renderFigure(figure, format.format, Page::fitting(figure)));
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
            continue;
        }
        for (const std::string& part : view.parts) {
            write(view, view.id + u'-' + toQString(part), view.selecting(part, selection));
        }
    }
}

} // namespace chronoscope::widgets
