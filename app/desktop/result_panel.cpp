#include "app/desktop/result_panel.h"

#include "core/analyses/diagrams.h"
#include "core/analyses/input_guess.h"
#include "core/analyses/wording.h"
#include "core/data/gene_matching.h"
#include "widgets/forms/labels.h"

#include <QPushButton>
#include <QShortcut>
#include <QTabWidget>
#include <QTextDocument>
#include <QToolButton>
#include <QVBoxLayout>

namespace chronoscope::desktop {

using widgets::plainLabel;
using widgets::showText;
using widgets::Tone;

ResultPanel::ResultPanel(QWidget* parent)
    : QFrame(parent), error_(plainLabel(Tone::Error)), summary_(plainLabel(Tone::Summary)),
      warnings_(plainLabel(Tone::Warning)), guidance_(plainLabel(Tone::Muted)), useStandIns_(new QPushButton),
      empty_(new QWidget), tabs_(new QTabWidget), heading_(new QHBoxLayout) {
    setObjectName("results");
    error_->setObjectName("error");
    summary_->setObjectName("summary");
    warnings_->setObjectName("warnings");
    guidance_->setAlignment(Qt::AlignCenter);
    useStandIns_->setObjectName("useStandIn");
    connect(useStandIns_, &QPushButton::clicked, this, [this] { Q_EMIT inputsChosen(Inputs(standIns_)); });
    auto* advice = new QVBoxLayout(empty_);
    advice->setContentsMargins(80, 0, 80, 80);
    advice->setSpacing(16);
    advice->addStretch();
    advice->addWidget(guidance_);
    advice->addWidget(useStandIns_, 0, Qt::AlignHCenter);
    advice->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 14, 18, 8);
    heading_->addWidget(summary_, 1);
    layout->addLayout(heading_);
    layout->addWidget(error_);
    layout->addWidget(warnings_);
    layout->addWidget(empty_, 1);
    layout->addWidget(tabs_, 1);
    error_->hide();
    for (const auto& [keys, step] : {std::pair{QKeySequence::NextChild, 1}, {QKeySequence::PreviousChild, -1}}) {
        connect(new QShortcut(keys, tabs_), &QShortcut::activated, this, [this, by = step] {
            tabs_->setCurrentIndex((tabs_->currentIndex() + tabs_->count() + by) % std::max(tabs_->count(), 1));
        });
    }
}

void ResultPanel::showDocument(const Document& document, const Analysis& analysis, bool updating) {
    const About about = analysis.about();
    const Request request = document.requestFor(analysis);
    if (auto outcome = document.outcome(analysis); outcome != outcome_) {
        const bool completes =
            outcome && outcome_ && outcome->request == outcome_->request &&
            std::ranges::equal(outcome->result.views, outcome_->result.views, {}, &View::id, &View::id);
        outcome_ = std::move(outcome);
        showViews(completes);
    }
    QStringList warnings;
    description_ = about.description;
    if (outcome_) {
        warnings = outcome_->result.warnings;
        if (outcome_->state == Outcome::State::FromEarlierVersion) {
            warnings.prepend(tr("An earlier version of Chronoscope computed this. Press Run to compute it again, and "
                                "draw its figures."));
        } else if (outcome_->request != request && !updating) {
            warnings.prepend(
                tr("Out of date: the data or the settings have changed. Press Run to bring this result up to date."));
        }
    } else {
        for (const auto& [role, input] : request.inputs.byRole) {
            warnings << input->notes;
        }
        QStringList absent;
        for (const Role role : about.required) {
            if (request.inputs.find(role) == nullptr) {
                absent << infoOf(role).label;
            }
        }
        nextStep_ = absent.isEmpty()
                        ? tr("Everything is here. Press Run.")
                        : tr("Open a file for %1 on the left, or drop your files here.").arg(listText(absent));
    }
    summary_->setText(outcome_ ? outcome_->result.summary : about.question);
    constexpr qsizetype mostShown = 4;
    warnings_->setToolTip(warnings.size() > mostShown ? Qt::convertFromPlainText(warnings.join(u'\n')) : QString());
    if (warnings.size() > mostShown) {
        warnings = warnings.mid(0, mostShown - 1)
                   << tr("Point here for %1 more notes.").arg(warnings.size() - mostShown + 1);
    }
    showText(*warnings_, warnings.join(u'\n'));
    showGuidance();
    standIns_ = standIns(document.ownInputs(), about.required);
    useStandIns_->setVisible(!standIns_.byRole.empty());
    if (!standIns_.byRole.empty()) {
        const QString name = fontMetrics().elidedText(standIns_.byRole.begin()->second->name(), Qt::ElideMiddle, 360);
        useStandIns_->setText(tr("Use %1").arg(widgets::menuText(name)));
    }
    empty_->setVisible(outcome_ == nullptr);
    tabs_->setVisible(outcome_ != nullptr);
}

void ResultPanel::showViews(bool completes) {
    const QString before = currentPage() != nullptr ? currentPage()->view().id : QString();
    const auto stays = [&](int tab) {
        return completes && qobject_cast<ViewPage*>(tabs_->widget(tab))->view().isFinal;
    };
    if (!stays(tabs_->currentIndex())) {
        tabs_->hide(); // So that no page is drawn merely because its neighbour went.
    }
    for (int tab = tabs_->count() - 1; tab >= 0; --tab) {
        if (!stays(tab)) {
            tabs_->widget(tab)->deleteLater();
            tabs_->removeTab(tab);
        }
    }
    if (!outcome_) {
        return;
    }
    for (const View& view : outcome_->result.views) {
        const auto tab = static_cast<int>(&view - outcome_->result.views.data());
        if (tab < tabs_->count() && qobject_cast<ViewPage*>(tabs_->widget(tab))->view().id == view.id) {
            continue;
        }
        auto* page = new ViewPage({outcome_, &outcome_->result}, view);
        page->addActions(selectionActions_);
        page->setSelection(selection_);
        connect(page, &ViewPage::phasesEdited, this, &ResultPanel::phasesEdited);
        connect(page, &ViewPage::selected, this, &ResultPanel::select);
        connect(page, &ViewPage::figureExportRequested, this, &ResultPanel::figureExportRequested);
        connect(page, &ViewPage::tableExportRequested, this, &ResultPanel::tableExportRequested);
        connect(page, &ViewPage::settingChosen, this, &ResultPanel::settingChosen);
        tabs_->insertTab(tab, page, view.title);
        if (view.id == before) {
            tabs_->setCurrentWidget(page);
        }
    }
}

void ResultPanel::offerBesideSummary(QAction* action) {
    QToolButton* button = widgets::linkButton("onwards", action->iconText(), action->toolTip());
    connect(button, &QToolButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    heading_->addWidget(button, 0, Qt::AlignTop);
}

void ResultPanel::showError(const QString& message) {
    showText(*error_, message);
    showGuidance();
}

void ResultPanel::showGuidance() {
    // An error says what to do next by itself.
    showText(*guidance_, !error_->isHidden() ? description_ : description_ + "\n\n" + nextStep_);
}

ViewPage* ResultPanel::currentPage() const {
    return qobject_cast<ViewPage*>(tabs_->currentWidget());
}

void ResultPanel::select(const Selection& selection) {
    selection_ = selection;
    for (ViewPage* page : tabs_->findChildren<ViewPage*>()) {
        page->setSelection(selection_);
    }
    Q_EMIT selectionChanged();
}

void ResultPanel::selectGenes(const std::vector<std::string>& genes) {
    Selection wanted = selection_;
    wanted.genes = genes;
    const Inputs inputs = outcome_ ? outcome_->request.inputs : Inputs();
    for (const Role role : {Role::Reference, Role::Samples}) {
        if (const ExpressionTable* table = inputs.table(role)) {
            const auto byName = matchGenes(genes, table->genes);
            const auto bySymbol = matchGenes(genes, shortNames(table->genes, inputs.geneNames(role)));
            for (std::size_t i = 0; i < genes.size(); ++i) {
                const auto row = byName[i] ? byName[i] : bySymbol[i];
                wanted.genes[i] = row ? table->genes[*row] : genes[i];
            }
            break;
        }
    }
    select(wanted);
}

bool ResultPanel::showNamed(const QString& query) {
    for (const Subject subject : {Subject::Gene, Subject::Sample}) {
        const auto name = outcome_ ? outcome_->result.resolve(subject, query) : std::nullopt;
        if (!name) {
            continue;
        }
        Selection wanted = selection_;
        wanted.of(subject) = {*name};
        select(wanted);
        const auto& views = outcome_->result.views;
        if (const auto view = std::ranges::find(views, subject, &View::subject);
            view != views.end() && currentPage()->view().subject != subject) {
            tabs_->setCurrentIndex(static_cast<int>(view - views.begin()));
        }
        return true;
    }
    return false;
}

} // namespace chronoscope::desktop
