#pragma once

#include "app/desktop/project_keeper.h"
#include "app/desktop/theme.h"

#include <QMainWindow>

class QStackedWidget;

namespace chronoscope::widgets {
class ManualWindow;
}

namespace chronoscope::desktop {

class DataPanel;
class Exporter;
class GeneListMenu;
class Importer;
class ResultPanel;
class SettingsPanel;
class StartPage;
class StudioPage;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Theme theme = Theme::Light);
    ~MainWindow() override;

    [[nodiscard]] Workbench& workbench() { return workbench_; }
    [[nodiscard]] ProjectKeeper& keeper() { return keeper_; }
    [[nodiscard]] ResultPanel& results() const { return *results_; }

    void showAnalysis(const Analysis* analysis);
    void showExample(const Analysis* analysis);
    void showFigure(std::size_t index);

    /// A project, or any number of inputs.
    void openFiles(const QStringList& paths);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPages();
    void connectResults();
    void showStart();
    void showOpenedProject();
    void showProblem(const QString& key, const QString& message);
    void editInput(Role role, QPoint position);
    void askForFiles();
    void askForPhases();
    void exportFigure();
    void run();
    void refresh();
    [[nodiscard]] bool showsStudio() const;

    // In main_menus.cpp.
    void addMenusAndTools(Theme theme);
    [[nodiscard]] QMenu* addExportMenu(QMenu& file);
    [[nodiscard]] QList<QAction*> addEditMenu();
    void addHelpMenu();
    void showManual(const QString& place);
    void addSelectionActions(QMenu& edit);
    void exclude(const QString& reason);
    void enrichGenes();
    void continueWithTimes();
    void showCommand();
    [[nodiscard]] QWidget* findBox();
    QAction* enabledWhen(std::function<bool()> condition, QAction* action);
    void refreshActions();

    Workbench workbench_;
    ProjectKeeper keeper_;
    const Analysis* analysis_ = nullptr;
    QStackedWidget* pages_;
    QStackedWidget* desk_; ///< The results with their settings, or the studio.
    StartPage* start_;
    DataPanel* data_;
    ResultPanel* results_;
    SettingsPanel* settings_;
    StudioPage* studio_;
    Importer* importer_;
    Exporter* exporter_;
    GeneListMenu* lists_;
    std::unique_ptr<widgets::ManualWindow> manual_; ///< Made when it is first asked for.
    std::vector<std::pair<QAction*, std::function<bool()>>> conditions_;
    bool mayClose_ = false;
};

} // namespace chronoscope::desktop
