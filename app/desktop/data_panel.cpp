#include "app/desktop/data_panel.h"

#include "app/desktop/file_dialogs.h"
#include "widgets/forms/labels.h"

#include <QVBoxLayout>

namespace chronoscope::desktop {

using widgets::InputCard;

DataPanel::DataPanel(Workbench& workbench, QWidget* parent)
    : SidePanel(272, parent), workbench_(workbench), navigator_(new Navigator(workbench.document())),
      cardColumn_(new QVBoxLayout) {
    cardColumn_->setSpacing(3);
    column().addWidget(navigator_);
    addSection(tr("Data"));
    column().addLayout(cardColumn_);
    column().addStretch();
    connect(&workbench.document(), &Document::changed, this, &DataPanel::refresh);
}

void DataPanel::showAnalysis(const Analysis& analysis) {
    analysis_ = &analysis;
    shown_.reset();
    qDeleteAll(std::exchange(cards_, {}));
    const About about = analysis.about();
    for (const Role role : about.roles()) {
        addCard(role,
                std::ranges::contains(about.required, role) ? InputCard::Need::Required : InputCard::Need::Optional);
    }
    refresh();
}

void DataPanel::addCard(Role role, InputCard::Need need) {
    auto* card = new InputCard(role, need);
    cardColumn_->addWidget(card);
    cards_ << card;
    const auto openPaths = [this, role](const QStringList& paths) { workbench_.open(role, paths); };
    Document& document = workbench_.document();
    connect(card, &InputCard::editRequested, this,
            [this, role](QPoint position) { Q_EMIT editRequested(role, position); });
    connect(card, &InputCard::filesDropped, this, openPaths);
    connect(card, &InputCard::openRequested, this, [this, role, openPaths] {
        const RoleInfo info = infoOf(role);
        askForInputs(this, tr("Open %1").arg(info.label), info.sheet ? FileCount::Several : FileCount::One, openPaths);
    });
    connect(card, &InputCard::removeRequested, this, [&document, role] { document.removeInput(role); });
    connect(card, &InputCard::scaleChosen, this, [&document, role](std::optional<Scale> scale) {
        if (scale != document.inputs().get<ScaledTable>(role)->chosen) {
            document.setInput(role, withScale(*document.inputs().find(role), scale), tr("Change Scale"));
        }
    });
}

void DataPanel::refresh() {
    const Inputs inputs =
        workbench_.document().requestFor(*analysis_).withCompanions(analysis_->about().roles()).inputs;
    if (std::exchange(shown_, inputs) != inputs) {
        for (InputCard* card : std::as_const(cards_)) {
            card->showInputs(inputs, workbench_.document().inputs(), analysis_->about().bareNumbers);
        }
    }
}

void DataPanel::mark(const QString& key) {
    for (InputCard* card : std::as_const(cards_)) {
        widgets::setStyleFlag(*card, "marked", card->objectName() == key);
    }
}

} // namespace chronoscope::desktop
