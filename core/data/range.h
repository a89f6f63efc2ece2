#pragma once

namespace chronoscope {

struct Range {
    double min = 0;
    double max = 1;

    [[nodiscard]] double width() const { return max - min; }

    bool operator==(const Range&) const = default;
};

} // namespace chronoscope
