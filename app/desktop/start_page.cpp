#include "app/desktop/start_page.h"

#include "widgets/forms/labels.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace chronoscope::desktop {

using widgets::plainLabel;
using widgets::Tone;

StartPage::StartPage(QWidget* parent) : QScrollArea(parent) {
    setObjectName("start");
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);

    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/chronoscope.svg").pixmap(QSize(56, 56), devicePixelRatio()));
    auto* titles = new QVBoxLayout;
    titles->setSpacing(0);
    titles->addWidget(plainLabel(Tone::Title, "Chronoscope"));
    titles->addWidget(
        plainLabel(Tone::Muted, tr("Explore time-course gene expression, and make the figures for your paper.")));
    auto* header = new QHBoxLayout;
    header->setSpacing(16);
    header->addWidget(logo);
    header->addLayout(titles, 1);

    auto* column = new QWidget;
    column->setMaximumWidth(860);
    auto* layout = new QVBoxLayout(column);
    layout->setSpacing(10);
    layout->addStretch(2);
    layout->addLayout(header);
    layout->addSpacing(10);
    for (const Analysis* analysis : allAnalyses()) {
        layout->addWidget(questionCard(analysis, analysis == allAnalyses().front()));
    }
    layout->addWidget(dropZone());
    layout->addStretch(3);

    auto* content = new QWidget;
    content->setObjectName("startContent");
    (new QHBoxLayout(content))->addWidget(column);
    setWidget(content);
}

QWidget* StartPage::questionCard(const Analysis* analysis, bool leading) {
    const About about = analysis->about();
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(plainLabel(Tone::Summary, about.question));
    words->addWidget(plainLabel(Tone::Muted, about.description));
    auto* example = new QPushButton(tr("See an example"));
    example->setObjectName("example-" + about.id);
    example->setToolTip(tr("The example is simulated."));
    auto* begin = new QPushButton(tr("Use my data"));
    begin->setObjectName("begin-" + about.id);
    begin->setProperty("primary", leading);
    connect(example, &QPushButton::clicked, this, [this, analysis] { Q_EMIT exampleChosen(analysis); });
    connect(begin, &QPushButton::clicked, this, [this, analysis] { Q_EMIT analysisChosen(analysis); });

    auto* card = new QFrame;
    card->setProperty("card", true);
    auto* layout = new QHBoxLayout(card);
    layout->setContentsMargins(18, 12, 18, 12);
    layout->addLayout(words, 1);
    layout->addSpacing(16);
    layout->addWidget(example);
    layout->addWidget(begin);
    return card;
}

QWidget* StartPage::dropZone() const {
    auto* browse = new QPushButton(tr("Choose files…"));
    connect(browse, &QPushButton::clicked, this, &StartPage::openRequested);
    auto* zone = new QFrame;
    zone->setObjectName("dropZone");
    auto* layout = new QHBoxLayout(zone);
    layout->setContentsMargins(18, 22, 18, 22);
    layout->addWidget(plainLabel(Tone::Muted, tr("Or drop your files here, all at once: expression tables (Excel, CSV, "
                                                 "GEO and more), sample sheets, phases, growth curves.")),
                      1);
    layout->addSpacing(16);
    layout->addWidget(browse);
    return zone;
}

} // namespace chronoscope::desktop
