#include "core/io/text_file.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringConverter>

#include <memory>
#include <openssl/sha.h>
#include <zlib.h>

namespace chronoscope::io {
namespace {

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
    return InputError(Io::tr("%1, line %2: %3").arg(name, QString::number(line), problem));
}

TextFile readTextFile(const QString& path, Progress progress) {
    constexpr int chunk = 1 << 18;
    const QFileInfo info(path);
    TextFile file{info.fileName()};
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> stream(openForReading(path), gzclose);
    if (!stream || info.isDir()) {
        throw InputError(
            Io::tr("%1 cannot be opened. Check that it is a file, that it exists and that you may read it.").arg(path));
    }
    gzbuffer(stream.get(), chunk / 4);

    QByteArray bytes(chunk, Qt::Uninitialized);
    const auto readChunk = [&] {
        return QByteArrayView(bytes).first(std::max(gzread(stream.get(), bytes.data(), chunk), 0));
    };
    QByteArrayView read = readChunk();
    QStringDecoder decode(QStringConverter::encodingForData(read).value_or(QStringConverter::Utf8));
    QStringEncoder encode(QStringConverter::Utf8);
    file.utf8.reserve(std::min(info.size(), maxTextBytes));
    for (; !read.isEmpty(); read = readChunk()) {
        if (file.utf8.size() > maxTextBytes) {
            throw file.error(Io::tr("it holds more than 2 GB of text. Keep only the samples that you need."));
        }
        const QByteArray text = encode(QString(decode(read)));
        if (text.contains('\0')) {
            throw file.error(Io::tr("this is not a text table. Save it as CSV or tab-separated text."));
        }
        file.utf8 += text;
        progress.advance(0);
    }
    int status = Z_OK;
    gzerror(stream.get(), &status);
    if (status != Z_OK) {
        throw file.error(Io::tr("the file is cut off or damaged. Download or copy it again."));
    }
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
