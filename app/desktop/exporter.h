#pragma once

#include "app/desktop/file_dialogs.h"
#include "app/desktop/workbench.h"

namespace chronoscope::desktop {

/// Asks where something is to go, and makes and writes it in the background.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(Workbench& workbench, QWidget& window);

    void exportFigure(const PaperFigure& paper);
    void copyFigure(const PaperFigure& paper);

    /// A figure of one part as one PDF, with a page for each gene or sample that is selected.
    void exportPages(const PaperFigure& paper, const Selection& selection);

    void exportTable(const std::shared_ptr<const ResultTable>& table);

    /// What the command line would write, with the figures as PDF, into a new folder.
    void exportAll(const Run& run, const Selection& selection);

    void exportReport(const QString& title);
    void exportWorkbook(const QString& title);
    void exportReference(const Analysis& analysis);

Q_SIGNALS:
    void saved(const QString& path);
    void copied();

private:
    using Maker = std::function<QByteArray(const Project& project, const QString& path, Progress)>;

    /// The maker gets the project with all its figures drawn.
    void save(const QString& title, const QString& stem, const QList<FileType>& types, const Maker& make);

    Workbench& workbench_;
    QWidget& window_;
};

} // namespace chronoscope::desktop
