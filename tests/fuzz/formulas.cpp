// A libFuzzer target for temporal formulas. Any text must give a verdict with a real path, or an error within it.

#include "core/segmentation/model_checker.h"

#include <algorithm>

using namespace chronoscope::segmentation;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const KripkeModel model = fuse({{{0}, {1, 2}, {3}, {0}, {1, 2}}, {{1, 2}, {1, 2}, {}, {4}}}, 0.5);
    const auto require = [](bool truth) { truth ? void() : std::abort(); };
    const std::string_view all(data, size);
    require(parseFormula(quotedName(all)).names.front().text == all);
    for (const std::string_view text : splitFormulas(all)) {
        try {
            const Formula formula = parseFormula(text);
            std::vector<Proposition> propositions;
            propositions.reserve(formula.names.size());
            for (const Formula::Name& name : formula.names) {
                propositions.push_back({{std::ssize(name.text) % 6}});
            }
            const chronoscope::Indices path = check(formula, propositions, model).path;
            for (std::size_t step = 1; step < path.size(); ++step) {
                require(std::ranges::count(model.states[path[step - 1]].successors, path[step]) == 1);
            }
        } catch (const FormulaError& error) {
            require(error.span.start + error.span.length <= text.size());
        }
    }
    return 0;
}
