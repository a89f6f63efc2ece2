#include "core/project/report.h"

#include "core/analyses/columns.h"
#include "core/analyses/wording.h"
#include "core/io/workbook_writer.h"

#include <QLocale>

#include <set>

namespace chronoscope {
namespace {

/// The only way in which words enter the page.
QString tagged(const QString& tag, const QString& text, const QString& attributes = {}) {
    return u'<' + tag + attributes + u'>' + text.toHtmlEscaped().replace(u'\n', "<br>") + "</" + tag + u'>';
}

QString note(const QString& text) {
    return tagged("p", text, R"( class="note")");
}

QString tableHtml(const ResultTable& table) {
    constexpr qsizetype longestCell = 60;
    constexpr std::size_t mostColumns = 8;
    const std::size_t rows = table.rows() <= (table.subject == Subject::Gene ? 20 : 100) ? table.rows() : 12;
    std::vector<const Column*> columns = table.shownColumns();
    columns.resize(std::min(columns.size(), mostColumns));
    const auto side = [](const Column* column) {
        return std::holds_alternative<Numbers>(column->cells) ? R"( align="right")" : R"( align="left")";
    };
    QString html = R"(<table cellspacing="0" cellpadding="3" width="100%"><thead><tr>)";
    for (const Column* column : columns) {
        html += tagged("th", toQString(column->title), side(column));
    }
    html += "</tr></thead>";
    for (std::size_t row = 0; row < rows; ++row) {
        html += row % 2 == 0 ? "<tr>" : R"(<tr bgcolor="#f5f7f9">)";
        for (const Column* column : columns) {
            const QString text = cellText(*column, row);
            html += tagged("td",
                           text.size() > longestCell && column->key == "product" ? text.left(longestCell) + u'…' : text,
                           side(column));
        }
        html += "</tr>";
    }
    return html + "</table>" +
           (rows < table.rows()
                ? note(Words::tr("The first %L1 of %L2 rows. The workbook has them all.").arg(rows).arg(table.rows()))
                : QString());
}

/// What the figure's points are or, if they have no names, what the analysis was given.
QString sampleSize(const figure::Figure& shown, const Inputs& inputs) {
    std::map<Subject, std::set<std::string_view>> names;
    for (const figure::Panel& panel : shown.panels) {
        for (const figure::Mark& mark : panel.marks) {
            const auto* points = std::get_if<figure::Points>(&mark);
            for (std::size_t i = 0; points != nullptr && i < points->points.size(); ++i) {
                names[points->subject].insert(points->points[i].name);
            }
        }
    }
    QStringList counts;
    for (const auto& [subject, words] : {std::pair{Subject::Sample, &samplesText}, {Subject::Gene, &genesText}}) {
        if (!names[subject].empty()) {
            counts << words(std::ssize(names[subject]));
        }
    }
    for (const Role role : {Role::Samples, Role::Reference}) {
        if (const ExpressionTable* table = inputs.table(role); counts.isEmpty() && table != nullptr) {
            counts << samplesText(std::ranges::count_if(inputs.dataset(role).sheet.records, &std::string::empty,
                                                        &SampleRecord::exclusion));
        }
    }
    return counts.isEmpty() ? QString() : Words::tr("n = %1.").arg(counts.join(", "));
}

QString captionOf(const figure::Figure& shown, const Inputs& inputs) {
    return (toQString(shown.caption) + u' ' + sampleSize(shown, inputs)).trimmed();
}

QString settingsSentence(const Analysis& analysis, const Request& request) {
    QStringList parts;
    for (const FieldInfo& field : analysis.fields()) {
        const Value& value = request.settings.at(field.key);
        QString text = value == Value() ? field.whenUnset : toText(value);
        if (const auto* kind = std::get_if<ChoiceKind>(&field.kind)) {
            text = std::ranges::find(kind->choices, text, &Choice::code)->label;
        }
        parts << field.label + ": " + text;
    }
    return parts.isEmpty() ? QString() : Words::tr("Settings were as follows. %1.").arg(parts.join("; "));
}

struct ReportWriter {
    const Project& project;
    const PlateEmbedder& embed;

    [[nodiscard]] QString figureHtml(const figure::Plate& plate, const QString& title, const QString& caption) const {
        return R"(<table class="figure" width="100%"><tr><td align="center">)" + embed(plate) +
               R"(<p class="caption" align="left">)" + tagged("b", title + (title.endsWith(u'?') ? "" : ".")) + u' ' +
               tagged("span", caption) + "</p></td></tr></table>";
    }

    [[nodiscard]] QString paperHtml(const PaperFigure& paper) const {
        const figure::Plate plate = project.plateOf(paper);
        QStringList captions;
        for (std::size_t i = 0; i < paper.parts.size(); ++i) {
            if (const OutcomePtr outcome = project.outcome(paper.parts[i].run)) {
                captions << (plate.letterOf(i).empty() ? QString() : u'(' + toQString(plate.letterOf(i)) + ") ") +
                                captionOf(plate.cells[i].figure, outcome->request.inputs);
            }
        }
        return figureHtml(plate, paper.name, captions.join(u' '));
    }

    [[nodiscard]] QString runHtml(const Run& run, Progress progress) const {
        const Outcome& outcome = *project.outcome(run);
        const Result& result = outcome.result;
        const bool several = project.recipe.experiments.size() > 1;
        QString html =
            tagged("h2", run.analysis->about().question +
                             (several ? " — " + project.recipe.experiments.at(run.experiment).title() : QString())) +
            tagged("p", result.summary, R"( class="summary")");
        QStringList warnings = result.warnings;
        if (!project.isUpToDate(run)) {
            warnings.prepend(Words::tr("This result is out of date: its data or settings have changed since."));
        }
        for (const QString& warning : std::as_const(warnings)) {
            html += tagged("p", warning, R"( class="warning")");
        }
        std::vector<const ResultTable*> tables;
        for (const View& view : result.views) {
            const figure::Figure shown = view.figure({});
            html += figureHtml(figure::Plate::of(shown, figure::Page::fitting(shown)), view.title,
                               captionOf(shown, outcome.request.inputs));
            if (const ResultTable* table = result.table(view.table);
                table != nullptr && !std::ranges::contains(tables, table)) {
                html += tableHtml(*tables.emplace_back(table));
            }
            progress.advance(1 / static_cast<double>(result.views.size()));
        }
        html += tagged("h3", Words::tr("Methods")) + tagged("p", methodsText(*run.analysis, outcome)) +
                tagged("h3", Words::tr("Data"));
        for (const auto& [role, input] : outcome.request.inputs.byRole) {
            const QString checksum = input->sources.size() == 1 ? input->sources.front().checksum : QString();
            html += note(infoOf(role).label + ": " + input->name() + "; " +
                         outcome.request.inputs.describe(role, run.analysis->about().bareNumbers).replace(u'\n', ", ") +
                         (checksum.isEmpty() ? QString() : "; SHA-256 " + checksum.left(16) + u'…'));
        }
        return html;
    }
};

/// Files name a step by its code. Any other is a name of the user's own, such as a contrast's.
QString stepText(const QString& step) {
    const std::map<QString, QString> words{{"reading", Words::tr("reading")},
                                           {"operons", Words::tr("one of each operon")},
                                           {"expression", Words::tr("enough expression")},
                                           {"matching", Words::tr("matching")},
                                           {"fitting", Words::tr("fitting")},
                                           {"flat-in-reference", Words::tr("not flat in the reference")},
                                           {"flat-in-samples", Words::tr("not flat in the samples")},
                                           {"enough reads", Words::tr("enough reads")},
                                           {"enough values", Words::tr("enough values")},
                                           {"background", Words::tr("background")},
                                           {"annotated", Words::tr("annotated")},
                                           {"simulation", Words::tr("simulation")}};
    return words.contains(step) ? words.at(step) : step;
}

} // namespace

QString methodsText(const Analysis& analysis, const Outcome& outcome) {
    QStringList counts;
    for (const auto& [step, genes] : outcome.result.geneCounts) {
        counts << stepText(step) + ": " + QLocale().toString(static_cast<qlonglong>(genes));
    }
    QStringList sentences{outcome.result.methods, settingsSentence(analysis, outcome.request)};
    if (!counts.isEmpty()) {
        sentences << Words::tr("Genes left after each step: %1.").arg(counts.join("; "));
    }
    sentences.removeAll(QString());
    const QStringList references = analysis.about().references;
    return sentences.join(u' ') + (references.isEmpty() ? QString() : "\n\n" + references.join(u'\n'));
}

QString reportHtml(const Project& project, const QString& title, const PlateEmbedder& embed, Progress progress) {
    const ReportWriter writer{project, embed};
    QString html =
        R"(<!DOCTYPE html><html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">)" +
        tagged("title", title) +
        "<style>body{font-family:Arial,Helvetica,'Liberation "
        "Sans',sans-serif;color:#1c2128;max-width:820px;margin:auto}@media screen{p{line-height:1.4}}"
        "h2{color:#1b63a8;margin-top:28px}img{max-width:100%;height:auto}th{background-color:#e9edf1}td,th{font-size:"
        "small}"
        ".summary{font-weight:bold}.warning{background-color:#fff4d6;padding:6px}.note{color:#5d6672;font-size:small}"
        ".figure{margin-top:18px;margin-bottom:8px;page-break-inside:avoid}</style></head><body>" +
        tagged("h1", title) + note(Words::tr("Made with Chronoscope %1.").arg(programVersion()));
    const std::vector<Run> runs = project.runs();
    if (!project.recipe.figures.empty()) {
        html += tagged("h2", Words::tr("Figures"));
    }
    for (const PaperFigure& paper : project.recipe.figures) {
        html += writer.paperHtml(paper);
    }
    for (const Run& run : runs) {
        html += writer.runHtml(run, progress.part(1 / static_cast<double>(runs.size())));
    }
    return html + "</body></html>\n";
}

QByteArray projectWorkbook(const Project& project, Progress progress) {
    ResultTable contents{
        .columns = {
            {"data_set", {}, Texts()}, {"analysis", {}, Texts()}, {"tables", {}, Texts()}, {"summary", {}, Texts()}}};
    std::vector<io::Worksheet> sheets{{"contents", &contents}};
    for (const Run& run : project.runs()) {
        const Result& result = project.outcome(run)->result;
        const QString prefix =
            (project.recipe.experiments.size() > 1 ? QString::number(run.experiment) + u' ' : QString()) +
            run.analysis->about().id;
        QStringList names;
        for (const ResultTable& table : result.tables) {
            names << sheets.emplace_back(io::Worksheet{prefix + u' ' + toQString(table.id), &table}).name;
        }
        const std::array cells{project.recipe.experiments.at(run.experiment).title(), run.analysis->about().title,
                               names.join(", "), result.summary};
        for (std::size_t i = 0; i < cells.size(); ++i) {
            std::get<Texts>(contents.columns[i].cells).values.push_back(utf8(cells[i]));
        }
    }
    return io::toWorkbook(sheets, progress);
}

} // namespace chronoscope
