#pragma once

#include "core/io/input_error.h"
#include "core/numeric/progress.h"

#include <QByteArray>

#include <functional>
#include <span>

namespace chronoscope::io {

inline constexpr qsizetype maxTextBytes = qsizetype{2'000'000'000};

struct TextFile {
    QString name; ///< For messages.
    QByteArray utf8;
    QString folder;            ///< The name of the one that it lies in.
    QString part;              ///< The worksheet or archive entry that was taken, if there were several.
    qsizetype linesBefore = 0; ///< If the text was cut out of a larger file.

    /// Decodes the bytes that `read` puts in its buffer, until it gives none.
    void fill(const std::function<qsizetype(std::span<char>)>& read, Progress progress);

    /// Throws InputError past the limit.
    void checkSize(qsizetype bytes) const;

    /// An error about the whole file, or about a line of it (from 1).
    [[nodiscard]] InputError error(const QString& problem) const;
    [[nodiscard]] InputError errorAt(qsizetype line, const QString& problem) const;
};

/// Reads a text file, which may be gzipped or zipped, or a worksheet of an Excel file. Throws InputError.
[[nodiscard]] TextFile readTextFile(const QString& path, const QString& worksheet = {}, Progress progress = {});

/// SHA-256 of the file as it is on disk, in hexadecimal.
[[nodiscard]] QString checksumOf(const QString& path);

/// Replaces the file only once all of it is written. Throws InputError.
void writeFile(const QString& path, const QByteArray& content);

} // namespace chronoscope::io
