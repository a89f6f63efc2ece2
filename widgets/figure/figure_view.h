#pragma once

#include "widgets/figure/figure_scene.h"

#include <QGraphicsView>

#include <memory>

namespace chronoscope::widgets {

/// A figure on screen. It names a point under the pointer, and reports clicks on points.
class FigureView : public QGraphicsView {
    Q_OBJECT

public:
    explicit FigureView(QWidget* parent = nullptr);

    void setFigure(figure::Figure figure);
    [[nodiscard]] const figure::Figure& figure() const { return figure_; }
    [[nodiscard]] const FigureScene* figureScene() const { return scene_.get(); }

Q_SIGNALS:
    void phasesEdited(const chronoscope::Phases& phases);
    void pointClicked(chronoscope::Subject subject, const std::string& name, Qt::KeyboardModifiers modifiers);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void rebuild();
    [[nodiscard]] std::optional<FigureScene::Hit> pointUnder(const QMouseEvent& event) const;

    figure::Figure figure_;
    std::unique_ptr<FigureScene> scene_;
};

} // namespace chronoscope::widgets
