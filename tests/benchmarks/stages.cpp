// Times stages that a whole command would hide behind reading and writing. Prints median seconds.
//
//   chronoscope-stages fit TABLE            centred logarithms, with times in the column names
//   chronoscope-stages differential TABLE   the first half of the columns against the second
//   chronoscope-stages window REFERENCE SAMPLES

#include "app/desktop/main_window.h"
#include "app/desktop/result_panel.h"
#include "core/annotation/gp/gp_fit.h"
#include "core/stats/descriptive.h"
#include "core/stats/differential.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTabWidget>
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

void timeWindow(const QStringList& paths, QTextStream& out) {
    desktop::applyTheme(desktop::Theme::Light);
    desktop::MainWindow window;
    window.resize(1366, 768);
    window.show();
    const auto report = [&](const QString& step, Index repeats, const std::function<void()>& action) {
        out << step << '\t' << medianSeconds(repeats, [&] {
            action();
            while (window.workbench().jobs().busy()) {
                QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
            QApplication::processEvents();
            window.repaint();
        }) << '\n';
    };
    report("open both files", 1, [&] { window.openFiles(paths); });
    report("Run, until it is drawn", 1, [&] { window.workbench().run(*allAnalyses().front()); });
    const std::vector<std::string> genes = window.results().outcome()->result.table("genes")->names();
    std::size_t next = 0;
    report("select a gene", 21, [&] { window.results().showNamed(toQString(genes[next++])); });
}

} // namespace

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    QTextStream out(stdout);
    if (arguments.value(1) == "window") {
        timeWindow(arguments.mid(2), out);
    } else {
        out << timeComputation(arguments.value(1), arguments.value(2)) << '\n';
    }
    return 0;
} catch (...) {
    QTextStream(stderr) << describeCurrentFailure() << '\n';
    return 1;
}
