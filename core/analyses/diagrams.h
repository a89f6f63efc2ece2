#pragma once

#include "core/data/figure.h"
#include "core/data/gene_annotations.h"
#include "core/data/time_unit.h"
#include "core/stats/pca.h"

/// Pieces of figures that more than one analysis uses.
namespace chronoscope {

/// The positions in `names` of up to `most` of the `selected`, or `fallback` if there are none.
[[nodiscard]] Indices selectedAmong(const std::vector<std::string>& names, const std::vector<std::string>& selected,
                                    std::size_t most, Index fallback);

/// Each gene's symbol or, if it has none, its identifier.
[[nodiscard]] std::vector<std::string> shortNames(const std::vector<std::string>& genes, const GeneNames* names);

/// "dnaA (CLB_RS00005)", or just the identifier.
[[nodiscard]] std::string fullName(const std::string& gene, const std::string& shortName);

[[nodiscard]] figure::Line circle(double x, double y, double radius, figure::Colour colour);

/// A dashed y = x over the range.
[[nodiscard]] figure::Line diagonal(Range range);

/// From the lowest to the highest value that is not missing.
[[nodiscard]] Range rangeOf(const Vector& values);

/// A legend entry that looks like the points of the series.
[[nodiscard]] figure::LegendEntry pointEntry(std::string label, figure::Colour colour);

/// The points on the first two components' axes.
[[nodiscard]] figure::Panel componentsPanel(const Pca& pca, figure::Points points);

/// The graph alone in these ranges, with its nodes where the user has dragged them.
[[nodiscard]] figure::Figure graphFigure(figure::Graph graph, Range x, Range y, const Selection& selection);

/// For a heat map with a column for each time. Up to six are named.
[[nodiscard]] figure::Axis timeColumns(const std::vector<double>& times, TimeUnit unit);

struct NamedSet {
    std::string name;
    Indices members;
};

/// Two or three sets as overlapping circles, with the number of members in each region.
[[nodiscard]] figure::Figure vennDiagram(const std::vector<NamedSet>& sets);

} // namespace chronoscope
