#include "support/suite.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

/// chronoscope-tests SUITE [Qt Test's arguments]
int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QLocale::setDefault(QLocale(QLocale::English));
    const QTemporaryDir settings;
    qputenv("XDG_DATA_HOME", settings.path().toLocal8Bit()); // Recovery copies go there.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());

    const QStringList arguments = QApplication::arguments().mid(1);
    const auto suite = chronoscope::tests::suites().find(arguments.value(0));
    if (suite == chronoscope::tests::suites().end()) {
        qCritical("Name a test file, such as gp_fit_test.");
        return 2;
    }
    return QTest::qExec(suite->second().get(), arguments);
}
