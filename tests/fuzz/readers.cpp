// A libFuzzer target for every reader of text. Any input must give a value or an InputError.

#include "core/analyses/input.h"

using namespace chronoscope;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const io::TextFile file{"fuzzed", QByteArray(data, static_cast<qsizetype>(size))};
    for (const Role role :
         {Role::Reference, Role::SamplesSheet, Role::Phases, Role::Growth, Role::Operons, Role::GeneNames}) {
        try {
            std::ignore = Inputs{{{role, parseInput(role, {file})}}}.describe(role);
        } catch (const InputError&) {
            continue;
        }
    }
    return 0;
}
