#include "widgets/studio/plate_preview.h"

#include <QMouseEvent>
#include <QPainter>

namespace chronoscope::widgets {

PlatePreview::PlatePreview(QWidget* parent) : QWidget(parent), scene_(std::make_unique<PlateScene>(plate_)) {
    setObjectName("platePreview");
    setAccessibleName(tr("Preview of the figure"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PlatePreview::showPlate(figure::Plate plate, std::size_t chosen) {
    plate_ = std::move(plate);
    chosen_ = chosen;
    scene_ = std::make_unique<PlateScene>(plate_, FigureStyle{.onScreen = true});
    update();
}

QRectF PlatePreview::pageArea() const {
    QRectF area({}, scene_->size().scaled(size().shrunkBy({14, 14, 14, 14}), Qt::KeepAspectRatio));
    area.moveCenter(rect().center());
    return area;
}

QRectF PlatePreview::cellArea(std::size_t cell) const {
    const double scale = pageArea().width() / scene_->size().width();
    return QTransform::fromScale(scale, scale).mapRect(scene_->cell(cell)).translated(pageArea().topLeft());
}

void PlatePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().window());
    painter.fillRect(pageArea().adjusted(-1, -1, 1, 2), QColor(0, 0, 0, 50));
    scene_->paint(painter, pageArea());
    if (plate_.cells.size() > 1 && chosen_ < plate_.cells.size()) {
        painter.setPen(QPen(palette().link(), 1, Qt::DashLine));
        painter.drawRect(cellArea(chosen_));
    }
}

void PlatePreview::mousePressEvent(QMouseEvent* event) {
    for (std::size_t cell = 0; cell < plate_.cells.size(); ++cell) {
        if (cellArea(cell).contains(event->position())) {
            Q_EMIT cellClicked(cell);
            return;
        }
    }
}

} // namespace chronoscope::widgets
