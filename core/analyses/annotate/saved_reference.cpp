#include "core/analyses/annotate/saved_reference.h"

#include "core/analyses/annotate/reference_setup.h"
#include "core/analyses/annotate/refusals.h"
#include "core/analyses/bundle.h"
#include "core/analyses/prepared_tables.h"
#include "core/io/sheet_writer.h"

#include <QFileInfo>

namespace chronoscope::annotate {
namespace {

BundleKind referenceKind() {
    return {"Chronoscope reference", 1};
}

} // namespace

QByteArray savedReference(const Request& request, Progress progress) {
    std::vector<Role> roles = ReferenceSetup::optionalRoles();
    roles.insert(roles.end(), {Role::Reference, Role::GeneMap});
    Request whole = request.withCompanions(roles);
    whole.inputs = whole.inputs.only(roles);
    if (whole.inputs.find(Role::Reference) == nullptr) {
        throw Problem(infoOf(Role::Reference).key, infoOf(Role::Reference).help);
    }
    QStringList notes;
    prepareTables(whole.inputs, notes, UnusedMap::IsIgnored);
    Options options;
    Settings presets;
    for (const Field<Options>& field : optionFields()) {
        if (const auto chosen = whole.settings.find(field.info.key);
            chosen != whole.settings.end() && chosen->first != "method") {
            field.write(options, chosen->second);
            presets.insert(*chosen);
        }
    }
    const ReferenceSetup setup(whole.inputs, options);
    const Input& original = *whole.inputs.find(Role::Reference);
    const auto& scaled = std::get<ScaledTable>(original.content);

    // The times are written out, so that no later reading of the names can change them.
    Input saved{.content = ScaledTable{.table = scaled.table, .detected = scaled.scale(), .ownNames = scaled.ownNames},
                .sources = original.sources,
                .companions = whole.inputs.only({Role::Phases, Role::Growth, Role::Operons, Role::GeneNames}).byRole,
                .presets = presets};
    auto& table = std::get<ScaledTable>(saved.content);
    table.ownSheet = std::get<io::NamedSheet>(inputOfTable(Role::ReferenceSheet, original.name(),
                                                           io::sheetTable(scaled.table->samples, setup.reference.sheet))
                                                  ->content);
    const Dataset reference{*table.table, table.ownSheet->sheet, table.scale()};
    try {
        table.fit = std::make_shared<SavedFit>(
            annotation::fitForSaving(reference, options, whole.inputs.get<Operons>(Role::Operons),
                                     whole.inputs.geneNames(Role::Reference), progress.part(0.8)));
    } catch (const annotation::Refusal& refusal) {
        whole.inputs.byRole[Role::Samples] = whole.inputs.byRole[Role::Reference];
        throw explain(refusal, whole.inputs);
    }
    BundleWriter writer;
    const Inputs contents{{{Role::Reference, std::make_shared<Input>(std::move(saved))}}};
    return writer.finish(referenceKind(), {{"contents", writer.store(contents)}}, progress.part(0.2));
}

Input readSavedReference(const QString& path, Progress progress) {
    const auto file = io::openedFile(path);
    BundleReader reader(*file, QFileInfo(path).fileName(), referenceKind(), progress);
    const Inputs contents = reader.inputs(reader.manifest()["contents"]);
    reader.require(contents.find(Role::Reference) != nullptr);
    Input reference = *contents.find(Role::Reference);
    reference.sources = {{QFileInfo(path).fileName()}};
    return reference;
}

} // namespace chronoscope::annotate
