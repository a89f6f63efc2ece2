#pragma once

#include "app/desktop/document.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;

namespace chronoscope::desktop {

/// What there is to turn to: the project's data sets, the analyses, and its figures.
class Navigator : public QWidget {
    Q_OBJECT

public:
    explicit Navigator(Document& document, QWidget* parent = nullptr);

    /// With no figure, it is the analysis that is shown.
    void showPlace(const Analysis& analysis, std::optional<std::size_t> figure);

Q_SIGNALS:
    void analysisChosen(const chronoscope::Analysis* analysis);
    void figureChosen(std::size_t index);

private:
    [[nodiscard]] QLayout* buildDataSets();
    void refresh();

    Document& document_;
    const Analysis* analysis_ = allAnalyses().front();
    std::optional<std::size_t> figure_;
    QComboBox* dataSets_;
    QListWidget* analyses_;
    QLabel* figuresHeading_;
    QListWidget* figures_;
};

} // namespace chronoscope::desktop
