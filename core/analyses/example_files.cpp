#include "core/analyses/example_files.h"

#include "core/analyses/columns.h"
#include "core/io/csv_writer.h"
#include "core/simulation/growth.h"

namespace chronoscope {
namespace {

std::vector<Column> valueColumns(const ExpressionTable& table) {
    return valuesTable({table.genes, table.samples, (table.values * 1e4).array().round() / 1e4}).columns;
}

std::vector<Column> growthColumns(const GrowthCurves& curves) {
    std::vector<Column> columns{{"time (h)", {}, Numbers{curves.times}}};
    for (Index culture = 0; culture < curves.densities.rows(); ++culture) {
        columns.push_back({curves.cultures[culture],
                           {},
                           Numbers{toStdVector((curves.densities.row(culture) * 1e3).array().round() / 1e3)}});
    }
    return columns;
}

std::string listed(const std::vector<std::string>& names) {
    QStringList all;
    std::ranges::transform(names, std::back_inserter(all), QString::fromStdString);
    return all.join(", ").toStdString();
}

std::vector<Column> columnsFor(const simulation::Culture& culture, Role role) {
    switch (role) {
    case Role::Reference:
        return valueColumns(culture.reference);
    case Role::Samples:
        return valueColumns(culture.samples);
    case Role::SamplesSheet:
        return {{"sample", {}, Texts{culture.samples.samples}},
                {"phase", {}, textsOf(culture.sampleSheet.records, &SampleRecord::phase)},
                {"simulated_at_h", {}, Numbers{culture.trueHours}}};
    case Role::Phases:
        return {{"phase", {}, textsOf(culture.phases.intervals, &Phase::name)},
                {"start", {}, numbersOf(culture.phases.intervals, &Phase::start)},
                {"end", {}, numbersOf(culture.phases.intervals, &Phase::end)}};
    case Role::Operons:
        return {{"operon",
                 {},
                 Numbers{toStdVector(Vector::LinSpaced(std::ssize(culture.operons.members), 1,
                                                       static_cast<double>(culture.operons.members.size())))}},
                {"genes", {}, textsOf(culture.operons.members, listed)}};
    case Role::GeneNames:
        return {{"gene", {}, Texts{culture.reference.genes}},
                {"symbol", {}, textsOf(culture.names.entries, &GeneName::symbol)},
                {"product", {}, textsOf(culture.names.entries, &GeneName::product)}};
    case Role::Growth:
        return growthColumns(simulation::simulateGrowth().curves);
    default:
        return {};
    }
}

} // namespace

Example exampleFiles(const simulation::Culture& culture, const std::vector<Role>& roles) {
    Example files;
    for (const Role role : roles) {
        if (const ResultTable table{.columns = columnsFor(culture, role)}; !table.columns.empty()) {
            files[role] = {"simulated-" + infoOf(role).key + ".csv", io::toCsv(table)};
        }
    }
    return files;
}

} // namespace chronoscope
