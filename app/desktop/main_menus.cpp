#include "app/desktop/exporter.h"
#include "app/desktop/gene_list_menu.h"
#include "app/desktop/importer.h"
#include "app/desktop/language_menu.h"
#include "app/desktop/main_window.h"
#include "app/desktop/result_panel.h"
#include "app/desktop/start_page.h"
#include "app/desktop/studio_page.h"
#include "core/analyses/command_text.h"
#include "core/analyses/enrich/chosen_lists.h"
#include "core/project/report.h"
#include "widgets/forms/labels.h"
#include "widgets/import/sheet_editor.h"
#include "widgets/manual/manual_window.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace chronoscope::desktop {

QAction* MainWindow::enabledWhen(std::function<bool()> condition, QAction* action) {
    conditions_.emplace_back(action, std::move(condition));
    return action;
}

void MainWindow::refreshActions() {
    for (const auto& [action, condition] : conditions_) {
        action->setEnabled(condition());
    }
}

void MainWindow::addMenusAndTools(Theme theme) {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&New Project"), QKeySequence::New, &keeper_, &ProjectKeeper::startNew);
    QAction* open = file->addAction(tr("&Open Project or Files…"), QKeySequence::Open, this, &MainWindow::askForFiles);
    open->setIconText(tr("Open…"));
    QMenu* recent = file->addMenu(tr("Open &Recent"));
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : ProjectKeeper::recentProjects()) {
            recent->addAction(widgets::menuText(QDir::toNativeSeparators(path)), this,
                              [this, path] { keeper_.open(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    file->addSeparator();
    QAction* save = file->addAction(tr("&Save Project"), QKeySequence::Save, this, [this] { keeper_.save(); });
    save->setIconText(tr("Save"));
    file->addAction(tr("Save Project &As…"), QKeySequence("Ctrl+Shift+S"), this, [this] { keeper_.saveAs(); });
    enabledWhen([this] { return workbench_.document().inputs().find(Role::Reference) != nullptr; },
                file->addAction(tr("Save Fitted Re&ference…"), this,
                                [this] { exporter_->exportReference(*allAnalyses().front()); }));
    QMenu* exports = addExportMenu(*file);
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence::Quit, this, &QWidget::close)->setMenuRole(QAction::QuitRole);

    const QList<QAction*> history = addEditMenu();
    QMenu* analysis = menuBar()->addMenu(tr("&Analysis"));
    analysis->addAction(tr("&Run"), QKeySequence("Ctrl+R"), this, &MainWindow::run);
    enabledWhen([this] { return results_->outcome() != nullptr && pages_->currentWidget() != start_; },
                analysis->addAction(tr("Find &Processes in These Genes"), QKeySequence("Ctrl+Shift+G"), this,
                                    &MainWindow::enrichGenes));
    QAction* onwards = analysis->addAction(tr("Use These &Times as a Course"), this, &MainWindow::continueWithTimes);
    onwards->setIconText(tr("Use as a course"));
    onwards->setToolTip(tr("A new data set with the estimated times, for the questions that need a time course."));
    results_->offerBesideSummary(enabledWhen(
        [this] { return results_->outcome() && results_->outcome()->result.table("course") != nullptr; }, onwards));
    analysis->addAction(tr("Show &Command…"), this, &MainWindow::showCommand);
    for (const auto& family : analysisFamilies()) {
        analysis->addSeparator();
        for (const Analysis* one : family) {
            analysis->addAction(one->about().title, this, [this, one] { showAnalysis(one); });
        }
        analysis->actions()
            .at(analysis->actions().size() - std::ssize(family))
            ->setShortcut(QString("Ctrl+%1").arg(&family - analysisFamilies().data() + 1));
    }

    QMenu* view = menuBar()->addMenu(tr("&View"));
    QAction* home = view->addAction(tr("&Start Page"), this, &MainWindow::showStart);
    home->setIconText(tr("Start"));
    QAction* dark =
        view->addAction(tr("&Dark Theme"), this, [](bool on) { chooseTheme(on ? Theme::Dark : Theme::Light); });
    dark->setCheckable(true);
    dark->setChecked(theme == Theme::Dark);
    view->addMenu(new LanguageMenu(this));
    addHelpMenu();

    QToolBar* tools = addToolBar(tr("Tools"));
    tools->setMovable(false);
    tools->addActions({home, open, save});
    tools->addSeparator();
    tools->addActions(history);
    tools->addSeparator();
    tools->addAction(exports->menuAction());
    qobject_cast<QToolButton*>(tools->widgetForAction(exports->menuAction()))->setPopupMode(QToolButton::InstantPopup);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    tools->addWidget(gap);
    enabledWhen([this] { return results_->outcome() && pages_->currentWidget() != start_; },
                tools->addWidget(findBox()));
}

QMenu* MainWindow::addExportMenu(QMenu& file) {
    const auto showsResult = [this] {
        return results_->outcome() && pages_->currentWidget() != start_ && !showsStudio();
    };
    const auto anyResult = [this] { return !workbench_.document().project().runs().empty(); };
    const auto title = [this] {
        const Document& document = workbench_.document();
        return windowFilePath().isEmpty() ? document.project().recipe.experiments.at(document.current()).title()
                                          : keeper_.title();
    };
    QMenu* exports = file.addMenu(tr("&Export"));
    enabledWhen([=, this] { return showsResult() || showsStudio(); },
                exports->addAction(tr("&Figure…"), QKeySequence("Ctrl+Shift+E"), this, &MainWindow::exportFigure));
    enabledWhen(showsResult, exports->addAction(tr("&Table…"), QKeySequence("Ctrl+Shift+T"), this,
                                                [this] { exporter_->exportTable(results_->currentPage()->table()); }));
    enabledWhen(showsResult, exports->addAction(tr("&All of This Result…"), this, [this] {
        exporter_->exportAll(workbench_.document().runOf(*analysis_), results_->selection());
    }));
    exports->addSeparator();
    enabledWhen(anyResult, exports->addAction(tr("&Report…"), QKeySequence("Ctrl+Shift+R"), this,
                                              [=, this] { exporter_->exportReport(title()); }));
    enabledWhen(anyResult, exports->addAction(tr("All Tables as a &Workbook…"), QKeySequence("Ctrl+Shift+W"), this,
                                              [=, this] { exporter_->exportWorkbook(title()); }));
    enabledWhen(showsResult, exports->addAction(tr("Copy &Methods Paragraph"), this, [this] {
        QApplication::clipboard()->setText(methodsText(*analysis_, *results_->outcome()));
        statusBar()->showMessage(tr("The methods paragraph is on the clipboard."));
    }));
    enabledWhen([=, this] { return anyResult() || showsStudio(); }, exports->menuAction());
    return exports;
}

QList<QAction*> MainWindow::addEditMenu() {
    QUndoStack& history = workbench_.document().undoStack();
    QAction* undo = history.createUndoAction(this);
    QAction* redo = history.createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions({undo, redo});
    edit->addSeparator();
    edit->addAction(tr("&Paste a Table or List"), QKeySequence::Paste, this, [this] {
        try {
            const QStringList paths = importer_->pastedFiles();
            paths.isEmpty()
                ? statusBar()->showMessage(tr("The clipboard holds no text. Copy the cells in your spreadsheet first."))
                : openFiles(paths);
        } catch (const InputError& error) {
            showProblem({}, error.message());
        }
    });
    edit->addSeparator();
    addSelectionActions(*edit);
    edit->addMenu(lists_);
    return {undo, redo};
}

void MainWindow::addHelpMenu() {
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    QAction* here = help->addAction(tr("&Help on This View"), this, [this] {
        if (showsStudio()) {
            showManual("figures.md#figures");
        } else {
            showManual(pages_->currentWidget() == start_ ? "README.md" : widgets::manualPlaceOf(analysis_->about().id));
        }
    });
    here->setShortcut(Qt::Key_F1);
    help->addAction(tr("&Tutorial"), this, [this] { showManual("tutorial.md"); });
    help->addAction(tr("&Manual"), this, [this] { showManual("README.md"); });
    connect(importer_, &Importer::helpRequested, this, [this] { showManual("files.md#correcting-a-reading"); });
    help->addSeparator();
    QAction* about = help->addAction(tr("&About Chronoscope"), this, [this] {
        QMessageBox::about(this, tr("About Chronoscope"),
                           tr("Chronoscope %1\n\nTime-course gene expression for bench biologists. Free software under "
                              "the GNU General Public License, version 3.")
                               .arg(programVersion()));
    });
    about->setMenuRole(QAction::AboutRole);
    help->addAction(tr("&Licences"), this, [this] { showManual("licences.md"); });
}

void MainWindow::showManual(const QString& place) {
    if (!manual_) {
        manual_ = std::make_unique<widgets::ManualWindow>();
        manual_->setWindowIcon(windowIcon());
    }
    manual_->showPlace(place);
}

void MainWindow::addSelectionActions(QMenu& edit) {
    const auto anySample = [this] { return !results_->selection().samples.empty(); };
    const QList<QAction*> actions{
        enabledWhen([this] { return !results_->selection().genes.empty(); },
                    edit.addAction(tr("Keep Selected &Genes as a List…"), QKeySequence("Ctrl+G"), this,
                                   [this] { lists_->askForList(results_->selection().genes, false); })),
        enabledWhen(anySample, edit.addAction(tr("E&xclude Selected Samples…"), QKeySequence("Ctrl+Shift+X"), this,
                                              [this] {
                                                  widgets::askForText(
                                                      this, tr("Exclude Samples"),
                                                      tr("Why? The reason is kept in the sheet and in reports."), {},
                                                      [this](const QString& reason) {
                                                          exclude(reason.trimmed().size() < 3 ? tr("No reason given")
                                                                                              : reason.trimmed());
                                                      });
                                              })),
        enabledWhen(anySample, edit.addAction(tr("&Bring Selected Samples Back"), this, [this] { exclude({}); })),
        edit.addAction(tr("Select &Nothing"), QKeySequence("Ctrl+Shift+A"), results_, &ResultPanel::clearSelection)};
    results_->setSelectionActions(actions);
}

void MainWindow::exclude(const QString& reason) {
    Document& document = workbench_.document();
    const std::vector<std::string>& chosen = results_->selection().samples;
    // If both tables have such a name, it is the samples' that is meant.
    for (const Role role : {Role::Samples, Role::Reference}) {
        const ExpressionTable* table = document.requestFor(*analysis_).inputs.table(role);
        if (table != nullptr && std::ranges::find_first_of(table->samples, chosen) != table->samples.end()) {
            document.setInput(infoOf(role).sheet.value(),
                              widgets::sheetExcluding(document.inputs(), role, chosen, reason),
                              reason.isEmpty() ? tr("Bring Samples Back") : tr("Exclude Samples"));
            run();
            return;
        }
    }
}

void MainWindow::enrichGenes() {
    const InputPtr lists = enrich::chosenLists(results_->outcome()->result, results_->selection());
    if (!lists) {
        results_->showError(tr("Select some genes in a table or a figure first."));
        return;
    }
    workbench_.document().setInput(Role::GeneLists, lists, tr("Choose Gene List"));
    showAnalysis(findAnalysis("enrich"));
    run();
}

void MainWindow::continueWithTimes() {
    Document& document = workbench_.document();
    const Experiment& placed = document.project().recipe.experiments.at(document.current());
    const OutcomePtr outcome = results_->outcome();
    Experiment course{.name = tr("%1 at estimated times").arg(placed.title()),
                      .inputs = placed.inputs,
                      .isExample = placed.isExample};
    course.inputs.byRole[Role::Samples] = outcome->request.inputs.byRole.at(Role::Samples);
    course.inputs.byRole[Role::SamplesSheet] =
        inputOfTable(Role::SamplesSheet, tr("Estimated times"), *outcome->result.table("course"));
    document.addExperiment(std::move(course));
    showAnalysis(findAnalysis("segment"));
    statusBar()->showMessage(tr("The samples now have their estimated times. Choose any question for them."));
}

void MainWindow::showCommand() {
    const QString command = commandFor(*analysis_, workbench_.document().requestFor(*analysis_));
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, tr("The Same on the Command Line"), command, QMessageBox::Close, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    if (command.contains(" input/")) {
        box->setInformativeText(tr("“Export ▸ All of This Result” writes the files under input/."));
    }
    connect(box->addButton(tr("Copy"), QMessageBox::AcceptRole), &QAbstractButton::clicked, this,
            [command] { QApplication::clipboard()->setText(command); });
    box->open();
}

QWidget* MainWindow::findBox() {
    auto* box = new QLineEdit;
    box->setObjectName("find");
    box->setPlaceholderText(tr("Find a gene or sample"));
    box->setAccessibleName(box->placeholderText());
    box->setFixedWidth(200);
    connect(box, &QLineEdit::returnPressed, this, [this, box] {
        const QString query = box->text().trimmed();
        showAnalysis(analysis_);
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

} // namespace chronoscope::desktop
