#include "app/desktop/view_extras.h"

#include "widgets/figure/node_dragger.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/question_bar.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QSlider>
#include <QSplitter>
#include <QToolButton>

namespace chronoscope::desktop {

constexpr int sliderSteps = 100;

ViewExtras::ViewExtras(const ViewTools& tools, widgets::FigureView& figure, QBoxLayout& above, QSplitter& beside)
    : QObject(&figure), tools_(tools) {
    connect(new widgets::NodeDragger(figure), &widgets::NodeDragger::moved, this,
            [this](const std::string& name, QPointF place) {
                Selection wanted = selection_;
                wanted.moved[name] = {place.x(), place.y()};
                Q_EMIT selected(wanted);
            });
    if (tools.choice) {
        connect(&figure, &widgets::FigureView::pointClicked, this, [this](Subject, const std::string& item) {
            const auto [key, value] = tools_.choice(item);
            Q_EMIT settingChosen(key, value);
        });
    }
    if (tools.questions) {
        auto* bar = new widgets::QuestionBar(*tools.questions);
        connect(bar, &widgets::QuestionBar::asked, this, [this](const QString& key, const Value& value) {
            Selection wanted = selection_;
            wanted.contrast.clear(); // So that the new question is the one shown.
            Q_EMIT selected(wanted);
            Q_EMIT settingChosen(key, value);
        });
        above.addWidget(bar);
    }
    if (!tools.searchPrompt.isEmpty()) {
        addSearch(above);
    }
    if (tools.slider) {
        addSlider(above);
    }
    if (tools.detail) {
        addDetail(beside);
    }
}

void ViewExtras::addSearch(QBoxLayout& above) {
    search_ = new QLineEdit;
    search_->setObjectName("search");
    search_->setPlaceholderText(tools_.searchPrompt);
    search_->setAccessibleName(tools_.searchPrompt);
    search_->setClearButtonEnabled(true);
    search_->setMaximumWidth(320);
    connect(search_, &QLineEdit::textEdited, this, [this](const QString& text) {
        Selection wanted = selection_;
        wanted.search = text.toStdString();
        Q_EMIT selected(wanted);
    });
    above.addWidget(search_);
}

void ViewExtras::addSlider(QBoxLayout& above) {
    slider_ = new QSlider(Qt::Horizontal);
    slider_->setObjectName("threshold");
    slider_->setAccessibleName(tools_.slider->label);
    slider_->setRange(0, sliderSteps);
    slider_->setFixedWidth(240);
    auto* shown = new QLabel(QLocale().toString(0.0, 'f', 2));
    connect(slider_, &QSlider::valueChanged, shown,
            [shown](double step) { shown->setText(QLocale().toString(step / sliderSteps, 'f', 2)); });
    connect(slider_, &QSlider::actionTriggered, this, [this] {
        Selection wanted = selection_;
        tools_.slider->write(wanted, static_cast<double>(slider_->sliderPosition()) / sliderSteps);
        Q_EMIT selected(wanted);
    });
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(tools_.slider->label));
    row->addWidget(slider_);
    row->addWidget(shown);
    row->addStretch();
    above.addLayout(row);
}

void ViewExtras::addDetail(QSplitter& beside) {
    side_ = new QWidget;
    side_->setObjectName("detail");
    heading_ = widgets::plainLabel(widgets::Tone::Heading);
    heading_->setObjectName("detailHeading");
    auto* save = new QToolButton;
    save->setObjectName("exportDetail");
    save->setText(tr("Export table…"));
    connect(save, &QToolButton::clicked, this, [this] { Q_EMIT exportRequested(detail_); });
    auto* column = new QVBoxLayout(side_);
    column->setContentsMargins({});
    column->addWidget(heading_);
    column->addWidget(save, 0, Qt::AlignRight);
    column->addStretch();
    beside.addWidget(side_);
    beside.setSizes({6800, 3200});
    side_->hide();
}

void ViewExtras::showDetail(ViewTools::Detail detail) {
    heading_->setText(detail.heading);
    side_->setVisible(!detail.heading.isEmpty());
    if (widgets::TablePanel* old = std::exchange(table_, nullptr)) {
        old->hide();
        old->deleteLater(); // A click in it may be what led here.
    }
    if (detail.heading.isEmpty()) {
        return;
    }
    detail_ = std::make_shared<const ResultTable>(std::move(detail.table));
    table_ = new widgets::TablePanel(detail_);
    connect(table_, &widgets::TablePanel::rowsSelected, this, [this](const std::vector<std::string>& names) {
        Selection wanted = selection_;
        wanted.of(detail_->subject) = names;
        Q_EMIT selected(wanted);
    });
    qobject_cast<QVBoxLayout*>(side_->layout())->insertWidget(1, table_, table_->fitsAtAGlance() ? 0 : 1);
    table_->show();
}

void ViewExtras::setSelection(const Selection& selection) {
    selection_ = selection;
    if (const QString search = QString::fromStdString(selection.search);
        search_ != nullptr && search_->text() != search) {
        search_->setText(search);
    }
    if (slider_ != nullptr) {
        slider_->setValue(qRound(sliderSteps * tools_.slider->read(selection)));
    }
    if (ViewTools::Detail detail = tools_.detail ? tools_.detail(selection) : ViewTools::Detail();
        side_ != nullptr && detail.heading != heading_->text()) {
        showDetail(std::move(detail));
    }
    if (table_ != nullptr && detail_->subject != Subject::None) {
        table_->showSelection(selection.of(detail_->subject));
    }
}

} // namespace chronoscope::desktop
