#include "app/desktop/data_panel.h"

#include "app/desktop/file_dialogs.h"
#include "widgets/forms/labels.h"

#include <QListWidget>
#include <QVBoxLayout>

namespace chronoscope::desktop {

using widgets::InputCard;

DataPanel::DataPanel(Workbench& workbench, QWidget* parent)
    : SidePanel(258, parent), workbench_(workbench), cardColumn_(new QVBoxLayout), analyses_(new QListWidget) {
    analyses_->setObjectName("analyses");
    analyses_->setAccessibleName(tr("Analyses"));
    analyses_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    analyses_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Analysis* analysis : allAnalyses()) {
        analyses_->addItem(analysis->about().title);
    }
    analyses_->ensurePolished();
    analyses_->setFixedHeight(analyses_->count() * analyses_->sizeHintForRow(0) + 4);
    cardColumn_->setSpacing(3);
    addSection(tr("Analyses"));
    column().addWidget(analyses_);
    addSection(tr("Data"));
    column().addLayout(cardColumn_);
    column().addStretch();

    connect(analyses_, &QListWidget::currentRowChanged, this,
            [this](int row) { Q_EMIT analysisChosen(allAnalyses()[row]); });
    connect(&workbench.document(), &Document::changed, this, &DataPanel::refresh);
}

void DataPanel::showAnalysis(const Analysis& analysis) {
    const QSignalBlocker quiet(this);
    analysis_ = &analysis;
    analyses_->setCurrentRow(static_cast<int>(std::ranges::find(allAnalyses(), &analysis) - allAnalyses().begin()));
    qDeleteAll(std::exchange(cards_, {}));
    const About about = analysis.about();
    for (const Role role : about.roles()) {
        addCard(role,
                std::ranges::count(about.required, role) > 0 ? InputCard::Need::Required : InputCard::Need::Optional);
    }
    refresh();
}

void DataPanel::addCard(Role role, InputCard::Need need) {
    auto* card = new InputCard(role, need);
    cardColumn_->addWidget(card);
    cards_ << card;
    const auto openPaths = [this, role](const QStringList& paths) { workbench_.open(role, paths); };
    Document& document = workbench_.document();
    connect(card, &InputCard::typingRequested, this, &DataPanel::phaseTypingRequested);
    connect(card, &InputCard::filesDropped, this, openPaths);
    connect(card, &InputCard::openRequested, this, [this, role, openPaths] {
        const RoleInfo info = infoOf(role);
        askForInputs(this, tr("Open %1").arg(info.label), info.sheet ? FileCount::Several : FileCount::One, openPaths);
    });
    connect(card, &InputCard::removeRequested, this, [&document, role] { document.removeInput(role); });
    connect(card, &InputCard::scaleChosen, this, [&document, role](std::optional<Scale> scale) {
        if (scale != document.inputs().get<ScaledTable>(role)->chosen) {
            document.addInputs({{{role, withScale(*document.inputs().find(role), scale)}}}, tr("Change Scale"));
        }
    });
}

void DataPanel::refresh() {
    for (InputCard* card : std::as_const(cards_)) {
        card->showInputs(workbench_.document().requestFor(*analysis_).inputs, workbench_.document().inputs());
    }
}

void DataPanel::mark(const QString& key) {
    for (InputCard* card : std::as_const(cards_)) {
        widgets::setStyleFlag(*card, "marked", card->objectName() == key);
    }
}

} // namespace chronoscope::desktop
