#pragma once

#include "app/desktop/main_window.h"
#include "app/desktop/result_panel.h"

namespace chronoscope::tests {

/// The real window, worked by clicks and keys as a user would. Each action waits for the jobs that it starts.
class WindowDriver {
public:
    WindowDriver();

    desktop::MainWindow window;

    /// The visible widget with this object name, under the one named `parent` if given. Throws if there is none.
    template <class Widget>
    [[nodiscard]] Widget& find(const QString& name, const QString& parent = {}) {
        const QWidget& root = parent.isEmpty() ? window : find<QWidget>(parent);
        for (Widget* widget : root.findChildren<Widget*>(name.isEmpty() ? QString() : name)) {
            if (widget->isVisible()) {
                return *widget;
            }
        }
        throw std::runtime_error("nothing visible is named " + name.toStdString());
    }

    void click(const QString& button, const QString& parent = {});
    void clickTab(const QString& view);
    void clickRow(int row, Qt::KeyboardModifiers modifiers = {});
    void clickPoint(const std::string& name);
    void type(QWidget& box, const QString& text);

    /// Types a path into the file dialog that is open, and confirms.
    void chooseFile(const QString& path);

    /// The menu bar's action whose text, without its ampersands, starts so.
    void choose(const QString& action);

    /// Presses keys in the main window, whatever dialog was last closed.
    void press(const QKeySequence& keys);

    /// Walks down the menu that is open to the entry that starts so, and takes it.
    void pickFromMenu(const QString& entry);

    void drop(const QStringList& paths);
    void settle();

    /// Empty if the label is hidden.
    [[nodiscard]] QString text(const QString& label) const;
    [[nodiscard]] const figure::Figure& figure() const { return window.results().currentPage()->figure(); }
};

} // namespace chronoscope::tests
