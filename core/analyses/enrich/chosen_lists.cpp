#include "core/analyses/enrich/chosen_lists.h"

#include "core/analyses/wording.h"

namespace chronoscope::enrich {

InputPtr chosenLists(const Result& result, const Selection& selection) {
    const auto* provided = result.provided.get<GeneLists>(Role::GeneLists);
    if (selection.genes.size() < 2) {
        return provided != nullptr ? result.provided.byRole.at(Role::GeneLists) : nullptr;
    }
    GeneLists chosen{{{"selected genes", selection.genes}}};
    if (provided != nullptr) {
        chosen.background = provided->background;
    } else if (const auto table = std::ranges::find(result.tables, Subject::Gene, &ResultTable::subject);
               table != result.tables.end()) {
        chosen.background = table->names();
    }
    return inputOfLists(Words::tr("Selected genes"), chosen);
}

} // namespace chronoscope::enrich
