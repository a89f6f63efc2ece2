#pragma once

#include "app/desktop/view_extras.h"
#include "core/analyses/result.h"
#include "core/data/composition.h"
#include "widgets/figure/figure_view.h"
#include "widgets/tables/table_panel.h"

class QComboBox;
class QLabel;
class QToolButton;

namespace chronoscope::desktop {

/// One view of a result: its table, if it has one, beside its figure. It is drawn only while it can be seen. Its
/// actions are offered on a right click.
class ViewPage : public QWidget {
    Q_OBJECT

public:
    ViewPage(std::shared_ptr<const Result> result, const View& view, QWidget* parent = nullptr);

    [[nodiscard]] const View& view() const { return view_; }
    [[nodiscard]] const figure::Figure& figure() const { return figure_->figure(); }

    /// Its own or, if it has none, the result's first.
    [[nodiscard]] std::shared_ptr<const ResultTable> table() const;
    [[nodiscard]] figure::Edits zoomAsEdits() const;

    void setSelection(const Selection& selection);

Q_SIGNALS:
    void selected(const chronoscope::Selection& selection);
    void phasesEdited(const chronoscope::Phases& phases);
    void settingChosen(const QString& key, const chronoscope::Value& value);
    void figureExportRequested();
    void tableExportRequested(const std::shared_ptr<const chronoscope::ResultTable>& table);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void build();
    void refresh();
    void selectPoint(Subject subject, const std::string& name, Qt::KeyboardModifiers modifiers);

    std::shared_ptr<const Result> result_;
    const View& view_;
    Selection selection_;
    std::optional<Selection> drawn_;
    widgets::TablePanel* table_ = nullptr;
    widgets::FigureView* figure_ = nullptr;
    ViewExtras* extras_ = nullptr;
    QComboBox* parts_ = nullptr;
    QLabel* caption_ = nullptr;
    QToolButton* lasso_ = nullptr;
};

} // namespace chronoscope::desktop
