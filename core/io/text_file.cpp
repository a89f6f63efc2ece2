#include "core/io/text_file.h"

#include "core/io/text_spool.h"
#include "core/io/workbook_reader.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringConverter>

#include <memory>
#include <openssl/crypto.h>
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

bool isArchive(const QString& path) {
    return QStringList{"xlsx", "xlsm", "zip"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

std::vector<std::pair<QString, qint64>> entriesOf(const ZipReader& archive) {
    std::vector<std::pair<QString, qint64>> entries(archive.sizes().begin(), archive.sizes().end());
    std::erase_if(entries, [](const auto& entry) { return entry.first.startsWith("__MACOSX/"); });
    return entries;
}

void fillFromEntry(TextFile& file, ZipReader& archive, const QString& name, Progress progress) {
    const auto whole = static_cast<double>(std::max<qint64>(archive.sizes().at(name), 1));
    archive.read(name, [&](QIODevice& entry) {
        file.fill([&](std::span<char> buffer) {
            const qint64 size = entry.read(buffer.data(), std::ssize(buffer));
            progress.advance(static_cast<double>(std::max<qint64>(size, 0)) / whole);
            return size;
        });
    });
}

TextFile readArchive(const QString& path, const QString& worksheet, Progress progress) {
    QFile device(path);
    ZipReader archive(device, QFileInfo(path).fileName());
    if (isWorkbook(archive)) {
        return readWorksheet(archive, worksheet, progress);
    }
    TextFile file = archive.file();
    const auto entries = entriesOf(archive);
    fillFromEntry(file, archive, entries[file.choosePart(entries, worksheet)].first, progress);
    return file;
}

/// The quantifiers' results in a zip or, if its largest entry is one of HTSeq's, those of the same ending.
QStringList perSampleEntries(const TextFile& largest) {
    const bool isHtseq = largest.utf8.right(1000).contains("\n__no_feature\t");
    QStringList entries = largest.parts;
    entries.removeIf([&](const QString& entry) {
        const QFileInfo info(entry);
        return entry.endsWith(".gz") || (isHtseq ? info.completeSuffix() != QFileInfo(largest.part).completeSuffix()
                                                 : !isQuantifierResult(info.fileName()));
    });
    return entries;
}

/// Large UTF-8 text is read where it lies: a copy would take as much memory as the table made from it.
bool mapInPlace(const QString& path, TextFile& file) {
    auto source = std::make_shared<QFile>(path);
    if (source->size() < largeTextBytes || !source->open(QIODevice::ReadOnly) || source->peek(chunk).contains('\0')) {
        return false;
    }
    file.checkSize(source->size());
    return file.map(source, source->peek(3) == "\xEF\xBB\xBF" ? 3 : 0);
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

bool TextFile::map(std::shared_ptr<QFile> source, qint64 start) {
    const uchar* bytes = source->map(start, source->size() - start);
    if (bytes != nullptr) {
        utf8 = QByteArray::fromRawData(reinterpret_cast<const char*>(bytes), source->size() - start);
        mapping = std::move(source);
    }
    return bytes != nullptr;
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

void TextFile::fill(const std::function<qsizetype(std::span<char>)>& read) {
    TextSpool spool(*this);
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
        spool.append(text);
    }
    spool.finish();
}

TextFile readTextFile(const QString& path, const QString& worksheet, Progress progress) {
    const QFileInfo info(path);
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> stream(openForReading(path), gzclose);
    if (!stream || info.isDir()) {
        throw unopenable(path);
    }
    TextFile file{info.fileName()};
    if (isArchive(path)) {
        file = readArchive(path, worksheet, progress);
    } else if (gzbuffer(stream.get(), chunk / 4); gzdirect(stream.get()) == 0 || !mapInPlace(path, file)) {
        const auto whole = static_cast<double>(std::max<qint64>(info.size(), 1));
        qint64 packed = 0;
        qint64 unpacked = 0;
        int status = Z_OK;
        file.fill([&](std::span<char> buffer) {
            const int size = gzread(stream.get(), buffer.data(), chunk);
            if (status == Z_OK) { // From zlib 1.3.2, a further read forgets that the stream broke off.
                gzerror(stream.get(), &status);
            }
            const qint64 before = std::exchange(packed, gzoffset(stream.get()));
            file.checkPacking(packed, unpacked += size);
            progress.advance(static_cast<double>(packed - before) / whole);
            return size;
        });
        if (status != Z_OK) {
            throw file.error(Io::tr("the file is cut off or damaged. Download or copy it again."));
        }
    } else {
        progress.advance(1);
    }
    file.folder = info.absoluteDir().dirName();
    return file;
}

bool isQuantifierResult(const QString& fileName) {
    static const QRegularExpression pattern(
        R"((^quant\.sf|^abundance\.tsv|\.genes\.results|ReadsPerGene\.out\.tab)(\.gz)?$)",
        QRegularExpression::CaseInsensitiveOption);
    return fileName.contains(pattern);
}

std::vector<TextFile> readTextFiles(const QString& path, const QString& worksheet, Progress progress) {
    const TextFile one = readTextFile(path, worksheet, progress);
    const QStringList entries = one.fromWorksheet || !worksheet.isEmpty() ? QStringList() : perSampleEntries(one);
    if (entries.size() < 2) {
        return {one};
    }
    QFile device(path);
    ZipReader archive(device, one.name);
    std::vector<TextFile> files;
    qint64 unpacked = 0;
    for (const QString& entry : entries) {
        one.checkSize(unpacked += archive.sizes().at(entry));
        one.checkPacking(device.size(), unpacked);
        files.push_back({.name = entry.section(u'/', -1), .folder = entry.section(u'/', -2, -2)});
        fillFromEntry(files.back(), archive, entry, progress.part(0));
    }
    return files;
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
    OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr); // Its clean-up at exit would race with our pools' threads.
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
