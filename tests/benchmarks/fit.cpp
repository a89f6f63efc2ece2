// Times the Gaussian-process fit alone, predictions on 41 times included, and prints the median in seconds.
//
// Usage: chronoscope-fit-benchmark TABLE, where the table holds centred logarithms and has times in its column names.

#include "core/analyses/input.h"
#include "core/annotation/gp/gp_fit.h"
#include "core/stats/descriptive.h"

#include <QElapsedTimer>
#include <QTextStream>

using namespace chronoscope;

int main(int argc, char** argv) try {
    const Inputs inputs{{{Role::Reference, readInput(Role::Reference, {argc > 1 ? argv[1] : ""})}}};
    const Dataset course = inputs.dataset(Role::Reference);
    const std::vector<double> grid = toStdVector(Vector::LinSpaced(41, 2, 12));
    Vector seconds(31);
    for (double& elapsed : seconds) {
        QElapsedTimer timer;
        timer.start();
        std::ignore = annotation::fitGps({course.table.values, course.sheet.times()}, {{}, {1, 12}, {1e-6, 1e4}}, grid);
        elapsed = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    }
    QTextStream(stdout) << median(seconds) << '\n';
    return 0;
} catch (const InputError& error) {
    QTextStream(stderr) << error.message() << '\n';
    return 1;
}
