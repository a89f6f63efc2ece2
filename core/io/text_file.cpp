#include "core/io/text_file.h"

#include "core/io/archive.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringConverter>

#include <memory>
#include <openssl/sha.h>
#include <zlib.h>

namespace chronoscope::io {
namespace {

constexpr int chunk = 1 << 18;

gzFile openForReading(const QString& path) {
#ifdef Q_OS_WIN
    return gzopen_w(path.toStdWString().c_str(), "rb");
#else
    return gzopen(QFile::encodeName(path).constData(), "rb");
#endif
}

} // namespace

InputError TextFile::error(const QString& problem) const {
    return InputError(name + ": " + problem);
}

InputError TextFile::errorAt(qsizetype line, const QString& problem) const {
    return InputError(Io::tr("%1, line %2: %3").arg(name, QString::number(linesBefore + line), problem));
}

void TextFile::checkSize(qsizetype bytes) const {
    if (bytes > maxTextBytes) {
        throw error(Io::tr("it holds more than 2 GB of text. Keep only the samples that you need."));
    }
}

void TextFile::fill(const std::function<qsizetype(std::span<char>)>& read, Progress progress) {
    std::vector<char> buffer(chunk);
    const auto readChunk = [&] { return QByteArrayView(buffer.data(), std::max<qsizetype>(read(buffer), 0)); };
    QByteArrayView bytes = readChunk();
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QStringEncoder encode(QStringConverter::Utf8);
    for (; !bytes.isEmpty(); bytes = readChunk()) {
        const QByteArray text = encode(QString(decode(bytes)));
        if (text.contains('\0')) {
            throw error(Io::tr("this is not a table that can be read. Save it as .xlsx, CSV or tab-separated text."));
        }
        checkSize(utf8.size() + text.size());
        utf8 += text;
        progress.advance(0);
    }
}

TextFile readTextFile(const QString& path, const QString& worksheet, Progress progress) {
    const QFileInfo info(path);
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> stream(openForReading(path), gzclose);
    if (!stream || info.isDir()) {
        throw InputError(
            Io::tr("%1 cannot be opened. Check that it is a file, that it exists and that you may read it.").arg(path));
    }
    TextFile file{info.fileName()};
    if (QStringList{"xlsx", "xlsm", "zip"}.contains(info.suffix(), Qt::CaseInsensitive)) {
        file = readArchive(path, worksheet, progress);
    } else {
        gzbuffer(stream.get(), chunk / 4);
        file.utf8.reserve(std::min(info.size(), maxTextBytes));
        file.fill([&](std::span<char> buffer) { return gzread(stream.get(), buffer.data(), chunk); }, progress);
        int status = Z_OK;
        gzerror(stream.get(), &status);
        if (status != Z_OK) {
            throw file.error(Io::tr("the file is cut off or damaged. Download or copy it again."));
        }
    }
    file.folder = info.absoluteDir().dirName();
    progress.advance(1);
    return file;
}

// QCryptographicHash takes longer over a table than reading it does.
QString checksumOf(const QString& path) {
    QFile file(path);
    const uchar* bytes =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    QByteArray digest(SHA256_DIGEST_LENGTH, 0);
    return bytes != nullptr && SHA256(bytes, file.size(), reinterpret_cast<uchar*>(digest.data())) != nullptr
               ? digest.toHex()
               : QString();
}

void writeFile(const QString& path, const QByteArray& content) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.commit()) {
        throw InputError(Io::tr("%1 cannot be written (%2). Choose another folder, or free some space.")
                             .arg(path, file.errorString()));
    }
}

} // namespace chronoscope::io
