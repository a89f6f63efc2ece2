#include "core/project/stored_parts.h"

namespace chronoscope {
namespace {

QStringList legendPlaceCodes() {
    return {"below", "right", "above", "nowhere"};
}

QStringList letterCodes() {
    return {"upper", "lower", "none"};
}

std::optional<std::string> wordsIn(const QJsonValue& stored) {
    return stored.isString() ? std::optional(stored.toString().toStdString()) : std::nullopt;
}

QJsonValue storedWords(const std::optional<std::string>& words) {
    return words ? QJsonValue(toQString(*words)) : QJsonValue();
}

QJsonObject storedAxis(const figure::AxisEdits& axis) {
    return {{"title", storedWords(axis.title)},
            {"range", axis.range ? QJsonValue(QJsonArray{axis.range->min, axis.range->max}) : QJsonValue()}};
}

figure::AxisEdits axisIn(const QJsonValue& stored) {
    const QJsonValue range = stored["range"];
    return {wordsIn(stored["title"]),
            range.isArray() ? std::optional(Range{range[0].toDouble(), range[1].toDouble()}) : std::nullopt};
}

QJsonObject storedEdits(const figure::Edits& edits) {
    QJsonArray panels;
    for (const auto& [index, panel] : edits.panels) {
        panels.append(QJsonObject{{"panel", index},
                                  {"title", storedWords(panel.title)},
                                  {"x", storedAxis(panel.x)},
                                  {"y", storedAxis(panel.y)}});
    }
    QJsonArray words;
    for (const auto& [before, after] : edits.legendWords) {
        words.append(storedNames({before, after}));
    }
    QJsonArray colours;
    for (const auto& [key, colour] : edits.colours) {
        colours.append(QJsonArray{key, static_cast<qint64>(colour)});
    }
    return {{"panels", panels},
            {"only_panel", edits.onlyPanel ? QJsonValue(*edits.onlyPanel) : QJsonValue()},
            {"legend_words", words},
            {"legend", legendPlaceCodes().at(static_cast<int>(edits.legendPlace))},
            {"colours", colours}};
}

figure::Edits editsIn(const QJsonValue& stored) {
    figure::Edits edits{.onlyPanel = stored["only_panel"].isDouble() ? std::optional(stored["only_panel"].toInt())
                                                                     : std::nullopt,
                        .legendPlace = static_cast<figure::Legend::Place>(
                            std::max<qsizetype>(legendPlaceCodes().indexOf(stored["legend"].toString()), 0))};
    for (const QJsonValue panel : stored["panels"].toArray()) {
        edits.panels[panel["panel"].toInt()] = {wordsIn(panel["title"]), axisIn(panel["x"]), axisIn(panel["y"])};
    }
    for (const QJsonValue pair : stored["legend_words"].toArray()) {
        edits.legendWords[pair[0].toString().toStdString()] = pair[1].toString().toStdString();
    }
    for (const QJsonValue pair : stored["colours"].toArray()) {
        edits.colours[pair[0].toInt()] = static_cast<std::uint32_t>(pair[1].toInteger());
    }
    return edits;
}

QJsonObject storedSelection(const Selection& selection) {
    QJsonArray moved;
    for (const auto& [name, place] : selection.moved) {
        moved.append(QJsonArray{toQString(name), place[0], place[1]});
    }
    QJsonObject thresholds;
    for (const auto& [name, threshold] : selection.thresholds) {
        thresholds[toQString(name)] = threshold;
    }
    return {{"genes", storedNames(selection.genes)},
            {"samples", storedNames(selection.samples)},
            {"items", storedNames(selection.items)},
            {"part", toQString(selection.contrast)},
            {"search", toQString(selection.search)},
            {"moved", moved},
            {"thresholds", thresholds}};
}

Selection selectionIn(const QJsonValue& stored) {
    Selection selection{namesIn(stored["genes"]), namesIn(stored["samples"]), stored["part"].toString().toStdString(),
                        namesIn(stored["items"]), stored["search"].toString().toStdString()};
    for (const QJsonValue node : stored["moved"].toArray()) {
        selection.moved[node[0].toString().toStdString()] = {node[1].toDouble(), node[2].toDouble()};
    }
    for (const QString& name : stored["thresholds"].toObject().keys()) {
        selection.thresholds[name.toStdString()] = stored["thresholds"][name].toDouble();
    }
    return selection;
}

} // namespace

QJsonObject storedFigure(const PaperFigure& paper) {
    QJsonArray parts;
    for (const PaperFigure::Part& part : paper.parts) {
        QJsonObject stored = storedRun(part.run);
        stored["view"] = part.view;
        stored["selection"] = storedSelection(part.selection);
        stored["edits"] = storedEdits(part.edits);
        stored["columns"] = part.columns;
        parts.append(stored);
    }
    const figure::Page& page = paper.page;
    return {{"name", paper.name},
            {"width_mm", page.width},
            {"height_mm", page.height},
            {"text_pt", page.textPoints},
            {"dpi", page.dotsPerInch},
            {"font", toQString(page.font)},
            {"letters", letterCodes().at(static_cast<int>(page.letters))},
            {"columns", paper.columns},
            {"parts", parts}};
}

PaperFigure figureIn(const QJsonValue& stored, const BundleReader& reader) {
    using figure::Page;
    const auto within = [&](const char* key, Range limits) {
        return std::clamp(stored[key].toDouble(), limits.min, limits.max);
    };
    PaperFigure paper{
        stored["name"].toString(),
        {within("width_mm", Page::sides), within("height_mm", Page::sides), within("text_pt", Page::textSizes),
         static_cast<int>(within("dpi", Page::resolutions)), stored["font"].toString().toStdString(),
         static_cast<Page::Letters>(std::max<qsizetype>(letterCodes().indexOf(stored["letters"].toString()), 0))},
        std::clamp(stored["columns"].toInt(), 1, figure::Plate::mostColumns)};
    for (const QJsonValue part : stored["parts"].toArray()) {
        paper.parts.push_back({runIn(part, reader), part["view"].toString(), selectionIn(part["selection"]),
                               editsIn(part["edits"]), part["columns"].toInt(1)});
    }
    return paper;
}

} // namespace chronoscope
