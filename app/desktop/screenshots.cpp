#include "app/desktop/screenshots.h"

#include "app/desktop/result_panel.h"
#include "core/analyses/output_folder.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QTabWidget>

namespace chronoscope::desktop {

void saveScreenshots(MainWindow& window, const QString& folder) {
    const OutputFolder out(folder, {});
    QString failure;
    const QObject listener;
    QObject::connect(&window.workbench().jobs(), &JobRunner::failed, &listener,
                     [&](const QString&, const QString& message) { failure = message; });
    while (window.workbench().jobs().busy()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    if (!failure.isEmpty()) {
        throw InputError(failure);
    }

    const auto save = [&](const QString& name) {
        constexpr int layoutPasses = 3; // A new page is built, laid out and drawn in turn.
        for (int pass = 0; pass < layoutPasses; ++pass) {
            QCoreApplication::processEvents();
        }
        QBuffer png;
        window.grab().save(&png, "png");
        out.write(name + ".png", png.data());
    };
    QTabWidget& tabs = window.results().tabs();
    if (tabs.count() == 0) {
        save("start");
    }
    for (int tab = 0; tab < tabs.count(); ++tab) {
        tabs.setCurrentIndex(tab);
        save(window.results().currentPage()->view().id);
    }
    for (std::size_t index = 0; index < window.workbench().document().project().recipe.figures.size(); ++index) {
        window.showFigure(index);
        save(QString("figure-%1").arg(index + 1));
    }
}

} // namespace chronoscope::desktop
