#include "core/io/text_spool.h"

#include <QDir>

namespace chronoscope::io {

void TextSpool::append(QByteArrayView text) {
    file_.checkSize(size() + text.size());
    held_ += text;
    if (held_.size() >= (disk_ ? 1 << 18 : largeTextBytes)) {
        writeHeld();
    }
}

void TextSpool::finish() {
    if (!disk_) {
        file_.utf8 = std::move(held_);
        return;
    }
    writeHeld();
    if (!disk_->flush() || !file_.map(disk_, 0)) {
        throw noRoom();
    }
}

void TextSpool::writeHeld() {
    if (!disk_) {
        disk_ = std::make_shared<QTemporaryFile>();
    }
    if (!(disk_->isOpen() || disk_->open()) || disk_->write(held_) != held_.size()) {
        throw noRoom();
    }
    written_ += held_.size();
    held_.resize(0);
}

InputError TextSpool::noRoom() const {
    return file_.error(Io::tr("it cannot be unpacked in %1 (%2). Free some space there.")
                           .arg(QDir::toNativeSeparators(QDir::tempPath()), disk_->errorString()));
}

} // namespace chronoscope::io
