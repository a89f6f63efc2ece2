#include "widgets/figure/panel_frame.h"

#include "widgets/figure/fitted_text.h"

#include <QPainter>

namespace chronoscope::widgets {
namespace {

constexpr double lineHeight = 15;
constexpr double tickLength = 4;
constexpr double spanGap = 5;
constexpr double titleGap = 8;

QFont titleFont(const FigureStyle& style) {
    return style.font(FigureStyle::textSize, QFont::Bold);
}

QFont namesFont(const figure::Axis& axis, const FigureStyle& style) {
    return style.font(axis.categories.empty() ? FigureStyle::textSize : FigureStyle::smallTextSize);
}

double heightOf(const QStringList& lines, double gap) {
    return lines.isEmpty() ? 0 : lineHeight * static_cast<double>(lines.size()) + gap;
}

/// `top` is the middle of the first line's upper edge.
void paintLines(QPainter& painter, QPointF top, const QStringList& lines) {
    for (const QString& line : lines) {
        painter.drawText(QRectF(top - QPointF(1, 0), QSizeF(2, lineHeight)), Qt::AlignCenter | Qt::TextDontClip, line);
        top.ry() += lineHeight;
    }
}

/// The positions of the categories that are in view and have names, or none if those would overlap.
std::vector<double> namedPositions(const figure::Axis& axis, Range range, double length) {
    std::vector<double> positions;
    for (std::size_t i = 0; i < axis.categories.size(); ++i) {
        if (const auto at = static_cast<double>(i); at >= range.min && at <= range.max && !axis.categories[i].empty()) {
            if (!positions.empty() && (at - positions.back()) * length / range.width() < FigureStyle::smallTextSize) {
                return {};
            }
            positions.push_back(at);
        }
    }
    return positions;
}

} // namespace

PanelFrame::PanelFrame(const figure::Panel& panel, const QRectF& plot, Extent extent, const FigureStyle& style)
    : panel_(panel), style_(style),
      geometry_{plot, AxisScale::over(extent.x, plot.width() / 60), AxisScale::over(extent.y, plot.height() / 42)},
      title_(wrapped(panel.title, QFontMetricsF(titleFont(style)), plot.width() + 20)) {
    if (panel.isDiagram && !panel.marks.empty() && std::holds_alternative<figure::Graph>(panel.marks.front())) {
        return; // A graph has no shapes to distort, and needs all the room there is.
    }
    if (panel.isDiagram) {
        const double perUnit = std::min(plot.width() / extent.x.width(), plot.height() / extent.y.width());
        geometry_.plot.setSize({perUnit * extent.x.width(), perUnit * extent.y.width()});
        geometry_.plot.moveCenter(plot.center());
        return;
    }
    xTitle_ = wrapped(panel.x.title, QFontMetricsF(style.font()), plot.width() + 20);
    yTitle_ = wrapped(panel.y.title, QFontMetricsF(style.font()), plot.height() + 12, 3);
    nameColumns();
    nameRows();
    const QFontMetricsF small(style.font(FigureStyle::smallTextSize));
    for (const figure::Span& span : panel.spans) {
        const double room = (span.end - span.start) * plot.width() / extent.x.width();
        spanHeight_ =
            std::max(spanHeight_, small.horizontalAdvance(QString::fromStdString(span.label)) + 6 > room ? 30.0 : 20.0);
    }
}

/// Names stand level, in two lines if need be, or else upright.
void PanelFrame::nameColumns() {
    constexpr double tallestName = 110;
    const QFontMetricsF metrics(namesFont(panel_.x, style_));
    const double perUnit = geometry_.plot.width() / geometry_.x.range.width();
    if (panel_.x.categories.empty()) {
        double taken = -std::numeric_limits<double>::infinity();
        for (const auto& [value, label] : geometry_.x.ticks()) {
            const double half = metrics.horizontalAdvance(label) / 2 + 2;
            const bool free = value * perUnit - half >= taken;
            taken = free ? value * perUnit + half : taken;
            xNames_.push_back({value, free ? label : QString()});
        }
        underAxis_ = tickLength + lineHeight + 3;
        return;
    }
    const std::vector<double> positions = namedPositions(panel_.x, geometry_.x.range, geometry_.plot.width());
    double room = geometry_.plot.width();
    for (std::size_t i = 1; i < positions.size(); ++i) {
        room = std::min(room, (positions[i] - positions[i - 1]) * perUnit - 3);
    }
    QStringList whole;
    QStringList level;
    for (const double at : positions) {
        whole << QString::fromStdString(panel_.x.categories[static_cast<std::size_t>(at)]);
        level << fitLabel(whole.back(), metrics, {room, 2 * lineHeight});
        xNamesUpright_ = xNamesUpright_ || level.back().size() < whole.back().size() ||
                         (level.back().endsWith(u'.') && level.back() != whole.back()) || level.back().contains(".\n");
    }
    for (qsizetype i = 0; i < whole.size(); ++i) {
        xNames_.push_back(
            {positions[i], xNamesUpright_ ? metrics.elidedText(whole[i], Qt::ElideMiddle, tallestName) : level[i]});
    }
    const double levelHeight = level.join(u' ').contains(u'\n') ? 2 * lineHeight : lineHeight;
    underAxis_ =
        whole.isEmpty() ? 4 : 6 + (xNamesUpright_ ? std::min(widest(whole, metrics), tallestName) + 2 : levelHeight);
}

void PanelFrame::nameRows() {
    const double widestName = std::clamp(1.2 * geometry_.plot.width(), 90.0, 300.0);
    const QFontMetricsF metrics(namesFont(panel_.y, style_));
    if (panel_.y.categories.empty()) {
        for (const auto& [value, label] : geometry_.y.ticks()) {
            yNames_.push_back({value, label});
        }
    }
    for (const double at : namedPositions(panel_.y, geometry_.y.range, geometry_.plot.height())) {
        const QString name = QString::fromStdString(panel_.y.categories[static_cast<std::size_t>(at)]);
        yNames_.push_back({at, metrics.elidedText(name, Qt::ElideMiddle, widestName)});
    }
    for (const Name& name : yNames_) {
        besideAxis_ = std::max(besideAxis_, metrics.horizontalAdvance(name.text));
    }
    besideAxis_ += tickLength + 4;
}

double PanelFrame::spanRoom() const {
    return panel_.spans.empty() || panel_.isDiagram ? 0 : spanHeight_ + spanGap;
}

QMarginsF PanelFrame::margins() const {
    if (panel_.isDiagram) {
        return {0, heightOf(title_, titleGap), 0, 0};
    }
    return {heightOf(yTitle_, 5) + besideAxis_, 7 + heightOf(title_, titleGap) + spanRoom(), 14,
            underAxis_ + heightOf(xTitle_, 3)};
}

QRectF PanelFrame::spanBar() const {
    return {geometry_.plot.left(), geometry_.plot.top() - spanRoom(), geometry_.plot.width(), spanHeight_};
}

void PanelFrame::paintSpans(QPainter& painter) const {
    const QRectF bar = spanBar();
    painter.setFont(style_.font(FigureStyle::smallTextSize));
    for (const figure::Span& span : panel_.spans) {
        const double left = std::max(geometry_.toScene(span.start, 0).x(), bar.left());
        const double right = std::min(geometry_.toScene(span.end, 0).x(), bar.right());
        if (const QRectF box(left + 0.5, bar.top(), right - left - 1, bar.height()); box.width() > 0) {
            painter.fillRect(box, style_.tint(span.colour, 0.25F));
            painter.fillRect(QRectF(box.left(), box.bottom() - 2, box.width(), 2), style_.colour(span.colour));
            const QRectF room = box.adjusted(1, 0, -1, -2);
            painter.drawText(room, Qt::AlignCenter | Qt::TextDontClip,
                             fitLabel(QString::fromStdString(span.label), QFontMetricsF(painter.font()), room.size()));
        }
    }
}

void PanelFrame::paintAxes(QPainter& painter) const {
    const QRectF& plot = geometry_.plot;
    const auto paintLeftOf = [&](QPointF end, const QString& text) {
        painter.drawText(QRectF(end - QPointF(1, 1), QSizeF(1, 2)),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, text);
    };
    painter.setBrush(Qt::NoBrush);
    painter.drawPolyline(QPolygonF({plot.topLeft(), plot.bottomLeft(), plot.bottomRight()}));
    painter.setFont(namesFont(panel_.y, style_));
    for (const Name& name : yNames_) {
        const QPointF onAxis(plot.left(), geometry_.toScene(0, name.value).y());
        if (panel_.y.categories.empty()) {
            painter.drawLine(onAxis, onAxis - QPointF(tickLength, 0));
        }
        paintLeftOf(onAxis - QPointF(tickLength + 3, 0), name.text);
    }
    painter.setFont(namesFont(panel_.x, style_));
    for (const Name& name : xNames_) {
        const QPointF onAxis(geometry_.toScene(name.value, 0).x(), plot.bottom());
        if (panel_.x.categories.empty()) {
            painter.drawLine(onAxis, onAxis + QPointF(0, tickLength));
        }
        if (xNamesUpright_) {
            painter.save();
            painter.translate(onAxis + QPointF(0, tickLength));
            painter.rotate(-90);
            paintLeftOf({}, name.text);
            painter.restore();
        } else {
            paintLines(painter, onAxis + QPointF(0, tickLength + 1), name.text.split(u'\n'));
        }
    }
}

void PanelFrame::paint(QPainter& painter, double left) const {
    const QRectF& plot = geometry_.plot;
    painter.setPen(QPen(style_.ink, 1, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setFont(titleFont(style_));
    paintLines(painter, {plot.center().x(), plot.top() - spanRoom() - heightOf(title_, titleGap)}, title_);
    if (panel_.isDiagram) {
        return;
    }
    paintSpans(painter);
    paintAxes(painter);
    painter.setFont(style_.font());
    paintLines(painter, {plot.center().x(), plot.bottom() + underAxis_}, xTitle_);
    painter.save();
    // It stays near its axis if a neighbour's long names have made the margin wide.
    const double own = plot.left() - margins().left();
    painter.translate(own - left > 2 * lineHeight ? own : left, plot.center().y());
    painter.rotate(-90);
    paintLines(painter, {}, yTitle_);
    painter.restore();
}

} // namespace chronoscope::widgets
