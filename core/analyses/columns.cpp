#include "core/analyses/columns.h"

#include "core/analyses/wording.h"

#include <QLocale>

namespace chronoscope {

std::vector<Term> falseOrTrue() {
    return {{"false", utf8(Words::tr("No"))}, {"true", utf8(Words::tr("Yes"))}};
}

QString cellText(const Column& column, std::size_t row) {
    const auto* numbers = std::get_if<Numbers>(&column.cells);
    if (numbers == nullptr) {
        return toQString(column.labelAt(row));
    }
    const double value = numbers->values[row];
    if (std::isnan(value)) {
        return {};
    }
    if (numbers->notation == Numbers::Notation::Percent) {
        return percentText(value, numbers->decimals);
    }
    if (numbers->decimals >= 0) {
        const bool showsAsZero = std::abs(value) < std::pow(10, -numbers->decimals) / 2; // Which has no sign.
        return QLocale().toString(showsAsZero ? 0 : value, 'f', numbers->decimals);
    }
    return value != 0 && std::abs(value) < 1e-3 ? QLocale().toString(value, 'e', 1).toLower() : numberText(value);
}

ResultTable valuesTable(const ExpressionTable& table) {
    ResultTable values{"values", Subject::Gene, 0, {{"gene", {}, Texts{table.genes}}}};
    for (Index sample = 0; sample < table.values.cols(); ++sample) {
        values.columns.push_back({table.samples[sample], {}, Numbers{toStdVector(table.values.col(sample))}});
    }
    return values;
}

void appendRows(ResultTable& table, ResultTable more) {
    if (table.columns.empty()) {
        table = std::move(more);
        return;
    }
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        std::visit(
            [&]<class Cells>(Cells& cells) {
                std::ranges::move(std::get<Cells>(more.columns[i].cells).values, std::back_inserter(cells.values));
            },
            table.columns[i].cells);
    }
}

void addGeneNames(ResultTable& table, const GeneNames* names) {
    if (names == nullptr) {
        return;
    }
    const auto entries = names->of(table.names());
    const auto part = [&](std::string GeneName::* member) {
        return textsOf(entries,
                       [member](const GeneName* name) { return name != nullptr ? name->*member : std::string(); });
    };
    table.columns.push_back({"symbol", utf8(Words::tr("Symbol")), part(&GeneName::symbol)});
    table.columns.push_back({"product", utf8(Words::tr("Product")), part(&GeneName::product)});
}

void hideEmptyColumns(ResultTable& table) {
    for (Column& column : table.columns) {
        const auto* numbers = std::get_if<Numbers>(&column.cells);
        const auto* texts = std::get_if<Texts>(&column.cells);
        const auto* terms = std::get_if<Terms>(&column.cells);
        const bool empty = (numbers != nullptr && asVector(numbers->values).array().isNaN().all()) ||
                           (texts != nullptr && std::ranges::all_of(texts->values, &std::string::empty)) ||
                           (terms != nullptr && std::ranges::all_of(terms->values, [&](int level) {
                                return terms->levels[level].label.empty();
                            }));
        if (empty && table.rows() > 0) {
            column.title.clear();
        }
    }
}

} // namespace chronoscope
