#include "app/desktop/exporter.h"

#include "core/analyses/annotate/saved_reference.h"
#include "core/analyses/command_text.h"
#include "core/analyses/source_data.h"
#include "core/io/csv_writer.h"
#include "core/io/workbook_writer.h"
#include "core/project/report.h"
#include "widgets/figure/figure_export.h"
#include "widgets/figure/report_export.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace chronoscope::desktop {
namespace {

/// An export must not show "Drawing…" because it came early.
Project withFigures(Project project, Progress progress) {
    for (const Run& run : project.runs()) {
        if (const Outcome::State state = project.outcomes[run]->state;
            state == Outcome::State::AwaitsFigures || state == Outcome::State::FirstLook) {
            project.outcomes[run] = redrawn(*run.analysis, *project.outcomes[run], progress);
        }
    }
    return project;
}

} // namespace

Exporter::Exporter(Workbench& workbench, QWidget& window) : QObject(&window), workbench_(workbench), window_(window) {}

void Exporter::save(const QString& title, const QString& stem, const QList<FileType>& types, const Maker& make) {
    askWhereToSave(&window_, title, stem, types, [=, this](const QString& path) {
        workbench_.jobs().start(path, tr("Saving %1").arg(QFileInfo(path).fileName()),
                                [=, this, project = workbench_.document().project()](Progress progress) {
                                    io::writeFile(path, make(withFigures(project, progress.part(0)), path, progress));
                                    return [this, path] { Q_EMIT saved(path); };
                                });
    });
}

void Exporter::exportFigure(const PaperFigure& paper) {
    QList<FileType> types;
    for (const auto& format : widgets::figureFormats()) {
        types.append({format.suffix, format.label});
    }
    save(tr("Export Figure"), paper.name, types,
         [paper](const Project& project, const QString& path, Progress progress) {
             const QFileInfo file(path);
             const auto format = widgets::formatOfSuffix(file.suffix());
             if (!format) {
                 throw InputError(tr("Nothing was saved: end the figure’s name in .pdf, .svg, .png or .tiff."));
             }
             const figure::Plate plate = project.plateOf(paper);
             QByteArray bytes = widgets::renderPlate(plate, format->format, progress);
             io::writeFile(file.dir().filePath(file.completeBaseName() + "-source-data.csv"),
                           io::toCsv(sourceData(plate)));
             return bytes;
         });
}

void Exporter::copyFigure(const PaperFigure& paper) {
    workbench_.jobs().start("copy", tr("Drawing the figure"),
                            [=, this, project = workbench_.document().project()](Progress progress) {
                                const figure::Plate plate = withFigures(project, progress).plateOf(paper);
                                return [this, image = widgets::renderImage(plate, progress),
                                        svg = widgets::renderPlate(plate, widgets::FigureFormat::Svg, progress)] {
                                    auto* forms = new QMimeData;
                                    forms->setImageData(image);
                                    forms->setData("image/svg+xml", svg);
                                    QApplication::clipboard()->setMimeData(forms);
                                    Q_EMIT copied();
                                };
                            });
}

void Exporter::exportPages(const PaperFigure& paper, const Selection& selection) {
    const PaperFigure::Part& part = paper.parts.front();
    const Subject subject = workbench_.document().project().outcome(part.run)->result.view(part.view)->subject;
    if (selection.of(subject).empty()) {
        Q_EMIT workbench_.jobs().failed(
            {}, tr("Nothing is selected. Select rows of the result’s table first, or all of them with Ctrl+A."));
        return;
    }
    save(tr("Export Pages"), paper.name, {{"pdf", tr("PDF document")}},
         [paper, subject, names = selection.of(subject)](const Project& project, const QString&, Progress progress) {
             PaperFigure page = paper;
             for (auto& [index, edits] : page.parts.front().edits.panels) {
                 edits.title.reset(); // It named one of them.
             }
             return widgets::renderPages(
                 std::ssize(names),
                 [&](Index number) {
                     page.parts.front().selection.of(subject) = {names[number]};
                     return project.plateOf(page);
                 },
                 progress);
         });
}

void Exporter::exportTable(const std::shared_ptr<const ResultTable>& table) {
    save(tr("Export Table"), toQString(table->id), {{"csv", tr("CSV table")}, {"xlsx", tr("Excel workbook")}},
         [table](const Project&, const QString& path, Progress progress) {
             if (path.endsWith(".xlsx", Qt::CaseInsensitive)) {
                 return io::toWorkbook({{toQString(table->id), table.get()}}, progress);
             }
             return io::toCsv(*table);
         });
}

void Exporter::exportAll(const Run& run, const Selection& selection) {
    askForFolder(&window_, tr("Export All Results"),
                 [=, this, project = workbench_.document().project()](const QString& parent) {
                     const QString stem = parent + "/chronoscope-" + run.analysis->about().id;
                     QString path = stem;
                     for (int copy = 2; QFileInfo::exists(path); ++copy) {
                         path = stem + u'-' + QString::number(copy);
                     }
                     workbench_.jobs().start(path, tr("Saving the results"), [=, this](Progress progress) {
                         const OutcomePtr outcome = withFigures(project, progress).outcome(run);
                         const OutputFolder folder(path, outcome->request.inputs);
                         folder.writeTables(*run.analysis, outcome->request, outcome->result);
                         for (const auto& [name, content] : unfiledInputs(outcome->request)) {
                             folder.write(name, content);
                         }
                         widgets::writeViews(outcome->result, selection, {widgets::figureFormats().front()}, folder,
                                             progress);
                         return [this, path] { Q_EMIT saved(path); };
                     });
                 });
}

void Exporter::exportReport(const QString& title) {
    save(tr("Export Report"), title, {{"html", tr("Web page")}, {"pdf", tr("PDF document")}},
         [title](const Project& project, const QString& path, Progress progress) {
             return (path.endsWith(".pdf", Qt::CaseInsensitive) ? widgets::reportAsPdf
                                                                : widgets::reportAsHtml)(project, title, progress);
         });
}

void Exporter::exportWorkbook(const QString& title) {
    save(tr("Export All Tables"), title, {{"xlsx", tr("Excel workbook")}},
         [](const Project& project, const QString&, Progress progress) { return projectWorkbook(project, progress); });
}

void Exporter::exportReference(const Analysis& analysis) {
    const Request request = workbench_.document().requestFor(analysis);
    save(tr("Save Reference"), QFileInfo(request.inputs.find(Role::Reference)->name()).baseName(),
         {{annotate::referenceSuffix, tr("Chronoscope reference")}},
         [request](const Project&, const QString&, Progress progress) {
             return annotate::savedReference(request, progress);
         });
}

} // namespace chronoscope::desktop
