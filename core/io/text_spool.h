#pragma once

#include "core/io/text_file.h"

#include <QTemporaryFile>

namespace chronoscope::io {

/// Collects text as it is unpacked. Once large it goes to a private temporary file, which is mapped like any large file
/// and goes with it: in memory the text would take as much as the table made from it. All members throw InputError.
class TextSpool {
public:
    explicit TextSpool(TextFile& file) : file_(file) {}

    [[nodiscard]] qsizetype size() const { return written_ + held_.size(); }
    void append(QByteArrayView text);

    /// Makes it the file's text.
    void finish();

private:
    void writeHeld();
    [[nodiscard]] InputError noRoom() const;

    TextFile& file_;
    QByteArray held_;
    qsizetype written_ = 0;
    std::shared_ptr<QTemporaryFile> disk_;
};

} // namespace chronoscope::io
