#include "app/desktop/importer.h"

#include "core/analyses/annotate/saved_reference.h"
#include "core/analyses/import_options.h"
#include "widgets/import/import_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QPointer>

namespace chronoscope::desktop {
namespace {

using widgets::ImportDialog;

/// Those that need the file to be read again.
Settings readingCorrections(const Settings& corrections) {
    Settings kept = withoutDefaults(corrections);
    for (const char* key : {"scale", "times", "birth"}) {
        kept.erase(key);
    }
    return kept;
}

ImportDialog::Reading readingOf(Role role, const QStringList& paths, const InputPtr& present,
                                const Settings& corrections, Inputs sheet, Progress progress) {
    ImportDialog::Reading reading;
    try {
        if (!paths.isEmpty()) {
            const ImportOptions options = importOptionsOf(corrections);
            reading.preview = io::previewOf(
                io::readTextFiles(filesAmong(paths).front(), options.worksheet, progress.part(0.3)).front(), options);
        }
        const bool isRead =
            present && (paths.isEmpty() || readingCorrections(corrections) == readingCorrections(present->corrections));
        sheet.byRole[role] =
            isRead ? withCorrections(*present, corrections) : readInput(role, paths, progress.part(0.7), corrections);
        reading.inputs = std::move(sheet);
    } catch (const InputError& error) {
        reading.error = error.message();
    }
    return reading;
}

} // namespace

Importer::Importer(Workbench& workbench, QWidget& window) : QObject(&window), workbench_(workbench), window_(window) {
    connect(&workbench, &Workbench::tableInDoubt, this,
            [this](Role role, const QStringList& paths, const std::function<void(InputPtr)>& use) {
                ask(role, paths, nullptr, use);
            });
    connect(&workbench, &Workbench::tablesOpened, this, [this](const Inputs& tables) {
        std::ranges::transform(tables.byRole, std::back_inserter(toAskAbout_),
                               [](const auto& entry) { return entry.first; });
        askAboutNames();
    });
}

void Importer::askAboutNames() {
    while (!asking_ && !toAskAbout_.isEmpty()) {
        const Inputs& inputs = workbench_.document().inputs();
        if (const Role role = toAskAbout_.takeFirst(); inputs.table(role) != nullptr && inputs.openDoubt(role)) {
            review(role);
        }
    }
}

void Importer::review(Role role) {
    const InputPtr present = workbench_.document().inputs().byRole.at(role);
    QStringList paths;
    std::ranges::transform(present->sources, std::back_inserter(paths), &Source::path);
    const auto isText = [](const QString& path) {
        return QFileInfo::exists(path) && QFileInfo(path).suffix() != annotate::referenceSuffix;
    };
    ask(role, std::ranges::all_of(paths, isText) ? paths : QStringList(), present,
        [this, role, present](const InputPtr& table) {
            if (table->corrections != present->corrections) {
                workbench_.document().setInput(role, table, tr("Correct the Reading"));
            }
        });
}

void Importer::ask(Role role, const QStringList& paths, const InputPtr& present,
                   const std::function<void(InputPtr)>& use) {
    constexpr auto key = "import";
    auto* dialog = new ImportDialog(role, present ? present->name() : QFileInfo(paths.front()).fileName(),
                                    present ? present->corrections : Settings(), &window_);
    const auto read = [=, this, sheet = workbench_.document().inputs().only({infoOf(role).sheet.value()})] {
        workbench_.jobs().start(key, tr("Reading the table"),
                                [=, corrections = dialog->corrections(), shown = QPointer(dialog)](Progress progress) {
                                    return [shown,
                                            reading = readingOf(role, paths, present, corrections, sheet, progress)] {
                                        if (!shown.isNull()) {
                                            shown->showReading(reading);
                                        }
                                    };
                                });
    };
    dialog->addAction({}, QKeySequence(Qt::Key_F1), this, &Importer::helpRequested);
    connect(dialog, &ImportDialog::corrected, this, read);
    connect(dialog, &QDialog::finished, this, [=, this](int result) {
        workbench_.jobs().cancel(key);
        asking_ = false;
        if (result == QDialog::Accepted) {
            use(dialog->table());
        }
        askAboutNames();
    });
    asking_ = true;
    read();
    dialog->open();
}

QStringList Importer::pastedFiles() {
    const QString text = QApplication::clipboard()->text();
    if (text.trimmed().isEmpty()) {
        return {};
    }
    const QTemporaryDir& folder = pasted_ ? *pasted_ : pasted_.emplace();
    const QString path = folder.filePath(tr("Pasted %1").arg(++pastes_) + ".txt");
    io::writeFile(path, text.toUtf8());
    return {path};
}

} // namespace chronoscope::desktop
