#include "core/io/zip.h"

#include <QBuffer>

#include <quazip/quazip.h>
#include <quazip/quazipfile.h>

namespace chronoscope::io {

ZipReader::ZipReader(QIODevice& device, const QString& name)
    : zip_(std::make_unique<QuaZip>(&device)), file_{name}, packedSize_(device.size()) {
    if (!zip_->open(QuaZip::mdUnzip)) {
        throw damaged();
    }
    for (const QuaZipFileInfo64& entry : zip_->getFileInfoList64()) {
        if (!entry.name.endsWith(u'/')) {
            sizes_[entry.name] = static_cast<qint64>(std::min<quint64>(entry.uncompressedSize, 2 * maxTextBytes));
        }
    }
}

ZipReader::~ZipReader() = default;

InputError ZipReader::damaged() const {
    return file_.error(Io::tr("the file is cut off or damaged. Download or copy it again."));
}

void ZipReader::read(const QString& name, const std::function<void(QIODevice&)>& use) {
    QuaZipFile entry(zip_.get());
    if (!sizes_.contains(name) || !zip_->setCurrentFile(name, QuaZip::csSensitive) ||
        !entry.open(QIODevice::ReadOnly)) {
        throw damaged();
    }
    file_.checkPacking(packedSize_, sizes_[name]); // No more is unpacked than an entry declares.
    file_.checkSize(sizes_[name]);
    use(entry);
    entry.close();
    if (entry.getZipError() != UNZ_OK) {
        throw damaged();
    }
}

QByteArray ZipReader::bytes(const QString& name) {
    QByteArray content;
    read(name, [&](QIODevice& entry) {
        constexpr qint64 atATime = 1 << 30;
        content.resize(sizes_[name]);
        for (qint64 done = 0; done < content.size(); done += atATime) {
            if (const qint64 wanted = std::min(atATime, content.size() - done);
                entry.read(content.data() + done, wanted) != wanted) {
                throw damaged();
            }
        }
    });
    return content;
}

QByteArray zipOf(const ZipEntries& entries, Progress progress) {
    constexpr qsizetype atATime = 1 << 20;
    constexpr qsizetype tooLargeToPack = 30'000'000; // Packing would take seconds, and numbers hardly shrink.
    double total = 1;
    for (const auto& [name, content] : entries) {
        total += static_cast<double>(content.size());
    }
    QBuffer out;
    QuaZip zip(&out);
    zip.setZip64Enabled(total > 2e9);
    zip.setUtf8Enabled(true);
    bool written = zip.open(QuaZip::mdCreate);
    for (const auto& [name, content] : entries) {
        QuaZipNewInfo info(name);
        info.dateTime = QDateTime(QDate(2000, 1, 1), QTime(12, 0));
        info.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther);
        QuaZipFile entry(&zip);
        const bool packs = content.size() < tooLargeToPack || !name.endsWith(".f64");
        written = written &&
                  entry.open(QIODevice::WriteOnly, info, nullptr, 0, packs ? Z_DEFLATED : 0, packs ? Z_BEST_SPEED : 0);
        for (qsizetype done = 0; written && done < content.size(); done += atATime) {
            const qsizetype size = std::min(atATime, content.size() - done);
            written = entry.write(content.constData() + done, size) == size;
            progress.advance(static_cast<double>(size) / total);
        }
        entry.close();
        written = written && entry.getZipError() == ZIP_OK;
    }
    zip.close();
    if (!written || zip.getZipError() != ZIP_OK) {
        throw std::bad_alloc(); // Nothing else can fail in a buffer.
    }
    return out.data();
}

} // namespace chronoscope::io
