#include "app/desktop/navigator.h"

#include "widgets/forms/labels.h"

#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QMouseEvent>
#include <QTextDocument>
#include <QToolButton>
#include <QVBoxLayout>

namespace chronoscope::desktop {
namespace {

/// A press folds and unfolds rows, so another may then lie under the pointer. The rest of the click must not take it.
class PlacesList : public QListWidget {
protected:
    void mousePressEvent(QMouseEvent* event) override {
        if (QListWidgetItem* item = itemAt(event->position().toPoint())) {
            setCurrentItem(item);
        }
    }
    void mouseMoveEvent(QMouseEvent* /*event*/) override {}
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}
};

QListWidget* placesList(const QString& name, const QString& title) {
    auto* list = new PlacesList;
    list->setObjectName(name);
    list->setProperty("places", true);
    list->setAccessibleName(title);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setAutoScroll(false);
    return list;
}

void fitToRows(QListWidget& list) {
    list.ensurePolished();
    int height = 4;
    for (int row = 0; row < list.count(); ++row) {
        height += list.isRowHidden(row) ? 0 : list.sizeHintForRow(row);
    }
    list.setFixedHeight(height);
}

} // namespace

Navigator::Navigator(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), dataSets_(new QComboBox), analyses_(placesList("analyses", tr("Analyses"))),
      figuresHeading_(widgets::plainLabel(widgets::Tone::Section, tr("Figures").toUpper())),
      figures_(placesList("figures", tr("Figures"))) {
    for (const auto& family : analysisFamilies()) {
        for (const Analysis* analysis : family) {
            auto* item = new QListWidgetItem(analysis->about().title, analyses_);
            item->setToolTip(analysis->about().question);
            if (analysis != family.front()) { // A blank icon indents it.
                QPixmap blank(12, 12);
                blank.fill(Qt::transparent);
                item->setIcon(blank);
            }
        }
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(buildDataSets());
    layout->addWidget(analyses_);
    layout->addWidget(figuresHeading_);
    layout->addWidget(figures_);
    connect(analyses_, &QListWidget::currentRowChanged, this,
            [this](int row) { Q_EMIT analysisChosen(allAnalyses()[std::max(row, 0)]); });
    connect(figures_, &QListWidget::currentRowChanged, this,
            [this](int row) { Q_EMIT figureChosen(std::max(row, 0)); });
    connect(&document, &Document::changed, this, &Navigator::refresh);
}

QLayout* Navigator::buildDataSets() {
    dataSets_->setObjectName("dataSets");
    dataSets_->setAccessibleName(tr("Data set"));
    dataSets_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(dataSets_, &QComboBox::activated, this, [this] { document_.setCurrent(dataSets_->currentData().toInt()); });
    QToolButton* more = widgets::linkButton("dataSetMenu", "•••", tr("Add, rename or remove a data set"));
    more->setAccessibleName(more->toolTip());
    auto* menu = new QMenu(more);
    menu->addAction(tr("&Add Data Set"), &document_, [this] { document_.addExperiment(); });
    menu->addAction(tr("Re&name Data Set…"), this, [this] {
        widgets::askForText(this, tr("Rename Data Set"), tr("Name"), dataSets_->currentText(),
                            [this](const QString& name) { document_.renameExperiment(name); });
    });
    menu->addAction(tr("&Remove Data Set"), &document_, &Document::removeExperiment);
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);
    auto* row = new QHBoxLayout;
    row->addWidget(dataSets_, 1);
    row->addWidget(more);
    return row;
}

void Navigator::showPlace(const Analysis& analysis, std::optional<std::size_t> figure) {
    analysis_ = &analysis;
    figure_ = figure;
    refresh();
}

void Navigator::refresh() {
    const QSignalBlocker quiet(this);
    const Recipe& recipe = document_.project().recipe;
    dataSets_->clear();
    for (const auto& [id, experiment] : recipe.experiments) {
        dataSets_->addItem(experiment.title(), id);
    }
    dataSets_->setCurrentIndex(dataSets_->findData(document_.current()));
    dataSets_->setToolTip(Qt::convertFromPlainText(dataSets_->currentText(), Qt::WhiteSpaceNormal));

    // Only the current question's further analyses are listed, and those that have results.
    int row = 0;
    for (const auto& family : analysisFamilies()) {
        for (const Analysis* analysis : family) {
            const bool hasResult = document_.outcome(*analysis) != nullptr;
            analyses_->setRowHidden(row, analysis != family.front() && !hasResult &&
                                             !std::ranges::contains(family, analysis_));
            analyses_->item(row++)->setText(analysis->about().title + (hasResult ? "  ✓" : ""));
        }
    }
    analyses_->setCurrentRow(
        figure_ ? -1 : static_cast<int>(std::ranges::find(allAnalyses(), analysis_) - allAnalyses().begin()));
    fitToRows(*analyses_);

    while (figures_->count() != std::ssize(recipe.figures)) {
        figures_->count() < std::ssize(recipe.figures) ? figures_->addItem(QString()) : delete figures_->item(0);
    }
    for (int index = 0; index < figures_->count(); ++index) {
        figures_->item(index)->setText(recipe.figures[index].name);
    }
    figures_->setCurrentRow(figure_ ? static_cast<int>(*figure_) : -1);
    fitToRows(*figures_);
    figuresHeading_->setVisible(figures_->count() > 0);
    figures_->setVisible(figures_->count() > 0);
}

} // namespace chronoscope::desktop
