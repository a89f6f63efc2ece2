#include "widgets/figure/figure_scene.h"

#include "widgets/figure/graph_painter.h"
#include "widgets/figure/highlights.h"
#include "widgets/figure/mark_painter.h"

#include <QPainter>

namespace chronoscope::widgets {
namespace {

constexpr double legendGap = 5;

std::optional<FigureScene::Hit> cellAt(const figure::Mark& mark, const PanelGeometry& geometry, QPointF position) {
    if (const auto* boxes = std::get_if<figure::Boxes>(&mark)) {
        for (const figure::Box& box : boxes->boxes) {
            if (!box.name.empty() && geometry.boxIn(box.x, box.y).contains(position)) {
                return FigureScene::Hit{box.name, boxes->subject, position};
            }
        }
    } else if (const auto* map = std::get_if<figure::HeatMap>(&mark)) {
        const auto rows = static_cast<double>(map->rowNames.size());
        if (const double row = rows - 1 - std::round(geometry.toData(position).y()); row >= 0 && row < rows) {
            return FigureScene::Hit{map->rowNames[static_cast<std::size_t>(row)], map->subject, position};
        }
    }
    return std::nullopt;
}

} // namespace

FigureScene::FigureScene(const figure::Figure& figure, const QRectF& area, FigureStyle look)
    : figure_(figure), area_(area), style_(std::move(look)), legend_(figure.legend, area.size(), style_),
      plots_(figure.panels.size()), frames_(figure.panels.size()) {
    style_.ownColours = figure.ownColours;
    std::ranges::transform(figure.panels, std::back_inserter(extents_), extentOf);
    layOut({});
}

void FigureScene::widenMargins(const QMarginsF& least) {
    layOut(least);
}

QMarginsF FigureScene::legendMargins() const {
    using Place = figure::Legend::Place;
    const QSizeF size = legend_.size().isEmpty() ? QSizeF(0, 0) : legend_.size() + QSizeF(legendGap, legendGap);
    const Place place = figure_.legend.place;
    return {0, place == Place::Above ? size.height() : 0, place == Place::Right ? size.width() : 0,
            place == Place::Below ? size.height() : 0};
}

/// Plot areas are of one size and line up, whatever their frames need. What the frames need depends on that size in
/// turn, so margins grow until they hold them.
void FigureScene::layOut(const QMarginsF& least) {
    constexpr double smallestPlot = 20;
    constexpr int passes = 3;
    const int count = static_cast<int>(figure_.panels.size());
    const int columns = std::max(std::min(figure_.columns, count), 1);
    const int rows = std::max((count + columns - 1) / columns, 1);
    const QMarginsF forLegend = legendMargins();
    std::vector<QMarginsF> ofColumn(columns);
    std::vector<QMarginsF> ofRow(rows);
    ofColumn.front().setLeft(least.left());
    ofColumn.back().setRight(std::max(least.right() - forLegend.right(), 0.0));
    ofRow.front().setTop(std::max(least.top() - forLegend.top(), 0.0));
    ofRow.back().setBottom(std::max(least.bottom() - forLegend.bottom(), 0.0));
    for (int pass = 0; pass <= passes; ++pass) {
        QRectF room = area_ - forLegend;
        const QPointF origin = room.topLeft();
        for (const auto* all : {&ofColumn, &ofRow}) {
            std::ranges::for_each(*all, [&](const QMarginsF& margins) { room -= margins; });
        }
        const QSizeF plot =
            QSizeF(room.width() / columns, room.height() / rows).expandedTo({smallestPlot, smallestPlot});
        for (int i = 0; i < count; ++i) {
            QMarginsF& column = ofColumn[i % columns];
            QMarginsF& row = ofRow[i / columns];
            const double left =
                i % columns == 0 ? origin.x() : plots_[i - 1].right() + ofColumn[i % columns - 1].right();
            const double top =
                i < columns ? origin.y() : plots_[i - columns].bottom() + ofRow[i / columns - 1].bottom();
            plots_[i] = {QPointF(left + column.left(), top + row.top()), plot};
            setExtent(i, extents_[i]);
            if (const QMarginsF needed = frames_[i]->margins(); pass < passes) {
                column = {std::max(column.left(), needed.left()), 0, std::max(column.right(), needed.right()), 0};
                row = {0, std::max(row.top(), needed.top()), 0, std::max(row.bottom(), needed.bottom())};
            }
        }
    }
    lefts_.clear();
    std::ranges::transform(ofColumn, std::back_inserter(lefts_), &QMarginsF::left);
    underPlots_ = area_.top();
    for (int i = 0; i < count; ++i) {
        underPlots_ = std::max(underPlots_, plots_[i].bottom() + frames_[i]->margins().bottom());
    }
    margins_ = forLegend +
               QMarginsF(ofColumn.front().left(), ofRow.front().top(), ofColumn.back().right(), ofRow.back().bottom());
}

void FigureScene::setExtent(std::size_t panel, Extent extent) {
    extents_[panel] = extent;
    frames_[panel] = std::make_unique<PanelFrame>(figure_.panels[panel], plots_[panel], extent, style_);
}

void FigureScene::paint(QPainter& painter) const {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    for (std::size_t i = 0; i < frames_.size(); ++i) {
        paintMarks(painter, figure_.panels[i], geometry(i), style_);
        frames_[i]->paint(painter, plots_[i].left() - lefts_[i % lefts_.size()]);
        paintHighlights(painter, figure_, figure_.panels[i], geometry(i), style_);
    }
    paintLegend(painter);
}

void FigureScene::paintLegend(QPainter& painter) const {
    QPointF origin = area_.topLeft();
    if (figure_.legend.place == figure::Legend::Place::Right) {
        origin = {
            area_.right() - legend_.size().width(),
            std::max(std::min(area_.top() + margins_.top(), area_.bottom() - legend_.size().height()), area_.top())};
    } else if (figure_.legend.place == figure::Legend::Place::Below) {
        origin.setY(underPlots_ + legendGap);
    }
    legend_.paint(painter, origin, style_);
}

std::optional<std::size_t> FigureScene::panelAt(QPointF position) const {
    for (std::size_t panel = 0; panel < plots_.size(); ++panel) {
        if (plots_[panel].contains(position)) {
            return panel;
        }
    }
    return std::nullopt;
}

std::vector<FigureScene::Hit> FigureScene::points() const {
    std::vector<Hit> hits;
    for (std::size_t i = 0; i < frames_.size(); ++i) {
        for (const figure::Mark& mark : figure_.panels[i].marks) {
            const auto* cloud = std::get_if<figure::Points>(&mark);
            if (cloud == nullptr) {
                continue;
            }
            for (const figure::Point& point : cloud->points) {
                if (!point.name.empty() && geometry(i).shows(point.x, point.y)) {
                    hits.push_back(
                        {point.name, cloud->subject, geometry(i).toScene(point.x, point.y),
                         figure_.panels[i].isDiagram ? std::nullopt : std::optional(QPointF(point.x, point.y))});
                }
            }
        }
    }
    return hits;
}

std::optional<FigureScene::Hit> FigureScene::hitAt(QPointF position) const {
    constexpr double reach = 9;
    const auto squaredDistance = [&](const Hit& hit) {
        return QPointF::dotProduct(hit.position - position, hit.position - position);
    };
    const std::vector<Hit> hits = points();
    if (const auto nearest = std::ranges::min_element(hits, {}, squaredDistance);
        nearest != hits.end() && squaredDistance(*nearest) <= reach * reach) {
        return *nearest;
    }
    if (const auto panel = panelAt(position)) {
        for (const figure::Mark& mark : figure_.panels[*panel].marks) {
            if (const auto hit = cellAt(mark, geometry(*panel), position)) {
                return hit;
            }
            const auto* graph = std::get_if<figure::Graph>(&mark);
            if (const auto* node = graph != nullptr ? nodeAt(*graph, geometry(*panel), position, style_) : nullptr) {
                return Hit{node->name, graph->subject, position};
            }
        }
        if (const std::string& item = figure_.panels[*panel].item; !item.empty()) {
            return Hit{item, Subject::Item, position};
        }
    }
    return std::nullopt;
}

QPointF FigureScene::spanPosition(std::size_t panel, double x) const {
    return {geometry(panel).toScene(x, 0).x(), frames_[panel]->spanBar().center().y()};
}

double FigureScene::roundedXAt(std::size_t panel, QPointF position) const {
    const Range range = geometry(panel).x.range;
    const double stepsPerUnit = std::pow(10, std::ceil(-std::log10(range.width() / 60)));
    return std::round(std::clamp(geometry(panel).toData(position).x(), range.min, range.max) * stepsPerUnit) /
           stepsPerUnit;
}

std::optional<FigureScene::SpanHit> FigureScene::spanAt(QPointF position) const {
    constexpr double reach = 5;
    for (std::size_t panel = 0; panel < frames_.size(); ++panel) {
        const auto& spans = figure_.panels[panel].spans;
        for (std::size_t i = 0; i < spans.size() && frames_[panel]->spanBar().contains(position); ++i) {
            const double pastStart = position.x() - spanPosition(panel, spans[i].start).x();
            const double pastEnd = position.x() - spanPosition(panel, spans[i].end).x();
            if (pastStart >= -reach && pastEnd <= reach) {
                const auto side = std::abs(pastEnd) < std::abs(pastStart) ? Phases::Side::End : Phases::Side::Start;
                const bool onBoundary = std::min(std::abs(pastEnd), std::abs(pastStart)) <= reach;
                return SpanHit{panel, i, onBoundary ? std::optional(side) : std::nullopt, roundedXAt(panel, position)};
            }
        }
    }
    return std::nullopt;
}

} // namespace chronoscope::widgets
