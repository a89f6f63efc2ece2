#include "widgets/figure/figure_view.h"

#include "core/analyses/wording.h"
#include "widgets/figure/phase_editor.h"

#include <QMouseEvent>
#include <QTextDocument>
#include <QToolTip>

namespace chronoscope::widgets {

FigureView::FigureView(QWidget* parent) : QGraphicsView(parent) {
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setInteractive(false);
    setAcceptDrops(false);
    setMouseTracking(true);
    setMinimumSize(280, 240);
    setAccessibleName(tr("Figure"));
    connect(new PhaseEditor(*this), &PhaseEditor::edited, this, &FigureView::phasesEdited);
}

void FigureView::setFigure(figure::Figure figure) {
    figure_ = std::move(figure);
    setAccessibleDescription(toQString(figure_.caption));
    rebuild();
}

void FigureView::rebuild() {
    auto scene = std::make_unique<FigureScene>(figure_, viewport()->size(), FigureStyle::forScreen(palette(), font()));
    setScene(scene.get());
    scene_ = std::move(scene);
}

void FigureView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    rebuild();
}

void FigureView::changeEvent(QEvent* event) {
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && scene_) {
        rebuild();
    }
}

std::optional<FigureScene::Hit> FigureView::pointUnder(const QMouseEvent& event) const {
    return scene_ ? scene_->pointNear(mapToScene(event.pos())) : std::nullopt;
}

void FigureView::mouseMoveEvent(QMouseEvent* event) {
    const auto hit = pointUnder(*event);
    viewport()->setCursor(hit && hit->subject != Subject::None ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event->globalPosition().toPoint(),
                       hit ? Qt::convertFromPlainText(toQString(hit->point->name), Qt::WhiteSpacePre) : QString(),
                       this);
}

void FigureView::mousePressEvent(QMouseEvent* event) {
    if (const auto hit = pointUnder(*event);
        hit && hit->subject != Subject::None && event->button() == Qt::LeftButton) {
        const std::string name = hit->point->name; // The click will replace the scene that holds the point.
        Q_EMIT pointClicked(hit->subject, name, event->modifiers());
    }
}

} // namespace chronoscope::widgets
