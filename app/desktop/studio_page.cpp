#include "app/desktop/studio_page.h"

#include "widgets/forms/labels.h"
#include "widgets/studio/page_form.h"
#include "widgets/studio/part_form.h"
#include "widgets/studio/plate_preview.h"

#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
#include <QToolButton>

namespace chronoscope::desktop {

using widgets::plainLabel;
using widgets::Tone;

StudioPage::StudioPage(Document& document, std::function<Selection()> selection, QWidget* parent)
    : QWidget(parent), document_(document), selection_(std::move(selection)), heading_(plainLabel(Tone::Summary)),
      error_(plainLabel(Tone::Error)), warning_(plainLabel(Tone::Warning)), preview_(new widgets::PlatePreview),
      tabs_(new QTabWidget), pageForm_(new widgets::PageForm), partForm_(new widgets::PartForm) {
    setObjectName("studio");
    error_->setObjectName("studioError");
    warning_->setObjectName("studioWarning");
    error_->hide();
    auto* middle = new QFrame;
    middle->setObjectName("studioMiddle");
    auto* column = new QVBoxLayout(middle);
    column->setContentsMargins(18, 14, 18, 8);
    column->addWidget(heading_);
    column->addWidget(error_);
    column->addWidget(warning_);
    column->addWidget(preview_, 1);
    column->addLayout(buildTools());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(middle, 1);
    layout->addWidget(buildForms());

    for (widgets::PaperForm* form : std::initializer_list<widgets::PaperForm*>{pageForm_, partForm_}) {
        connect(form, &widgets::PaperForm::edited, this,
                [this](const PaperFigure& edited) { store(edited, tr("Edit Figure")); });
    }
    connect(preview_, &widgets::PlatePreview::cellClicked, this, [this](std::size_t cell) {
        setFocus(); // Ends any typing, which is about the part before.
        part_ = cell;
        tabs_->setCurrentIndex(1);
        refresh();
    });
    connect(&document, &Document::changed, this, &StudioPage::refresh);
}

QLayout* StudioPage::buildTools() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& name, const QString& text, const QString& tip, auto action) {
        QToolButton* button = widgets::linkButton(name, text, tip);
        connect(button, &QToolButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    QToolButton* more =
        add("addPanel", tr("Add panel ▾"), tr("Any view of any result, with what is selected there."), [] {});
    auto* views = new QMenu(more);
    connect(views, &QMenu::aboutToShow, this, [this, views] { listViews(*views); });
    more->setMenu(views);
    more->setPopupMode(QToolButton::InstantPopup);
    forSeveralParts_ << add("earlier", tr("Move back"), tr("Swap the outlined panel with the one before."), [this] {
        movePart(-1);
    }) << add("later", tr("Move on"), tr("Swap the outlined panel with the next."), [this] {
        movePart(1);
    }) << add("removePanel", tr("Remove panel"), {}, [this] { removePart(); });
    add("reselect", tr("Use selection"), tr("Show the genes and samples that are selected now in this panel."), [this] {
        PaperFigure edited = *paper();
        edited.parts[part_].selection = selection_();
        store(edited, tr("Edit Figure"));
    });
    row->addStretch();
    add("deleteFigure", tr("Delete figure"), {}, [this] {
        std::vector<PaperFigure> figures = document_.project().recipe.figures;
        figures.erase(figures.begin() + static_cast<Index>(index_));
        document_.setFigures(std::move(figures), tr("Delete Figure"));
    });
    return row;
}

QWidget* StudioPage::buildForms() {
    for (const auto& [form, title] : {std::pair<QWidget*, QString>{pageForm_, tr("Page")}, {partForm_, tr("Panel")}}) {
        auto* scroller = new QScrollArea;
        scroller->setWidget(form);
        scroller->setWidgetResizable(true);
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        form->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        tabs_->addTab(scroller, title);
    }
    tabs_->setObjectName("studioTabs");
    auto* side = new QWidget;
    side->setFixedWidth(280);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(12, 8, 12, 10);
    column->addWidget(tabs_, 1);
    const auto add = [&](const QString& name, const QString& text, void (StudioPage::*signal)()) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, signal);
        column->addWidget(button);
        return button;
    };
    pagesButton_ = add("exportPages", tr("A page for each selected…"), &StudioPage::pagesRequested);
    pagesButton_->setToolTip(tr("One PDF with this figure for every selected gene or sample."));
    add("copyFigure", tr("Copy to the clipboard"), &StudioPage::copyRequested);
    QPushButton* save = add("saveFigure", tr("Export…"), &StudioPage::exportRequested);
    save->setProperty("primary", true);
    save->setToolTip(tr("As PDF, SVG, PNG or TIFF. Its source data go beside it, as CSV."));
    return side;
}

const PaperFigure* StudioPage::paper() const {
    const auto& figures = document_.project().recipe.figures;
    return index_ < figures.size() && !figures[index_].parts.empty() ? &figures[index_] : nullptr;
}

void StudioPage::showFigure(std::size_t index) {
    setFocus();
    index_ = index;
    part_ = 0;
    refresh();
}

void StudioPage::showPart(const PaperFigure::Part& part) {
    std::vector<PaperFigure> figures = document_.project().recipe.figures;
    const auto same = std::ranges::find_if(figures, [&](const PaperFigure& known) {
        return known.parts.size() == 1 && known.parts[0].run == part.run && known.parts[0].view == part.view &&
               known.parts[0].selection == part.selection &&
               (part.edits == figure::Edits() || known.parts[0].edits == part.edits);
    });
    const std::size_t index = same - figures.begin();
    if (same == figures.end()) {
        int number = 1;
        while (std::ranges::contains(figures, tr("Figure %1").arg(number), &PaperFigure::name)) {
            ++number;
        }
        figures.push_back(
            {tr("Figure %1").arg(number), figure::Page::fitting(document_.project().figureOf(part)), 1, {part}});
        document_.setFigures(std::move(figures), tr("Add Figure"));
    }
    showFigure(index);
}

void StudioPage::listViews(QMenu& menu) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const Project& project = document_.project();
    for (const Run& run : project.runs()) {
        const QString dataSet = project.recipe.experiments.size() > 1
                                    ? project.recipe.experiments.at(run.experiment).title() + ": "
                                    : QString();
        QMenu* views = menu.addMenu(widgets::menuText(dataSet + run.analysis->about().title));
        for (const View& view : project.outcome(run)->result.views) {
            views->addAction(widgets::menuText(view.title), this,
                             [this, run, id = view.id] { addPart({run, id, selection_()}); });
        }
    }
}

/// The page grows to keep its panels of a sensible size, unless the user has set it otherwise since the last time.
void StudioPage::addPart(const PaperFigure::Part& part) {
    PaperFigure edited = *paper();
    const auto heightFor = [&] {
        return std::min(65.0 * std::ceil(static_cast<double>(edited.parts.size()) / edited.columns), 240.0);
    };
    const bool first = edited.parts.size() == 1 && edited.columns == 1;
    const bool follows = first || edited.page.height == heightFor();
    if (first) {
        edited.columns = 2;
        edited.page.width = std::max(edited.page.width, 183.0);
    }
    edited.parts.push_back(part);
    edited.page.height = follows ? heightFor() : edited.page.height;
    part_ = edited.parts.size() - 1;
    store(edited, tr("Add Panel"));
}

void StudioPage::movePart(int by) {
    PaperFigure edited = *paper();
    const auto other =
        static_cast<std::size_t>(std::clamp<Index>(static_cast<Index>(part_) + by, 0, std::ssize(edited.parts) - 1));
    std::swap(edited.parts[part_], edited.parts[other]);
    part_ = other;
    store(edited, tr("Move Panel"));
}

void StudioPage::removePart() {
    PaperFigure edited = *paper();
    edited.parts.erase(edited.parts.begin() + static_cast<Index>(part_));
    edited.columns = edited.parts.size() == 1 ? 1 : edited.columns;
    store(edited, tr("Remove Panel"));
}

void StudioPage::store(const PaperFigure& paper, const QString& undoText) {
    if (std::vector<PaperFigure> figures = document_.project().recipe.figures; index_ < figures.size()) {
        figures[index_] = paper;
        document_.setFigures(std::move(figures), undoText);
    }
}

void StudioPage::showError(const QString& message) {
    widgets::showText(*error_, message);
}

void StudioPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void StudioPage::refresh() {
    const PaperFigure* shown = paper();
    if (!isVisible()) {
        return;
    }
    if (shown == nullptr) {
        Q_EMIT closed();
        return;
    }
    const Project& project = document_.project();
    part_ = std::min(part_, shown->parts.size() - 1);
    const PaperFigure::Part& part = shown->parts[part_];
    heading_->setText(tr("%1 (%2 × %3 mm)")
                          .arg(shown->name, QString::number(shown->page.width), QString::number(shown->page.height)));
    const bool fresh =
        std::ranges::all_of(shown->parts, [&](const PaperFigure::Part& one) { return project.isUpToDate(one.run); });
    widgets::showText(*warning_,
                      fresh ? QString() : tr("A result in this figure is out of date. Run its analysis again."));
    preview_->showPlate(project.plateOf(*shown), part_);
    pageForm_->showPaper(*shown);
    partForm_->showPart(*shown, part_, project.figureOf(part));
    tabs_->setTabText(1, (tr("Panel") + u' ' + toQString(preview_->plate().letterOf(part_))).trimmed());
    for (QWidget* button : std::as_const(forSeveralParts_)) {
        button->setVisible(shown->parts.size() > 1);
    }
    const OutcomePtr outcome = project.outcome(part.run);
    const View* view = outcome ? outcome->result.view(part.view) : nullptr;
    pagesButton_->setVisible(shown->parts.size() == 1 && view != nullptr && view->subject != Subject::None);
}

} // namespace chronoscope::desktop
