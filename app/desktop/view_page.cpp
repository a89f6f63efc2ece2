#include "app/desktop/view_page.h"

#include "widgets/figure/highlights.h"
#include "widgets/forms/labels.h"

#include <QComboBox>
#include <QSplitter>
#include <QToolButton>
#include <QVBoxLayout>

namespace chronoscope::desktop {

ViewPage::ViewPage(std::shared_ptr<const Result> result, const View& view, QWidget* parent)
    : QWidget(parent), result_(std::move(result)), view_(view) {
    setObjectName("view-" + view.id);
    (new QVBoxLayout(this))->setContentsMargins(0, 10, 0, 0);
}

void ViewPage::build() {
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(8);
    auto* footer = new QHBoxLayout;
    caption_ = widgets::plainLabel(widgets::Tone::Muted);
    footer->addWidget(caption_, 1);
    const auto addButton = [&](const QString& name, const QString& text, const QString& tip, auto action) {
        QToolButton* button = widgets::linkButton(name, text, tip);
        connect(button, &QToolButton::clicked, this, action);
        footer->addWidget(button);
        return button;
    };
    figure_ = new widgets::FigureView;
    figure_->addActions(actions());
    figure_->setContextMenuPolicy(Qt::ActionsContextMenu);
    QToolButton* whole = addButton("resetZoom", tr("Show all"), tr("The wheel zooms, and a drag pans."),
                                   [this] { figure_->resetZoom(); });
    whole->hide();
    connect(figure_, &widgets::FigureView::zoomChanged, whole, &QWidget::setVisible);
    lasso_ = addButton("lasso", tr("Lasso"), tr("Draw round points to select them. Shift with a drag does the same."),
                       [this](bool on) { figure_->setLassoing(on); });
    lasso_->setCheckable(true);

    if (const ResultTable* table = result_->table(view_.table)) {
        table_ = new widgets::TablePanel({result_, table});
        splitter->addWidget(table_);
        splitter->setOrientation(table_->fitsAtAGlance() ? Qt::Vertical : Qt::Horizontal);
        table_->addRowActions(actions());
        addButton("exportTable", tr("Export table…"), {}, [this] { Q_EMIT tableExportRequested(this->table()); });
        connect(table_, &widgets::TablePanel::rowsSelected, this, [this](const std::vector<std::string>& names) {
            Selection wanted = selection_;
            wanted.of(table_->table().subject) = names;
            Q_EMIT selected(wanted);
        });
    }
    splitter->addWidget(figure_);
    splitter->setSizes({4700, 5300});
    addButton("exportFigure", tr("Export figure…"), {}, &ViewPage::figureExportRequested);
    connect(figure_, &widgets::FigureView::phasesEdited, this, &ViewPage::phasesEdited);
    connect(figure_, &widgets::FigureView::pointClicked, this, &ViewPage::selectPoint);
    connect(figure_, &widgets::FigureView::lassoed, this,
            [this](Subject subject, const std::vector<std::string>& names) {
                Selection wanted = selection_;
                wanted.of(subject) = names;
                Q_EMIT selected(wanted);
            });

    auto* column = qobject_cast<QVBoxLayout*>(layout());
    if (view_.parts.size() > 1) {
        parts_ = new QComboBox;
        parts_->setObjectName("part");
        parts_->setAccessibleName(view_.subject == Subject::Sample ? tr("Sample") : tr("Contrast"));
        if (!view_.tools.partsLabel.isEmpty()) {
            parts_->setAccessibleName(view_.tools.partsLabel);
        }
        parts_->setMinimumWidth(200);
        for (const std::string& part : view_.parts) {
            parts_->addItem(QString::fromStdString(part));
        }
        connect(parts_, &QComboBox::activated, this,
                [this](int index) { Q_EMIT selected(view_.selecting(view_.parts[index], selection_)); });
        auto* row = new QHBoxLayout;
        row->addWidget(new QLabel(parts_->accessibleName()));
        row->addWidget(parts_);
        row->addStretch();
        column->addLayout(row);
    }
    extras_ = new ViewExtras(view_.tools, *figure_, *column, *splitter);
    connect(extras_, &ViewExtras::selected, this, &ViewPage::selected);
    connect(extras_, &ViewExtras::settingChosen, this, &ViewPage::settingChosen);
    connect(extras_, &ViewExtras::exportRequested, this, &ViewPage::tableExportRequested);
    column->addWidget(splitter, 1);
    column->addLayout(footer);
}

std::shared_ptr<const ResultTable> ViewPage::table() const {
    const ResultTable* own = result_->table(view_.table);
    return {result_, own != nullptr ? own : &result_->tables.front()};
}

figure::Edits ViewPage::zoomAsEdits() const {
    figure::Edits edits;
    for (const auto& [panel, extent] : figure_->zoom()) {
        edits.panels[static_cast<int>(panel)] = {.x = {.range = extent.x}, .y = {.range = extent.y}};
    }
    return edits;
}

void ViewPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (figure_ == nullptr) {
        build();
    }
    refresh();
}

void ViewPage::setSelection(const Selection& selection) {
    selection_ = selection;
    if (isVisible()) {
        refresh();
    }
}

void ViewPage::refresh() {
    if (drawn_ == selection_) {
        return;
    }
    drawn_ = selection_;
    if (parts_ != nullptr) {
        const std::string part = view_.partIn(selection_);
        parts_->setCurrentIndex(static_cast<int>(std::ranges::find(view_.parts, part) - view_.parts.begin()));
        if (table_ != nullptr) {
            table_->restrictTo(part);
        }
    }
    if (table_ != nullptr && table_->table().subject != Subject::None) {
        table_->showSelection(selection_.of(table_->table().subject));
    }
    extras_->setSelection(selection_);
    figure_->setFigure(view_.figure(selection_));
    if (parts_ != nullptr && !view_.tools.partsLabel.isEmpty()) {
        for (int row = 0; row < parts_->count(); ++row) {
            parts_->setItemText(row, widgets::shownName(figure(), view_.parts[row]));
        }
    }
    lasso_->setVisible(std::ranges::any_of(figure().panels, [](const figure::Panel& panel) {
        return std::ranges::any_of(panel.marks, [](const figure::Mark& mark) {
            const auto* points = std::get_if<figure::Points>(&mark);
            return points != nullptr && points->subject != Subject::None && points->points.size() > 1;
        });
    }));
    caption_->setText(QString::fromStdString(figure().caption));
}

void ViewPage::selectPoint(Subject subject, const std::string& name, Qt::KeyboardModifiers modifiers) {
    Selection wanted = selection_;
    std::vector<std::string>& names = wanted.of(subject);
    const bool extends = modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    if (!extends && names != std::vector{name}) {
        names = {name};
    } else if (std::erase(names, name) == 0) {
        names.push_back(name);
    }
    Q_EMIT selected(wanted);
}

} // namespace chronoscope::desktop
