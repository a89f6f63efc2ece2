#pragma once

#include "app/desktop/job_runner.h"
#include "app/desktop/result_panel.h"

namespace chronoscope::desktop {

/// Saves what the result panel shows. It must show a result.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(ResultPanel& panel, JobRunner& jobs);

    void exportFigure();

    /// The current view's table or, if it has none, the result's first.
    void exportTable();
    void exportGivenTable(const std::shared_ptr<const ResultTable>& table);

    /// What the command line would write, with the figures as PDF, into a new folder.
    void exportAll(const Analysis& analysis);

Q_SIGNALS:
    void saved(const QString& path);

private:
    void save(const QString& path, std::function<QByteArray()> content);

    ResultPanel& panel_;
    JobRunner& jobs_;
};

} // namespace chronoscope::desktop
