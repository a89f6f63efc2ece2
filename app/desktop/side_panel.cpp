#include "app/desktop/side_panel.h"

#include "widgets/forms/labels.h"

#include <QVBoxLayout>

namespace chronoscope::desktop {

SidePanel::SidePanel(int width, QWidget* parent) : QScrollArea(parent), column_(new QVBoxLayout) {
    setFixedWidth(width);
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QWidget;
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    content->setLayout(column_);
    column_->setContentsMargins(12, 14, 12, 10);
    column_->setSpacing(8);
    setWidget(content);
}

void SidePanel::addSection(const QString& title) {
    column_->addWidget(widgets::plainLabel(widgets::Tone::Section, title.toUpper()));
}

} // namespace chronoscope::desktop
