#include "core/analyses/compare/tables.h"

#include "core/analyses/columns.h"
#include "core/analyses/compare/links.h"
#include "core/analyses/wording.h"
#include "core/comparison/groups.h"
#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"
#include "core/stats/moderated_t.h"

namespace chronoscope::compare {
namespace {

/// Columns for some rows of the study's table. Those that the part left out have empty cells.
struct GeneColumns {
    const Study& study;
    const Part& part;
    const Indices& rows;

    template <class OfGene>
    [[nodiscard]] Numbers each(OfGene value, int decimals = -1) const {
        return numbersOf(
            rows, [&](Index row) { return part.geneOfRow[row] < 0 ? missing : value(part.geneOfRow[row]); }, decimals);
    }

    [[nodiscard]] Numbers of(const Vector& values, int decimals = -1) const {
        return each([&](Index gene) { return values[gene]; }, decimals);
    }

    [[nodiscard]] Column gene() const { return {"gene", utf8(Words::tr("Gene")), Texts{pick(study.genes(), rows)}}; }

    [[nodiscard]] Column cluster() const {
        return {"cluster", utf8(Words::tr("Cluster")),
                each([&](Index gene) { return part.clustering().clusters[gene] + 1.0; }, 0)};
    }

    [[nodiscard]] Column membership() const {
        return {"probability", utf8(Words::tr("Membership")),
                each([&](Index gene) { return part.clustering().memberships[gene].front().probability; }, 2)};
    }

    [[nodiscard]] Column group() const {
        const bool isGrouped = part.clustering().isGrouped;
        return {"group", utf8(Words::tr("Group")), textsOf(rows, [&](Index row) {
                    const Index gene = part.geneOfRow[row];
                    return gene >= 0 && isGrouped ? groupLetter(part.clustering().groups[gene]) : std::string();
                })};
    }

    [[nodiscard]] Column flag() const {
        const auto reason = [&](Index row) {
            const Index gene = part.geneOfRow[row];
            if (gene >= 0) {
                return part.compared != nullptr && std::isnan(part.compared->q[gene]) ? 2 : 0;
            }
            if (std::ranges::binary_search(study.data.fewReads, row)) {
                return 1;
            }
            const Vector values = study.data.values(row, comparison::columnsOf(part.profiles().design)).transpose();
            return 2 * values.array().isNaN().count() > values.size() ? 2 : 3;
        };
        return {"flag", utf8(Words::tr("Note")),
                termsOf(rows, reason,
                        {{},
                         {"few-reads", utf8(Words::tr("too few reads"))},
                         {"few-values", utf8(Words::tr("too few values"))},
                         {"constant", utf8(Words::tr("constant"))}})};
    }
};

ResultTable clustersTable(const Study& study, const Part& part) {
    const GeneColumns columns{study, part, part.ranked};
    return {"clusters",
            Subject::Gene,
            0,
            {columns.gene(), columns.cluster(), columns.membership(), columns.group(), columns.flag()},
            {"gene", "symbol"}};
}

ResultTable comparisonTable(const Study& study, const Part& part) {
    const comparison::Comparison& found = *part.compared;
    const GeneColumns columns{study, part, part.ranked};
    const auto titled = [&](const QString& title) { return withUnit(title, study.data.unit); };
    return {
        "comparison",
        Subject::Gene,
        0,
        {columns.gene(),
         {"distance", utf8(Words::tr("Distance")), columns.of(found.distance, 2)},
         {"p", "p", columns.of(found.p)},
         {"q", "q", columns.of(found.q)},
         columns.cluster(),
         {"called", utf8(Words::tr("Differs")),
          termsOf(
              part.ranked, [&](Index row) { return part.isCalled(part.geneOfRow[row]); }, falseOrTrue())},
         {"mean_difference", utf8(Words::tr("Mean Δ")), columns.of(found.change, 2)},
         {"own_distance", utf8(Words::tr("Own distance")), columns.of(found.ownDistance, 2)},
         {"apart_from", titled(Words::tr("From")), columns.each([&](Index gene) { return part.apart[gene].min; })},
         {"apart_until", titled(Words::tr("Until")), columns.each([&](Index gene) { return part.apart[gene].max; })},
         columns.membership(),
         columns.group(),
         {"moderated_f", {}, columns.of(found.own.f)},
         {"moderated_p", {}, columns.of(found.own.p)},
         {"moderated_q", {}, columns.of(benjaminiHochberg(found.own.p))},
         {"edge_p", {}, columns.of(found.own.plainP)},
         {"edge_q", {}, columns.of(benjaminiHochberg(found.own.plainP))},
         {"level_p", {}, columns.of(found.levelP)},
         columns.flag()},
        {"gene", "symbol", "distance", "q", "mean_difference", "apart_from", "cluster"}};
}

ResultTable membershipsTable(const Study& study, const Part& part) {
    Texts genes;
    Numbers clusters;
    Numbers chances;
    for (Index gene = 0; gene < part.profiles().genes(); ++gene) {
        for (const comparison::Membership& membership : part.clustering().memberships[gene]) {
            genes.values.push_back(study.genes()[part.profiles().rows[gene]]);
            clusters.values.push_back(static_cast<double>(membership.cluster + 1));
            chances.values.push_back(std::round(1e4 * membership.probability) / 1e4);
        }
    }
    return {.id = "memberships",
            .columns = {{"gene", {}, std::move(genes)},
                        {"cluster", {}, std::move(clusters)},
                        {"probability", {}, std::move(chances)}}};
}

ResultTable bunchesTable(const Study& study, const Part& part) {
    using enum Bunch::Kind;
    const auto& all = part.bunches;
    const auto size = [](const Bunch& bunch) { return static_cast<double>(bunch.genes.size()); };
    const auto called = [&](const Bunch& bunch) {
        return study.compares() ? static_cast<double>(bunch.called) : missing;
    };
    const auto number = [](const Bunch& bunch) {
        return bunch.kind == Cluster ? static_cast<double>(bunch.number + 1) : missing;
    };
    const auto q = [&](const Bunch& bunch) {
        return bunch.kind == Cluster && study.compares() ? part.compared->guided.clusterQ[bunch.number] : missing;
    };
    const auto group = [&](const Bunch& bunch) {
        if (bunch.kind == Called || !part.clustering().isGrouped) {
            return std::string();
        }
        std::vector<Index> members(comparison::mostGroups);
        for (const Index gene : bunch.genes) {
            ++members[part.clustering().groups[gene]];
        }
        return groupLetter(std::ranges::max_element(members) - members.begin());
    };
    const auto topTerm = [&](const Bunch& bunch) {
        const auto tests = study.terms && bunch.list ? study.terms->enriched(*bunch.list) : std::vector<SetTest>();
        return tests.empty() ? std::string() : study.terms->genes.sets.sets[tests.front().set].name;
    };
    return {"cluster-summary",
            Subject::Item,
            0,
            {{"name", utf8(Words::tr("Name")), textsOf(all, &Bunch::name)},
             {"kind", {}, termsOf(all, &Bunch::kind, {{"called"}, {"group"}, {"cluster"}})},
             {"cluster", {}, numbersOf(all, number)},
             {"genes", utf8(Words::tr("Genes")), numbersOf(all, size, 0)},
             {"called", utf8(Words::tr("Differ")), numbersOf(all, called, 0)},
             {"distance", utf8(Words::tr("Distance")), numbersOf(all, &Bunch::distance, 2)},
             {"q", {}, numbersOf(all, q)},
             {"group", utf8(Words::tr("Group")), textsOf(all, group)},
             {"top_term", utf8(Words::tr("Top term")), textsOf(all, topTerm)}}};
}

ResultTable curvesTable(const Study& study, const Part& part) {
    const std::vector<double>& times = part.profiles().basis.times;
    ResultTable table;
    for (const Bunch& bunch : part.bunches) {
        for (Index own = 0; own < std::ssize(part.conditions); ++own) {
            const Indices& at = part.profiles().basis.covered[own];
            appendRows(
                table,
                {.id = "cluster-curves",
                 .columns = {{"name", {}, Texts{std::vector(at.size(), bunch.name)}},
                             {"curve", {}, Texts{std::vector(at.size(), study.data.groups[part.conditions[own]].name)}},
                             {"time", {}, Numbers{pick(times, at)}},
                             {"mean", {}, Numbers{toStdVector(bunch.mean(at, own))}},
                             {"sd", {}, Numbers{toStdVector(bunch.spread(at, own))}}}});
        }
    }
    return table;
}

ResultTable chainsTable(const Study& /*study*/, const Part& part) {
    ResultTable table;
    double number = 0;
    for (const comparison::Chain& chain : part.clustering().chains) {
        appendRows(table, {.id = "chains",
                           .columns = {{"chain", {}, Numbers{std::vector(chain.logNoise.size(), ++number)}},
                                       {"sweep", {}, Numbers{chain.sweeps()}},
                                       {"clusters", {}, Numbers{chain.clusterCounts}},
                                       {"log2_noise", {}, Numbers{chain.logNoise}}}});
    }
    return table;
}

/// A comparison's tables hold every part, and begin with its condition.
ResultTable ofAllParts(const Study& study, ResultTable (*make)(const Study&, const Part&)) {
    ResultTable table;
    for (const Part& part : study.parts) {
        ResultTable own = make(study, part);
        if (study.compares()) {
            own.columns.insert(own.columns.begin(), {"condition", {}, Texts{std::vector(own.rows(), part.name)}});
            ++own.subjectColumn;
        }
        appendRows(table, std::move(own));
    }
    if (table.subject == Subject::Gene) {
        addGeneNames(table, study.inputs.geneNames(Role::Samples));
    }
    hideEmptyColumns(table);
    return table;
}

} // namespace

std::vector<ResultTable> tablesOf(const Study& study, Progress progress) {
    const std::array makers{study.compares() ? comparisonTable : clustersTable, bunchesTable, membershipsTable,
                            curvesTable, chainsTable};
    std::vector<ResultTable> tables(makers.size());
    parallelFor(std::ssize(makers), progress, [&](Index i) { tables[i] = ofAllParts(study, makers[i]); });
    if (study.network) {
        tables.push_back(linksTable(study));
    }
    if (study.terms) {
        tables.push_back(study.terms->table());
    }
    return tables;
}

ResultTable membersTable(const Study& study, const Part& part, const Indices& genes) {
    const auto surer = [&](Index gene) {
        return study.compares() ? part.compared->q[gene] : -part.clustering().memberships[gene].front().probability;
    };
    const Indices rows = part.rowsOf(pick(genes, ascendingOrder(asVector(numbersOf(genes, surer).values))));
    const GeneColumns columns{study, part, rows};
    ResultTable table{"genes",
                      Subject::Gene,
                      0,
                      {columns.gene(),
                       study.compares() ? Column{"q", "q", columns.of(part.compared->q)} : columns.membership(),
                       columns.cluster()},
                      {"gene", "symbol"}};
    addGeneNames(table, study.inputs.geneNames(Role::Samples));
    return table;
}

} // namespace chronoscope::compare
