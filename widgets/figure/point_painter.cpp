#include "widgets/figure/point_painter.h"

#include <QPaintEngine>
#include <QPainter>

namespace chronoscope::widgets {
namespace {

constexpr double tinyRadius = 1.7;

QImage spriteOf(const figure::Point& point, double radius, const FigureStyle& style) {
    const int side = 2 * static_cast<int>(std::ceil(1.4 * radius * style.pixelsPerUnit));
    QImage sprite(side, side, QImage::Format_ARGB32_Premultiplied);
    sprite.fill(0);
    QPainter painter(&sprite);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(style.pixelsPerUnit, style.pixelsPerUnit);
    paintSymbol(painter, {}, radius, point.shape, point.colour, style);
    return sprite;
}

/// Source over destination. QPainter::drawImage spends ten times as long on its set-up as this does in all.
void stamp(const QImage& sprite, QRgb* corner, qsizetype stride) {
    const auto* source = reinterpret_cast<const QRgb*>(sprite.constBits());
    const int side = sprite.width();
    for (int row = 0; row < side; ++row, corner += stride, source += side) {
        for (int column = 0; column < side; ++column) {
            constexpr QRgb alternate = 0x00ff00ff;
            const QRgb through = 256 - (source[column] >> 24);
            corner[column] = source[column] + (((corner[column] & alternate) * through >> 8) & alternate) +
                             ((((corner[column] >> 8) & alternate) * through) & ~alternate);
        }
    }
}

void stampPoints(QPainter& painter, const figure::Points& points, const PanelGeometry& geometry,
                 const FigureStyle& style) {
    const QRect area = geometry.plot.toAlignedRect().marginsAdded({8, 8, 8, 8});
    QImage layer(area.size() * style.pixelsPerUnit, QImage::Format_ARGB32_Premultiplied);
    layer.fill(0);
    auto* const pixels = reinterpret_cast<QRgb*>(layer.bits());
    std::map<std::tuple<int, long, figure::Shape>, QImage> sprites;
    for (const figure::Point& point : points.points) {
        if (geometry.shows(point.x, point.y)) {
            const float level = std::isnan(point.colour.level) ? 2 : point.colour.level;
            QImage& sprite = sprites[{paletteKey(point.colour), std::lround(32 * level), point.shape}];
            if (sprite.isNull()) {
                sprite = spriteOf(point, radiusOf(points.size, geometry.plot), style);
            }
            const QPoint corner =
                ((geometry.toScene(point.x, point.y) - area.topLeft()) * style.pixelsPerUnit).toPoint() -
                QPoint(sprite.width(), sprite.height()) / 2;
            stamp(sprite, pixels + qsizetype{corner.y()} * layer.width() + corner.x(), layer.width());
        }
    }
    layer.setDevicePixelRatio(style.pixelsPerUnit);
    painter.drawImage(area.topLeft(), layer);
}

} // namespace

double radiusOf(figure::Points::Size size, const QRectF& plot) {
    constexpr std::array radii{tinyRadius, 3.0, 3.8};
    constexpr double usualSide = 330; // Smaller plots get smaller points, which would else pile up.
    return radii[static_cast<std::size_t>(size)] *
           std::clamp(std::sqrt(plot.width() * plot.height()) / usualSide, 0.68, 1.0);
}

void paintSymbol(QPainter& painter, QPointF centre, double radius, figure::Shape shape, figure::Colour colour,
                 const FigureStyle& style) {
    const auto polygon = [&](std::initializer_list<QPointF> corners) {
        QPolygonF outline;
        for (const QPointF corner : corners) {
            outline << centre + radius * corner;
        }
        painter.drawConvexPolygon(outline);
    };
    // In a PDF a dot of a round pen takes a fraction of an ellipse's text, whose compression cannot be cancelled.
    if (radius <= tinyRadius && shape == figure::Shape::Circle && painter.paintEngine()->type() == QPaintEngine::Pdf) {
        painter.setPen(QPen(style.colour(colour), 2 * radius, Qt::SolidLine, Qt::RoundCap));
        constexpr double stepsPerUnit = 20; // About 0.01 mm: further digits would only swell the file.
        painter.drawPoint(QPointF((centre * stepsPerUnit).toPoint()) / stepsPerUnit);
        return;
    }
    if (radius > tinyRadius) {
        painter.setPen(QPen(style.background, radius / 9));
    } else {
        painter.setPen(Qt::NoPen);
    }
    painter.setBrush(style.colour(colour));
    switch (shape) { // The sizes give every shape about the same area.
    case figure::Shape::Circle:
        painter.drawEllipse(centre, radius, radius);
        break;
    case figure::Shape::Square:
        polygon({{-0.9, -0.9}, {0.9, -0.9}, {0.9, 0.9}, {-0.9, 0.9}});
        break;
    case figure::Shape::Triangle:
        polygon({{0, -1.35}, {1.25, 0.85}, {-1.25, 0.85}});
        break;
    case figure::Shape::Diamond:
        polygon({{0, -1.3}, {1.3, 0}, {0, 1.3}, {-1.3, 0}});
        break;
    case figure::Shape::InvertedTriangle:
        polygon({{0, 1.35}, {1.25, -0.85}, {-1.25, -0.85}});
        break;
    case figure::Shape::Cross:
        painter.setPen(QPen(style.colour(colour), 1.3));
        for (const QPointF arm : {QPointF(0.8, 0.8), QPointF(0.8, -0.8)}) {
            painter.drawLine(centre - radius * arm, centre + radius * arm);
        }
        break;
    }
}

void paintPoints(QPainter& painter, const figure::Points& points, const PanelGeometry& geometry,
                 const FigureStyle& style) {
    constexpr std::size_t manyPoints = 600;
    if (style.onScreen && points.points.size() > manyPoints) {
        FigureStyle sharp = style;
        sharp.pixelsPerUnit = std::clamp(painter.deviceTransform().m11(), 1.0, 4.0);
        stampPoints(painter, points, geometry, sharp);
        return;
    }
    for (const figure::Point& point : points.points) {
        style.progress.advance(0);
        if (geometry.shows(point.x, point.y)) {
            paintSymbol(painter, geometry.toScene(point.x, point.y), radiusOf(points.size, geometry.plot), point.shape,
                        point.colour, style);
        }
    }
}

} // namespace chronoscope::widgets
