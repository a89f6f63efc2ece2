#pragma once

#include <QTextBrowser>

namespace chronoscope::widgets {

/// Shows a Markdown page, set for reading: Qt alone gives it no spacing, no anchors, and pictures at their full size.
class PageBrowser : public QTextBrowser {
    Q_OBJECT

public:
    explicit PageBrowser(QWidget* parent = nullptr);

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void setBlocks();
    void setTables();
    void fitToWidth();
};

} // namespace chronoscope::widgets
