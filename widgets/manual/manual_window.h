#pragma once

#include "widgets/manual/manual.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;

namespace chronoscope::widgets {

class PageBrowser;

/// The manual's pages, and a search through them. It has no parent, so that no open dialog blocks it.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    ManualWindow();

    /// Comes to the front, at a place such as "files.md#sample-sheets".
    void showPlace(const QString& place);

private:
    void followPage();
    void search();
    void markMatches();

    std::vector<ManualPage> pages_ = manualPages();
    QLineEdit* search_;
    QListWidget* contents_;
    QLabel* nothingFound_;
    PageBrowser* browser_;
};

} // namespace chronoscope::widgets
