#include "app/cli/run.h"
#include "app/common/bundled_data.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

int main(int argc, char** argv) {
    chronoscope::useBundledData();
#ifdef Q_OS_WIN
    SetConsoleOutputCP(CP_UTF8); // The manifest in packaging/windows does the same for the arguments.
#endif
    QStringList arguments;
    for (int i = 1; i < argc; ++i) {
        arguments << QString::fromLocal8Bit(argv[i]);
    }
    QTextStream out(stdout);
    QTextStream err(stderr);
    return static_cast<int>(chronoscope::cli::run(arguments, out, err));
}
