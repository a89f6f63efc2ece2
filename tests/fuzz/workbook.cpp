// Excel files. The input is cut at form feeds into a workbook's parts, so that mutations get past the zip's checksums.

#include "core/io/workbook_reader.h"
#include "fuzzing.h"

#include <QBuffer>

using namespace chronoscope;

FUZZ_TARGET(bytes) {
    const QByteArrayList parts = bytes.split('\f');
    QByteArray zipped =
        bytes.startsWith("PK")
            ? bytes
            : io::zipOf({{"xl/a.xml", parts.value(0)},
                         {"xl/sharedStrings.xml", parts.value(1, "<s/>")},
                         {"xl/styles.xml", parts.value(2, "<s/>")},
                         {"xl/workbook.xml", parts.value(3, R"(<w xmlns:r="r"><sheet name="a" r:id="1"/></w>)")},
                         {"xl/_rels/workbook.xml.rels", parts.value(4, R"(<r><R Id="1" Target="a.xml"/></r>)")}});
    QBuffer device(&zipped);
    io::ZipReader workbook(device, "fuzzed");
    std::ignore = io::readWorksheet(workbook, {}, {});
}
