// Times stages that a whole command would hide behind reading and writing. Prints median seconds.
//
//   chronoscope-stages fit TABLE            centred logarithms, with times in the column names
//   chronoscope-stages differential TABLE   the first half of the columns against the second
//   chronoscope-stages load TABLE           once, as a fresh process would
//   chronoscope-stages window REFERENCE SAMPLES

#include "app/desktop/main_window.h"
#include "app/desktop/result_panel.h"
#include "core/annotation/gp/gp_fit.h"
#include "core/numeric/random.h"
#include "core/project/project_file.h"
#include "core/project/report.h"
#include "core/stats/descriptive.h"
#include "core/stats/differential.h"
#include "widgets/figure/report_export.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QTemporaryDir>
#include <QTextStream>

using namespace chronoscope;

namespace {

double medianSeconds(Index repeats, const std::function<void()>& work) {
    Vector seconds(repeats);
    for (double& elapsed : seconds) {
        QElapsedTimer timer;
        timer.start();
        work();
        elapsed = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    }
    return median(seconds);
}

double timeComputation(const QString& stage, const QString& path) {
    if (stage == "load") {
        InputPtr table;
        return medianSeconds(1, [&] { table = readInput(Role::Samples, {path}); });
    }
    const Inputs inputs{{{Role::Reference, readInput(Role::Reference, {path})}}};
    const Dataset data = inputs.dataset(Role::Reference);
    const Matrix& values = data.table.values;
    if (stage == "fit") {
        const std::vector<double> grid = toStdVector(Vector::LinSpaced(41, 2, 12));
        return medianSeconds(31, [&] {
            std::ignore = annotation::fitGps({values, data.sheet.times()}, {{}, {1, 12}, {1e-6, 1e4}}, grid);
        });
    }
    TwoGroups design;
    for (Index column = 0; column < values.cols(); ++column) {
        design.members.push_back({column, column >= values.cols() / 2});
    }
    return medianSeconds(11, [&] { std::ignore = testDifferences(values, data.scale, design); });
}

void settle(desktop::MainWindow& window) {
    while (window.workbench().jobs().busy()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::processEvents();
    window.repaint();
}

void timeWindow(const QStringList& paths, QTextStream& out) {
    std::optional<desktop::MainWindow> opened;
    out << "show the window\t" << medianSeconds(1, [&] {
        desktop::applyTheme(desktop::Theme::Light);
        opened.emplace().resize(1366, 768);
        opened->show();
        QApplication::processEvents();
    }) << '\n';
    desktop::MainWindow& window = opened.value();
    const auto report = [&](const QString& step, Index repeats, const std::function<void()>& action) {
        out << step << '\t' << medianSeconds(repeats, [&] {
            action();
            settle(window);
        }) << '\n';
    };
    report("open both files", 1, [&] { window.openFiles(paths); });
    report("Run, until it is drawn", 1, [&] { window.workbench().run(*allAnalyses().front()); });
    const std::vector<std::string> genes = window.results().outcome()->result.table("genes")->names();
    std::size_t next = 0;
    report("select a gene", 21, [&] { window.results().showNamed(toQString(genes[next++])); });

    const QTemporaryDir folder;
    const QString path = folder.filePath("p.chronoscope");
    const Project project = window.workbench().document().project();
    report("save the project", 5, [&] { saveProject(project, path); });
    report("export the report", 1, [&] { std::ignore = widgets::reportAsPdf(project, {}); });
    report("export the workbook", 1, [&] { std::ignore = projectWorkbook(project); });
    window.workbench().adopt({});
    report("open it, until it is drawn", 1, [&] { window.openFiles({path}); });
}

/// As many points as a volcano plot has, coloured and selectable.
void timeScatter(QTextStream& out) {
    Random random(1);
    figure::Points points{.subject = Subject::Gene, .size = figure::Points::Size::Tiny};
    for (int gene = 0; gene < 20'000; ++gene) {
        points.points.push_back({random.normal(), random.normal(), figure::series(gene % 3), {}, std::to_string(gene)});
    }
    figure::Figure scatter{.panels = {{.marks = {points}}}};
    widgets::FigureView view;
    view.resize(870, 600);
    view.setFigure(scatter);
    view.show();
    QApplication::processEvents();
    QPoint at(400, 300);
    out << "select 1 of 20,000 points\t" << medianSeconds(21, [&] {
        scatter.highlighted.genes = {std::to_string(random.below(20'000))};
        view.setFigure(scatter);
        view.repaint();
    }) << '\n';
    const auto send = [&](QEvent::Type type) {
        QMouseEvent event(type, at += QPoint(2, 1), at, Qt::LeftButton, Qt::LeftButton, {});
        QApplication::sendEvent(&view, &event);
        view.repaint();
    };
    send(QEvent::MouseButtonPress);
    out << "pan 20,000 points, a frame\t" << medianSeconds(61, [&] { send(QEvent::MouseMove); }) << '\n';
}

} // namespace

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    QTextStream out(stdout);
    if (arguments.value(1) == "window") {
        timeWindow(arguments.mid(2), out);
        timeScatter(out);
    } else {
        out << timeComputation(arguments.value(1), arguments.value(2)) << '\n';
    }
    return 0;
} catch (...) {
    QTextStream(stderr) << describeCurrentFailure() << '\n';
    return 1;
}
