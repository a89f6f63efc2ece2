#pragma once

#include <QStringList>
#include <QWidget>

#include <functional>

/// File dialogs that return at once and call back, so that jobs go on finishing while one is open. All start in the
/// folder that was used last.
namespace chronoscope::desktop {

enum class FileCount { One, Several };

void askForInputs(QWidget* parent, const QString& title, FileCount count,
                  std::function<void(const QStringList&)> chosen);

struct FileType {
    QString suffix;
    QString label;
};

/// A name typed without a suffix gets the chosen type's.
void askWhereToSave(QWidget* parent, const QString& title, const QString& stem, const QList<FileType>& types,
                    std::function<void(const QString&)> chosen);

void askForFolder(QWidget* parent, const QString& title, std::function<void(const QString&)> chosen);

} // namespace chronoscope::desktop
