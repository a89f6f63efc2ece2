#include "core/analyses/input.h"
#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

// What the inputs of one analysis amount to together.
namespace chronoscope {
namespace {

QString describeTimes(const SampleSheet& sheet) {
    const std::vector<double> times = distinctValues(sheet.times());
    if (times.size() < 2) {
        return {};
    }
    return u'\n' +
           Words::tr("%L1 times, %2").arg(times.size()).arg(timeRangeText({times.front(), times.back()}, sheet.unit));
}

/// `wanted` is what the analysis makes of bare numbers. A reference always has times.
Dataset datasetOf(const Inputs& inputs, Role role, io::BareNumbers wanted) {
    const ScaledTable& scaled = *inputs.get<ScaledTable>(role);
    const auto& names = (scaled.asRead ? scaled.asRead : scaled.table)->samples;
    const auto withSheets = [&](SampleSheet sheet) {
        if (scaled.ownSheet) {
            sheet = io::joinSheet(*scaled.ownSheet, names, std::move(sheet));
        }
        const auto* stated = inputs.get<io::NamedSheet>(infoOf(role).sheet.value());
        return stated != nullptr ? io::joinSheet(*stated, names, std::move(sheet)) : sheet;
    };
    SampleSheet sheet = withSheets(
        io::sheetAsAnswered(names, scaled.naming, role == Role::Reference ? io::BareNumbers::AreTimes : wanted));
    if (distinctValues(sheet.times()).empty() &&
        (wanted == io::BareNumbers::AreTimes || scaled.naming.numbers == io::Naming::Numbers::Times)) {
        if (const auto ended = io::sheetFromEndings(names, scaled.naming)) {
            sheet = withSheets(*ended);
        }
    }
    sheet.unit = sheet.unit == TimeUnit::Unstated ? scaled.naming.unit : sheet.unit;
    if (scaled.asRead) {
        std::erase_if(sheet.records, [](const SampleRecord& record) { return !record.exclusion.empty(); });
    }
    return {*scaled.table, std::move(sheet), scaled.scale()};
}

} // namespace

const ExpressionTable* Inputs::table(Role role) const {
    const Input* input = find(role);
    const auto* scaled = input != nullptr ? std::get_if<ScaledTable>(&input->content) : nullptr;
    return scaled != nullptr ? scaled->table.get() : nullptr;
}

Dataset Inputs::dataset(Role role) const {
    return datasetOf(*this, role, io::BareNumbers::AreLabels);
}

Dataset Inputs::course(Role role) const {
    return datasetOf(*this, role, io::BareNumbers::AreTimes);
}

const GeneNames* Inputs::geneNames(Role role) const {
    const auto* stated = get<GeneNames>(Role::GeneNames);
    return stated != nullptr ? stated : get<ScaledTable>(role)->ownNames.get();
}

std::optional<io::NameDoubt> Inputs::openDoubt(Role role) const {
    const ScaledTable& scaled = *get<ScaledTable>(role);
    const auto* sheet = get<io::NamedSheet>(infoOf(role).sheet.value());
    const bool answered = scaled.naming.numbers != io::Naming::Numbers::Unasked || scaled.naming.birthDay ||
                          (sheet != nullptr && sheet->hasTimes) || scaled.fit ||
                          (scaled.ownSheet && scaled.ownSheet->sheet.unit != TimeUnit::Unstated);
    return answered ? std::nullopt : io::doubtAbout(scaled.table->samples);
}

Inputs Inputs::only(const std::vector<Role>& roles) const {
    Inputs kept = *this;
    std::erase_if(kept.byRole, [&](const auto& entry) { return !std::ranges::contains(roles, entry.first); });
    return kept;
}

Index Inputs::unlistedSamples(Role role) const {
    const auto* sheet = get<io::NamedSheet>(infoOf(role).sheet.value());
    if (sheet == nullptr) {
        return 0;
    }
    return std::ranges::count_if(io::rowsInSheet(*sheet, get<ScaledTable>(role)->table->samples),
                                 [](const auto& row) { return !row.has_value(); });
}

QString Inputs::describe(Role role, io::BareNumbers bareNumbers) const {
    const auto& content = find(role)->content;
    if (const auto* scaled = std::get_if<ScaledTable>(&content)) {
        if (!scaled->conflict.isEmpty()) {
            return Words::tr("%1 separate tables, %2")
                .arg(scaled->origins.size())
                .arg(samplesText(scaled->table->values.cols()));
        }
        const SampleSheet sheet = datasetOf(*this, role, bareNumbers).sheet;
        const auto excluded =
            std::ranges::count_if(sheet.records, [](const SampleRecord& record) { return !record.exclusion.empty(); });
        return Words::tr("%1 × %2").arg(genesText(scaled->table->values.rows()),
                                        samplesText(scaled->table->values.cols())) +
               describeTimes(sheet) + (excluded > 0 ? u'\n' + Words::tr("%L1 excluded").arg(excluded) : QString());
    }
    if (const auto* sheet = std::get_if<io::NamedSheet>(&content)) {
        return samplesText(std::ssize(sheet->samples));
    }
    if (const auto* phases = std::get_if<Phases>(&content)) {
        return Words::tr("Phases: %L1").arg(phases->intervals.size());
    }
    if (const auto* growth = std::get_if<GrowthCurves>(&content)) {
        return Words::tr("Cultures: %L1, read from %2")
            .arg(growth->cultures.size())
            .arg(timeRangeText({growth->times.front(), growth->times.back()}, growth->unit));
    }
    if (const auto* operons = std::get_if<Operons>(&content)) {
        return Words::tr("Operons: %L1").arg(operons->members.size());
    }
    if (const auto* annotations = std::get_if<TermAnnotations>(&content)) {
        return Words::tr("%1; terms: %L2")
            .arg(genesText(std::ssize(annotations->genes)))
            .arg(annotations->terms.size());
    }
    if (const auto* ontology = std::get_if<Ontology>(&content)) {
        return Words::tr("Terms: %L1").arg(ontology->terms.size());
    }
    if (const auto* map = std::get_if<GeneMap>(&content)) {
        return Words::tr("Pairs: %L1").arg(map->from.size());
    }
    if (const auto* genes = std::get_if<GeneLists>(&content)) {
        return genes->lists.size() == 1 ? genesText(std::ssize(genes->lists.front().genes))
                                        : Words::tr("Lists: %L1").arg(genes->lists.size());
    }
    return genesText(std::ssize(std::get<GeneNames>(content).entries));
}

} // namespace chronoscope
