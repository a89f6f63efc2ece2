#include "widgets/figure/node_dragger.h"

#include "widgets/figure/figure_view.h"
#include "widgets/figure/graph_painter.h"

#include <QApplication>
#include <QMouseEvent>

namespace chronoscope::widgets {

NodeDragger::NodeDragger(FigureView& view) : QObject(&view), view_(view) {
    view.installEventFilter(this);
}

std::optional<NodeDragger::Grip> NodeDragger::gripAt(QPointF position) const {
    const FigureScene* scene = view_.figureScene();
    const auto panel = scene != nullptr ? scene->panelAt(position) : std::nullopt;
    if (!panel) {
        return std::nullopt;
    }
    const PanelGeometry& geometry = scene->geometry(*panel);
    for (const figure::Mark& mark : view_.figure().panels[*panel].marks) {
        const auto* graph = std::get_if<figure::Graph>(&mark);
        if (const auto* node =
                graph != nullptr ? nodeAt(*graph, geometry, position, FigureStyle::forScreen(view_)) : nullptr) {
            return Grip{*panel, node->name, graph->subject, position, geometry.toScene(node->x, node->y) - position};
        }
    }
    return std::nullopt;
}

void NodeDragger::drag(QPointF position) {
    figure::Figure figure = view_.figure();
    if (grip_->panel >= figure.panels.size() ||
        (!grip_->place && (position - grip_->pressed).manhattanLength() < QApplication::startDragDistance() / 2.0)) {
        return;
    }
    const PanelGeometry& geometry = view_.figureScene()->geometry(grip_->panel);
    const QPointF wanted = geometry.toData(position + grip_->offset);
    for (figure::Mark& mark : figure.panels[grip_->panel].marks) {
        if (auto* graph = std::get_if<figure::Graph>(&mark)) {
            const auto within = [](double at, Range range, double size) {
                const double margin = std::min(size, range.width()) / 2;
                return std::min(std::max(at, range.min + margin), range.max - margin);
            };
            grip_->place = {within(wanted.x(), geometry.x.range, graph->nodeWidth),
                            within(wanted.y(), geometry.y.range, graph->nodeHeight)};
            graph->move({{grip_->name, {grip_->place->x(), grip_->place->y()}}});
        }
    }
    view_.setCursor(Qt::ClosedHandCursor);
    view_.setFigure(std::move(figure));
}

bool NodeDragger::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse == nullptr) {
        return false;
    }
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
        grip_ = mouse->button() == Qt::LeftButton ? gripAt(mouse->position()) : std::nullopt;
        return grip_.has_value();
    }
    if (!grip_) {
        return false;
    }
    if (event->type() == QEvent::MouseMove) {
        drag(mouse->position());
    } else if (const Grip grip = *std::exchange(grip_, std::nullopt); grip.place) {
        view_.unsetCursor();
        Q_EMIT moved(grip.name, *grip.place);
    } else if (grip.subject != Subject::None) {
        Q_EMIT view_.pointClicked(grip.subject, grip.name, mouse->modifiers());
    }
    return true;
}

} // namespace chronoscope::widgets
