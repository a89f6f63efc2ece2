#pragma once

#include "core/analyses/plan/measured.h"

namespace chronoscope::plan {

/// A course's clusters as curves with 95% intervals, each about its own level.
struct CourseSketch {
    enum class Curves { Denoised, Published };
    CourseSketch(const Measured& measured, Curves curves, Progress progress);

    TimeUnit unit;
    std::vector<double> times, grid;
    Matrix points, lines; ///< Clusters x times, and clusters x grid.
    Vector halfWidths;    ///< Over the grid.
    Indices sizes;
    Index controls = 0;
    double cost = 1;
};

/// The curves, above a row of marks for the proposed times and one for even spacing's.
[[nodiscard]] figure::Figure timesFigure(const CourseSketch& sketch, const std::vector<double>& proposed,
                                         const std::vector<double>& even);

/// A line with points for each column of `errors`, against `counts`.
[[nodiscard]] figure::Figure budgetFigure(const std::vector<double>& counts, const Matrix& errors,
                                          const QStringList& names, const QString& yTitle, const QString& caption);

/// A view’s figure function for a figure that no selection changes.
[[nodiscard]] inline auto unchanging(figure::Figure drawn) {
    return [drawn = std::move(drawn)](const Selection&) { return drawn; };
}

} // namespace chronoscope::plan
