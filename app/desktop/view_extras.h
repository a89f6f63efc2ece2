#pragma once

#include "core/analyses/result.h"
#include "widgets/figure/figure_view.h"
#include "widgets/tables/table_panel.h"

class QBoxLayout;
class QLabel;
class QLineEdit;
class QSlider;
class QSplitter;

namespace chronoscope::desktop {

/// Puts a view's tools on its page: a search box, a slider, the question builder, the table of what is selected, and
/// dragging.
class ViewExtras : public QObject {
    Q_OBJECT

public:
    /// Boxes go at the end of `above`, and the table at the end of `beside`. `tools` must outlive the figure.
    ViewExtras(const ViewTools& tools, widgets::FigureView& figure, QBoxLayout& above, QSplitter& beside);

    void setSelection(const Selection& selection);

Q_SIGNALS:
    void selected(const chronoscope::Selection& selection);
    void settingChosen(const QString& key, const chronoscope::Value& value);
    void exportRequested(const std::shared_ptr<const chronoscope::ResultTable>& table);

private:
    void addSearch(QBoxLayout& above);
    void addSlider(QBoxLayout& above);
    void addDetail(QSplitter& beside);
    void showDetail(ViewTools::Detail detail);

    const ViewTools& tools_;
    Selection selection_;
    QLineEdit* search_ = nullptr;
    QSlider* slider_ = nullptr;
    QWidget* side_ = nullptr;
    QLabel* heading_ = nullptr;
    std::shared_ptr<const ResultTable> detail_;
    widgets::TablePanel* table_ = nullptr;
};

} // namespace chronoscope::desktop
