#include "core/analyses/input_guess.h"

#include "core/analyses/wording.h"
#include "core/io/geo_reader.h"
#include "core/stats/descriptive.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace chronoscope {
namespace {

InputPtr tryReading(Role role, const QString& path) {
    try {
        return readInput(role, {path});
    } catch (const InputError&) {
        return nullptr;
    }
}

/// An expression table with its samples in rows reads as a sheet or as growth curves too, but is far wider than either.
bool isConvincing(const Input& input) {
    constexpr std::size_t mostSheetColumns = 60;
    constexpr std::size_t largestPlate = 384;
    if (const auto* growth = std::get_if<GrowthCurves>(&input.content)) {
        return growth->cultures.size() <= largestPlate;
    }
    if (std::holds_alternative<Operons>(input.content)) {
        // Any table of genes reads as operons once a single name has a space in it.
        static const QRegularExpression heading("^.*(gene|locus).*$", QRegularExpression::CaseInsensitiveOption |
                                                                          QRegularExpression::MultilineOption);
        static const QRegularExpression telling("operon|number of genes", QRegularExpression::CaseInsensitiveOption);
        return (input.name() + heading.match(QString::fromUtf8(input.text.left(2000))).captured()).contains(telling);
    }
    const auto* named = std::get_if<io::NamedSheet>(&input.content);
    return named == nullptr || std::ranges::any_of(named->sheet.records, [&](const SampleRecord& record) {
               return record.other.size() <= mostSheetColumns &&
                      (named->hasTimes || !record.phase.empty() || !record.condition.empty());
           });
}

/// A GEO series is a sheet only if it has no values.
bool isEmptySeries(const QString& path) {
    const io::TextFile file = io::readTextFile(path);
    return io::isGeo(file) && !io::firstValueTable(file);
}

/// For a file that is no expression table.
std::optional<std::pair<Role, InputPtr>> readAsGeneFacts(const QString& path) {
    // A GEO platform has GO terms too, but is wanted for its names.
    if (const InputPtr terms = tryReading(Role::Annotations, path);
        terms && !io::isGeo({{}, terms->text}) &&
        std::get<TermAnnotations>(terms->content).terms.front().id.starts_with("GO:")) {
        return {{Role::Annotations, terms}};
    }
    if (const InputPtr names = tryReading(Role::GeneNames, path);
        names && !std::get<GeneNames>(names->content).entries.empty()) {
        return {{Role::GeneNames, names}};
    }
    static const QRegularExpression oneName(R"(\A(\s*[A-Za-z][^\s,;]*[ \t\r]*(\n|\z))+\s*\z)");
    if (const InputPtr list = tryReading(Role::GeneLists, path);
        list && QString::fromUtf8(list->text.left(2000)).contains(oneName)) {
        return {{Role::GeneLists, list}};
    }
    return std::nullopt;
}

/// Tables come back as Role::Samples and sheets as Role::SamplesSheet; which table they are is settled later.
std::pair<Role, InputPtr> readAsWhatItIs(const QString& path, Progress progress) {
    constexpr qint64 largestList = 1'000'000;
    constexpr qint64 largestPlatform = 200'000'000;
    static const QRegularExpression ofTerms(R"(\.(obo|gaf|gmt|emapper\.annotations)\b|gene_association|slim_mapping)",
                                            QRegularExpression::CaseInsensitiveOption);
    if (const auto match = ofTerms.match(QFileInfo(path).fileName()); match.hasMatch()) {
        const Role role = match.captured(1).toLower() == "obo" ? Role::Ontology : Role::Annotations;
        return {role, readInput(role, {path}, progress)};
    }
    if (QFileInfo(path).size() < largestList) {
        for (const Role role : {Role::Phases, Role::SamplesSheet, Role::Growth, Role::Operons}) {
            const InputPtr input = tryReading(role, path);
            if (input && (io::isGeo({{}, input->text}) ? role == Role::SamplesSheet && isEmptySeries(path)
                                                       : isConvincing(*input))) {
                return {role, input};
            }
        }
    }
    try {
        return {Role::Samples, readInput(Role::Samples, {path}, progress)};
    } catch (const InputError& error) {
        if (const auto facts = QFileInfo(path).size() < largestPlatform ? readAsGeneFacts(path) : std::nullopt) {
            return *facts;
        }
        if (dynamic_cast<const io::Doubt*>(&error) != nullptr) {
            throw DoubtfulTable(error, {path});
        }
        throw;
    }
}

void joinSingleSamples(std::vector<InputPtr>& tables, bool andCourses, Progress progress) {
    const auto isSingle = [=](const InputPtr& table) {
        return (andCourses || std::get<ScaledTable>(table->content).table->samples.size() == 1) &&
               table->corrections.empty();
    };
    QStringList paths;
    for (const InputPtr& table : tables) {
        if (isSingle(table)) {
            paths << table->sources.front().path;
        }
    }
    if (paths.size() > 1) {
        std::erase_if(tables, isSingle);
        tables.push_back(readInput(Role::Samples, paths, progress));
    }
}

/// The number of the table's samples that the sheet lists.
Index listed(const InputPtr& table, const InputPtr& sheet) {
    const Inputs both{{{Role::Samples, table}, {Role::SamplesSheet, sheet}}};
    return both.get<ScaledTable>(Role::Samples)->table->values.cols() - both.unlistedSamples(Role::Samples);
}

std::size_t distinctTimes(const InputPtr& table, const std::vector<InputPtr>& sheets) {
    Inputs inputs{{{Role::Reference, table}}};
    for (const InputPtr& sheet : sheets) {
        if (listed(table, sheet) > 0) {
            inputs.byRole[Role::ReferenceSheet] = sheet;
        }
    }
    return distinctValues(inputs.dataset(Role::Reference).sheet.times()).size();
}

} // namespace

Inputs guessInputs(const QStringList& paths, const Inputs& present, const std::vector<Role>& required,
                   Progress progress, std::vector<InputPtr> tables, bool tablesAreExperiments) {
    Inputs guessed;
    std::vector<InputPtr> sheets;
    for (const QString& path : paths) {
        auto [role, input] = readAsWhatItIs(path, progress.part(1 / static_cast<double>(paths.size())));
        if (role == Role::Samples || role == Role::SamplesSheet) {
            (role == Role::Samples ? tables : sheets).push_back(std::move(input));
        } else {
            guessed.byRole[role] = std::move(input);
        }
    }
    joinSingleSamples(tables, tablesAreExperiments, progress.part(0));
    if (tables.size() > 2) {
        throw InputError(
            Words::tr("That is %1 expression tables. Drop one reference and one table of samples, or use “Open…” "
                      "beside Samples to join several files.")
                .arg(tables.size()));
    }
    std::ranges::stable_sort(tables, std::greater{},
                             [&](const InputPtr& table) { return distinctTimes(table, sheets); });
    const auto isReference = [&](const InputPtr& table) {
        if (std::get<ScaledTable>(table->content).fit) {
            return true;
        }
        return required.size() <= 1 ? required == std::vector{Role::Reference}
                                    : present.find(Role::Reference) == nullptr && distinctTimes(table, sheets) > 2;
    };
    if (tables.size() == 2 || (tables.size() == 1 && isReference(tables.front()))) {
        guessed.byRole[Role::Reference] = tables.front();
        tables.erase(tables.begin());
    }
    if (!tables.empty()) {
        guessed.byRole[Role::Samples] = tables.front();
    }

    auto all = guessed.byRole;
    all.insert(present.byRole.begin(), present.byRole.end());
    for (const InputPtr& sheet : sheets) {
        const auto listedOf = [&](Role role) { return all.contains(role) ? listed(all[role], sheet) : 0; };
        guessed
            .byRole[listedOf(Role::Reference) > listedOf(Role::Samples) ? Role::ReferenceSheet : Role::SamplesSheet] =
            sheet;
    }
    return guessed;
}

Inputs standIns(const Inputs& present, const std::vector<Role>& required) {
    Inputs offered;
    for (const auto& [wanted, other] : {std::pair{Role::Samples, Role::Reference}, {Role::Reference, Role::Samples}}) {
        if (required == std::vector{wanted} && present.find(wanted) == nullptr && present.find(other) != nullptr) {
            offered.byRole[wanted] = present.byRole.at(other);
            if (const Role sheet = infoOf(other).sheet.value(); present.find(sheet) != nullptr) {
                offered.byRole[infoOf(wanted).sheet.value()] = present.byRole.at(sheet);
            }
        }
    }
    return offered;
}

} // namespace chronoscope
