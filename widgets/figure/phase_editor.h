#pragma once

#include "widgets/figure/figure_scene.h"

#include <QObject>

class QMouseEvent;

namespace chronoscope::widgets {

class FigureView;

/// Lets the user work on the bar of phases in a figure: drag a boundary, double-click to rename, and right-click to
/// add a boundary or remove a phase.
class PhaseEditor : public QObject {
    Q_OBJECT

public:
    explicit PhaseEditor(FigureView& view);

Q_SIGNALS:
    void edited(const chronoscope::Phases& phases);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] std::optional<FigureScene::SpanHit> spanUnder(QPoint position) const;
    bool hover(const QMouseEvent& event);
    void drag(const QMouseEvent& event);
    void askForName(const QString& title, const std::string& name,
                    std::function<void(Phases&, const std::string&)> change);
    void rename(std::size_t index);
    void showMenu(const FigureScene::SpanHit& hit, QPoint globalPosition);

    FigureView& view_;
    std::optional<FigureScene::SpanHit> dragged_;
    Phases beforeDrag_;
};

} // namespace chronoscope::widgets
