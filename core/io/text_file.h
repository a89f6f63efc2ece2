#pragma once

#include "core/io/input_error.h"
#include "core/numeric/progress.h"

#include <QByteArray>

namespace chronoscope::io {

inline constexpr qsizetype maxTextBytes = qsizetype{2'000'000'000};

struct TextFile {
    QString name; ///< For messages.
    QByteArray utf8;

    /// An error about the whole file, or about a line of it (from 1).
    [[nodiscard]] InputError error(const QString& problem) const;
    [[nodiscard]] InputError errorAt(qsizetype line, const QString& problem) const;
};

/// Reads a text file, gzipped or not. Throws InputError.
[[nodiscard]] TextFile readTextFile(const QString& path, Progress progress = {});

/// SHA-256 of the file as it is on disk, in hexadecimal.
[[nodiscard]] QString checksumOf(const QString& path);

/// Replaces the file only once all of it is written. Throws InputError.
void writeFile(const QString& path, const QByteArray& content);

} // namespace chronoscope::io
