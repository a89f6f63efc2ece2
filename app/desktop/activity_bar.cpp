#include "app/desktop/activity_bar.h"

#include "widgets/forms/labels.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace chronoscope::desktop {

ActivityBar::ActivityBar(Workbench& workbench, QWidget* parent) : QStatusBar(parent) {
    constexpr int steps = 1000;
    QLabel* title = widgets::plainLabel(widgets::Tone::Muted);
    title->setWordWrap(false);
    auto* bar = new QProgressBar;
    bar->setRange(0, steps);
    bar->setTextVisible(false);
    bar->setFixedWidth(180);
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancel");
    cancel->setShortcut(Qt::Key_Escape);

    auto* activity = new QWidget;
    auto* layout = new QHBoxLayout(activity);
    layout->setContentsMargins(0, 0, 8, 0);
    layout->addWidget(title);
    layout->addWidget(bar);
    layout->addWidget(cancel);
    addPermanentWidget(activity);
    activity->hide();
    setSizeGripEnabled(false);
    setFixedHeight(28);

    connect(&workbench.jobs(), &JobRunner::progressed, this,
            [this, title, bar, activity](const QString& what, double fraction) {
                clearMessage();
                title->setText(what);
                bar->setValue(qRound(std::min(fraction, 1.0) * steps));
                activity->show();
            });
    connect(&workbench.jobs(), &JobRunner::becameIdle, this,
            [activity, &workbench] { activity->setVisible(workbench.jobs().busy()); });
    connect(cancel, &QPushButton::clicked, this, [this, &workbench] {
        workbench.cancel();
        showMessage(tr("Cancelled."));
    });
}

} // namespace chronoscope::desktop
