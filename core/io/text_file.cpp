#include "core/io/text_file.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>

#include <memory>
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

    QByteArray bytes;
    for (int read = chunk; read == chunk;) {
        const qsizetype before = bytes.size();
        if (before > maxTextBytes) {
            throw file.error(Io::tr("it holds more than 2 GB of text. Keep only the samples that you need."));
        }
        bytes.resize(before + chunk);
        read = gzread(stream.get(), bytes.data() + before, chunk);
        bytes.resize(before + std::max(read, 0));
        progress.advance(0);
    }
    int status = Z_OK;
    gzerror(stream.get(), &status);
    if (status != Z_OK) {
        throw file.error(Io::tr("the file is cut off or damaged. Download or copy it again."));
    }

    file.utf8 = QTextStream(bytes).readAll().toUtf8();
    if (file.utf8.contains('\0')) {
        throw file.error(Io::tr("this is not a text table. Save it as CSV or tab-separated text."));
    }
    progress.advance(1);
    return file;
}

QString checksumOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result().toHex()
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
