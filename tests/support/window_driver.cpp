#include "support/window_driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTabWidget>
#include <QTableView>
#include <QTest>

namespace chronoscope::tests {

WindowDriver::WindowDriver() {
    desktop::applyTheme(desktop::Theme::Light);
    window.resize(1366, 768);
    window.show();
    std::ignore = QTest::qWaitForWindowActive(&window);
}

void WindowDriver::settle() {
    constexpr int patience = 120'000;
    std::ignore = QTest::qWaitFor([this] { return !window.workbench().jobs().busy(); }, patience);
    QTest::qWait(1);
}

void WindowDriver::click(const QString& button, const QString& parent) {
    QTest::mouseClick(&find<QAbstractButton>(button, parent), Qt::LeftButton);
    settle();
}

void WindowDriver::clickTab(const QString& view) {
    const QTabWidget& tabs = window.results().tabs();
    QTest::mouseClick(tabs.tabBar(), Qt::LeftButton, {},
                      tabs.tabBar()->tabRect(tabs.indexOf(tabs.findChild<QWidget*>("view-" + view))).center());
    settle();
}

void WindowDriver::clickRow(int row, Qt::KeyboardModifiers modifiers) {
    const auto& table = find<QTableView>({});
    QTest::mouseClick(table.viewport(), Qt::LeftButton, modifiers,
                      table.visualRect(table.model()->index(row, 0)).center());
}

void WindowDriver::clickPoint(const std::string& name) {
    auto& view = find<widgets::FigureView>({});
    for (const auto& hit : view.figureScene()->points()) {
        if (hit.name == name) {
            QTest::mouseClick(&view, Qt::LeftButton, {}, hit.position.toPoint());
            return;
        }
    }
    throw std::runtime_error("no point is named " + name);
}

void WindowDriver::type(QWidget& box, const QString& text) {
    QTest::keySequence(&box, QKeySequence::SelectAll);
    QTest::keyClick(&box, Qt::Key_Delete);
    QTest::keyClicks(&box, text);
    QTest::keyClick(&box, Qt::Key_Return);
    settle();
}

void WindowDriver::chooseFile(const QString& path) {
    type(*find<QFileDialog>({}).findChild<QLineEdit*>("fileNameEdit"), path);
    window.activateWindow();
    std::ignore = QTest::qWaitForWindowActive(&window);
}

void WindowDriver::choose(const QString& action) {
    for (QAction* candidate : window.findChildren<QAction*>()) {
        if (candidate->text().remove(u'&').startsWith(action) && candidate->isEnabled()) {
            candidate->trigger();
            settle();
            return;
        }
    }
    throw std::runtime_error("no enabled action is named " + action.toStdString());
}

void WindowDriver::press(const QKeySequence& keys) {
    window.activateWindow();
    std::ignore = QTest::qWaitForWindowActive(&window);
    QTest::keySequence(&window, keys);
    settle();
}

void WindowDriver::pickFromMenu(const QString& entry) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (qsizetype step = 0; menu != nullptr && step <= menu->actions().size(); ++step) {
        if (menu->activeAction() != nullptr && menu->activeAction()->text().remove(u'&').startsWith(entry)) {
            QTest::keyClick(menu, menu->activeAction()->menu() != nullptr ? Qt::Key_Right : Qt::Key_Return);
            settle();
            return;
        }
        QTest::keyClick(menu, Qt::Key_Down);
    }
    throw std::runtime_error("no open menu has " + entry.toStdString());
}

void WindowDriver::drop(const QStringList& paths) {
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
    QMimeData files;
    files.setUrls(urls);
    const QPoint centre = window.rect().center();
    QDragEnterEvent enter(centre, Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent release(centre, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QCoreApplication::sendEvent(&window, &release);
    settle();
}

QString WindowDriver::text(const QString& label) const {
    const auto* found = window.findChild<QLabel*>(label);
    return found->isVisible() ? found->text() : QString();
}

} // namespace chronoscope::tests
