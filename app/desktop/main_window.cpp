#include "app/desktop/main_window.h"

#include "app/desktop/activity_bar.h"
#include "app/desktop/data_panel.h"
#include "app/desktop/exporter.h"
#include "app/desktop/file_dialogs.h"
#include "app/desktop/settings_panel.h"
#include "app/desktop/start_page.h"
#include "widgets/forms/phases_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>

namespace chronoscope::desktop {
namespace {

enum Page { Start, Workspace };

} // namespace

MainWindow::MainWindow(Theme theme)
    : pages_(new QStackedWidget), data_(new DataPanel(workbench_)), results_(new ResultPanel),
      settings_(new SettingsPanel(workbench_.document())), exporter_(new Exporter(*results_, workbench_.jobs())) {
    setWindowTitle("Chronoscope");
    setWindowIcon(QIcon(":/chronoscope.svg"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setStatusBar(new ActivityBar(workbench_));
    addPages();
    addMenusAndTools(theme);
    resize(QSize(1366, 800).boundedTo(screen()->availableSize() - QSize(0, 40)));

    connect(&workbench_.document(), &Document::changed, this, [this] {
        showProblem({}, {});
        refresh();
    });
    connect(&workbench_.jobs(), &JobRunner::becameIdle, this, &MainWindow::refresh);
    connect(data_, &DataPanel::phaseTypingRequested, this, &MainWindow::askForPhases);
    connect(results_, &ResultPanel::phasesEdited, &workbench_.document(), &Document::setPhases);
    connect(&workbench_.jobs(), &JobRunner::failed, this, &MainWindow::showProblem);
    connect(data_, &DataPanel::analysisChosen, this, &MainWindow::showAnalysis);
    connect(settings_, &SettingsPanel::runRequested, this, &MainWindow::run);
    connect(results_, &ResultPanel::figureExportRequested, exporter_, &Exporter::exportFigure);
    connect(results_, &ResultPanel::tableExportRequested, exporter_, &Exporter::exportTable);
    connect(results_, &ResultPanel::detailExportRequested, exporter_, &Exporter::exportGivenTable);
    connect(results_, &ResultPanel::settingChosen, this, [this](const QString& key, const Value& value) {
        workbench_.document().setSetting(*analysis_, key, value);
        run();
    });
    connect(exporter_, &Exporter::saved, this, [this](const QString& path) {
        statusBar()->showMessage(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    });
    showAnalysis(allAnalyses().front());
    pages_->setCurrentIndex(Start);
}

MainWindow::~MainWindow() {
    // The panels refer to the workbench, and an editor that loses the focus as it goes would still write to it.
    workbench_.document().disconnect();
    delete pages_;
}

void MainWindow::addPages() {
    auto* start = new StartPage;
    connect(start, &StartPage::analysisChosen, this, &MainWindow::showAnalysis);
    connect(start, &StartPage::exampleChosen, this, &MainWindow::showExample);
    connect(start, &StartPage::openRequested, this, &MainWindow::askForFiles);
    auto* workspace = new QWidget;
    auto* layout = new QHBoxLayout(workspace);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(data_);
    layout->addWidget(results_, 1);
    layout->addWidget(settings_);
    pages_->insertWidget(Start, start);
    pages_->insertWidget(Workspace, workspace);
    setCentralWidget(pages_);
}

void MainWindow::addMenusAndTools(Theme theme) {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    QAction* open = file->addAction(tr("&Open Files…"), QKeySequence::Open, this, &MainWindow::askForFiles);
    open->setIconText(tr("Open…"));
    QMenu* exports = file->addMenu(tr("&Export"));
    exports->addAction(tr("&Figure…"), QKeySequence("Ctrl+Shift+E"), exporter_, &Exporter::exportFigure);
    exports->addAction(tr("&Table…"), QKeySequence("Ctrl+Shift+T"), exporter_, &Exporter::exportTable);
    exports->addAction(tr("&All Results…"), this, [this] { exporter_->exportAll(*analysis_); });
    exports->addAction(tr("Copy &Methods Paragraph"), this, [this] {
        QApplication::clipboard()->setText(results_->outcome()->result.methods);
        statusBar()->showMessage(tr("The methods paragraph is on the clipboard."));
    });
    resultActions_ << exports->actions() << exports->menuAction();
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence::Quit, this, &QWidget::close);

    QUndoStack& history = workbench_.document().undoStack();
    QAction* undo = history.createUndoAction(this);
    QAction* redo = history.createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    menuBar()->addMenu(tr("&Edit"))->addActions({undo, redo});
    menuBar()->addMenu(tr("&Analysis"))->addAction(tr("&Run"), QKeySequence("Ctrl+R"), this, &MainWindow::run);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    QAction* home = view->addAction(tr("&Start Page"), this, [this] { pages_->setCurrentIndex(Start); });
    home->setIconText(tr("Start"));
    QAction* dark =
        view->addAction(tr("&Dark Theme"), this, [](bool on) { applyTheme(on ? Theme::Dark : Theme::Light); });
    dark->setCheckable(true);
    dark->setChecked(theme == Theme::Dark);
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Chronoscope"), this, [this] {
        QMessageBox::about(
            this, tr("About Chronoscope"),
            tr("Chronoscope %1\n\nTime-course gene expression for bench biologists. Free software under the GNU "
               "General Public License, version 3.")
                .arg(programVersion()));
    });

    QToolBar* tools = addToolBar(tr("Tools"));
    tools->setMovable(false);
    tools->addActions({home, open});
    tools->addSeparator();
    tools->addActions({undo, redo});
    tools->addSeparator();
    tools->addAction(exports->menuAction());
    qobject_cast<QToolButton*>(tools->widgetForAction(exports->menuAction()))->setPopupMode(QToolButton::InstantPopup);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    tools->addWidget(gap);
    resultActions_ << tools->addWidget(findBox());
    connect(pages_, &QStackedWidget::currentChanged, this, &MainWindow::refresh);
}

QWidget* MainWindow::findBox() {
    auto* box = new QLineEdit;
    box->setObjectName("find");
    box->setPlaceholderText(tr("Find a gene or sample"));
    box->setAccessibleName(box->placeholderText());
    box->setFixedWidth(200);
    connect(box, &QLineEdit::returnPressed, this, [this, box] {
        const QString query = box->text().trimmed();
        statusBar()->showMessage(
            results_->showNamed(query) ? QString() : tr("No gene or sample is named %1.").arg(inQuotes(query)));
        box->selectAll();
    });
    QWidget::addAction(tr("Find"), QKeySequence::Find, box, [box] {
        box->setFocus();
        box->selectAll();
    });
    return box;
}

void MainWindow::showAnalysis(const Analysis* analysis) {
    if (analysis != analysis_) {
        analysis_ = analysis;
        data_->showAnalysis(*analysis);
        settings_->showAnalysis(*analysis);
    }
    pages_->setCurrentIndex(Workspace);
    showProblem({}, {});
    refresh();
}

void MainWindow::showExample(const Analysis* analysis) {
    showAnalysis(analysis);
    workbench_.openExample(*analysis);
}

void MainWindow::askForFiles() {
    askForInputs(this, tr("Open Files"), FileCount::Several, [this](const QStringList& paths) { openFiles(paths); });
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
    showAnalysis(analysis_);
    workbench_.openAny(paths, *analysis_);
}

void MainWindow::run() {
    showAnalysis(analysis_);
    if (settings_->form().commit()) {
        workbench_.run(*analysis_);
    }
}

void MainWindow::showProblem(const QString& key, const QString& message) {
    results_->showError(message);
    data_->mark(key);
    settings_->form().mark(key);
}

void MainWindow::refresh() {
    results_->showDocument(workbench_.document(), *analysis_,
                           workbench_.jobs().busy() && workbench_.followsByItself(*analysis_));
    for (QAction* action : std::as_const(resultActions_)) {
        action->setEnabled(pages_->currentIndex() == Workspace && results_->outcome() != nullptr);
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
