// Sheets, phases, growth curves, operons, and genes' names, maps and lists. The first byte chooses among them.

#include "core/analyses/input.h"
#include "fuzzing.h"

using namespace chronoscope;

FUZZ_TARGET(bytes) {
    constexpr std::array roles{Role::SamplesSheet, Role::Phases,  Role::Growth,   Role::Operons,
                               Role::GeneNames,    Role::GeneMap, Role::GeneLists};
    const Role role = roles[static_cast<unsigned char>(*bytes.constData()) % roles.size()];
    std::ignore = Inputs{{{role, parseInput(role, {{"fuzzed", bytes.mid(1)}})}}}.describe(role);
}
