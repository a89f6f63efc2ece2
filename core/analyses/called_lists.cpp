#include "core/analyses/called_lists.h"

#include <algorithm>

namespace chronoscope {

GeneLists calledLists(const std::vector<std::pair<std::string, const Differences*>>& contrasts,
                      const std::vector<std::string>& genes, double falseDiscoveryRate) {
    const auto wasTested = [&](Index gene) {
        return std::ranges::any_of(contrasts, [&](const auto& one) { return !std::isnan(one.second->tests.p[gene]); });
    };
    GeneLists called{.background = pick(genes, indicesWhere(std::ssize(genes), wasTested))};
    for (const auto& contrast : contrasts) {
        const Differences& found = *contrast.second;
        for (const bool up : {true, false}) {
            Indices rows = found.called(falseDiscoveryRate);
            std::erase_if(rows, [&](Index gene) { return (found.logFoldChange[gene] > 0) != up; });
            if (!rows.empty()) {
                called.lists.push_back({contrast.first + (up ? ", higher" : ", lower"), pick(genes, rows)});
            }
        }
    }
    return called;
}

} // namespace chronoscope
