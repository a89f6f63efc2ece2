#include "core/numeric/random.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "widgets/figure/figure_export.h"
#include "widgets/figure/figure_style.h"
#include "widgets/figure/panel_geometry.h"

#include <QXmlStreamReader>

namespace chronoscope::tests {
namespace {

using widgets::FigureFormat;

const std::string markup = "<b>&\"p<0.05";

figure::Figure markedUpFigure() {
    const figure::Panel panel{.title = markup,
                              .x = {markup, Range{0, 10}},
                              .y = {markup},
                              .spans = {{0, 10, markup, figure::series(0)}},
                              .marks = {figure::Line{{-5, 20}, {0, 1}},
                                        figure::Points{{{5, 0.5, figure::series(4), {}, markup}}, Subject::Sample}}};
    return {.panels = {panel}, .legend = {markup, {{markup}}}, .highlighted = {.samples = {markup}}};
}

} // namespace

class FigureExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anSvgHasItsSizeAndKeepsTextAsText() {
        QXmlStreamReader svg(widgets::renderFigure(markedUpFigure(), FigureFormat::Svg, {89, 60}));
        QVERIFY(svg.readNextStartElement());
        QCOMPARE(svg.attributes().value("width").toString(), "89mm");
        QCOMPARE(svg.attributes().value("height").toString(), "60mm");
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text") {
                texts << svg.readElementText();
            }
        }
        QVERIFY(!svg.hasError());
        QCOMPARE(texts.count(toQString(markup)), 7);
        QVERIFY(texts.contains("10"));
    }

    void aPdfEmbedsItsFontAndNoImage() {
        const QByteArray pdf = widgets::renderFigure(markedUpFigure(), FigureFormat::Pdf, {89, 60});
        QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/FontFile2") && !pdf.contains("/Subtype /Image"));
    }

    void aPdfSpendsFewBytesOnEachOfManyPoints() {
        constexpr qsizetype count = 5000;
        Random random(1);
        figure::Points cloud{.size = figure::Points::Size::Tiny};
        for (qsizetype i = 0; i < count; ++i) {
            cloud.points.push_back({random.uniform(), random.uniform()});
        }
        const qsizetype bytes =
            widgets::renderFigure({.panels = {{.marks = {cloud}}}}, FigureFormat::Pdf, {89, 60}).size();
        VERIFY_BELOW(10 * count, bytes);
        VERIFY_BELOW(bytes, 30 * count);
    }

    void aLargeHeatMapKeepsItsColoursAndHasNoSeams() {
        const figure::HeatMap map{Eigen::MatrixXf::Constant(400, 40, 1)};
        const figure::Figure filled{
            .panels = {{.x = {{}, Range{-0.5, 39.5}}, .y = {{}, Range{-0.5, 399.5}}, .marks = {map}}}};
        const QByteArray pdf = widgets::renderFigure(filled, FigureFormat::Pdf, {183, 120});
        VERIFY_BELOW(1, pdf.count("/Subtype /Image"));
        QVERIFY(!pdf.contains("/DCTDecode")); // That is JPEG.

        const QImage image = widgets::renderImage(figure::Plate::of(filled, {183, 120}));
        for (int y = image.height() / 8; y < 7 * image.height() / 8; ++y) {
            QCOMPARE(image.pixel(image.width() / 2, y), widgets::FigureStyle().colour({map.scale, 0, 1}).rgb());
        }
    }

    void imagesCarryTheirResolution() {
        for (const FigureFormat format : {FigureFormat::Png, FigureFormat::Tiff}) {
            const QImage image = QImage::fromData(widgets::renderFigure(markedUpFigure(), format, {127, 50.8}));
            QCOMPARE(image.size(), QSize(1500, 600));
            VERIFY_NEAR(image.dotsPerMeterX(), 11811, 2);
            const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                                   image.sizeInBytes() / sizeof(QRgb));
            VERIFY_BELOW(100, std::ranges::count(pixels, widgets::FigureStyle().colour(figure::series(4)).rgb()));
        }
    }

    void aCancelledImageIsNeitherAFileNorAnError() {
        Monitor monitor;
        monitor.cancel();
        for (const FigureFormat format : {FigureFormat::Png, FigureFormat::Tiff}) {
            const figure::Figure withoutPoints{.panels = {{.marks = {figure::Line{{0, 1}, {0, 1}}}}}};
            QVERIFY_THROWS_EXCEPTION(
                Cancelled, std::ignore = widgets::renderFigure(withoutPoints, format, {89, 60}, Progress(monitor)));
        }
    }

    void curvesAreCutAtTheAxes() {
        const widgets::PanelGeometry geometry{{0, 0, 100, 100}, {{0, 10}}, {{0, 1}}};
        QCOMPARE(geometry.curveIn({-10, 30}, {0, 1}).value(0).toPolygon(), QPolygon()
                                                                               << QPoint(0, 75) << QPoint(100, 50));
        QCOMPARE(geometry.curveIn({0, 5, 10}, {0, 2, 0}).size(), 2);
        QCOMPARE(geometry.areaIn({-10, 5, 5}, {0.5, 0.5, 9}).boundingRect().toRect(), QRect(0, 0, 50, 50));
    }
};

const bool figureExportTestAdded = addSuite<FigureExportTest>("figure_export_test");

} // namespace chronoscope::tests

#include "figure_export_test.moc"
