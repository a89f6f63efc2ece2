#include "core/analyses/plan/figures.h"

#include "core/analyses/diagrams.h"
#include "core/analyses/wording.h"
#include "core/numeric/splines.h"
#include "core/sampling/cluster_curves.h"
#include "core/sampling/cross_validation.h"
#include "core/sampling/gaps.h"
#include "core/stats/descriptive.h"

#include <ranges>

namespace chronoscope::plan {

CourseSketch::CourseSketch(const Measured& measured, Curves curves, Progress progress)
    : unit(measured.unit), times(measured.course.times), grid(subdivided(times, 8)) {
    constexpr Index clusters = 3;
    constexpr Index enoughToDraw = 1500;
    const sampling::Course& course = measured.course;
    const bool published = curves == Curves::Published;
    if (published) {
        const sampling::Smoothers smoothers(course);
        cost = sampling::adaptiveCost(course, measured.order);
        controls = smoothers.byGcv(cost);
        halfWidths = asVector(monotoneCurve(times, smoothers.halfWidths(cost), 8));
    } else {
        controls = std::min<Index>(course.size() - 1, 14);
        halfWidths = sampling::roughnessHalfWidths(course, grid);
    }

    Indices rows = ascendingOrder(-rowMoments(course.values).variance);
    rows.resize(published ? rows.size() : std::min<std::size_t>(rows.size(), enoughToDraw));
    Matrix values = pickRows(course.values, rows);
    values.colwise() -= Vector(values.rowwise().mean());
    const BSplines splines(times, controls);
    const sampling::ClusterCurves fit = sampling::fitClusterCurves(values, splines.at(times), clusters, progress);
    points = Matrix::Zero(clusters, course.size());
    sizes.resize(clusters);
    for (Index row = 0; row < values.rows(); ++row) {
        ++sizes[fit.clusters[row]];
    }
    for (Index row = 0; row < values.rows(); ++row) {
        points.row(fit.clusters[row]) += values.row(row) / static_cast<double>(sizes[fit.clusters[row]]);
    }
    lines = published ? Matrix((splines.at(grid) * fit.centres).transpose())
                      : points * sampling::splineWeights(times, grid);
}

figure::Figure timesFigure(const CourseSketch& sketch, const std::vector<double>& proposed,
                           const std::vector<double>& even) {
    figure::Figure shown{.panels = {{.x = {withUnit(Words::tr("Time"), sketch.unit)},
                                     .y = {utf8(Words::tr("Relative expression (%1)").arg("log"))}}}};
    auto& marks = shown.panels.front().marks;
    Index genes = 0;
    for (Index cluster = 0; cluster < sketch.lines.rows(); ++cluster) {
        if (sketch.sizes[cluster] == 0) {
            continue;
        }
        const figure::Colour colour = figure::series(cluster);
        const Vector line = sketch.lines.row(cluster);
        figure::Points measured{.size = figure::Points::Size::Small};
        for (Index i = 0; i < sketch.points.cols(); ++i) {
            measured.points.push_back({sketch.times[i], sketch.points(cluster, i), colour, figure::shapeOf(colour)});
        }
        figure::Area band{sketch.grid, toStdVector(line + sketch.halfWidths), colour,
                          0.09F}; // Faint, since they overlap.
        band.x.append_range(std::views::reverse(sketch.grid));
        band.y.append_range(toStdVector((line - sketch.halfWidths).reverse()));
        marks.insert(marks.end(), {band, figure::Line{sketch.grid, toStdVector(line), colour}, measured});
        shown.legend.entries.push_back(pointEntry(utf8(genesText(sketch.sizes[cluster])), colour));
        genes += sketch.sizes[cluster];
    }
    const Range range{sketch.lines.minCoeff() - sketch.halfWidths.maxCoeff(),
                      sketch.lines.maxCoeff() + sketch.halfWidths.maxCoeff()};
    figure::Points choices;
    for (const double time : proposed) {
        marks.emplace_back(figure::Line{{time, time}, {range.min, range.max}, figure::ink, figure::Stroke::Dashed});
        choices.points.push_back(
            {time, range.min, figure::ink, figure::Shape::Diamond, utf8(timeText(time, sketch.unit, 4))});
    }
    for (const double time : even) {
        choices.points.push_back({time, range.min - range.width() / 20, figure::muted, figure::Shape::Cross,
                                  utf8(timeText(time, sketch.unit, 4))});
    }
    marks.emplace_back(std::move(choices));
    shown.legend.entries.push_back(
        {.label = utf8(Words::tr("proposed")), .colour = figure::ink, .shape = figure::Shape::Diamond});
    shown.legend.entries.push_back(
        {.label = utf8(Words::tr("even spacing")), .colour = figure::muted, .shape = figure::Shape::Cross});
    shown.caption = utf8(
        Words::tr(
            "Clusters of %1, with points at the %L2 measured times. A band is the 95% interval of one gene’s curve.")
            .arg(genesText(genes))
            .arg(sketch.times.size()));
    return shown;
}

figure::Figure budgetFigure(const std::vector<double>& counts, const Matrix& errors, const QStringList& names,
                            const QString& yTitle, const QString& caption) {
    figure::Figure shown{.panels = {{.x = {utf8(Words::tr("Number of times measured"))},
                                     .y = {utf8(yTitle), Range{0, 1.05 * errors.maxCoeff()}}}},
                         .caption = utf8(caption)};
    for (Index column = 0; column < errors.cols(); ++column) {
        const figure::Colour colour = figure::series(column);
        figure::Points points{.size = figure::Points::Size::Small};
        for (Index row = 0; row < errors.rows(); ++row) {
            points.points.push_back(
                {counts[row], errors(row, column), colour, figure::shapeOf(colour), utf8(names[column])});
        }
        shown.panels.front().marks.insert(shown.panels.front().marks.end(),
                                          {figure::Line{counts, toStdVector(errors.col(column)), colour}, points});
        shown.legend.entries.push_back(pointEntry(utf8(names[column]), colour));
    }
    return shown;
}

} // namespace chronoscope::plan
