#include "core/io/repeated_genes.h"

#include "core/data/gene_matching.h"
#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"

#include <unordered_map>
#include <unordered_set>

namespace chronoscope::io {
namespace {

void combine(ExpressionTable& table, const Indices& rows, Repeats rule) {
    const Matrix values = pickRows(table.values, rows);
    const Eigen::ArrayXd counts = (!values.array().isNaN()).colwise().count().cast<double>();
    const Eigen::ArrayXd sums = values.array().isNaN().select(0, values).colwise().sum();
    if (rule == Repeats::HighestMean) {
        const Index best = ascendingOrder(-rowMoments(values).mean).front();
        table.values.row(rows.front()) = values.row(best);
        if (!table.lengths.empty()) {
            table.lengths[rows.front()] = table.lengths[rows[best]];
        }
    } else {
        table.values.row(rows.front()) = (counts > 0).select(rule == Repeats::Sum ? sums : sums / counts, missing);
    }
}

void keepRows(Matrix& values, const Indices& rows) {
    const Index columns = values.cols();
    const Index before = values.rows();
    double* next = values.data();
    for (Index column = 0; column < columns; ++column) {
        for (const Index row : rows) {
            *next++ = values(column * before + row);
        }
    }
    // Eigen keeps the storage when only the shape changes, or when whole columns go.
    values.resize(1, before * columns);
    values.conservativeResize(1, std::ssize(rows) * columns);
    values.resize(std::ssize(rows), columns);
}

} // namespace

std::string numberRepeats(std::vector<std::string>& names, const std::string& joint) {
    std::unordered_set<std::string> taken(names.begin(), names.end());
    std::unordered_map<std::string, int> uses;
    std::string first;
    for (std::string& name : names) {
        if (int& use = uses[name]; ++use > 1 && !name.empty()) {
            first = first.empty() ? name : first;
            while (!taken.insert(name + joint + std::to_string(use)).second) {
                ++use;
            }
            name += joint + std::to_string(use);
        }
    }
    return first;
}

MergedRows mergeRepeats(ExpressionTable& table, Repeats rule) {
    if (rule == Repeats::KeepAll) {
        numberRepeats(table.genes, "#");
    }
    std::unordered_map<std::string_view, Index> firstRow(table.genes.size());
    std::map<Index, Indices> groups;
    Indices named;
    Indices kept;
    for (Index row = 0; row < table.values.rows(); ++row) {
        if (table.genes[row].empty()) {
            continue;
        }
        named.push_back(row);
        if (const auto [first, isNew] = firstRow.emplace(table.genes[row], row); isNew) {
            kept.push_back(row);
        } else if (looksLikeADate(table.genes[row])) { // Excel makes 1-Mar of both MARC1 and MARCH1.
            table.genes[row] += '#' + std::to_string(row + 1);
            kept.push_back(row);
        } else {
            groups.try_emplace(first->second, Indices{first->second}).first->second.push_back(row);
        }
    }
    Indices merged;
    std::vector<const Indices*> jobs;
    for (const auto& [first, rows] : groups) {
        merged.append_range(rows);
        jobs.push_back(&rows);
    }
    std::ranges::sort(merged);
    MergedRows before{{}, pick(table.genes, merged), pickRows(table.values, merged)};
    for (const Index row : merged) {
        before.positions.push_back(std::ranges::lower_bound(named, row) - named.begin());
    }
    parallelFor(std::ssize(jobs), {}, [&](Index job) { combine(table, *jobs[job], rule); });
    if (kept.size() < table.genes.size()) {
        table.genes = pick(table.genes, kept);
        table.lengths = table.lengths.empty() ? table.lengths : pick(table.lengths, kept);
        keepRows(table.values, kept);
    }
    return before;
}

bool MergedRows::belongsTo(const ExpressionTable& merged) const {
    const std::unordered_set<std::string_view> repeated(genes.begin(), genes.end());
    const auto single =
        std::ranges::count_if(merged.genes, [&](const std::string& gene) { return !repeated.contains(gene); });
    return !genes.empty() && positions.size() == genes.size() &&
           std::ranges::adjacent_find(positions, std::greater_equal{}) == positions.end() && positions.front() >= 0 &&
           positions.back() < single + std::ssize(positions);
}

ExpressionTable MergedRows::restored(const ExpressionTable& merged) const {
    const std::unordered_set<std::string_view> repeated(genes.begin(), genes.end());
    const Indices single =
        indicesWhere(merged.values.rows(), [&](Index row) { return !repeated.contains(merged.genes[row]); });
    const Index rows = std::ssize(single) + std::ssize(positions);
    const Indices others = indicesWhere(rows, [&](Index row) { return !std::ranges::binary_search(positions, row); });
    ExpressionTable table{std::vector<std::string>(rows), merged.samples, Matrix(rows, merged.values.cols())};
    table.values(positions, Eigen::indexing::all) = values;
    table.values(others, Eigen::indexing::all) = merged.values(single, Eigen::indexing::all);
    for (std::size_t i = 0; i < positions.size(); ++i) {
        table.genes[positions[i]] = genes[i];
    }
    for (std::size_t i = 0; i < others.size(); ++i) {
        table.genes[others[i]] = merged.genes[single[i]];
    }
    return table;
}

} // namespace chronoscope::io
