#pragma once

#include "core/analyses/sample_groups.h"

/// What the analyses of time courses under conditions have in common.
namespace chronoscope {

struct CourseOptions {
    enum class Transform { Automatic, None };

    QString control;
    QString by;
    Transform transform = Transform::Automatic;
};

/// "control", "by" and "transform".
[[nodiscard]] std::vector<Field<CourseOptions>> courseFields();

/// The samples' table divided into conditions, and on the scale that models work on.
struct Courses {
    enum class Values { AsGiven, Log, Logged, LoggedCounts, LoggedCpm };

    /// Labels count as conditions by themselves only if one of them has `timesOfACourse` times. Throws Problem.
    Courses(const Inputs& inputs, const CourseOptions& options, std::size_t timesOfACourse);

    Dataset course;
    TimeUnit unit;
    std::vector<SampleGroup> groups; ///< The control first; within each, by time and then by replicate.
    Values kind = Values::AsGiven;
    Matrix values;    ///< Of every gene and sample.
    Indices fewReads; ///< The genes that are not to be tested.
    QStringList warnings;

    /// A group's columns, with the genes that are not to be tested missing.
    [[nodiscard]] Matrix valuesOf(const SampleGroup& group) const;
    [[nodiscard]] std::vector<double> timesOf(const SampleGroup& group) const;
    [[nodiscard]] bool isLogarithmic() const { return kind != Values::AsGiven; }

    /// For an axis, and for a paper's methods.
    [[nodiscard]] QString valuesTitle() const;
    [[nodiscard]] QString valuesSentence() const;
};

} // namespace chronoscope
