#include "app/desktop/file_dialogs.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace chronoscope::desktop {
namespace {

struct FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)
};

QFileDialog* newDialog(QWidget* parent, const QString& title, std::function<void(const QStringList&)> chosen) {
    constexpr auto folderKey = "lastFolder";
    auto* dialog = new QFileDialog(parent->window(), title, QSettings().value(folderKey).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::accepted, parent, [dialog, folderKey, chosen = std::move(chosen)] {
        const QStringList paths = dialog->selectedFiles();
        QSettings().setValue(folderKey, QFileInfo(paths.front()).absolutePath());
        chosen(paths);
    });
    return dialog;
}

} // namespace

void askForInputs(QWidget* parent, const QString& title, FileCount count,
                  std::function<void(const QStringList&)> chosen) {
    QFileDialog* dialog = newDialog(parent, title, std::move(chosen));
    dialog->setFileMode(count == FileCount::One ? QFileDialog::ExistingFile : QFileDialog::ExistingFiles);
    dialog->setNameFilters(
        {FileDialogs::tr("Tables and projects (*.chronoscope *.chronoref *.csv *.tsv *.txt *.tab "
                         "*.xlsx *.gz *.zip *.soft *.gct *.cdt *.pcl *.sf *.results *.obo *.gaf *.gmt *.annot)"),
         FileDialogs::tr("All files (*)")});
    dialog->open();
}

void askWhereToSave(QWidget* parent, const QString& title, const QString& stem, const QList<FileType>& types,
                    std::function<void(const QString&)> chosen) {
    QFileDialog* dialog =
        newDialog(parent, title, [chosen = std::move(chosen)](const QStringList& paths) { chosen(paths.front()); });
    QStringList filters;
    for (const FileType& type : types) {
        filters << QString("%1 (*.%2)").arg(type.label, type.suffix);
    }
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(types.front().suffix);
    static const QRegularExpression unsafe(R"([<>:"/\\|?*])");
    dialog->selectFile(QString(stem).replace(unsafe, "_") + u'.' + types.front().suffix);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, filters, types](const QString& filter) {
        dialog->setDefaultSuffix(types.value(filters.indexOf(filter)).suffix);
    });
    dialog->open();
}

void askForFolder(QWidget* parent, const QString& title, std::function<void(const QString&)> chosen) {
    QFileDialog* dialog =
        newDialog(parent, title, [chosen = std::move(chosen)](const QStringList& paths) { chosen(paths.front()); });
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

} // namespace chronoscope::desktop
