#include "core/annotation/anchored/reference_model.h"

#include "core/annotation/anchored/lane_math.h"
#include "core/annotation/anchored/nuisance.h"
#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"

namespace chronoscope::annotation {
namespace {

TimeGrid gridFor(const std::vector<double>& times, const ModelOptions& options) {
    // Curves bend no faster than the reference was sampled, so a few points a gap and a parabola find their tops.
    constexpr Index leastPoints = 48;
    constexpr Index leastParts = 4;
    const Index gaps = std::ssize(gapsBetween(times, options.gp.kernel.period));
    const Index parts = std::max(leastParts, (leastPoints + gaps - 1) / gaps);
    return TimeGrid::subdividing(times, options.gp.kernel.period, parts, options.step);
}

void addHinges(ReferenceModel& model) {
    const GeneCurves& curves = model.curves;
    const Vector level = (curves.weight.array() > 0).select(curves.level, missing);
    const double centre = mean(level);
    // Ratios have no levels; their own spread then sets the scale.
    const double spread =
        std::sqrt(std::max<double>(mean((level.array() - centre).square().matrix()),
                                   curves.mean.squaredNorm() / static_cast<float>(curves.mean.size())));
    const FloatVector offset = (curves.level.array() - centre).cast<float>();
    const auto steepness = static_cast<float>(2 / spread);

    model.lowHinge.resizeLike(curves.mean);
    model.highHinge.resizeLike(curves.mean);
    parallelFor(curves.grid.size(), {}, [&](Index point) {
        for (const auto& [hinge, shift] : {std::pair{&model.lowHinge, 2.0F}, {&model.highHinge, -2.0F}}) {
            auto column = hinge->col(point);
            column = steepness * (offset + curves.mean.col(point)).array() + shift;
            softplusInPlace({column.data(), static_cast<std::size_t>(column.size())});
        }
    });

    const std::array<const FloatMatrix*, 3> parts{&curves.mean, &model.lowHinge, &model.highHinge};
    Eigen::MatrixX3f centres = Eigen::MatrixX3f::Zero(offset.size(), 3);
    for (Index k = 0; k < 3; ++k) {
        for (const auto column : parts[k]->colwise()) {
            centres.col(k) += column / static_cast<float>(curves.grid.size());
        }
    }
    const FloatVector rootWeight = curves.weight.cwiseSqrt();
    Eigen::MatrixX3f deviations(offset.size(), 3);
    model.swing.setZero();
    for (Index point = 0; point < curves.grid.size(); ++point) {
        for (Index k = 0; k < 3; ++k) {
            deviations.col(k) = rootWeight.cwiseProduct(parts[k]->col(point) - centres.col(k));
        }
        model.swing += deviations.transpose().lazyProduct(deviations).cast<double>();
    }
}

} // namespace

ReferenceModel fitReference(const Course& course, const ModelOptions& options, Progress progress) {
    Vector level = rowMoments(course.values).mean;
    const Matrix centred = course.values.colwise() - level;
    const ReplicateSummary summary(centred, course.times);
    TimeGrid grid = gridFor(summary.times, options);
    const GpFit fit = fitGps(summary, options.gp, grid.points, progress.part(0.8));

    ReferenceModel model{GeneCurves(std::move(level), std::move(grid), fit)};
    parallelFor(3, progress.part(0.2), [&](Index task) {
        if (task == 0) {
            model.sampleNuisance = sampleNuisance(centred, summary, fit, model.curves);
        } else if (task == 1) {
            model.platformNuisance = platformNuisance(summary, model.curves);
        } else {
            addHinges(model);
        }
    });
    return model;
}

} // namespace chronoscope::annotation
