// Times in samples' names, and the matching of genes' names. Each line is a name.

#include "core/data/gene_matching.h"
#include "core/io/sample_names.h"
#include "fuzzing.h"

using namespace chronoscope;

FUZZ_TARGET(bytes) {
    std::vector<std::string> names;
    for (const QByteArray& line : bytes.split('\n')) {
        names.push_back(line.toStdString());
    }
    const io::Naming naming{static_cast<io::Naming::Numbers>(bytes.size() % 4), TimeUnit::Day,
                            bytes.size() % 3 == 0 ? std::optional(19.0) : std::nullopt};
    std::ignore = io::sheetAsAnswered(names, naming, io::BareNumbers::AreTimes);
    std::ignore = matchGenes(names, io::shortenedNames({names.begin(), names.begin() + std::ssize(names) / 2}));
}
