#include "core/analyses/source_data.h"

#include "core/analyses/columns.h"

#include <cmath>

namespace chronoscope {
namespace {

struct Datum {
    std::string mark, series, name;
    double x = missing, y = missing, x2 = missing, y2 = missing, value = missing;
};

struct DataOfMarks {
    const figure::Figure& shown;
    std::vector<Datum> data;
    int curves = 0;

    [[nodiscard]] std::string seriesOf(figure::Colour colour, bool isPoint) const {
        const figure::LegendEntry* found = nullptr;
        for (const figure::LegendEntry& entry : shown.legend.entries) {
            if (entry.colour == colour &&
                (found == nullptr || (entry.glyph == figure::LegendEntry::Glyph::Point) == isPoint)) {
                found = &entry;
            }
        }
        return found != nullptr ? found->label : std::string();
    }

    void addCurve(const std::string& kind, figure::Colour colour, const std::vector<double>& x,
                  const std::vector<double>& y, const std::vector<double>& y2 = {}) {
        const std::string name = std::to_string(++curves);
        for (std::size_t i = 0; i < x.size(); ++i) {
            data.push_back({kind, seriesOf(colour, false), name, x[i], y[i], missing, y2.empty() ? missing : y2[i]});
        }
    }

    void operator()(const figure::Line& line) { addCurve("line", line.colour, line.x, line.y); }
    void operator()(const figure::Band& band) { addCurve("band", band.colour, band.x, band.lower, band.upper); }
    void operator()(const figure::Area& area) { addCurve("area", area.colour, area.x, area.y); }
    void operator()(const figure::Points& points) {
        for (const figure::Point& point : points.points) {
            data.push_back({"point", seriesOf(point.colour, true), point.name, point.x, point.y});
        }
    }
    void operator()(const figure::Segments& segments) {
        for (const figure::Segment& segment : segments.segments) {
            data.push_back(
                {"segment", seriesOf(segment.colour, false), {}, segment.x0, segment.y0, segment.x1, segment.y1});
        }
    }
    void operator()(const figure::Boxes& boxes) {
        for (const figure::Box& box : boxes.boxes) {
            data.push_back({"box", seriesOf(box.colour, false), box.name, box.x.min, box.y.min, box.x.max, box.y.max,
                            box.colour.role >= figure::Colour::Role::Diverging ? box.colour.level : missing});
        }
    }
    void operator()(const figure::HeatMap& map) {
        for (Index row = 0; row < map.levels.rows(); ++row) {
            for (Index column = 0; column < map.levels.cols(); ++column) {
                data.push_back({.mark = "cell",
                                .name = map.rowNames.empty() ? std::string() : map.rowNames[row],
                                .x = static_cast<double>(column),
                                .y = static_cast<double>(map.levels.rows() - 1 - row),
                                .value = map.levels(row, column)});
            }
        }
    }
    void operator()(const figure::Labels& labels) {
        for (const figure::Label& label : labels.labels) {
            data.push_back({"label", {}, label.text, label.x, label.y});
        }
    }
    void operator()(const figure::Graph& graph) {
        for (const figure::Node& node : graph.nodes) {
            data.push_back({"node", node.subtitle, node.title, node.x, node.y});
        }
        for (const figure::Edge& edge : graph.edges) {
            const figure::Node& from = graph.nodes[edge.from];
            const figure::Node& to = graph.nodes[edge.to];
            data.push_back({"edge", edge.label, from.title + " → " + to.title, from.x, from.y, to.x, to.y});
        }
    }
};

std::string categoryAt(const figure::Axis& axis, double from, double to) {
    const double place = std::round(std::isnan(to) ? from : (from + to) / 2);
    return place >= 0 && place < static_cast<double>(axis.categories.size())
               ? axis.categories[static_cast<std::size_t>(place)]
               : std::string();
}

} // namespace

ResultTable sourceData(const figure::Plate& plate) {
    ResultTable all;
    for (std::size_t cell = 0; cell < plate.cells.size(); ++cell) {
        const figure::Figure& shown = plate.cells[cell].figure;
        for (std::size_t number = 0; number < shown.panels.size(); ++number) {
            const figure::Panel& panel = shown.panels[number];
            DataOfMarks marks{shown};
            for (const figure::Mark& mark : panel.marks) {
                std::visit(marks, mark);
            }
            const std::vector<Datum>& data = marks.data;
            const auto repeated = [&](const std::string& text) { return Texts{std::vector(data.size(), text)}; };
            appendRows(all,
                       {.id = "source-data",
                        .columns = {{"panel",
                                     {},
                                     repeated(plate.letterOf(cell) +
                                              (shown.panels.size() > 1 ? std::to_string(number + 1) : ""))},
                                    {"mark", {}, textsOf(data, &Datum::mark)},
                                    {"series", {}, textsOf(data, &Datum::series)},
                                    {"name", {}, textsOf(data, &Datum::name)},
                                    {"x", {}, numbersOf(data, &Datum::x)},
                                    {"y", {}, numbersOf(data, &Datum::y)},
                                    {"x_end", {}, numbersOf(data, &Datum::x2)},
                                    {"y_end", {}, numbersOf(data, &Datum::y2)},
                                    {"colour_level", {}, numbersOf(data, &Datum::value)},
                                    {"x_category",
                                     {},
                                     textsOf(data, [&](const Datum& at) { return categoryAt(panel.x, at.x, at.x2); })},
                                    {"y_category",
                                     {},
                                     textsOf(data, [&](const Datum& at) { return categoryAt(panel.y, at.y, at.y2); })},
                                    {"x_axis", {}, repeated(panel.x.title)},
                                    {"y_axis", {}, repeated(panel.y.title)}}});
        }
    }
    return all;
}

} // namespace chronoscope
