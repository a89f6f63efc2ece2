#include "widgets/figure/figure_view.h"

#include "core/analyses/wording.h"
#include "widgets/figure/highlights.h"
#include "widgets/figure/phase_editor.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QTextDocument>
#include <QToolTip>

#include <set>

namespace chronoscope::widgets {
namespace {

bool haveSameAxes(const figure::Panel& one, const figure::Panel& other) {
    const Extent first = extentOf(one);
    const Extent second = extentOf(other);
    return one.title == other.title && first.x == second.x && first.y == second.y;
}

} // namespace

FigureView::FigureView(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(280, 240);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Figure"));
    connect(new PhaseEditor(*this), &PhaseEditor::edited, this, &FigureView::phasesEdited);
}

void FigureView::setFigure(figure::Figure figure) {
    if (!zoom_.empty() && !std::ranges::equal(figure.panels, figure_.panels, haveSameAxes)) {
        zoom_.clear();
        Q_EMIT zoomChanged(false);
    }
    figure_ = std::move(figure);
    setAccessibleDescription(toQString(figure_.caption));
    rebuild();
}

void FigureView::resetZoom() {
    zoom_.clear();
    rebuild();
    Q_EMIT zoomChanged(false);
}

void FigureView::rebuild() {
    scene_ = std::make_unique<FigureScene>(figure_, rect().adjusted(6, 6, -6, -6), FigureStyle::forScreen(*this));
    for (const auto& [panel, extent] : zoom_) {
        scene_->setExtent(panel, extent);
    }
    if (!zoom_.empty()) {
        scene_->widenMargins({}); // Names that had no room may have come into view.
    }
    update();
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (scene_) {
        scene_->paint(painter);
    }
    if (drag_ && drag_->isLasso) {
        const FigureStyle look = FigureStyle::forScreen(*this);
        painter.setPen(QPen(look.ink, 1, Qt::DashLine));
        painter.setBrush(look.bandFill(figure::accent));
        painter.drawPolygon(drag_->path);
    }
}

void FigureView::resizeEvent(QResizeEvent* /*event*/) {
    rebuild();
}

void FigureView::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && scene_) {
        rebuild();
    }
}

void FigureView::transform(std::size_t panel, QPointF about, double magnification, QPointF shift) {
    constexpr double mostMagnified = 1e5;
    const PanelGeometry& geometry = scene_->geometry(panel);
    const QPointF low = geometry.toData(about + (geometry.plot.bottomLeft() - about) / magnification - shift);
    const QPointF high = geometry.toData(about + (geometry.plot.topRight() - about) / magnification - shift);
    const double whole = extentOf(figure_.panels[panel]).x.width();
    if (const double width = high.x() - low.x(); width > whole / mostMagnified && width < 10 * whole) {
        scene_->setExtent(panel, zoom_[panel] = {{low.x(), high.x()}, {low.y(), high.y()}});
        update();
        Q_EMIT zoomChanged(true);
    }
}

void FigureView::hover(const QMouseEvent& event) {
    const auto hit = scene_ ? scene_->hitAt(event.position()) : std::nullopt;
    QString tip;
    if (hit) {
        const QString name = toQString(hit->name);
        const QString symbol = shownName(figure_, std::string(hit->name));
        tip = symbol == name ? name : symbol + " (" + name + u')';
        tip += hit->data ? u'\n' + tr("x = %1, y = %2").arg(numberText(hit->data->x()), numberText(hit->data->y()))
                         : QString();
    }
    setCursor(hit && hit->subject != Subject::None ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event.globalPosition().toPoint(),
                       hit ? Qt::convertFromPlainText(tip, Qt::WhiteSpacePre) : QString(), this);
}

void FigureView::mousePressEvent(QMouseEvent* event) {
    if (scene_ && event->button() == Qt::LeftButton) {
        drag_ = Drag{QPolygonF({event->position()}), lassoing_ || event->modifiers().testFlag(Qt::ShiftModifier)};
    }
}

void FigureView::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        hover(*event);
        return;
    }
    const QPointF step = event->position() - drag_->path.back();
    drag_->moved = drag_->moved || step.manhattanLength() >= QApplication::startDragDistance() / 2.0;
    if (!drag_->moved) {
        return;
    }
    drag_->path << event->position();
    if (const auto panel = scene_->panelAt(drag_->path.front()); panel && !drag_->isLasso) {
        setCursor(Qt::ClosedHandCursor);
        transform(*panel, {}, 1, step);
    }
    update();
}

void FigureView::mouseReleaseEvent(QMouseEvent* event) {
    const auto drag = std::exchange(drag_, std::nullopt);
    if (!drag) {
        return;
    }
    unsetCursor();
    if (drag->moved) {
        drag->isLasso ? closeLasso(drag->path) : rebuild();
    } else if (const auto hit = scene_->hitAt(event->position()); hit && hit->subject != Subject::None) {
        const std::string name(hit->name); // The click will replace the figure that holds it.
        Q_EMIT pointClicked(hit->subject, name, event->modifiers());
    }
}

void FigureView::closeLasso(const QPolygonF& path) {
    update();
    Subject subject = Subject::None;
    std::set<std::string> names;
    const QRectF bounds = path.boundingRect();
    for (const FigureScene::Hit& hit : scene_->points()) {
        subject = names.empty() && hit.subject != Subject::None ? hit.subject : subject;
        if (hit.subject == subject && subject != Subject::None && bounds.contains(hit.position) &&
            path.containsPoint(hit.position, Qt::OddEvenFill)) {
            names.emplace(hit.name);
        }
    }
    if (subject != Subject::None) {
        Q_EMIT lassoed(subject, {names.begin(), names.end()});
    }
}

void FigureView::mouseDoubleClickEvent(QMouseEvent* event) {
    scene_ && scene_->hitAt(event->position()) ? mousePressEvent(event) : resetZoom();
}

void FigureView::wheelEvent(QWheelEvent* event) {
    if (const auto panel = scene_ ? scene_->panelAt(event->position()) : std::nullopt) {
        transform(*panel, event->position(), std::pow(1.25, event->angleDelta().y() / 120.0), {});
        rebuild();
    }
}

void FigureView::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, std::pair<double, QPointF>> moves{
        {Qt::Key_Plus, {1.25, {}}},   {Qt::Key_Equal, {1.25, {}}},    {Qt::Key_Minus, {0.8, {}}},
        {Qt::Key_Left, {1, {30, 0}}}, {Qt::Key_Right, {1, {-30, 0}}}, {Qt::Key_Up, {1, {0, 30}}},
        {Qt::Key_Down, {1, {0, -30}}}};
    if (const auto move = moves.find(event->key()); move != moves.end()) {
        for (std::size_t panel = 0; panel < figure_.panels.size(); ++panel) {
            transform(panel, scene_->geometry(panel).plot.center(), move->second.first, move->second.second);
        }
        rebuild();
    } else if (event->key() == Qt::Key_0) {
        resetZoom();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace chronoscope::widgets
