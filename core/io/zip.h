#pragma once

#include "core/io/text_file.h"

#include <map>

class QuaZip;

namespace chronoscope::io {

/// All members throw InputError.
class ZipReader {
public:
    /// `name` is for messages. The device must outlive the reader.
    ZipReader(QIODevice& device, const QString& name);
    ~ZipReader();

    [[nodiscard]] const TextFile& file() const { return file_; }
    [[nodiscard]] InputError damaged() const;

    /// Each entry's unpacked size.
    [[nodiscard]] const std::map<QString, qint64>& sizes() const { return sizes_; }

    /// `use` must read to the end, where the checksum is tested.
    void read(const QString& name, const std::function<void(QIODevice&)>& use);
    [[nodiscard]] QByteArray bytes(const QString& name);

private:
    std::unique_ptr<QuaZip> zip_;
    TextFile file_;
    qint64 packedSize_;
    std::map<QString, qint64> sizes_;
};

using ZipEntries = std::vector<std::pair<QString, QByteArray>>;

/// The same entries always give the same bytes.
[[nodiscard]] QByteArray zipOf(const ZipEntries& entries, Progress progress = {});

} // namespace chronoscope::io
