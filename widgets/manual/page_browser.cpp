#include "widgets/manual/page_browser.h"

#include "widgets/manual/manual.h"

#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextList>
#include <QTextTable>

namespace chronoscope::widgets {
namespace {

constexpr int pageMargin = 28;
constexpr int widestText = 860;

bool isCode(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

/// The layout would scale it too, but coarsely.
QImage framed(const QImage& picture, double width) {
    QImage scaled =
        picture.convertToFormat(QImage::Format_RGB32).scaledToWidth(qRound(width), Qt::SmoothTransformation);
    QPainter painter(&scaled);
    painter.setPen(Qt::lightGray);
    painter.drawRect(scaled.rect().adjusted(0, 0, -1, -1));
    painter.end();
    return scaled;
}

} // namespace

PageBrowser::PageBrowser(QWidget* parent) : QTextBrowser(parent) {
    setFrameShape(QFrame::NoFrame);
    setOpenExternalLinks(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Else it and the pictures' width could chase each other.
    QFont larger = font();
    larger.setPointSizeF(larger.pointSizeF() + 1);
    setFont(larger);
}

void PageBrowser::doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/) {
    QTextBrowser::doSetSource(name, QTextDocument::MarkdownResource);
    QTextCursor edit(document());
    edit.beginEditBlock();
    setBlocks();
    setTables();
    edit.endEditBlock();
    fitToWidth();
    name.hasFragment() ? scrollToAnchor(name.fragment()) : verticalScrollBar()->setValue(0);
}

void PageBrowser::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitToWidth();
}

void PageBrowser::setBlocks() {
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block.text())});
            cursor.mergeCharFormat(anchor);
            format.setTopMargin(24);
            format.setBottomMargin(8);
        } else if (isCode(block)) {
            format.setBackground(palette().window());
            format.setNonBreakableLines(false);
            format.setTopMargin(isCode(block.previous()) ? 0 : 8);
            format.setBottomMargin(isCode(block.next()) ? 0 : 12);
        } else if (cursor.currentTable() == nullptr) {
            format.setTopMargin(block.textList() != nullptr ? 2 : 8);
            format.setBottomMargin(block.textList() != nullptr ? 4 : 10);
            format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
        }
        cursor.setBlockFormat(format);
    }
}

void PageBrowser::setTables() {
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        if (table == nullptr) {
            continue;
        }
        QTextTableFormat format = table->format();
        format.setBorder(1);
        format.setBorderCollapse(true);
        format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setBorderBrush(QColor(128, 128, 128, 80));
        format.setCellSpacing(0);
        format.setCellPadding(5);
        format.setTopMargin(6);
        format.setBottomMargin(10);
        table->setFormat(format);
        for (int column = 0; column < table->columns(); ++column) {
            QTextTableCell heading = table->cellAt(0, column);
            QTextCharFormat shaded = heading.format();
            shaded.setBackground(palette().window());
            heading.setFormat(shaded);
        }
    }
}

void PageBrowser::fitToWidth() {
    const int textWidth = std::min(viewport()->width() - 2 * pageMargin, widestText);
    QTextCursor edit(document());
    edit.beginEditBlock();
    QTextFrameFormat page = document()->rootFrame()->frameFormat();
    page.setMargin(pageMargin);
    page.setRightMargin(viewport()->width() - textWidth - pageMargin);
    document()->rootFrame()->setFrameFormat(page);
    const QString picture(QChar::ObjectReplacementCharacter);
    for (QTextCursor at = document()->find(picture); !at.isNull(); at = document()->find(picture, at)) {
        QTextImageFormat format = at.charFormat().toImageFormat();
        const QUrl address = document()->baseUrl().resolved(format.name());
        const QImage whole(u':' + address.path());
        format.setWidth(std::min(textWidth, whole.width()));
        document()->addResource(QTextDocument::ImageResource, address,
                                framed(whole, format.width() * devicePixelRatio()));
        at.setCharFormat(format);
    }
    edit.endEditBlock();
}

} // namespace chronoscope::widgets
