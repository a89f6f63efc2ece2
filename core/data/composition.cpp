#include "core/data/composition.h"

namespace chronoscope::figure {

Page Page::fitting(const Figure& figure) {
    const auto rows = static_cast<int>(figure.panels.size() + figure.columns - 1) / figure.columns;
    const double usualHeight = figure.needsRoom ? 115 : 90;
    return {figure.columns > 1 || figure.needsRoom ? 183.0 : 120.0, rows > 1 ? 55.0 * rows : usualHeight};
}

Figure Edits::appliedTo(Figure figure) const {
    const auto edit = [](Axis& axis, const AxisEdits& edits) {
        axis.title = edits.title.value_or(axis.title);
        axis.range = edits.range ? edits.range : axis.range;
    };
    const bool showsOne = onlyPanel && *onlyPanel >= 0 && *onlyPanel < std::ssize(figure.panels);
    if (showsOne) { // Plots share the axis titles of those below and to their left.
        Panel& alone = figure.panels[*onlyPanel];
        alone.x.title = alone.x.title.empty() ? figure.panels.back().x.title : alone.x.title;
        alone.y.title =
            alone.y.title.empty() ? figure.panels[*onlyPanel - *onlyPanel % figure.columns].y.title : alone.y.title;
    }
    for (const auto& [index, edits] : panels) {
        if (index >= 0 && index < std::ssize(figure.panels)) {
            Panel& panel = figure.panels[index];
            panel.title = edits.title.value_or(panel.title);
            edit(panel.x, edits.x);
            edit(panel.y, edits.y);
        }
    }
    if (showsOne) {
        figure.panels = {Panel(std::move(figure.panels[onlyPanel.value_or(0)]))};
        figure.columns = 1;
    }
    const auto reword = [&](std::string& words) {
        const auto found = legendWords.find(words);
        words = found == legendWords.end() ? words : found->second;
    };
    reword(figure.legend.title);
    for (LegendEntry& entry : figure.legend.entries) {
        reword(entry.label);
    }
    std::erase_if(figure.legend.entries, [](const LegendEntry& entry) { return entry.label.empty(); });
    figure.legend.place = legendPlace;
    figure.ownColours = colours;
    return figure;
}

std::string Plate::letterOf(std::size_t cell) const {
    constexpr std::size_t alphabet = 26;
    if (cells.size() < 2 || page.letters == Page::Letters::None) {
        return {};
    }
    const char letter = static_cast<char>((page.letters == Page::Letters::Upper ? 'A' : 'a') + cell % alphabet);
    return std::string(cell / alphabet + 1, letter); // NOLINT(modernize-return-braced-init-list)
}

} // namespace chronoscope::figure
