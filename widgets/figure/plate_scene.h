#pragma once

#include "core/data/composition.h"
#include "widgets/figure/figure_scene.h"

namespace chronoscope::widgets {

/// A page of figures, lettered, with their axes lined up along rows and columns. It refers to the plate.
class PlateScene {
public:
    explicit PlateScene(const figure::Plate& plate, FigureStyle look = {});

    /// In the scene's units, in which text is always FigureStyle::textSize high.
    [[nodiscard]] QSizeF size() const { return size_; }
    [[nodiscard]] const QRectF& cell(std::size_t index) const { return cells_[index]; }
    [[nodiscard]] const FigureScene& figure(std::size_t index) const { return *figures_[index]; }

    /// Scaled to fill `target`.
    void paint(QPainter& painter, const QRectF& target) const;

private:
    void alignAxes();

    const figure::Plate& plate_;
    FigureStyle style_;
    QSizeF size_;
    std::vector<QRectF> cells_;
    std::vector<std::unique_ptr<FigureScene>> figures_;
};

} // namespace chronoscope::widgets
