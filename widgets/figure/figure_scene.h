#pragma once

#include "widgets/figure/figure_style.h"
#include "widgets/figure/legend_layout.h"
#include "widgets/figure/panel_geometry.h"

#include <QGraphicsScene>

namespace chronoscope::widgets {

/// A figure laid out at one size. The screen and every export format draw this same scene.
class FigureScene : public QGraphicsScene {
public:
    FigureScene(figure::Figure figure, QSizeF size, FigureStyle look);

    struct Hit {
        const figure::Point* point = nullptr;
        Subject subject = Subject::None;
        QPointF position;
    };

    /// The named point nearest to `position`, if one is within a pointer's reach.
    [[nodiscard]] std::optional<Hit> pointNear(QPointF position) const;

    /// Every named point that is shown.
    [[nodiscard]] std::vector<Hit> points() const;

    struct SpanHit {
        std::size_t panel = 0;
        std::size_t index = 0;
        std::optional<Phases::Side> boundary; ///< Set within a pointer's reach of one.
        double x = 0;
    };
    [[nodiscard]] std::optional<SpanHit> spanAt(QPointF position) const;

    /// The data's x at a position, as the roundest number that a pointer can tell from its neighbours.
    [[nodiscard]] double roundedXAt(std::size_t panel, QPointF position) const;

    [[nodiscard]] QPointF spanPosition(std::size_t panel, double x) const;

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    void layOut(const QRectF& area);

    figure::Figure figure_;
    FigureStyle style_;
    LegendLayout legend_;
    std::vector<QRectF> cells_;
    std::vector<PanelGeometry> geometries_;
};

} // namespace chronoscope::widgets
