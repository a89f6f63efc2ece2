#include "app/common/bundled_data.h"

#include <QDir>

namespace chronoscope {

void useBundledData() {
#ifdef Q_OS_LINUX
    const QDir data(QFileInfo(QFile::symLinkTarget("/proc/self/exe")).path() + "/../share/chronoscope");
    if (data.exists("fonts/fonts.conf")) {
        qputenv("FONTCONFIG_FILE", QFile::encodeName(data.filePath("fonts/fonts.conf")));
        qputenv("XKB_CONFIG_ROOT", QFile::encodeName(data.filePath("xkb")));
        qputenv("XLOCALEDIR", QFile::encodeName(data.filePath("locale")));
    }
#endif
}

} // namespace chronoscope
