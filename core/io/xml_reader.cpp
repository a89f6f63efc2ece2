// On Expat, since QXmlStreamReader takes three times as long over a worksheet.

#include "core/io/xml_reader.h"

#include <expat.h>

namespace chronoscope::io {
namespace {

std::string_view localName(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

struct XmlParse {
    XML_Parser parser;
    const XmlVisitor& visitor;
    std::string text;
    std::exception_ptr failure;

    /// An exception must not pass through C.
    template <class Step>
    static void guard(void* data, const Step& step) {
        auto& parse = *static_cast<XmlParse*>(data);
        try {
            step(parse);
        } catch (...) {
            parse.failure = std::current_exception();
            XML_StopParser(parse.parser, XML_FALSE);
        }
    }

    void listen() {
        XML_SetUserData(parser, this);
        XML_SetStartElementHandler(parser, [](void* data, const char* name, const char** attributes) {
            guard(data, [&](XmlParse& parse) {
                parse.text.clear();
                parse.visitor.start({localName(name), attributes});
            });
        });
        XML_SetCharacterDataHandler(parser, [](void* data, const char* piece, int size) {
            guard(data, [&](XmlParse& parse) { parse.text.append(piece, size); });
        });
        XML_SetEndElementHandler(parser, [](void* data, const char* name) {
            guard(data, [&](XmlParse& parse) { parse.visitor.end(localName(name), parse.text); });
        });
        // No workbook has a document type, and its entities could expand without end.
        XML_SetStartDoctypeDeclHandler(parser, [](void* data, const char*, const char*, const char*, int) {
            XML_StopParser(static_cast<XmlParse*>(data)->parser, XML_FALSE);
        });
    }
};

} // namespace

std::string_view XmlTag::operator[](std::string_view attribute) const {
    for (const char* const* pair = attributes; *pair != nullptr; pair += 2) {
        if (localName(pair[0]) == attribute && !std::string_view(pair[0]).starts_with("xmlns")) {
            return pair[1];
        }
    }
    return {};
}

void readXml(ZipReader& archive, const QString& entry, const XmlVisitor& visitor, Progress progress) {
    archive.read(entry, [&](QIODevice& device) {
        constexpr int atATime = 1 << 18;
        const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(XML_ParserCreate(nullptr),
                                                                                  XML_ParserFree);
        XmlParse parse{parser.get(), visitor};
        parse.listen();
        const auto whole = static_cast<double>(std::max<qint64>(archive.sizes().at(entry), 1));
        for (int size = 1; size > 0; progress.advance(size / whole)) {
            auto* buffer = static_cast<char*>(XML_GetBuffer(parser.get(), atATime));
            size = buffer == nullptr ? -1 : static_cast<int>(device.read(buffer, atATime));
            if (size < 0 || XML_ParseBuffer(parser.get(), size, size == 0 ? XML_TRUE : XML_FALSE) != XML_STATUS_OK) {
                std::rethrow_exception(parse.failure ? parse.failure : std::make_exception_ptr(archive.damaged()));
            }
        }
    });
}

} // namespace chronoscope::io
