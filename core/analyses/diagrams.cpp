#include "core/analyses/diagrams.h"

#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

#include <QLocale>

#include <numbers>

namespace chronoscope {

Indices selectedAmong(const std::vector<std::string>& names, const std::vector<std::string>& selected, std::size_t most,
                      Index fallback) {
    Indices positions;
    for (std::size_t i = 0; i < selected.size() && positions.size() < most; ++i) {
        if (const auto found = std::ranges::find(names, selected[i]); found != names.end()) {
            positions.push_back(found - names.begin());
        }
    }
    return positions.empty() ? Indices{fallback} : positions;
}

std::vector<std::string> shortNames(const std::vector<std::string>& genes, const GeneNames* names) {
    std::vector<std::string> shortest = genes;
    const auto entries = names != nullptr ? names->of(genes) : std::vector<const GeneName*>();
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (entries[i] != nullptr && !entries[i]->symbol.empty()) {
            shortest[i] = entries[i]->symbol;
        }
    }
    return shortest;
}

std::string fullName(const std::string& gene, const std::string& shortName) {
    return gene == shortName ? gene : shortName + " (" + gene + ")";
}

figure::Line circle(double x, double y, double radius, figure::Colour colour) {
    const Eigen::ArrayXd angles = Eigen::ArrayXd::LinSpaced(181, 0, 2 * std::numbers::pi);
    return {toStdVector(x + radius * angles.cos()), toStdVector(y + radius * angles.sin()), colour};
}

figure::Line diagonal(Range range) {
    return {{range.min, range.max}, {range.min, range.max}, figure::muted, figure::Stroke::Dashed};
}

Range rangeOf(const Vector& values) {
    return {quantile(values, 0), quantile(values, 1)};
}

figure::LegendEntry pointEntry(std::string label, figure::Colour colour) {
    return {.label = std::move(label), .colour = colour, .shape = figure::shapeOf(colour)};
}

figure::Panel componentsPanel(const Pca& pca, figure::Points points) {
    const auto axis = [&](Index component) {
        return figure::Axis{utf8(Words::tr("PC%1 (%2)").arg(component + 1).arg(percentText(pca.explained[component])))};
    };
    return {.x = axis(0), .y = axis(1), .marks = {std::move(points)}};
}

figure::Figure graphFigure(figure::Graph graph, Range x, Range y, const Selection& selection) {
    graph.move(selection.moved);
    return {.panels = {{.x = {.range = x}, .y = {.range = y}, .isDiagram = true, .marks = {std::move(graph)}}},
            .needsRoom = true};
}

figure::Axis timeColumns(const std::vector<double>& times, TimeUnit unit) {
    figure::Axis axis{withUnit(Words::tr("Time"), unit)};
    const Index stride = (std::ssize(times) + 5) / 6;
    for (Index column = 0; column < std::ssize(times); ++column) {
        axis.categories.push_back(column % stride == 0 ? utf8(numberText(times[column], 4)) : std::string());
    }
    return axis;
}

figure::Figure vennDiagram(const std::vector<NamedSet>& sets) {
    constexpr double offCentre = 0.55; // Of circles of radius 1.
    const std::size_t count = sets.size();
    std::map<Index, unsigned> regionOfMember;
    std::vector<Eigen::Vector2d> directions;
    figure::Figure venn{.panels = {{.isDiagram = true}}};
    auto& marks = venn.panels.front().marks;
    for (std::size_t set = 0; set < count; ++set) {
        for (const Index member : sets[set].members) {
            regionOfMember[member] |= 1U << set;
        }
        const double angle =
            std::numbers::pi * (count == 2 ? 1.0 - static_cast<double>(set) : (5.0 - 4 * static_cast<double>(set)) / 6);
        const Eigen::Vector2d centre = offCentre * directions.emplace_back(std::cos(angle), std::sin(angle));
        const Eigen::ArrayXd halfTurn = Eigen::ArrayXd::LinSpaced(91, std::numbers::pi, 0);
        marks.emplace_back(figure::Band{toStdVector(centre.x() + halfTurn.cos()),
                                        toStdVector(centre.y() - halfTurn.sin()),
                                        toStdVector(centre.y() + halfTurn.sin()), figure::series(set)});
        marks.emplace_back(circle(centre.x(), centre.y(), 1, figure::series(set)));
        venn.legend.entries.push_back(
            {utf8(QString("%1 (%L2)").arg(toQString(sets[set].name)).arg(sets[set].members.size())),
             figure::series(set), figure::LegendEntry::Glyph::Line});
    }

    figure::Labels counts;
    for (unsigned region = 1; region < 1U << count; ++region) {
        Eigen::Vector2d towards = Eigen::Vector2d::Zero();
        for (std::size_t set = 0; set < count; ++set) {
            towards += (region >> set & 1U) * directions[set];
        }
        towards *= std::popcount(region) == 1 ? 1.05 : 0.68;
        const auto members = std::ranges::count(regionOfMember, region, [](const auto& entry) { return entry.second; });
        counts.labels.push_back({towards.x(), towards.y(), utf8(QLocale().toString(static_cast<qlonglong>(members)))});
    }
    marks.emplace_back(std::move(counts));
    return venn;
}

} // namespace chronoscope
