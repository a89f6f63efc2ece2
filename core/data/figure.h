#pragma once

#include "core/data/phases.h"
#include "core/data/range.h"
#include "core/data/selection.h"

#include <Eigen/Core>

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

/// A figure as plain data. It says what to draw, in data coordinates; widgets/figure decides how it looks.
namespace chronoscope::figure {

struct Colour {
    enum class Role { Ink, Muted, Accent, Series, Diverging, Sequential };
    Role role = Role::Ink;
    int series = 0;  ///< For Role::Series: the place in the colour-blind-safe palette.
    float level = 0; ///< For Role::Diverging: from −1 (blue) to 1 (red). For Role::Sequential: from 0 (pale) to 1.

    bool operator==(const Colour&) const = default;
};

inline constexpr Colour ink{Colour::Role::Ink};
inline constexpr Colour muted{Colour::Role::Muted};
inline constexpr Colour accent{Colour::Role::Accent};
[[nodiscard]] constexpr Colour series(std::size_t index) {
    return {Colour::Role::Series, static_cast<int>(index)};
}

[[nodiscard]] constexpr Colour diverging(double level) {
    return {Colour::Role::Diverging, 0, static_cast<float>(level)};
}

[[nodiscard]] constexpr Colour sequential(double level) {
    return {Colour::Role::Sequential, 0, static_cast<float>(level)};
}

/// Tells apart the colours that a user may replace: the series from 0, and the three plain roles below that.
[[nodiscard]] constexpr int paletteKey(Colour colour) {
    return colour.role == Colour::Role::Series ? colour.series : -1 - static_cast<int>(colour.role);
}

enum class Shape { Circle, Square, Triangle, Diamond, InvertedTriangle, Cross };

/// Shapes repeat what colours say, for readers who cannot tell the colours apart.
[[nodiscard]] constexpr Shape shapeOf(Colour colour) {
    return static_cast<Shape>(colour.series % static_cast<int>(Shape::Cross));
}

enum class Stroke { Solid, Dashed };

struct Line {
    std::vector<double> x, y;
    Colour colour;
    Stroke stroke = Stroke::Solid;
};

struct Band {
    std::vector<double> x, lower, upper;
    Colour colour;
};

/// A closed outline with a see-through fill: a wedge, a ribbon, the shade of a night.
struct Area {
    std::vector<double> x, y;
    Colour colour;
    float opacity = 0.22F;
};

struct Point {
    double x = 0, y = 0;
    Colour colour;
    Shape shape = Shape::Circle;
    std::string name; ///< Shown on hover; selected on a click if the points have a subject.
};

struct Points {
    enum class Size { Tiny, Small, Normal };
    std::vector<Point> points; ///< Those with a NaN coordinate are skipped.
    Subject subject = Subject::None;
    Size size = Size::Normal;
};

struct Segment {
    double x0 = 0, y0 = 0, x1 = 0, y1 = 0;
    Colour colour;
};

struct Segments {
    std::vector<Segment> segments;
};

struct Box {
    Range x, y;
    Colour colour;
    std::string name; ///< Shown on hover; selected on a click if the boxes have a subject.
};

/// Bars, or the cells of a small table.
struct Boxes {
    std::vector<Box> boxes;
    Subject subject = Subject::None;
};

/// A matrix of any size. The cell of row r and column c is centred on (c, rows − 1 − r), so the first row is on top.
struct HeatMap {
    Eigen::MatrixXf levels; ///< As Colour::level. NaN is left grey.
    Colour::Role scale = Colour::Role::Diverging;
    std::vector<std::string> rowNames; ///< Shown on hover; selected on a click if there is a subject.
    Subject subject = Subject::None;
};

struct Label {
    enum class Anchor { Centre, Left, Right };
    double x = 0, y = 0;
    std::string text;
    Anchor anchor = Anchor::Centre; ///< Which part of the text lies at x.
    bool onDark = false;            ///< Then it is white.
};

struct Labels {
    std::vector<Label> labels;
};

enum class Emphasis { Faded, Normal, Lit };

struct Node {
    std::string name;    ///< Shown on hover; selected on a click if the graph has a subject.
    double x = 0, y = 0; ///< Of its centre.
    std::string title, subtitle;
    std::vector<std::string> lines; ///< As many are listed as fit.
    Colour colour = muted;
    std::string entry; ///< If set, the label of an arrow from nowhere.
    Emphasis emphasis = Emphasis::Normal;
};

struct Edge {
    std::size_t from = 0, to = 0; ///< The same for a loop.
    std::string label;
    Colour colour;
    Stroke stroke = Stroke::Solid;
    Emphasis emphasis = Emphasis::Normal;
    bool directed = true;
    double width = 1; ///< In usual widths.
};

/// Boxes and arrows, for a diagram panel whose units are those of text: a line is 14 high. The user can drag the boxes.
struct Graph {
    std::vector<Node> nodes;
    std::vector<Edge> edges;
    Subject subject = Subject::None;
    double nodeWidth = 200, nodeHeight = 110; ///< The most that a box may take.

    void move(const decltype(Selection::moved)& places) {
        for (Node& node : nodes) {
            if (const auto place = places.find(node.name); place != places.end()) {
                node.x = place->second[0];
                node.y = place->second[1];
            }
        }
    }
};

using Mark = std::variant<Line, Band, Area, Points, Segments, Boxes, HeatMap, Labels, Graph>;

struct Axis {
    std::string title;
    std::optional<Range> range;          ///< Fitted to the marks if absent.
    std::vector<std::string> categories; ///< Names at 0, 1, 2 … in place of numbers; left out if they do not fit.
};

/// A labelled stretch of the x axis, drawn as a bar above the panel.
struct Span {
    double start = 0, end = 0;
    std::string label;
    Colour colour;
};

struct Panel {
    std::string title;
    Axis x, y;
    bool isDiagram = false; ///< Then it has no axes, and equal steps in x and y look equal.
    std::vector<Span> spans;
    std::vector<Mark> marks; ///< Areas and bands lie lowest, then lines, then the rest in order.
    std::string item;        ///< If set, a click in the plot selects it.
};

struct LegendEntry {
    enum class Glyph { Point, Line, DashedLine, Band, Box };
    std::string label;
    Colour colour;
    Glyph glyph = Glyph::Point;
    Shape shape = Shape::Circle;
};

/// What the two ends of a diverging or sequential scale stand for.
struct ColourBar {
    std::string title;
    std::string low, high;
    Colour::Role scale = Colour::Role::Diverging;
};

struct Legend {
    enum class Place { Below, Right, Above, Nowhere };
    std::string title;
    std::vector<LegendEntry> entries;
    std::optional<ColourBar> bar;
    Place place = Place::Below;
};

using Symbols = std::unordered_map<std::string, std::string>;

struct Figure {
    std::vector<Panel> panels;
    int columns = 1;
    Legend legend;
    Selection highlighted; ///< Points of these genes and samples are ringed and named.
    std::string caption;
    Phases phases; ///< If the spans are the course’s phases: those, which the user may then edit in the figure.
    std::shared_ptr<const Symbols> symbols;  ///< Shown for the names of points and rows. Analysis::run sets them.
    std::map<int, std::uint32_t> ownColours; ///< As 0xRRGGBB, by paletteKey(), where the user chose one.
    bool needsRoom = false;                  ///< It is so full of words that it takes a page's whole width.
};

} // namespace chronoscope::figure
