#pragma once

#include "core/analyses/segment/outcome.h"

namespace chronoscope::segment {

/// Up to this many experiments share a figure. Of more, it shows one at a time.
inline constexpr std::size_t mostExperimentsShown = 3;

[[nodiscard]] Indices shownExperiments(const Study& study, const Selection& selection);

/// A panel over an experiment's time, under a bar of its segments in the colours of their states.
[[nodiscard]] figure::Panel coursePanel(const Study& study, Index experiment);

/// Reds for clusters that are up and blues for those that are down, the deepest for the outermost.
[[nodiscard]] figure::Colour clusterColour(const Experiment& experiment, Index list);

/// "4,806 genes", or each shown experiment's count.
[[nodiscard]] QString genesShown(const Study& study, const Indices& experiments);

[[nodiscard]] figure::Figure ganttFigure(const Study& study, const Selection& selection);

[[nodiscard]] figure::Figure statesFigure(const Study& study, const Selection& selection);
[[nodiscard]] figure::Figure answerFigure(const Outcome& outcome, const Selection& selection);
[[nodiscard]] figure::Figure orderingsFigure(const Study& study, const Selection& selection);

/// The model for Graphviz.
[[nodiscard]] QByteArray dotOf(const Study& study);

[[nodiscard]] figure::Figure timeLineFigure(const Outcome& outcome, const Selection& selection);
[[nodiscard]] figure::Figure geneFigure(const Study& study, const Selection& selection);
[[nodiscard]] figure::Figure gainFigure(const Outcome& outcome, const Selection& selection);

/// The name of a point of the gain curve.
[[nodiscard]] std::string countName(const Study& study, Index experiment, Index segments);

/// Every segment, in order, with its name as a part of a view.
[[nodiscard]] std::vector<std::pair<Place, std::string>> segmentNames(const Study& study);
[[nodiscard]] Place shownSegment(const Study& study, const Selection& selection);

[[nodiscard]] figure::Figure processesFigure(const Study& study, const Selection& selection);
[[nodiscard]] figure::Figure cutFigure(const Outcome& outcome, const Selection& selection);
[[nodiscard]] figure::Figure flowFigure(const Study& study, const Selection& selection);

} // namespace chronoscope::segment
