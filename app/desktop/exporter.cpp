#include "app/desktop/exporter.h"

#include "app/desktop/file_dialogs.h"
#include "core/io/csv_writer.h"
#include "widgets/figure/figure_export.h"

namespace chronoscope::desktop {

Exporter::Exporter(ResultPanel& panel, JobRunner& jobs) : QObject(&panel), panel_(panel), jobs_(jobs) {}

void Exporter::save(const QString& path, std::function<QByteArray()> content) {
    jobs_.start(path, tr("Saving %1").arg(QFileInfo(path).fileName()),
                [this, path, content = std::move(content)](Progress) {
                    io::writeFile(path, content());
                    return [this, path] { Q_EMIT saved(path); };
                });
}

void Exporter::exportFigure() {
    QList<FileType> types;
    for (const auto& format : widgets::figureFormats()) {
        types.append({format.suffix, format.label});
    }
    const ViewPage& page = *panel_.currentPage();
    askWhereToSave(
        &panel_, tr("Export Figure"), page.view().id, types, [this, figure = page.figure()](const QString& path) {
            const auto format = widgets::formatOfSuffix(QFileInfo(path).suffix());
            if (!format) {
                panel_.showError(tr("Nothing was saved: end the figure’s name in .pdf, .svg, .png or .tiff."));
                return;
            }
            try { // A scene can be drawn on the window's thread only.
                save(path, [bytes = widgets::renderFigure(figure, format->format, figure::Page::fitting(figure))] {
                    return bytes;
                });
            } catch (const InputError& error) {
                panel_.showError(error.message());
            }
        });
}

void Exporter::exportTable() {
    const auto outcome = panel_.outcome();
    const ResultTable* shown = outcome->result.table(panel_.currentPage()->view().table);
    exportGivenTable({outcome, shown != nullptr ? shown : &outcome->result.tables.front()});
}

void Exporter::exportGivenTable(const std::shared_ptr<const ResultTable>& table) {
    askWhereToSave(&panel_, tr("Export Table"), toQString(table->id), {{"csv", tr("CSV table")}},
                   [this, table](const QString& path) { save(path, [table] { return io::toCsv(*table); }); });
}

void Exporter::exportAll(const Analysis& analysis) {
    askForFolder(
        &panel_, tr("Export All Results"), [this, &analysis, outcome = panel_.outcome()](const QString& parent) {
            const QString stem = parent + "/chronoscope-" + analysis.about().id;
            QString path = stem;
            for (int copy = 2; QFileInfo::exists(path); ++copy) {
                path = stem + u'-' + QString::number(copy);
            }
            jobs_.start(path, tr("Saving the results"), [this, &analysis, outcome, path](Progress) {
                const OutputFolder folder(path, outcome->request.inputs);
                folder.writeTables(analysis, outcome->request, outcome->result);
                return [this, outcome, folder, path] {
                    constexpr std::size_t mostFigures = 8; // Each is drawn on the window's thread.
                    Selection selection = panel_.selection();
                    selection.genes.resize(std::min(selection.genes.size(), mostFigures));
                    selection.samples.resize(std::min(selection.samples.size(), mostFigures));
                    try {
                        widgets::writeViews(outcome->result, selection, {widgets::figureFormats().front()}, folder);
                        Q_EMIT saved(path);
                    } catch (const InputError& error) {
                        panel_.showError(error.message());
                    }
                };
            });
        });
}

} // namespace chronoscope::desktop
