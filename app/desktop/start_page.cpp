#include "app/desktop/start_page.h"

#include "widgets/forms/labels.h"

#include <QDateTime>
#include <QDir>
#include <QPushButton>
#include <QTextDocument>
#include <QToolButton>
#include <QVBoxLayout>

namespace chronoscope::desktop {

using widgets::plainLabel;
using widgets::Tone;

StartPage::StartPage(QWidget* parent)
    : QScrollArea(parent), error_(plainLabel(Tone::Error)), recovery_(new QVBoxLayout), recent_(new QHBoxLayout) {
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
    column->setMaximumWidth(1120);
    auto* layout = new QVBoxLayout(column);
    layout->setSpacing(10);
    layout->addStretch(2);
    layout->addLayout(header);
    layout->addSpacing(10);
    error_->setObjectName("startError");
    layout->addWidget(error_);
    error_->hide();
    layout->addLayout(recovery_);
    auto* questions = new QGridLayout;
    for (const auto& family : analysisFamilies()) {
        const int place = questions->count();
        questions->addWidget(questionCard(family.front(), place == 0), place / 3, place % 3);
        questions->setColumnStretch(place % 3, 1);
    }
    layout->addLayout(questions);
    layout->addWidget(dropZone());
    layout->addLayout(recent_);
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
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(begin);
    buttons->addWidget(example);
    buttons->addStretch();
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(18, 14, 18, 14);
    layout->addLayout(words);
    layout->addStretch();
    layout->addSpacing(4);
    layout->addLayout(buttons);
    return card;
}

void StartPage::showError(const QString& message) {
    widgets::showText(*error_, message);
}

void StartPage::showProjects(const QStringList& recent, const QStringList& orphans) {
    for (QLayout* list : std::initializer_list<QLayout*>{recovery_, recent_}) {
        while (const std::unique_ptr<QLayoutItem> item{list->takeAt(0)}) {
            delete item->widget();
        }
    }
    for (const QString& copy : orphans.mid(0, 2)) {
        recovery_->addWidget(recoveryBar(copy));
    }
    if (!recent.isEmpty()) {
        recent_->addWidget(plainLabel(Tone::Section, tr("Recent").toUpper()));
    }
    for (const QString& path : recent.mid(0, 5)) {
        const QString name = fontMetrics().elidedText(QFileInfo(path).completeBaseName(), Qt::ElideMiddle, 180);
        QToolButton* link = widgets::linkButton("recent", widgets::menuText(name),
                                                Qt::convertFromPlainText(QDir::toNativeSeparators(path)));
        connect(link, &QToolButton::clicked, this, [this, path] { Q_EMIT projectChosen(path); });
        recent_->addWidget(link);
    }
    recent_->addStretch();
}

QWidget* StartPage::recoveryBar(const QString& copy) {
    auto* bar = new QWidget;
    auto* recover = new QPushButton(tr("Recover it"));
    auto* discard = new QPushButton(tr("Discard it"));
    recover->setObjectName("recover");
    recover->setProperty("primary", true);
    connect(recover, &QPushButton::clicked, this, [this, copy] { Q_EMIT recoveryChosen(copy); });
    connect(discard, &QPushButton::clicked, bar,
            [bar, copy] { bar->setHidden(QFile::moveToTrash(copy) || QFile::remove(copy)); });
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins({});
    layout->addWidget(
        plainLabel(Tone::Warning, tr("Chronoscope closed with unsaved work, last changed on %1.")
                                      .arg(locale().toString(QFileInfo(copy).lastModified(), QLocale::ShortFormat))),
        1);
    layout->addWidget(recover);
    layout->addWidget(discard);
    return bar;
}

QWidget* StartPage::dropZone() const {
    auto* browse = new QPushButton(tr("Choose files…"));
    connect(browse, &QPushButton::clicked, this, &StartPage::openRequested);
    auto* zone = new QFrame;
    zone->setObjectName("dropZone");
    auto* layout = new QHBoxLayout(zone);
    layout->setContentsMargins(18, 22, 18, 22);
    layout->addWidget(
        plainLabel(Tone::Muted, tr("Or drop a project here, or all your files at once: expression tables (Excel, CSV, "
                                   "GEO and more), sample sheets, phases, growth curves. You can paste cells too.")),
        1);
    layout->addSpacing(16);
    layout->addWidget(browse);
    return zone;
}

} // namespace chronoscope::desktop
