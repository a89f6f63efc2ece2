#include "core/analyses/analysis.h"

#include "core/analyses/prepared_tables.h"
#include "core/analyses/wording.h"

namespace chronoscope {
namespace {

/// Warns of samples that a sheet does not list. A sheet that lists none belongs to another table.
QStringList checkSheet(const Inputs& inputs, Role role, Role sheetRole) {
    const Index unlisted = inputs.unlistedSamples(role);
    if (unlisted == 0) {
        return {};
    }
    const auto& samples = inputs.get<ScaledTable>(role)->table->samples;
    const QString sheet = inputs.find(sheetRole)->name();
    const QString table = inputs.find(role)->name();
    if (unlisted == std::ssize(samples)) {
        throw Problem(infoOf(sheetRole).key,
                      Words::tr("%1 lists none of the samples of %2, such as %3. Its “sample” column must "
                                "hold the table’s column names.")
                          .arg(sheet, table, inQuotes(samples.front())));
    }
    return {Words::tr("%1 has no row for %2 of %3.").arg(sheet, samplesText(unlisted), table)};
}

/// The methods take powers of times and of their gaps.
void checkTimes(const Inputs& inputs, Role role, Role sheetRole) {
    constexpr Range sensible{1e-24, 1e15};
    for (const double time : inputs.dataset(role).sheet.times()) {
        if (std::abs(time) > sensible.max || (time != 0 && std::abs(time) < sensible.min)) {
            throw Problem(infoOf(sheetRole).key, Words::tr("A sample of %1 has the time %2, which is too extreme to "
                                                           "compute with. Correct it, or use another unit.")
                                                     .arg(inputs.find(role)->name(), QString::number(time)));
        }
    }
}

std::shared_ptr<const figure::Symbols> symbolsOf(const Inputs& inputs) {
    auto symbols = std::make_shared<figure::Symbols>();
    for (const auto& [role, input] : inputs.byRole) {
        const auto* scaled = std::get_if<ScaledTable>(&input->content);
        const GeneNames* names = scaled != nullptr ? inputs.geneNames(role) : nullptr;
        const auto entries = names != nullptr ? names->of(scaled->table->genes) : std::vector<const GeneName*>();
        for (std::size_t gene = 0; gene < entries.size(); ++gene) {
            if (entries[gene] != nullptr && !entries[gene]->symbol.empty()) {
                symbols->emplace(scaled->table->genes[gene], entries[gene]->symbol);
            }
        }
    }
    return symbols;
}

} // namespace

Request Request::withCompanions(const std::vector<Role>& roles) const {
    Request whole = *this;
    if (const Input* reference = inputs.find(Role::Reference)) {
        whole.inputs.byRole.merge(Inputs{reference->companions}.only(roles).byRole);
        for (const auto& [key, value] : reference->presets) {
            if (const auto own = whole.settings.find(key);
                own != whole.settings.end() && (own->second == Value() || own->second == Value("auto"))) {
                own->second = value;
            }
        }
    }
    return whole;
}

std::vector<Role> About::roles() const {
    std::vector<Role> all = required;
    all.append_range(optional);
    if (std::ranges::any_of(required, [](Role role) { return infoOf(role).sheet.has_value(); })) {
        all.push_back(Role::GeneMap);
    }
    std::ranges::sort(all);
    return all;
}

Result Analysis::run(const Request& request, Progress progress, const std::function<void(Result)>& preview) const {
    const About self = about();
    QStringList warnings;
    for (const Role role : self.roles()) {
        const RoleInfo info = infoOf(role);
        if (const Input* input = request.inputs.find(role)) {
            if (const auto* scaled = std::get_if<ScaledTable>(&input->content);
                scaled != nullptr && !scaled->conflict.isEmpty() && !self.takesFilesApart) {
                throw Problem(info.key, scaled->conflict);
            }
            if (info.sheet) {
                checkTimes(request.inputs, role, *info.sheet);
            }
            warnings << input->notes << (info.sheet ? checkSheet(request.inputs, role, *info.sheet) : QStringList());
        } else if (std::ranges::contains(self.required, role)) {
            throw Problem(info.key, Words::tr("Open a file for “%1” first. %2").arg(info.label, info.help));
        }
    }
    Request prepared = request.withCompanions(self.roles());
    prepareTables(prepared.inputs, warnings,
                  prepared.inputs.find(Role::Samples) != nullptr ? UnusedMap::IsRefused : UnusedMap::IsIgnored);
    const auto symbols = symbolsOf(prepared.inputs);
    const auto finished = [&](Result result) {
        result.warnings << warnings;
        for (View& view : result.views) {
            view.figure = [draw = std::move(view.figure), symbols](const Selection& selection) {
                figure::Figure drawn = draw(selection);
                drawn.symbols = drawn.symbols ? drawn.symbols : symbols;
                return drawn;
            };
        }
        return result;
    };
    Result first = compute(prepared, progress);
    const std::function<Result()> rest = std::exchange(first.rest, {});
    if (!rest) {
        return finished(std::move(first));
    }
    if (preview) {
        preview(finished(std::move(first)));
    }
    return finished(rest());
}

Inputs Analysis::exampleInputs() const {
    Inputs inputs;
    for (const auto& [role, file] : example()) {
        inputs.byRole[role] = parseInput(role, {file});
    }
    return inputs;
}

const std::vector<const Analysis*>& allAnalyses() {
    static const auto all = [] {
        std::vector<const Analysis*> joined;
        for (const auto& family : analysisFamilies()) {
            joined.append_range(family);
        }
        return joined;
    }();
    return all;
}

const Analysis* findAnalysis(const QString& id) {
    const auto found =
        std::ranges::find(allAnalyses(), id, [](const Analysis* analysis) { return analysis->about().id; });
    return found == allAnalyses().end() ? nullptr : *found;
}

QString describeCurrentFailure() {
    try {
        throw;
    } catch (const InputError& error) {
        return error.message();
    } catch (const std::bad_alloc&) {
        return Words::tr("There is not enough memory. Close other programs, or use fewer samples at a time.");
    } catch (const std::exception& error) {
        return Words::tr("The computation failed (%1). Please report this, with the files if you can.")
            .arg(error.what());
    }
}

QString programVersion() {
    return CHRONOSCOPE_VERSION;
}

} // namespace chronoscope
