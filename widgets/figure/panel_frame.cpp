#include "widgets/figure/panel_frame.h"

#include <QPainter>
#include <QRegularExpression>

namespace chronoscope::widgets {
namespace {

constexpr double titleHeight = 28;
constexpr double axisTitleHeight = 18;
constexpr double tickLabelHeight = 24;
constexpr double spanGap = 5;
constexpr double widestCategory = 260;

double widest(const QStringList& texts, const QFont& font) {
    const QFontMetricsF metrics(font);
    double width = 0;
    for (const QString& text : texts) {
        width = std::max(width, metrics.horizontalAdvance(text));
    }
    return width;
}

/// The categories' names, or none if they would overlap.
QStringList categoryLabels(const figure::Axis& axis, double height) {
    QStringList labels;
    if (height / static_cast<double>(axis.categories.size() + 1) >= FigureStyle::smallTextSize) {
        std::ranges::transform(axis.categories, std::back_inserter(labels), QString::fromStdString);
    }
    return labels;
}

/// Two lines high if a name needs it.
double spanHeight(const figure::Panel& panel, double plotWidth, const FigureStyle& style) {
    const double perUnit = plotWidth / panel.x.range.value_or(extentOf(panel).x).width();
    const QFontMetricsF metrics(style.font(FigureStyle::smallTextSize));
    const bool wraps = std::ranges::any_of(panel.spans, [&](const figure::Span& span) {
        return metrics.horizontalAdvance(QString::fromStdString(span.label)) + 6 > (span.end - span.start) * perUnit;
    });
    return wraps ? 30 : 20;
}

/// Cuts a word short with a full stop, which takes less room than an ellipsis.
QString abbreviated(QString word, const QFontMetricsF& metrics, double width) {
    if (metrics.horizontalAdvance(word) <= width) {
        return word;
    }
    word.chop(4); // A word that lacks only its last letter looks misspelt.
    while (!word.isEmpty() && metrics.horizontalAdvance(word + u'.') > width) {
        word.chop(1);
    }
    return word.isEmpty() ? word : word + u'.';
}

QString fitLabel(const QString& label, const QFontMetricsF& metrics, QSizeF room) {
    static const QRegularExpression joint("[-_ ]");
    const qsizetype cut = label.indexOf(joint) + 1;
    if (metrics.horizontalAdvance(label) <= room.width() || cut == 0 ||
        room.height() < 2 * FigureStyle::smallTextSize) {
        return abbreviated(label, metrics, room.width());
    }
    return abbreviated(label.left(cut).trimmed(), metrics, room.width()) + u'\n' +
           abbreviated(label.mid(cut), metrics, room.width());
}

void paintSpans(QPainter& painter, const figure::Panel& panel, const QRectF& bar, const PanelGeometry& geometry,
                const FigureStyle& style) {
    painter.setFont(style.font(FigureStyle::smallTextSize));
    painter.setPen(style.ink);
    for (const figure::Span& span : panel.spans) {
        const double left = std::max(geometry.toScene(span.start, 0).x(), bar.left());
        const double right = std::min(geometry.toScene(span.end, 0).x(), bar.right());
        if (const QRectF box(left + 0.5, bar.top(), right - left - 1, bar.height()); box.width() > 0) {
            painter.fillRect(box, style.tint(span.colour, 0.25F));
            painter.fillRect(QRectF(box.left(), box.bottom() - 2, box.width(), 2), style.colour(span.colour));
            const QRectF room = box.adjusted(1, 0, -1, -2);
            painter.drawText(room, Qt::AlignCenter | Qt::TextDontClip,
                             fitLabel(QString::fromStdString(span.label), QFontMetricsF(painter.font()), room.size()));
        }
    }
}

void paintCentred(QPainter& painter, const QRectF& box, const std::string& text) {
    painter.drawText(
        box, Qt::AlignCenter | Qt::TextDontClip,
        QFontMetricsF(painter.font()).elidedText(QString::fromStdString(text), Qt::ElideRight, box.width()));
}

void paintColumnNames(QPainter& painter, const figure::Axis& axis, const PanelGeometry& geometry,
                      const FigureStyle& style) {
    painter.drawLine(geometry.plot.bottomLeft(), geometry.plot.bottomRight());
    painter.setFont(style.font(FigureStyle::smallTextSize));
    const QSizeF room(geometry.plot.width() / geometry.x.range.width() - 2, 28);
    for (std::size_t i = 0; i < axis.categories.size(); ++i) {
        const QPointF corner(geometry.toScene(static_cast<double>(i), 0).x() - room.width() / 2,
                             geometry.plot.bottom() + 3);
        painter.drawText(QRectF(corner, room), Qt::AlignHCenter | Qt::TextDontClip,
                         fitLabel(QString::fromStdString(axis.categories[i]), QFontMetricsF(painter.font()), room));
    }
}

/// The room under the plot for numbers or names.
double underAxis(const figure::Axis& axis) {
    if (axis.categories.empty()) {
        return tickLabelHeight;
    }
    return std::ranges::all_of(axis.categories, &std::string::empty) ? 4 : 32;
}

void paintRowNames(QPainter& painter, const figure::Axis& axis, const PanelGeometry& geometry,
                   const FigureStyle& style) {
    painter.drawLine(geometry.plot.topLeft(), geometry.plot.bottomLeft());
    painter.setFont(style.font(FigureStyle::smallTextSize));
    const QStringList labels = categoryLabels(axis, geometry.plot.height());
    for (qsizetype i = 0; i < labels.size(); ++i) {
        const double y = geometry.toScene(0, static_cast<double>(i)).y();
        painter.drawText(QRectF(geometry.plot.left() - widestCategory - 5, y - 10, widestCategory, 20),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         QFontMetricsF(painter.font()).elidedText(labels[i], Qt::ElideMiddle, widestCategory));
    }
}

} // namespace

PanelGeometry geometryIn(const figure::Panel& panel, const QRectF& plot) {
    constexpr double xLabelRoom = 60;
    constexpr double yLabelRoom = 42;
    const Extent data = extentOf(panel);
    PanelGeometry geometry{plot, AxisScale::fit(panel.x, data.x, plot.width() / xLabelRoom),
                           AxisScale::fit(panel.y, data.y, plot.height() / yLabelRoom)};
    if (panel.isDiagram) {
        const double perUnit =
            std::min(plot.width() / geometry.x.range.width(), plot.height() / geometry.y.range.width());
        geometry.plot.setSize({perUnit * geometry.x.range.width(), perUnit * geometry.y.range.width()});
        geometry.plot.moveCenter(plot.center());
    }
    return geometry;
}

QMarginsF frameMargins(const figure::Panel& panel, QSizeF size, const FigureStyle& style) {
    constexpr double usualSides = 70;
    if (panel.isDiagram) {
        return {};
    }
    QMarginsF margins(axisTitleHeight + 4, 6, 12, underAxis(panel.x) + (panel.x.title.empty() ? 0 : axisTitleHeight));
    margins += QMarginsF(0,
                         (panel.title.empty() ? 0 : titleHeight) +
                             (panel.spans.empty() ? 0 : spanHeight(panel, size.width() - usualSides, style) + spanGap),
                         0, 0);
    const QRectF plot = QRectF({}, size) - margins;
    const double labels =
        panel.y.categories.empty()
            ? widest(geometryIn(panel, plot).y.labels(), style.font()) + 12
            : std::min(widest(categoryLabels(panel.y, plot.height()), style.font(FigureStyle::smallTextSize)),
                       widestCategory) +
                  5;
    return margins + QMarginsF(labels, 0, 0, 0);
}

QRectF spanBar(const figure::Panel& panel, const QRectF& cell, const PanelGeometry& geometry) {
    const double top = cell.top() + 6 + (panel.title.empty() ? 0 : titleHeight);
    return {geometry.plot.left(), top, geometry.plot.width(), geometry.plot.top() - spanGap - top};
}

void paintFrame(QPainter& painter, const figure::Panel& panel, const QRectF& cell, const PanelGeometry& geometry,
                const FigureStyle& style) {
    const QRectF& plot = geometry.plot;
    paintSpans(painter, panel, spanBar(panel, cell, geometry), geometry, style);

    painter.setPen(QPen(style.ink, 1));
    painter.setFont(style.font(FigureStyle::textSize + 1, QFont::DemiBold));
    paintCentred(painter, {plot.left() - 10, cell.top() + 5, plot.width() + 20, titleHeight}, panel.title);
    painter.setFont(style.font());
    paintCentred(painter, {plot.left(), plot.bottom() + underAxis(panel.x), plot.width(), axisTitleHeight},
                 panel.x.title);
    painter.save();
    painter.translate(cell.left(), plot.center().y());
    painter.rotate(-90);
    paintCentred(painter, {-cell.height() / 2, 0, cell.height(), axisTitleHeight}, panel.y.title);
    painter.restore();
    if (!panel.x.categories.empty()) {
        paintColumnNames(painter, panel.x, geometry, style);
    }
    if (!panel.y.categories.empty()) {
        paintRowNames(painter, panel.y, geometry, style);
    }
}

} // namespace chronoscope::widgets
