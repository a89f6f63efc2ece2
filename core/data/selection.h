#pragma once

#include <string>
#include <vector>

namespace chronoscope {

/// What a table row or a mark in a figure stands for.
enum class Subject { None, Gene, Sample };

/// Genes and samples are selected by name, so a selection holds across views and reruns.
struct Selection {
    std::vector<std::string> genes;
    std::vector<std::string> samples;
    std::string contrast; ///< For views that show one comparison at a time.

    [[nodiscard]] const std::vector<std::string>& of(Subject subject) const {
        return subject == Subject::Gene ? genes : samples;
    }
    [[nodiscard]] std::vector<std::string>& of(Subject subject) { return subject == Subject::Gene ? genes : samples; }

    bool operator==(const Selection&) const = default;
};

} // namespace chronoscope
