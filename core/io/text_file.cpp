#include "core/io/text_file.h"

#include "core/io/workbook_reader.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringConverter>

#include <memory>
#include <openssl/evp.h>
#include <zlib.h>

#ifdef Q_OS_UNIX
#include <sys/mman.h>
#endif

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

InputError unopenable(const QString& path) {
    return InputError(
        Io::tr("%1 cannot be opened. Check that it is a file, that it exists and that you may read it.").arg(path));
}

TextFile readArchive(const QString& path, const QString& worksheet, Progress progress) {
    QFile device(path);
    ZipReader archive(device, QFileInfo(path).fileName());
    if (isWorkbook(archive)) {
        return readWorksheet(archive, worksheet, progress);
    }
    TextFile file = archive.file();
    std::vector<std::pair<QString, qint64>> entries(archive.sizes().begin(), archive.sizes().end());
    std::erase_if(entries, [](const auto& entry) { return entry.first.startsWith("__MACOSX/"); });
    archive.read(entries[file.choosePart(entries, worksheet)].first, [&](QIODevice& entry) {
        file.fill([&](std::span<char> buffer) { return entry.read(buffer.data(), std::ssize(buffer)); }, progress);
    });
    return file;
}

/// Large UTF-8 text is read where it lies: a copy would take as much memory as the table made from it.
bool mapInPlace(const QString& path, TextFile& file) {
    constexpr qint64 large = 16'000'000;
    auto source = std::make_shared<QFile>(path);
    if (source->size() < large || !source->open(QIODevice::ReadOnly) || source->peek(chunk).contains('\0')) {
        return false;
    }
    file.checkSize(source->size());
    const qint64 start = source->peek(3) == "\xEF\xBB\xBF" ? 3 : 0;
    const uchar* bytes = source->map(start, source->size() - start);
    if (bytes != nullptr) {
        file.utf8 = QByteArray::fromRawData(reinterpret_cast<const char*>(bytes), source->size() - start);
        file.mapping = std::move(source);
    }
    return bytes != nullptr;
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
        throw error(Io::tr("it holds more than 6 GB of text. Keep only the samples that you need."));
    }
}

void TextFile::checkPacking(qint64 packed, qint64 unpacked) const {
    constexpr qint64 harmless = 32'000'000;
    constexpr qint64 tightest = 200; // Single-cell counts, nearly all zero, reach about 100.
    if (unpacked > harmless && unpacked / tightest > packed) {
        throw error(
            Io::tr("it unpacks to more than %1 times its size, which no table does. If it is one, unpack it first.")
                .arg(tightest));
    }
}

void TextFile::release([[maybe_unused]] std::string_view stretch) const {
#ifdef Q_OS_UNIX // Windows takes such pages back by itself.
    constexpr std::uintptr_t page = 1 << 16;
    const std::size_t skipped = -reinterpret_cast<std::uintptr_t>(stretch.data()) % page;
    if (mapping && stretch.size() >= skipped + page) {
        madvise(const_cast<char*>(stretch.data()) + skipped, (stretch.size() - skipped) / page * page, MADV_DONTNEED);
    }
#endif
}

std::size_t TextFile::choosePart(const std::vector<std::pair<QString, qint64>>& sizes, const QString& wanted) {
    std::ranges::transform(sizes, std::back_inserter(parts), [](const auto& entry) { return entry.first; });
    const auto chosen = wanted.isEmpty()
                            ? std::ranges::max_element(sizes, {}, [](const auto& entry) { return entry.second; })
                            : std::ranges::find_if(sizes, [&](const auto& entry) {
                                  return entry.first.compare(wanted, Qt::CaseInsensitive) == 0;
                              });
    if (chosen == sizes.end()) {
        throw error(sizes.empty()
                        ? Io::tr("the file is empty. Check that it was saved or downloaded completely.")
                        : Io::tr("it has no worksheet %1. Choose among: %2.").arg(inQuotes(wanted), parts.join(", ")));
    }
    part = sizes.size() > 1 ? chosen->first : QString();
    parts.resize(sizes.size() > 1 ? parts.size() : 0);
    return chosen - sizes.begin();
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
        throw unopenable(path);
    }
    TextFile file{info.fileName()};
    if (QStringList{"xlsx", "xlsm", "zip"}.contains(info.suffix(), Qt::CaseInsensitive)) {
        file = readArchive(path, worksheet, progress);
    } else if (gzbuffer(stream.get(), chunk / 4); gzdirect(stream.get()) == 0 || !mapInPlace(path, file)) {
        file.fill(
            [&](std::span<char> buffer) {
                file.checkPacking(gzoffset(stream.get()), file.utf8.size());
                return gzread(stream.get(), buffer.data(), chunk);
            },
            progress);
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

std::unique_ptr<QFile> openedFile(const QString& path) {
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly)) {
        throw unopenable(path);
    }
    return file;
}

// QCryptographicHash takes longer over a table than reading it does.
QString checksumOf(const QString& path, Progress progress) {
    QFile file(path);
    const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> hash(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    if (!QFileInfo(path).isFile() || file.size() > maxTextBytes ||
        !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || EVP_DigestInit(hash.get(), EVP_sha256()) == 0) {
        return {};
    }
    std::vector<char> buffer(chunk);
    for (qint64 size = 0; (size = file.read(buffer.data(), chunk)) > 0; progress.advance(0)) {
        EVP_DigestUpdate(hash.get(), buffer.data(), size);
    }
    QByteArray digest(EVP_MD_size(EVP_sha256()), 0);
    EVP_DigestFinal(hash.get(), reinterpret_cast<uchar*>(digest.data()), nullptr);
    return digest.toHex();
}

void writeFile(const QString& path, const QByteArray& content) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.commit()) {
        throw InputError(Io::tr("%1 cannot be written (%2). Choose another folder, or free some space.")
                             .arg(path, file.errorString()));
    }
}

} // namespace chronoscope::io
