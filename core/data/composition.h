#pragma once

#include "core/data/figure.h"

/// What the user decides about a figure for a paper. It is kept apart from the figure, so it outlasts a rerun.
namespace chronoscope::figure {

struct Page {
    enum class Letters { Upper, Lower, None };

    static constexpr Range sides{20, 600};
    static constexpr Range textSizes{4, 40};
    static constexpr Range resolutions{72, 1200};

    double width = 120; ///< In millimetres.
    double height = 90;
    double textPoints = 7;
    int dotsPerInch = 300; ///< For PNG and TIFF.
    std::string font = "Arial";
    Letters letters = Letters::Upper; ///< If it holds several figures.

    /// A journal's column and a half, or two columns for panels side by side.
    [[nodiscard]] static Page fitting(const Figure& figure);

    bool operator==(const Page&) const = default;
};

struct AxisEdits {
    std::optional<std::string> title;
    std::optional<Range> range;

    bool operator==(const AxisEdits&) const = default;
};

struct PanelEdits {
    std::optional<std::string> title;
    AxisEdits x, y;

    bool operator==(const PanelEdits&) const = default;
};

struct Edits {
    std::map<int, PanelEdits> panels;
    std::optional<int> onlyPanel;
    std::map<std::string, std::string> legendWords; ///< New words for the legend's title and labels, by the old ones.
    Legend::Place legendPlace = Legend::Place::Below;
    std::map<int, std::uint32_t> colours; ///< As Figure::ownColours.

    [[nodiscard]] Figure appliedTo(Figure figure) const;

    bool operator==(const Edits&) const = default;
};

/// Figures on a page, in reading order.
struct Plate {
    struct Cell {
        Figure figure;
        int columns = 1; ///< How many it spans.
    };

    static constexpr int mostColumns = 12;

    Page page;
    int columns = 1;
    std::vector<Cell> cells;

    [[nodiscard]] static Plate of(Figure figure, Page page) { return {std::move(page), 1, {{std::move(figure)}}}; }

    /// "A", "b", or nothing.
    [[nodiscard]] std::string letterOf(std::size_t cell) const;
};

} // namespace chronoscope::figure
