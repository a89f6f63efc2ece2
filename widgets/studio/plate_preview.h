#pragma once

#include "widgets/figure/plate_scene.h"

#include <QWidget>

namespace chronoscope::widgets {

/// A page exactly as it will be exported, as large as fits. A click chooses one of its figures.
class PlatePreview : public QWidget {
    Q_OBJECT

public:
    explicit PlatePreview(QWidget* parent = nullptr);

    void showPlate(figure::Plate plate, std::size_t chosen);
    [[nodiscard]] const figure::Plate& plate() const { return plate_; }
    [[nodiscard]] QRectF cellArea(std::size_t cell) const;

Q_SIGNALS:
    void cellClicked(std::size_t cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF pageArea() const;

    figure::Plate plate_;
    std::unique_ptr<PlateScene> scene_;
    std::size_t chosen_ = 0;
};

} // namespace chronoscope::widgets
