#pragma once

#include "core/rhythm/noise_table.h"
#include "core/stats/descriptive.h"

#include <map>

namespace chronoscope::rhythm {

/// Whether the method takes one value a time, and so the mean of the replicates.
[[nodiscard]] constexpr bool averagesReplicates(Method method) {
    return method == Method::Arser || method == Method::Haystack;
}

/// Whether a call follows the method's published cut-offs, in place of a false discovery rate.
[[nodiscard]] constexpr bool callsByCutoffs(Method method, PValues pValues) {
    return pValues == PValues::Original && (method == Method::Haystack || method == Method::FftNlls);
}

/// One method, prepared for the times of a course, and then applied to any number of tables. It uses all threads, and
/// is for one caller at a time.
class Detector {
public:
    /// Throws Refusal.
    Detector(Method method, Timeline timeline, const Settings& settings);

    /// One result for each row of genes x samples. A row that cannot be tested gets a flag, and stops no other.
    [[nodiscard]] std::vector<Rhythm> detect(const Matrix& values, Progress progress = {});

    /// The same p-values, sooner.
    [[nodiscard]] Vector pValues(const Matrix& values, Progress progress = {});

    /// The largest of these p-values that counts as a rhythm, or a negative number if none does.
    [[nodiscard]] double cutoff(const Vector& p, double falseDiscoveryRate) const;

    [[nodiscard]] Indices calls(const Vector& p, double falseDiscoveryRate) const;

private:
    [[nodiscard]] std::vector<Rhythm> run(const Matrix& values, Detail detail, Progress progress);
    [[nodiscard]] Flag obstacleIn(const Matrix& series, const Matrix& counts, Index row) const;
    void finish(Rhythm& rhythm, const VectorView& values, Detail detail) const;
    [[nodiscard]] Index noiseRows() const;
    void calibrate(std::vector<Rhythm>& rhythms, const Indices& present, Progress progress);

    Method method_;
    Settings settings_;
    Timeline timeline_;
    Timeline searched_; ///< Without the replicates, if the method takes their mean.
    Needs needs_;
    std::unique_ptr<Search> search_;
    std::map<Index, NoiseTable> noise_; ///< By the number of values in a row.
};

} // namespace chronoscope::rhythm
