#include "widgets/import/gene_list_dialog.h"

#include "core/io/gene_lists_reader.h"
#include "widgets/forms/labels.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace chronoscope::widgets {

GeneListDialog::GeneListDialog(const GeneList& list, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Gene List"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(400, 440);
    QStringList lines;
    std::ranges::transform(list.genes, std::back_inserter(lines), QString::fromStdString);
    auto* name = new QLineEdit(toQString(list.name));
    auto* genes = new QPlainTextEdit(lines.join(u'\n'));
    name->setObjectName("listName");
    name->selectAll();
    genes->setObjectName("listGenes");
    genes->setPlaceholderText(tr("Paste or type identifiers or symbols, between spaces, commas or lines."));
    genes->setTabChangesFocus(true);
    QLabel* error = plainLabel(Tone::Error);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("ok");
    auto* layout = new QFormLayout(this);
    layout->addRow(tr("&Name"), name);
    layout->addRow(tr("&Genes"), genes);
    layout->addRow(error);
    layout->addRow(buttons);
    error->hide();
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [=, this, fallback = list.name] {
        try {
            const GeneLists read = io::readGeneLists({windowTitle(), genes->toPlainText().toUtf8()});
            Q_EMIT entered({name->text().trimmed().isEmpty() ? fallback : name->text().trimmed().toStdString(),
                            read.lists.front().genes});
            accept();
        } catch (const InputError& problem) {
            showText(*error, problem.message());
        }
    });
}

} // namespace chronoscope::widgets
