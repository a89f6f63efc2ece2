#include "widgets/studio/part_form.h"

#include "core/io/numbers.h"
#include "widgets/figure/figure_style.h"
#include "widgets/figure/panel_geometry.h"

#include <QColorDialog>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace chronoscope::widgets {
namespace {

constexpr int plainWordsRole = Qt::UserRole;
constexpr int paletteKeyRole = Qt::UserRole + 1;

} // namespace

PartForm::PartForm(QWidget* parent) : PaperForm(parent), colours_(new QListWidget) {
    QWidget* span = addNumber("span", tr("Columns"), {{1, figure::Plate::mostColumns}},
                              {[this] { return paper().parts[part_].columns; },
                               [this](double value) { paper().parts[part_].columns = qRound(value); }});
    onShow([this, span] { rows().setRowVisible(span, paper().columns > 1); });
    addPlotRows();
    addText("title", tr("Title"),
            {[this] { return toQString(editedPlot().title); },
             [this](const QString& text) { edits().panels[plot_].title = text.toStdString(); }});
    addAxisRows("x", tr("X axis"), &figure::Panel::x, &figure::PanelEdits::x);
    addAxisRows("y", tr("Y axis"), &figure::Panel::y, &figure::PanelEdits::y);
    addLegendRows();
    auto* reset = new QPushButton(tr("Reset this panel"));
    connect(reset, &QPushButton::clicked, this, [this] { edit([this] { edits() = {}; }); });
    rows().addRow(reset);
}

void PartForm::showPart(const PaperFigure& paper, std::size_t part, figure::Figure plain) {
    plot_ = paper.parts[part].edits.onlyPanel.value_or(part == part_ ? plot_ : 0);
    part_ = part;
    plain_ = std::move(plain);
    plot_ = std::clamp(plot_, 0, static_cast<int>(plain_.panels.size()) - 1);
    showPaper(paper);
}

figure::Panel PartForm::editedPlot() {
    const figure::Panel& plot = plain_.panels[plot_];
    const figure::Edits own{
        .panels = {{0, edits().panels.contains(plot_) ? edits().panels.at(plot_) : figure::PanelEdits()}}};
    return own.appliedTo({.panels = {{plot.title, {plot.x.title}, {plot.y.title}}}}).panels.front();
}

void PartForm::addPlotRows() {
    const auto plots = [this] {
        QStringList names;
        for (const figure::Panel& plot : plain_.panels) {
            names << QString("%1. %2").arg(QString::number(names.size() + 1),
                                           toQString(plot.title.empty() ? plot.y.title : plot.title));
        }
        return names;
    };
    QComboBox* shown =
        addChoice("onlyPlot", tr("Show"), [plots] { return QStringList{tr("All its plots")} + plots(); },
                  {[this] { return edits().onlyPanel.value_or(-1) + 1; },
                   [this](int index) { edits().onlyPanel = index > 0 ? std::optional(index - 1) : std::nullopt; }});
    QComboBox* chosen =
        addChoice("plot", tr("Edit plot"), plots, {[this] { return plot_; }, [this](int index) { plot_ = index; }});
    onShow([this, shown, chosen] {
        rows().setRowVisible(shown, plain_.panels.size() > 1);
        rows().setRowVisible(chosen, plain_.panels.size() > 1 && !edits().onlyPanel);
    });
}

void PartForm::addAxisRows(const QString& name, const QString& label, figure::Axis figure::Panel::* axis,
                           figure::AxisEdits figure::PanelEdits::* axisEdits) {
    QLineEdit* title =
        addText(name + "Title", label,
                {[=, this] { return toQString((editedPlot().*axis).title); },
                 [=, this](const QString& text) { (edits().panels[plot_].*axisEdits).title = text.toStdString(); }});
    const auto fitted = [=, this] {
        const Extent extent = extentOf(plain_.panels[plot_]);
        return axis == &figure::Panel::x ? extent.x : extent.y;
    };
    auto* ends = new QHBoxLayout;
    for (const auto end : {&Range::min, &Range::max}) {
        const auto read = [=, this] {
            const std::optional<Range> range = (editedPlot().*axis).range;
            return range ? QString::number((*range).*end) : QString();
        };
        const auto write = [=, this](const QString& text) {
            std::optional<Range>& range = (edits().panels[plot_].*axisEdits).range;
            Range wanted = range.value_or(fitted());
            wanted.*end = io::parseSmallNumber(text.trimmed().toStdString()).value_or(missing);
            range = wanted.width() > 0 ? std::optional(wanted) : (text.trimmed().isEmpty() ? std::nullopt : range);
        };
        QLineEdit* box = textBox(name + (end == &Range::min ? "From" : "To"), {read, write});
        box->setAccessibleName((end == &Range::min ? tr("%1, from") : tr("%1, to")).arg(label));
        onShow([box, fitted, end] { box->setPlaceholderText(QString::number(fitted().*end, 'g', 3)); });
        ends->addWidget(box);
    }
    ends->insertWidget(1, new QLabel(tr("to")));
    rows().addRow(QString(), ends);
    onShow([this, title, ends] {
        rows().setRowVisible(title, !plain_.panels[plot_].isDiagram);
        rows().setRowVisible(ends, !plain_.panels[plot_].isDiagram);
    });
}

void PartForm::addLegendRows() {
    addChoice("legend", tr("Legend"),
              [] { return QStringList{tr("Below"), tr("At the right"), tr("Above"), tr("None")}; },
              {[this] { return static_cast<int>(edits().legendPlace); },
               [this](int index) { edits().legendPlace = static_cast<figure::Legend::Place>(index); }});
    colours_->setObjectName("colours");
    colours_->setAccessibleName(tr("The legend’s words and colours"));
    colours_->setToolTip(tr("Double-click to change the words. An entry with none is left out."));
    colours_->setFixedHeight(130);
    colours_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* recolour = new QPushButton(tr("Change colour…"));
    recolour->setObjectName("recolour");
    rows().addRow(colours_);
    rows().addRow(recolour);
    onShow([this] { listColours(); });
    connect(recolour, &QPushButton::clicked, this, &PartForm::askForColour);
    connect(colours_, &QListWidget::currentItemChanged, recolour, [recolour](const QListWidgetItem* item) {
        recolour->setEnabled(item != nullptr && item->data(paletteKeyRole).isValid());
    });
    connect(colours_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        // Not at once, since the edit replaces the items.
        QMetaObject::invokeMethod(
            this,
            [this, before = item->data(plainWordsRole).toString(), after = item->text()] {
                edit([&] { edits().legendWords[before.toStdString()] = after.toStdString(); });
            },
            Qt::QueuedConnection);
    });
}

void PartForm::listColours() {
    const int row = std::max(colours_->currentRow(), 0);
    colours_->clear();
    const auto add = [this](const std::string& words, std::optional<figure::Colour> colour, bool isInLegend) {
        auto* item =
            new QListWidgetItem(toQString(edits().legendWords.contains(words) ? edits().legendWords.at(words) : words));
        item->setData(plainWordsRole, toQString(words));
        item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, isInLegend));
        if (colour && colour->role <= figure::Colour::Role::Series) {
            item->setData(Qt::DecorationRole, FigureStyle{.ownColours = edits().colours}.colour(*colour));
            item->setData(paletteKeyRole, paletteKey(*colour));
        }
        colours_->addItem(item);
    };
    if (!plain_.legend.title.empty()) {
        add(plain_.legend.title, std::nullopt, true);
    }
    for (const figure::LegendEntry& entry : plain_.legend.entries) {
        add(entry.label, entry.colour, true);
    }
    for (const auto& [words, colour] :
         {std::pair{tr("(Main colour)"), figure::accent}, {tr("(Grey)"), figure::muted}}) {
        if (!std::ranges::contains(plain_.legend.entries, colour, &figure::LegendEntry::colour)) {
            add(words.toStdString(), colour, false);
        }
    }
    colours_->setCurrentRow(std::min(row, colours_->count() - 1));
}

void PartForm::askForColour() {
    const QListWidgetItem& item = *colours_->currentItem();
    auto* dialog = new QColorDialog(item.data(Qt::DecorationRole).value<QColor>(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this,
            [this, key = item.data(paletteKeyRole).toInt()](const QColor& colour) {
                edit([&] { edits().colours[key] = colour.rgb() & RGB_MASK; });
            });
    dialog->open();
}

} // namespace chronoscope::widgets
