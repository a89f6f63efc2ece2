#pragma once

#include "app/desktop/document.h"

#include <QWidget>

class QLabel;
class QMenu;
class QTabWidget;

namespace chronoscope::widgets {
class PageForm;
class PartForm;
class PlatePreview;
} // namespace chronoscope::widgets

namespace chronoscope::desktop {

/// Where a figure for a paper is put together: its preview, and the forms that edit it.
class StudioPage : public QWidget {
    Q_OBJECT

public:
    /// `selection` gives what is selected in the results now.
    StudioPage(Document& document, std::function<Selection()> selection, QWidget* parent = nullptr);

    void showFigure(std::size_t index);
    [[nodiscard]] std::size_t figureIndex() const { return index_; }

    /// Shows the project's figure that is just this part, or else adds one.
    void showPart(const PaperFigure::Part& part);

    /// Null if the figure has been removed.
    [[nodiscard]] const PaperFigure* paper() const;

    void showError(const QString& message);

Q_SIGNALS:
    void exportRequested();
    void copyRequested();
    void pagesRequested();
    void closed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QLayout* buildTools();
    [[nodiscard]] QWidget* buildForms();
    void listViews(QMenu& menu);
    void addPart(const PaperFigure::Part& part);
    void movePart(int by);
    void removePart();
    void store(const PaperFigure& paper, const QString& undoText);
    void refresh();

    Document& document_;
    std::function<Selection()> selection_;
    std::size_t index_ = 0;
    std::size_t part_ = 0;
    QLabel* heading_;
    QLabel* error_;
    QLabel* warning_;
    widgets::PlatePreview* preview_;
    QTabWidget* tabs_;
    widgets::PageForm* pageForm_;
    widgets::PartForm* partForm_;
    QList<QWidget*> forSeveralParts_;
    QWidget* pagesButton_ = nullptr;
};

} // namespace chronoscope::desktop
