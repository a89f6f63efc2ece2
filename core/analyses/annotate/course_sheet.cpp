#include "core/analyses/annotate/course_sheet.h"

#include "core/analyses/diagrams.h"
#include "core/io/sheet_writer.h"

namespace chronoscope::annotate {
namespace {

/// A round number that leaves about two samples to a time, but from 8 to 48 steps.
double roundingStep(const Vector& times) {
    const double steps = std::clamp(static_cast<double>((!times.array().isNaN()).count()) / 2, 8.0, 48.0);
    const double wanted = rangeOf(times).width() / steps;
    if (!(wanted > 0)) {
        return 0;
    }
    const double decade = std::pow(10, std::floor(std::log10(wanted)));
    return decade * std::ranges::min({1.0, 2.0, 2.5, 5.0, 10.0}, {},
                                     [&](double multiple) { return std::abs(std::log(multiple * decade / wanted)); });
}

} // namespace

ResultTable courseSheet(const Study& study) {
    const double step = roundingStep(study.estimatedTimes());
    const auto text = [](double time) {
        return std::isnan(time) ? std::string() : QString::number(time).toStdString();
    };
    std::vector<std::string> names = study.samples.table.samples;
    SampleSheet sheet{study.samples.sheet.records, study.unit};
    for (Index sample = 0; sample < study.sampleCount(); ++sample) {
        const annotation::Placement& placed = study.annotation.placements[sample];
        const auto phase = study.phases.at(placed.time);
        SampleRecord& record = sheet.records[sample];
        record.time =
            annotation::wrapTime(step > 0 ? step * std::round(placed.time / step) : placed.time, study.options.period);
        record.phase = phase ? study.phases.intervals[*phase].name : std::string();
        record.exclusion = std::isnan(placed.time) ? "no-fit" : "";
        record.other["estimate"] = text(placed.time);
        record.other["lower"] = text(placed.interval.min);
        record.other["upper"] = text(placed.interval.max);
    }
    if (const auto& asRead = study.inputs.get<ScaledTable>(Role::Samples)->asRead) {
        for (const std::string& name : asRead->samples) {
            if (!std::ranges::contains(names, name)) {
                names.push_back(name);
                sheet.records.push_back({.exclusion = "excluded"});
            }
        }
    }
    ResultTable table = io::sheetTable(names, sheet);
    table.id = "course";
    return table;
}

} // namespace chronoscope::annotate
