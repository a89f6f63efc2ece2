#pragma once

#include "app/desktop/theme.h"
#include "app/desktop/workbench.h"

#include <QMainWindow>

class QStackedWidget;

namespace chronoscope::desktop {

class DataPanel;
class Exporter;
class ResultPanel;
class SettingsPanel;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Theme theme = Theme::Light);
    ~MainWindow() override;

    [[nodiscard]] Workbench& workbench() { return workbench_; }
    [[nodiscard]] ResultPanel& results() const { return *results_; }

    void showExample(const Analysis* analysis);
    void openFiles(const QStringList& paths);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPages();
    void addMenusAndTools(Theme theme);
    [[nodiscard]] QWidget* findBox();
    void showAnalysis(const Analysis* analysis);
    void showProblem(const QString& key, const QString& message);
    void askForFiles();
    void askForPhases();
    void run();
    void refresh();

    Workbench workbench_;
    const Analysis* analysis_ = nullptr;
    QStackedWidget* pages_;
    DataPanel* data_;
    ResultPanel* results_;
    SettingsPanel* settings_;
    Exporter* exporter_;
    QList<QAction*> resultActions_; ///< Enabled while a result is shown.
};

} // namespace chronoscope::desktop
