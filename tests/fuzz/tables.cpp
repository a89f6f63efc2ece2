// Expression tables in every text format, and their preview.

#include "core/analyses/input.h"
#include "core/io/table_preview.h"
#include "fuzzing.h"

using namespace chronoscope;

FUZZ_TARGET(bytes) {
    const io::TextFile file{"fuzzed", bytes};
    if (bytes.size() % 4 == 0) {
        const io::ReadOptions corrected{.transposed = bytes.size() % 8 == 0,
                                        .headerLine = 2,
                                        .columns = {{"2", io::ColumnUse::Sample}},
                                        .repeats = io::Repeats::Sum};
        std::ignore = io::previewOf(file, corrected);
        std::ignore = io::readExpression(file, corrected);
    }
    const InputPtr input = parseInput(Role::Samples, {file});
    if (const auto& scaled = std::get<ScaledTable>(input->content); scaled.merged) {
        std::ignore = scaled.merged->restored(*scaled.table);
    }
}
