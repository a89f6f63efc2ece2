#include "widgets/forms/input_card.h"

#include "widgets/forms/labels.h"

#include <QComboBox>
#include <QDropEvent>
#include <QMimeData>
#include <QTextDocument>
#include <QToolButton>
#include <QVBoxLayout>

namespace chronoscope::widgets {

namespace {

QString editText(Role role) {
    if (infoOf(role).sheet) {
        return InputCard::tr("Review");
    }
    if (role == Role::GeneLists) {
        return InputCard::tr("Choose");
    }
    return role == Role::Phases || role == Role::ReferenceSheet || role == Role::SamplesSheet ? InputCard::tr("Edit")
                                                                                              : QString();
}

} // namespace

QStringList droppedPaths(const QDropEvent& event) {
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

InputCard::InputCard(Role role, Need need, QWidget* parent)
    : QFrame(parent), role_(role), need_(need), edit_(linkButton("edit", editText(role))), open_(new QToolButton),
      remove_(new QToolButton), name_(plainLabel(Tone::Body)), details_(plainLabel(Tone::Muted)),
      scale_(new QComboBox) {
    const RoleInfo info = infoOf(role);
    setObjectName(info.key);
    setProperty("card", need == Need::Required);
    setAcceptDrops(true);
    open_->setObjectName("open");
    open_->setAccessibleName(tr("Open a file for %1").arg(info.label));
    remove_->setObjectName("remove");
    remove_->setText("×");
    remove_->setToolTip(tr("Remove"));
    remove_->setAccessibleName(tr("Remove %1").arg(info.label));
    name_->setWordWrap(false);
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    scale_->setAccessibleName(tr("Scale of %1").arg(info.label));
    scale_->setToolTip(tr("What the values are. Counts and linear values are logged; logarithms never again."));

    QLabel* heading = plainLabel(need == Need::Required ? Tone::Heading : Tone::Body, info.label);
    heading->setWordWrap(false);
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* header = new QHBoxLayout;
    header->setSpacing(0);
    header->addWidget(heading, 1);
    header->addWidget(edit_);
    header->addWidget(open_);
    header->addWidget(remove_);
    auto* layout = new QVBoxLayout(this);
    const int padding = need == Need::Required ? 8 : 0;
    layout->setContentsMargins(10, padding, 6, padding);
    layout->setSpacing(need == Need::Required || info.sheet ? 4 : 0);
    layout->addLayout(header);
    for (QWidget* part : std::initializer_list<QWidget*>{name_, details_, scale_}) {
        layout->addWidget(part);
    }

    edit_->setAccessibleName(edit_->text() + u' ' + info.label);
    connect(edit_, &QToolButton::clicked, this,
            [this] { Q_EMIT editRequested(edit_->mapToGlobal(edit_->rect().bottomLeft())); });
    connect(open_, &QToolButton::clicked, this, &InputCard::openRequested);
    connect(remove_, &QToolButton::clicked, this, &InputCard::removeRequested);
    connect(scale_, &QComboBox::activated, this, [this](int index) {
        Q_EMIT scaleChosen(index == 0 ? std::nullopt : std::optional(allScales()[index - 1].scale));
    });
    name_->setProperty("tone", need == Need::Required ? "body" : "muted");
    showInputs({}, {}, io::BareNumbers::AreLabels);
}

void InputCard::showInputs(const Inputs& inputs, const Inputs& opened, io::BareNumbers bareNumbers) {
    const Input* input = inputs.find(role_);
    const bool required = need_ == Need::Required;
    const QString help = infoOf(role_).help;
    const QString details = input != nullptr ? inputs.describe(role_, bareNumbers) : help;
    fileName_ = input != nullptr ? input->name() : QString();
    setToolTip(Qt::convertFromPlainText(input != nullptr ? fileName_ + u'\n' + details : help, Qt::WhiteSpaceNormal));
    open_->setText(tr("Open"));
    const std::map<Role, Role> tableOfSheet{{Role::ReferenceSheet, Role::Reference},
                                            {Role::SamplesSheet, Role::Samples}};
    const Role edited = tableOfSheet.contains(role_) ? tableOfSheet.at(role_) : role_;
    edit_->setVisible(!edit_->text().isEmpty() && (!infoOf(edited).sheet || inputs.find(edited) != nullptr));
    remove_->setVisible(opened.find(role_) != nullptr);
    showName();
    showText(*details_, required || inputs.table(role_) != nullptr ? details : QString());

    const auto* scaled = input != nullptr ? std::get_if<ScaledTable>(&input->content) : nullptr;
    scale_->setVisible(scaled != nullptr);
    if (scaled != nullptr) {
        scale_->clear();
        scale_->addItem(tr("%1 (detected)").arg(infoOf(scaled->detected).label));
        for (const ScaleInfo& scale : allScales()) {
            scale_->addItem(scale.label);
            if (scaled->chosen == scale.scale) {
                scale_->setCurrentIndex(scale_->count() - 1);
            }
        }
    }
}

void InputCard::showName() {
    showText(*name_, name_->fontMetrics().elidedText(fileName_, Qt::ElideMiddle, width() - 20));
}

void InputCard::resizeEvent(QResizeEvent* event) {
    QFrame::resizeEvent(event);
    showName();
}

void InputCard::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedPaths(*event).isEmpty());
}

void InputCard::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    Q_EMIT filesDropped(droppedPaths(*event));
}

} // namespace chronoscope::widgets
