#include "app/common/bundled_data.h"
#include "app/common/language.h"
#include "app/desktop/language_menu.h"
#include "app/desktop/screenshots.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileOpenEvent>
#include <QTextStream>

using namespace chronoscope;

namespace {

/// macOS hands a double-clicked file to the running program as an event, not as an argument.
class FileOpener : public QObject {
public:
    explicit FileOpener(desktop::MainWindow& window) : window_(window) { qApp->installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::FileOpen) {
            return false;
        }
        window_.openFiles({static_cast<QFileOpenEvent*>(event)->file()});
        return true;
    }

private:
    desktop::MainWindow& window_;
};

} // namespace

int main(int argc, char** argv) {
    useBundledData();
#ifdef Q_OS_LINUX
    // Screenshots need no display, so a machine without one can take them too.
    const bool takesPictures = std::any_of(
        argv, argv + argc, [](const char* word) { return QByteArrayView(word).startsWith("--screenshot"); });
    if (takesPictures && qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
#endif
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Chronoscope");
    QApplication::setApplicationName("Chronoscope");
    QApplication::setApplicationVersion(programVersion());

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("files", QApplication::translate("main", "A project, or tables and sheets, to open."),
                                 "[files...]");
    parser.addOptions(
        {{"example", QApplication::translate("main", "Open and run an analysis’s simulated example."), "verb"},
         {"screenshot", QApplication::translate("main", "Save a picture of each view, then exit."), "dir"},
         {"dark", QApplication::translate("main", "Use the dark theme.")},
         {"language", QApplication::translate("main", "Use this language, just this time."),
          languageCodes().join(u'|')}});
    parser.process(application);
    const QString code = parser.isSet("language") ? parser.value("language") : desktop::preferredLanguage();
    if (!languageCodes().contains(code)) {
        QTextStream(stderr) << parser.helpText();
        return 2;
    }
    const LanguageInUse language(code);
    const Analysis* example = findAnalysis(parser.value("example"));
    if (parser.isSet("example") && example == nullptr) {
        QTextStream(stderr) << QApplication::translate("main", "There is no example %1. Try “annotate”.")
                                   .arg(inQuotes(parser.value("example")))
                            << '\n';
        return 2;
    }

    const desktop::Theme theme = parser.isSet("dark") ? desktop::Theme::Dark : desktop::preferredTheme();
    desktop::applyTheme(theme);
    desktop::MainWindow window(theme);
    if (example != nullptr) {
        window.showExample(example);
    } else if (!parser.positionalArguments().isEmpty()) {
        window.openFiles(parser.positionalArguments());
    }
    if (!parser.isSet("screenshot")) {
        const FileOpener opener(window);
        window.show();
        return QApplication::exec();
    }
    try {
        window.resize(1366, 768);
        window.show();
        desktop::saveScreenshots(window, parser.value("screenshot"));
        return 0;
    } catch (...) {
        QTextStream(stderr) << describeCurrentFailure() << '\n';
        return 1;
    }
}
