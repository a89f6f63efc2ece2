#include "core/analyses/result.h"

#include "core/analyses/diagrams.h"
#include "core/io/input_error.h"

namespace chronoscope {

std::string View::partIn(const Selection& selection) const {
    return parts[selectedAmong(parts, subject == Subject::Sample ? selection.samples : std::vector{selection.contrast},
                               1, 0)
                     .front()];
}

Selection View::selecting(const std::string& part, Selection selection) const {
    if (subject == Subject::Sample) {
        selection.samples = {part};
    } else {
        selection.contrast = part;
    }
    return selection;
}

const ResultTable* Result::table(const std::string& id) const {
    const auto found = std::ranges::find(tables, id, &ResultTable::id);
    return found == tables.end() ? nullptr : &*found;
}

const View* Result::view(const QString& id) const {
    const auto found = std::ranges::find(views, id, &View::id);
    return found == views.end() ? nullptr : &*found;
}

std::optional<std::string> Result::resolve(Subject subject, const QString& query) const {
    std::string exact = query.toStdString();
    std::optional<std::string> loose;
    for (const ResultTable& candidates : tables) {
        if (candidates.subject != subject) {
            continue;
        }
        if (std::ranges::contains(candidates.names(), exact)) {
            return exact;
        }
        for (const Column& column : candidates.columns) {
            if (!loose && (&column == &candidates.columns[candidates.subjectColumn] || column.key == "symbol") &&
                std::holds_alternative<Texts>(column.cells)) {
                const auto& names = std::get<Texts>(column.cells).values;
                const auto match = std::ranges::find_if(names, [&](const std::string& name) {
                    return !name.empty() && query.compare(toQString(name), Qt::CaseInsensitive) == 0;
                });
                loose = match == names.end() ? loose : candidates.names()[match - names.begin()];
            }
        }
    }
    for (const ResultTable& candidates : tables) {
        const auto products = std::ranges::find(candidates.columns, "product", &Column::key);
        for (std::size_t row = 0; !loose && candidates.subject == subject && products != candidates.columns.end() &&
                                  query.size() > 3 && row < candidates.rows();
             ++row) {
            loose = toQString(products->labelAt(row)).contains(query, Qt::CaseInsensitive)
                        ? std::optional(candidates.names()[row])
                        : std::nullopt;
        }
    }
    return loose;
}

} // namespace chronoscope
