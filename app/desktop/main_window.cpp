#include "app/desktop/main_window.h"

#include "app/desktop/activity_bar.h"
#include "app/desktop/data_panel.h"
#include "app/desktop/exporter.h"
#include "app/desktop/gene_list_menu.h"
#include "app/desktop/importer.h"
#include "app/desktop/result_panel.h"
#include "app/desktop/settings_panel.h"
#include "app/desktop/start_page.h"
#include "app/desktop/studio_page.h"
#include "core/project/project_file.h"
#include "widgets/forms/phases_dialog.h"
#include "widgets/import/sheet_editor.h"
#include "widgets/manual/manual_window.h"

#include <QDir>
#include <QDropEvent>
#include <QHBoxLayout>
#include <QScreen>
#include <QStackedWidget>

namespace chronoscope::desktop {
namespace {

QWidget* sideBySide(QWidget* left, QWidget* right) {
    auto* both = new QWidget;
    auto* layout = new QHBoxLayout(both);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(left, 1);
    layout->addWidget(right, 1);
    return both;
}

} // namespace

MainWindow::MainWindow(Theme theme)
    : keeper_(workbench_, *this), pages_(new QStackedWidget), desk_(new QStackedWidget), start_(new StartPage),
      data_(new DataPanel(workbench_)), results_(new ResultPanel), settings_(new SettingsPanel(workbench_.document())),
      studio_(new StudioPage(workbench_.document(), [this] { return results_->selection(); })),
      importer_(new Importer(workbench_, *this)), exporter_(new Exporter(workbench_, *this)),
      lists_(new GeneListMenu(workbench_.document(), this)) {
    setWindowIcon(QIcon(":/chronoscope.svg"));
    setAcceptDrops(true);
    setLocale(QLocale::system()); // So that number boxes take the decimal mark that the user is used to.
    setContextMenuPolicy(Qt::NoContextMenu);
    setStatusBar(new ActivityBar(workbench_));
    addPages();
    addMenusAndTools(theme);
    connectResults();
    resize(QSize(1366, 800).boundedTo(screen()->availableSize() - QSize(0, 40)));

    connect(&workbench_.document(), &Document::changed, this, [this] {
        showProblem({}, {});
        refresh();
    });
    connect(&workbench_.jobs(), &JobRunner::becameIdle, this, &MainWindow::refresh);
    connect(&workbench_.jobs(), &JobRunner::failed, this, &MainWindow::showProblem);
    connect(data_, &DataPanel::editRequested, this, &MainWindow::editInput);
    connect(&data_->navigator(), &Navigator::analysisChosen, this, &MainWindow::showAnalysis);
    connect(&data_->navigator(), &Navigator::figureChosen, this, &MainWindow::showFigure);
    connect(settings_, &SettingsPanel::runRequested, this, &MainWindow::run);
    connect(&keeper_, &ProjectKeeper::opened, this, &MainWindow::showOpenedProject);
    const auto announce = [this](const QString& path) {
        statusBar()->showMessage(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    };
    connect(exporter_, &Exporter::saved, this, announce);
    connect(&keeper_, &ProjectKeeper::saved, this, announce);
    connect(exporter_, &Exporter::copied, this,
            [this] { statusBar()->showMessage(tr("The figure is on the clipboard.")); });
    showAnalysis(allAnalyses().front());
    showStart();
}

MainWindow::~MainWindow() {
    // The panels refer to the workbench, and an editor that loses the focus as it goes would still write to it.
    workbench_.document().disconnect();
    workbench_.jobs().disconnect();
    delete importer_;
    delete pages_;
}

void MainWindow::addPages() {
    connect(start_, &StartPage::analysisChosen, this, &MainWindow::showAnalysis);
    connect(start_, &StartPage::exampleChosen, this, &MainWindow::showExample);
    connect(start_, &StartPage::openRequested, this, &MainWindow::askForFiles);
    connect(start_, &StartPage::projectChosen, &keeper_, &ProjectKeeper::open);
    connect(start_, &StartPage::recoveryChosen, &keeper_, &ProjectKeeper::recover);
    desk_->addWidget(sideBySide(results_, settings_));
    desk_->addWidget(studio_);
    pages_->addWidget(start_);
    pages_->addWidget(sideBySide(data_, desk_));
    setCentralWidget(pages_);
}

void MainWindow::connectResults() {
    connect(results_, &ResultPanel::phasesEdited, &workbench_.document(), &Document::setPhases);
    connect(results_, &ResultPanel::figureExportRequested, this, &MainWindow::exportFigure);
    connect(results_, &ResultPanel::tableExportRequested, exporter_, &Exporter::exportTable);
    connect(results_, &ResultPanel::selectionChanged, this, &MainWindow::refreshActions);
    connect(results_, &ResultPanel::settingChosen, this, [this](const QString& key, const Value& value) {
        workbench_.document().setSetting(*analysis_, key, value);
        run();
    });
    connect(results_, &ResultPanel::inputsChosen, this, [this](const Inputs& inputs) {
        workbench_.document().addInputs(workbench_.document().current(), inputs, tr("Use Table"));
    });
    connect(lists_, &GeneListMenu::genesChosen, results_, &ResultPanel::selectGenes);
    connect(studio_, &StudioPage::exportRequested, this, &MainWindow::exportFigure);
    connect(studio_, &StudioPage::copyRequested, this, [this] { exporter_->copyFigure(*studio_->paper()); });
    connect(studio_, &StudioPage::pagesRequested, this,
            [this] { exporter_->exportPages(*studio_->paper(), results_->selection()); });
    connect(studio_, &StudioPage::closed, this, [this] { showAnalysis(analysis_); });
}

void MainWindow::showStart() {
    start_->showProjects(ProjectKeeper::recentProjects(), ProjectKeeper::orphanedCopies());
    pages_->setCurrentWidget(start_);
    refreshActions();
}

void MainWindow::showAnalysis(const Analysis* analysis) {
    if (analysis != analysis_) {
        analysis_ = analysis;
        data_->showAnalysis(*analysis);
        settings_->showAnalysis(*analysis);
    }
    data_->navigator().showPlace(*analysis, std::nullopt);
    desk_->setCurrentIndex(0);
    pages_->setCurrentIndex(1);
    showProblem({}, {});
    refresh();
}

void MainWindow::showFigure(std::size_t index) {
    studio_->showFigure(index);
    data_->navigator().showPlace(*analysis_, index);
    pages_->setCurrentIndex(1);
    desk_->setCurrentWidget(studio_);
    refreshActions();
}

bool MainWindow::showsStudio() const {
    return pages_->currentWidget() != start_ && desk_->currentWidget() == studio_;
}

void MainWindow::showExample(const Analysis* analysis) {
    showAnalysis(analysis);
    workbench_.openExample(*analysis);
}

void MainWindow::showOpenedProject() {
    const std::vector<Run> runs = workbench_.document().project().runs();
    if (!runs.empty()) {
        workbench_.document().setCurrent(runs.front().experiment);
    }
    showAnalysis(runs.empty() ? analysis_ : runs.front().analysis);
}

void MainWindow::exportFigure() {
    if (showsStudio()) {
        exporter_->exportFigure(*studio_->paper());
        return;
    }
    const ViewPage& page = *results_->currentPage();
    studio_->showPart(
        {workbench_.document().runOf(*analysis_), page.view().id, results_->selection(), page.zoomAsEdits()});
    showFigure(studio_->figureIndex());
}

void MainWindow::askForFiles() {
    askForInputs(this, tr("Open"), FileCount::Several, [this](const QStringList& paths) { openFiles(paths); });
}

void MainWindow::editInput(Role role, QPoint position) {
    if (role == Role::Phases) {
        askForPhases();
    } else if (role == Role::GeneLists) {
        lists_->offerForUse(position);
    } else if (infoOf(role).sheet) {
        importer_->review(role);
    } else {
        auto* editor = new widgets::SheetEditor(workbench_.document().inputs(),
                                                role == Role::ReferenceSheet ? Role::Reference : Role::Samples, this);
        connect(editor, &widgets::SheetEditor::entered, this,
                [this, role](const InputPtr& sheet) { workbench_.document().setInput(role, sheet, tr("Edit Sheet")); });
        editor->open();
    }
}

void MainWindow::askForPhases() {
    const auto* stated = workbench_.document().inputs().get<Phases>(Role::Phases);
    Phases phases = stated != nullptr ? *stated : Phases();
    if (const auto outcome = results_->outcome(); outcome && stated == nullptr) {
        phases = outcome->result.views.front().figure({}).phases; // They may have been proposed.
    }
    auto* dialog = new widgets::PhasesDialog(phases, this);
    connect(dialog, &widgets::PhasesDialog::entered, &workbench_.document(), &Document::setPhases);
    dialog->open();
}

void MainWindow::openFiles(const QStringList& paths) {
    if (QFileInfo(paths.front()).suffix() == projectSuffix) {
        keeper_.open(paths.front());
    } else {
        showAnalysis(analysis_);
        workbench_.openAny(paths, *analysis_);
    }
}

void MainWindow::run() {
    showAnalysis(analysis_);
    if (settings_->form().commit()) {
        workbench_.run(*analysis_);
    }
}

void MainWindow::showProblem(const QString& key, const QString& message) {
    start_->showError(message);
    results_->showError(message);
    studio_->showError(message);
    data_->mark(key);
    settings_->form().mark(key);
}

void MainWindow::refresh() {
    const Document& document = workbench_.document();
    results_->showDocument(document, *analysis_,
                           workbench_.jobs().busy() && workbench_.followsByItself(document.runOf(*analysis_)));
    refreshActions();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayClose_ && workbench_.document().isModified()) {
        event->ignore();
        keeper_.release([this] {
            workbench_.document().markSaved(workbench_.document().project());
            mayClose_ = true;
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        });
    } else {
        keeper_.autosave();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!widgets::droppedPaths(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openFiles(widgets::droppedPaths(*event));
}

} // namespace chronoscope::desktop
