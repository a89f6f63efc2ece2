#include "widgets/manual/manual_window.h"

#include "widgets/forms/labels.h"
#include "widgets/manual/page_browser.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QToolButton>

namespace chronoscope::widgets {

ManualWindow::ManualWindow()
    : search_(new QLineEdit), contents_(new QListWidget),
      nothingFound_(plainLabel(Tone::Muted, tr("No page has these words."))), browser_(new PageBrowser) {
    setObjectName("manual");
    setWindowTitle(tr("Chronoscope Manual"));
    setAttribute(Qt::WA_QuitOnClose, false);
    resize(QSize(1120, 800).boundedTo(screen()->availableSize() - QSize(60, 80)));

    search_->setPlaceholderText(tr("Search the manual"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    contents_->setProperty("places", true);
    contents_->setAccessibleName(tr("Contents"));
    contents_->setWordWrap(true);
    contents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const ManualPage& page : pages_) {
        contents_->addItem(page.title);
    }
    QToolButton* back = linkButton("back", tr("Back"), {});
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);

    auto* side = new QWidget;
    side->setFixedWidth(290);
    auto* top = new QHBoxLayout;
    top->addWidget(back);
    top->addWidget(search_);
    auto* column = new QVBoxLayout(side);
    column->addLayout(top);
    column->addWidget(nothingFound_);
    column->addWidget(contents_);
    nothingFound_->hide();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(side);
    layout->addWidget(browser_, 1);

    connect(back, &QToolButton::clicked, browser_, &QTextBrowser::backward);
    connect(browser_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(browser_, &QTextBrowser::sourceChanged, this, &ManualWindow::followPage, Qt::QueuedConnection);
    connect(contents_, &QListWidget::currentRowChanged, this,
            [this](int row) { browser_->setSource(pages_[std::max(row, 0)].address); });
    connect(search_, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        if (!browser_->find(search_->text().trimmed())) {
            browser_->moveCursor(QTextCursor::Start);
            browser_->find(search_->text().trimmed());
        }
    });
    addAction({}, QKeySequence::Find, search_, [this] {
        search_->setFocus();
        search_->selectAll();
    });
    addAction({}, QKeySequence::Close, this, &QWidget::close);
    addAction({}, QKeySequence::Cancel, this, &QWidget::close);
}

void ManualWindow::showPlace(const QString& place) {
    search_->clear();
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
    browser_->setSource(manualAddress(place));
    browser_->setFocus();
}

void ManualWindow::followPage() {
    const auto page =
        std::ranges::find(pages_, browser_->source().adjusted(QUrl::RemoveFragment), &ManualPage::address);
    const QSignalBlocker quiet(contents_);
    contents_->setCurrentRow(static_cast<int>(page - pages_.begin()));
    markMatches();
}

void ManualWindow::search() {
    std::vector<int> found;
    for (int row = 0; row < contents_->count(); ++row) {
        if (pages_[row].markdown.simplified().contains(search_->text().trimmed(), Qt::CaseInsensitive)) {
            found.push_back(row);
        }
        contents_->setRowHidden(row, found.empty() || found.back() != row);
    }
    nothingFound_->setVisible(found.empty());
    if (!found.empty() && contents_->isRowHidden(contents_->currentRow())) {
        contents_->setCurrentRow(found.front());
    }
    markMatches();
}

void ManualWindow::markMatches() {
    const QString words = search_->text().trimmed();
    const QTextDocument& page = *browser_->document();
    QTextCharFormat marked;
    marked.setBackground(QColor(0xf5b63a));
    marked.setForeground(Qt::black);
    QList<QTextEdit::ExtraSelection> matches;
    for (QTextCursor at = page.find(words); !at.isNull(); at = page.find(words, at)) {
        matches.append({at, marked});
    }
    browser_->setExtraSelections(matches);
    if (!matches.isEmpty()) {
        browser_->setTextCursor(matches.front().cursor);
    }
}

} // namespace chronoscope::widgets
