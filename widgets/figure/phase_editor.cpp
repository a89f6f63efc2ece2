#include "widgets/figure/phase_editor.h"

#include "core/io/input_error.h"
#include "widgets/figure/figure_view.h"

#include <QInputDialog>
#include <QMenu>
#include <QMouseEvent>
#include <QTextDocument>
#include <QToolTip>

namespace chronoscope::widgets {

PhaseEditor::PhaseEditor(FigureView& view) : QObject(&view), view_(view) {
    view.installEventFilter(this);
}

std::optional<FigureScene::SpanHit> PhaseEditor::spanUnder(QPoint position) const {
    const bool editable = view_.figureScene() != nullptr && !view_.figure().phases.intervals.empty();
    return editable ? view_.figureScene()->spanAt(position) : std::nullopt;
}

bool PhaseEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ContextMenu) {
        const auto* request = static_cast<QContextMenuEvent*>(event);
        const auto hit = spanUnder(request->pos());
        if (hit) {
            showMenu(*hit, request->globalPos());
        }
        return hit.has_value();
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse == nullptr) {
        return false;
    }
    if (dragged_) {
        drag(*mouse);
        return true;
    }
    const auto hit = spanUnder(mouse->pos());
    if (hit && mouse->button() == Qt::LeftButton && event->type() == QEvent::MouseButtonDblClick) {
        rename(hit->index);
    } else if (hit && hit->boundary && mouse->button() == Qt::LeftButton && event->type() == QEvent::MouseButtonPress) {
        dragged_ = hit;
        beforeDrag_ = view_.figure().phases;
    }
    return hover(*mouse);
}

bool PhaseEditor::hover(const QMouseEvent& event) {
    const auto hit = spanUnder(event.pos());
    if (hit && event.type() == QEvent::MouseMove) {
        const QString tip = toQString(view_.figure().phases.intervals[hit->index].name) + u'\n' +
                            tr("Drag a boundary, double-click to rename, or right-click for more.");
        view_.setCursor(hit->boundary ? Qt::SplitHCursor : Qt::ArrowCursor);
        QToolTip::showText(event.globalPosition().toPoint(), Qt::convertFromPlainText(tip), &view_);
    }
    return hit.has_value();
}

void PhaseEditor::drag(const QMouseEvent& event) {
    figure::Figure figure = view_.figure();
    if (event.type() == QEvent::MouseButtonRelease) {
        dragged_.reset();
        if (figure.phases != beforeDrag_) {
            Q_EMIT edited(figure.phases);
        }
        return;
    }
    const double time = view_.figureScene()->roundedXAt(dragged_->panel, event.position());
    figure.phases.moveBoundary(dragged_->index, dragged_->boundary.value(), time);
    for (figure::Panel& panel : figure.panels) {
        for (std::size_t i = 0; i < panel.spans.size(); ++i) {
            panel.spans[i].start = figure.phases.intervals[i].start;
            panel.spans[i].end = figure.phases.intervals[i].end;
        }
    }
    view_.setFigure(std::move(figure));
    QToolTip::showText(event.globalPosition().toPoint(), QLocale().toString(time), &view_);
}

void PhaseEditor::askForName(const QString& title, const std::string& name,
                             std::function<void(Phases&, const std::string&)> change) {
    auto* dialog = new QInputDialog(&view_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(tr("Name of the phase"));
    dialog->setTextValue(toQString(name));
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, name, change = std::move(change)](const QString& typed) {
                Phases phases = view_.figure().phases;
                std::string unused = typed.trimmed().toStdString();
                if (unused.empty() || unused == name) {
                    return;
                }
                for (int copy = 2; std::ranges::contains(phases.intervals, unused, &Phase::name); ++copy) {
                    unused = typed.trimmed().toStdString() + " " + std::to_string(copy);
                }
                change(phases, unused);
                Q_EMIT edited(phases);
            });
    dialog->open();
}

void PhaseEditor::rename(std::size_t index) {
    askForName(tr("Rename Phase"), view_.figure().phases.intervals[index].name,
               [index](Phases& phases, const std::string& name) { phases.intervals[index].name = name; });
}

void PhaseEditor::showMenu(const FigureScene::SpanHit& hit, QPoint globalPosition) {
    auto* menu = new QMenu(&view_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Add Boundary at %1…").arg(QLocale().toString(hit.x)), this, [this, hit] {
        askForName(tr("New Phase"), {}, [hit](Phases& phases, const std::string& name) { phases.split(hit.x, name); });
    });
    menu->addAction(tr("Rename Phase…"), this, [this, hit] { rename(hit.index); });
    menu->addAction(tr("Remove Phase"), this, [this, hit] {
        Phases phases = view_.figure().phases;
        phases.remove(hit.index);
        Q_EMIT edited(phases);
    });
    menu->popup(globalPosition);
}

} // namespace chronoscope::widgets
