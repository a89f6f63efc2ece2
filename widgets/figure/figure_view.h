#pragma once

#include "widgets/figure/figure_scene.h"

#include <QWidget>

namespace chronoscope::widgets {

/// A figure on screen. It names what is under the pointer and reports clicks on it. The wheel zooms, a drag pans, and
/// a drag with Shift is a lasso. The scene's coordinates are the widget's.
class FigureView : public QWidget {
    Q_OBJECT

public:
    explicit FigureView(QWidget* parent = nullptr);

    /// The zoom stays if the new figure has the same axes.
    void setFigure(figure::Figure figure);
    [[nodiscard]] const figure::Figure& figure() const { return figure_; }
    [[nodiscard]] const FigureScene* figureScene() const { return scene_.get(); }

    /// The panels that are zoomed or panned.
    [[nodiscard]] const std::map<std::size_t, Extent>& zoom() const { return zoom_; }
    void resetZoom();

    /// Makes every drag a lasso.
    void setLassoing(bool lassoing) { lassoing_ = lassoing; }

Q_SIGNALS:
    void phasesEdited(const chronoscope::Phases& phases);
    void pointClicked(chronoscope::Subject subject, const std::string& name, Qt::KeyboardModifiers modifiers);
    void lassoed(chronoscope::Subject subject, const std::vector<std::string>& names);
    void zoomChanged(bool zoomed);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        QPolygonF path;
        bool isLasso = false;
        bool moved = false;
    };

    void rebuild();
    void hover(const QMouseEvent& event);
    void closeLasso(const QPolygonF& path);

    /// Magnifies about a point of the scene, then shifts by so many of its units.
    void transform(std::size_t panel, QPointF about, double magnification, QPointF shift);

    figure::Figure figure_;
    std::unique_ptr<FigureScene> scene_;
    std::map<std::size_t, Extent> zoom_;
    std::optional<Drag> drag_;
    bool lassoing_ = false;
};

} // namespace chronoscope::widgets
