// Project files. The input is the manifest; the entries that it can refer to are fixed.

#include "core/io/zip.h"
#include "core/project/project_file.h"
#include "fuzzing.h"

#include <QBuffer>

using namespace chronoscope;

FUZZ_TARGET(bytes) {
    QByteArray zipped = io::zipOf({{"manifest.json", bytes},
                                   {"0", {}},
                                   {"2", QByteArray(16, '\1')},
                                   {"4", QByteArray(32, '?')},
                                   {"s", "sample,time\ns,1\n"},
                                   {"p", "phase,start,end\na,1,2\n"}});
    QBuffer device(&zipped);
    const Project project = readProject(device, "fuzzed");
    for (const Run& run : project.runs()) {
        std::ignore = project.isUpToDate(run);
    }
    for (const PaperFigure& paper : project.recipe.figures) {
        std::ignore = project.plateOf(paper);
    }
    std::ignore = projectBytes(project);
}
