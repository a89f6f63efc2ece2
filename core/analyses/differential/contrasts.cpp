#include "core/analyses/differential/contrasts.h"

#include "core/analyses/columns.h"
#include "core/analyses/diagrams.h"
#include "core/analyses/wording.h"
#include "core/numeric/parallel.h"

#include <set>

namespace chronoscope::differential {
namespace {

std::vector<std::string> orderOf(const Factor& factor, const QString& typed) {
    if (typed.isEmpty()) {
        return factor.levels;
    }
    std::vector<std::string> order;
    for (const QString& word : typed.split(u',', Qt::SkipEmptyParts)) {
        order.push_back(factor.level(word, "order"));
    }
    if (order.size() < 2 || std::set(order.begin(), order.end()).size() < order.size()) {
        throw Problem("order", Words::tr("Name at least two groups, each once, with commas between them."));
    }
    return order;
}

} // namespace

std::vector<Contrast> testConsecutive(const Dataset& samples, const std::vector<std::string>& labels,
                                      const std::vector<std::string>& order, const std::vector<std::string>& batches,
                                      Progress progress) {
    std::vector<Contrast> contrasts;
    for (std::size_t i = 1; i < order.size(); ++i) {
        if (TwoGroups design = designFor(labels, order[i - 1], order[i], batches);
            design.isSeparable() && design.degrees() > 0) {
            contrasts.push_back({order[i - 1], order[i], std::move(design)});
        }
    }
    parallelFor(std::ssize(contrasts), progress, [&](Index i) {
        contrasts[i].differences = testDifferences(samples.table.values, samples.scale, contrasts[i].design);
    });
    return contrasts;
}

Contrasts::Contrasts(Inputs given, Options chosen, Progress progress)
    : inputs(std::move(given)), options(std::move(chosen)), samples(inputs.dataset(Role::Samples)),
      normaliser(samples.table.values, samples.scale),
      shortGeneNames(shortNames(samples.table.genes, inputs.geneNames(Role::Samples))),
      factor(findFactor(inputs, options.by, "by")), order(orderOf(factor, options.order)) {
    const Factor batch = options.batch.isEmpty() ? Factor() : findFactor(inputs, options.batch, "batch");
    for (std::size_t i = 1; i < order.size(); ++i) {
        if (!designFor(factor.labels, order[i - 1], order[i], batch.labels).isSeparable()) {
            throw Problem(
                "batch",
                Words::tr("No %1 has samples of both %2 and %3, so a difference between these groups cannot be told "
                          "from one between batches. Leave the batch out, or compare other groups.")
                    .arg(batch.name, inQuotes(order[i - 1]), inQuotes(order[i])));
        }
    }
    all = testConsecutive(samples, factor.labels, order, batch.labels, progress);
    if (all.empty()) {
        throw Problem("by", Words::tr("Grouped by %1, no two groups have the replicates that a test needs. Group the "
                                      "samples by something coarser.")
                                .arg(factor.name));
    }
}

std::vector<std::string> Contrasts::names() const {
    return textsOf(all, &Contrast::name).values;
}

const Contrast& Contrasts::selected(const Selection& selection) const {
    return all[selectedAmong(names(), {selection.contrast}, 1, 0).front()];
}

} // namespace chronoscope::differential
