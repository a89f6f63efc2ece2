// Works a project through the window, as a user would, and prints for each step its seconds and the longest that it
// held the window's thread; then the longest that each job took to stop, when cancelled at moments all through it.
//
//   chronoscope-window-study PROJECT [--cancel]

#include "app/desktop/main_window.h"
#include "app/desktop/result_panel.h"
#include "core/project/project_file.h"
#include "core/project/report.h"
#include "widgets/figure/figure_export.h"
#include "widgets/figure/report_export.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QTabWidget>
#include <QTableView>
#include <QTemporaryDir>
#include <QTextStream>
#include <QTimer>

#include <future>

using namespace chronoscope;

namespace {

double secondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    double longestEvent = 0;

    bool notify(QObject* receiver, QEvent* event) override {
        if (receiver->thread() != thread()) {
            return QApplication::notify(receiver, event);
        }
        QElapsedTimer timer;
        timer.start();
        const bool handled = QApplication::notify(receiver, event);
        longestEvent = std::max(longestEvent, secondsOf(timer));
        return handled;
    }
};

class Walk {
public:
    Walk(TimedApplication& application, QTextStream& out) : application_(application), out_(out) {
        window.resize(1366, 768);
        window.show();
        QApplication::processEvents();
    }

    desktop::MainWindow window;

    void step(const QString& name, const std::function<void()>& action) {
        QElapsedTimer timer;
        timer.start();
        action();
        application_.longestEvent = secondsOf(timer);
        while (window.workbench().jobs().busy()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QApplication::processEvents();
        out_ << name << '\t' << secondsOf(timer) << '\t' << application_.longestEvent << Qt::endl;
    }

    void job(const QString& name, const std::function<void(Progress)>& work) {
        step(name, [&] {
            window.workbench().jobs().start(name, name, [&](Progress progress) {
                work(progress);
                return [] {};
            });
        });
    }

    void throughView(int tab) {
        QTabWidget& tabs = window.results().tabs();
        const QString view = window.results().outcome()->result.views[tab].id + ": ";
        step(view + "show", [&] { tabs.setCurrentIndex(tab); });
        if (auto* table = tabs.currentWidget()->findChild<QTableView*>(); table != nullptr && table->isVisible()) {
            step(view + "select a row", [&] { table->selectRow(1); });
            step(view + "sort by words", [&] { table->sortByColumn(0, Qt::DescendingOrder); });
            step(view + "sort by numbers", [&] { table->sortByColumn(2, Qt::DescendingOrder); });
            auto* filter = tabs.currentWidget()->findChild<QLineEdit*>("filter");
            step(view + "filter", [&] { filter->setText("12"); });
            filter->clear();
            step(view + "select all", [&] { table->selectAll(); });
            step(view + "select nothing", [&] { window.results().clearSelection(); });
        }
        step(view + "compose", [&] { tabs.currentWidget()->findChild<QAbstractButton*>("exportFigure")->click(); });
        step(view + "undo", [&] { window.workbench().document().undoStack().undo(); });
    }

    void throughDialogs() {
        for (QAbstractButton* edit : window.findChildren<QAbstractButton*>("edit")) {
            if (edit->isVisible()) {
                step("review " + edit->parent()->objectName(), [&] { edit->click(); });
                std::ranges::for_each(window.findChildren<QDialog*>(), &QDialog::reject);
                std::ranges::for_each(QApplication::topLevelWidgets(),
                                      [&](QWidget* top) { top->setVisible(top == &window); });
            }
        }
    }

private:
    TimedApplication& application_;
    QTextStream& out_;
};

/// Each trial starts the work afresh, so they are few.
double longestCancel(const std::function<void(Progress)>& work) {
    constexpr int trials = 7;
    QElapsedTimer timer;
    timer.start();
    work({});
    const double whole = secondsOf(timer);
    double longest = whole < 0.2 ? whole : 0;
    for (int trial = 0; whole >= 0.2 && trial < trials; ++trial) {
        Monitor monitor;
        const std::future<void> running = std::async(std::launch::async, work, Progress(monitor));
        running.wait_for(std::chrono::duration<double>(whole * trial / trials));
        monitor.cancel();
        timer.start();
        running.wait();
        longest = std::max(longest, secondsOf(timer));
    }
    return longest;
}

} // namespace

int main(int argc, char** argv) try {
    TimedApplication application(argc, argv);
    QTextStream out(stdout);
    const QString path = QApplication::arguments().value(1);
    const QTemporaryDir folder;
    desktop::applyTheme(desktop::Theme::Light);
    const auto cancelling = [&](const QString& name, const std::function<void(Progress)>& work) {
        if (QApplication::arguments().contains("--cancel")) {
            out << "cancel " << name << "\t0\t" << longestCancel(work) << Qt::endl;
        }
    };
    {
        const Project saved = openProject(path);
        const Run run = saved.runs().at(0);
        cancelling("open", [&](Progress progress) { std::ignore = openProject(path, progress); });
        cancelling("run", [&](Progress progress) { std::ignore = run.analysis->run(saved.requestFor(run), progress); });
    }
    Walk walk(application, out);
    walk.step("open", [&] { walk.window.openFiles({path}); });
    for (int tab = 0; tab < walk.window.results().tabs().count(); ++tab) {
        walk.throughView(tab);
    }
    walk.throughDialogs();
    {
        const Project project = walk.window.workbench().document().project();
        const std::map<QString, std::function<void(Progress)>> exports{
            {"save", [&](Progress progress) { saveProject(project, folder.filePath("p"), progress); }},
            {"report", [&](Progress progress) { std::ignore = widgets::reportAsPdf(project, {}, progress); }},
            {"workbook", [&](Progress progress) { std::ignore = projectWorkbook(project, progress); }}};
        for (const auto& [name, work] : exports) {
            walk.job(name, work);
            cancelling(name, work);
        }
    }
    for (const View& view : walk.window.results().outcome()->result.views) {
        const figure::Figure figure = view.figure({});
        for (const widgets::FormatInfo& format : widgets::figureFormats()) {
            const auto work = [&](Progress progress) {
                std::ignore = widgets::renderFigure(figure, format.format,
                                                    {.width = 183, .height = 120, .dotsPerInch = 600}, progress);
            };
            walk.job(view.id + u'.' + format.suffix, work);
            cancelling(view.id + u'.' + format.suffix, work);
        }
    }
    walk.step("close", [&] { walk.window.workbench().adopt({}); });
    return 0;
} catch (...) {
    QTextStream(stderr) << describeCurrentFailure() << '\n';
    return 1;
}
