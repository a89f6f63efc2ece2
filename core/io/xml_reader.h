#pragma once

#include "core/io/zip.h"

namespace chronoscope::io {

/// Names are without their namespace's prefix. Views last only for the call that gets them.
struct XmlTag {
    std::string_view name;
    const char* const* attributes = nullptr; ///< Names and values in turn, until null.

    /// Empty if there is no such attribute.
    [[nodiscard]] std::string_view operator[](std::string_view attribute) const;
};

struct XmlVisitor {
    std::function<void(const XmlTag&)> start;
    /// Gets the text since the last start of an element.
    std::function<void(std::string_view name, std::string_view text)> end = [](std::string_view, std::string_view) {};
};

/// Streams an entry of the archive through the visitor. Throws InputError.
void readXml(ZipReader& archive, const QString& entry, const XmlVisitor& visitor, Progress progress);

} // namespace chronoscope::io
