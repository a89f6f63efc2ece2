#pragma once

#include "core/data/figure.h"

#include <QObject>
#include <QPointF>

class QMouseEvent;

namespace chronoscope::widgets {

class FigureView;

/// Lets the user drag the nodes of a graph. A press and release in one place is still the view's click.
class NodeDragger : public QObject {
    Q_OBJECT

public:
    explicit NodeDragger(FigureView& view);

Q_SIGNALS:
    /// To this place in the data's coordinates.
    void moved(const std::string& name, QPointF place);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Grip {
        std::size_t panel = 0;
        std::string name;
        Subject subject = Subject::None;
        QPointF pressed;
        QPointF offset; ///< From the pointer to the node's centre.
        std::optional<QPointF> place;
    };

    [[nodiscard]] std::optional<Grip> gripAt(QPointF position) const;
    void drag(QPointF position);

    FigureView& view_;
    std::optional<Grip> grip_;
};

} // namespace chronoscope::widgets
