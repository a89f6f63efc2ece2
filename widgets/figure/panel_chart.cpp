#include "widgets/figure/panel_chart.h"

#include <QAreaSeries>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLegend>
#include <QLineSeries>
#include <QValueAxis>

namespace chronoscope::widgets {
namespace {

void addAxis(QChart& chart, const AxisScale& scale, bool numbered, Qt::Alignment side, const FigureStyle& style) {
    auto* axis = new QValueAxis(&chart);
    const double nudge = 1e-9 * scale.tickStep; // Ticks are found by adding up steps, which would print zero as -0.
    axis->setRange(scale.range.min, scale.range.max + 2 * nudge);
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickAnchor(std::round(scale.range.min / scale.tickStep) * scale.tickStep + nudge);
    axis->setTickInterval(scale.tickStep);
    axis->setLabelFormat(QString("%.%1f").arg(scale.decimals()));
    axis->setTruncateLabels(false);
    axis->setGridLineVisible(false);
    axis->setLinePen(QPen(style.ink, 1));
    axis->setLabelsFont(style.font());
    axis->setLabelsBrush(style.ink);
    axis->setVisible(numbered);
    chart.addAxis(axis, side);
}

void addSeries(QChart& chart, QAbstractSeries* series) {
    chart.addSeries(series);
    for (QAbstractAxis* axis : chart.axes()) {
        series->attachAxis(axis);
    }
}

QLineSeries* curveThrough(const QList<QPointF>& points, QObject* owner) {
    auto* series = new QLineSeries(owner);
    series->replace(points);
    return series;
}

} // namespace

void addChart(QGraphicsScene& scene, const figure::Panel& panel, const PanelGeometry& geometry,
              const FigureStyle& style) {
    auto* chart = new QChart;
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    addAxis(*chart, geometry.x, !panel.isDiagram && panel.x.categories.empty(), Qt::AlignBottom, style);
    addAxis(*chart, geometry.y, !panel.isDiagram && panel.y.categories.empty(), Qt::AlignLeft, style);

    for (const figure::Mark& mark : panel.marks) {
        if (const auto* band = std::get_if<figure::Band>(&mark)) {
            auto* area = new QAreaSeries(chart);
            area->setUpperSeries(curveThrough(geometry.clip(band->x, band->upper), area));
            area->setLowerSeries(curveThrough(geometry.clip(band->x, band->lower), area));
            area->setPen(Qt::NoPen);
            area->setBrush(style.bandFill(band->colour));
            addSeries(*chart, area);
        }
    }
    for (const figure::Mark& mark : panel.marks) {
        if (const auto* line = std::get_if<figure::Line>(&mark)) {
            QLineSeries* series = curveThrough(geometry.clip(line->x, line->y), chart);
            const bool dashed = line->stroke == figure::Stroke::Dashed;
            series->setPen(QPen(style.colour(line->colour), dashed ? 1 : FigureStyle::lineWidth,
                                dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
            addSeries(*chart, series);
        }
    }
    scene.addItem(chart);
    // QChart::setPlotArea would move the series but leave the axes behind, so measure what the axes take instead.
    chart->setGeometry(geometry.plot.marginsAdded({80, 20, 20, 40}));
    chart->layout()->activate();
    const QRectF inner = chart->plotArea();
    chart->setGeometry(
        QRectF(geometry.plot.topLeft() - inner.topLeft(), geometry.plot.size() + chart->size() - inner.size()));
    chart->layout()->activate();
}

} // namespace chronoscope::widgets
