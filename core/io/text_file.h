#pragma once

#include "core/io/input_error.h"
#include "core/numeric/progress.h"

#include <QFile>
#include <QStringList>

#include <functional>
#include <memory>
#include <span>

namespace chronoscope::io {

inline constexpr qsizetype maxTextBytes = qsizetype{6'000'000'000};
inline constexpr qsizetype largeTextBytes = 16'000'000; ///< From here on, text is not copied into memory.

struct TextFile {
    QString name; ///< For messages.
    QByteArray utf8;
    QString folder;                 ///< The name of the one that it lies in.
    QString part;                   ///< The worksheet or archive entry that was taken, if there were several.
    qsizetype linesBefore = 0;      ///< If the text was cut out of a larger file.
    QStringList parts;              ///< All that could have been taken, if there were several.
    bool fromWorksheet = false;     ///< Then its numbers have decimal points, whatever their look.
    std::shared_ptr<QFile> mapping; ///< Set if `utf8` is a large file itself, mapped into memory.

    /// Takes an open file, from a byte on, for its text. False if the system will not map it.
    bool map(std::shared_ptr<QFile> source, qint64 start);

    /// Lets the system have back the memory under a stretch of the text. The text stays readable.
    void release(std::string_view stretch) const;

    /// The place of the part named `wanted` or, with no name, of the largest. Sets `part` and `parts`. Throws
    /// InputError.
    std::size_t choosePart(const std::vector<std::pair<QString, qint64>>& sizes, const QString& wanted);

    /// Decodes the bytes that `read` puts in its buffer, until it gives none. Throws InputError.
    void fill(const std::function<qsizetype(std::span<char>)>& read);

    /// Throws InputError past the limit.
    void checkSize(qsizetype bytes) const;

    /// Throws InputError if so much text from so few bytes can be no table.
    void checkPacking(qint64 packed, qint64 unpacked) const;

    /// An error about the whole file, or about a line of it (from 1).
    [[nodiscard]] InputError error(const QString& problem) const;
    [[nodiscard]] InputError errorAt(qsizetype line, const QString& problem) const;
};

/// Reads a text file, which may be gzipped or zipped, or a worksheet of an Excel file. Throws InputError.
[[nodiscard]] TextFile readTextFile(const QString& path, const QString& worksheet = {}, Progress progress = {});

/// Whether a quantifier gives its result for one sample such a name.
[[nodiscard]] bool isQuantifierResult(const QString& fileName);

/// As readTextFile(), but all the files of a zip that holds one for each sample.
[[nodiscard]] std::vector<TextFile> readTextFiles(const QString& path, const QString& worksheet, Progress progress);

/// Open for reading. Throws InputError.
[[nodiscard]] std::unique_ptr<QFile> openedFile(const QString& path);

/// SHA-256 of the file as it is on disk, in hexadecimal.
[[nodiscard]] QString checksumOf(const QString& path, Progress progress = {});

/// Replaces the file only once all of it is written. Throws InputError.
void writeFile(const QString& path, const QByteArray& content);

} // namespace chronoscope::io
