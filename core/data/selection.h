#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

namespace chronoscope {

/// What a table row or a mark in a figure stands for. An item is anything else that a result names: a term, a cluster.
enum class Subject { None, Gene, Sample, Item };

/// Genes and samples are selected by name, so a selection holds across views and reruns.
struct Selection {
    std::vector<std::string> genes;
    std::vector<std::string> samples;
    std::string contrast; ///< For views that show one comparison at a time.
    std::vector<std::string> items;
    std::string search;                                 ///< For views that show only what matches it.
    std::map<std::string, std::array<double, 2>> moved; ///< Where the user has put nodes of graphs, by their names.
    std::map<std::string, double> thresholds;           ///< Where the user has put sliders, by what they cut.

    [[nodiscard]] const std::vector<std::string>& of(Subject subject) const { return this->*memberOf(subject); }
    [[nodiscard]] std::vector<std::string>& of(Subject subject) { return this->*memberOf(subject); }

    bool operator==(const Selection&) const = default;

private:
    static std::vector<std::string> Selection::* memberOf(Subject subject) {
        if (subject == Subject::Item) {
            return &Selection::items;
        }
        return subject == Subject::Gene ? &Selection::genes : &Selection::samples;
    }
};

} // namespace chronoscope
