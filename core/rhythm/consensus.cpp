#include "core/rhythm/consensus.h"

#include "core/numeric/parallel.h"
#include "core/rhythm/detector.h"
#include "core/stats/descriptive.h"

#include <algorithm>
#include <cmath>

namespace chronoscope::rhythm {
namespace {

/// SplitMix64 (Steele, Lea and Flood 2014). Every gene has a stream in every round, and Random takes longer to start
/// than a detector takes to run.
class KeyedDraws {
public:
    explicit KeyedDraws(std::uint64_t key) : state_(key) {}

    /// A stream of its own for each `key`.
    [[nodiscard]] KeyedDraws branch(std::uint64_t key) const { return KeyedDraws(KeyedDraws(*this).next() ^ key); }

    Index below(Index count) { return static_cast<Index>((next() >> 32U) * static_cast<std::uint64_t>(count) >> 32U); }

private:
    std::uint64_t next() {
        std::uint64_t z = state_ += 0x9E3779B97F4A7C15U;
        z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
        z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
        return z ^ (z >> 31U);
    }

    std::uint64_t state_;
};

std::vector<KeyedDraws> streamsOf(const std::vector<std::string>& genes, std::uint64_t seed) {
    std::vector<KeyedDraws> streams(genes.size(), KeyedDraws(seed));
    for (std::size_t gene = 0; gene < genes.size(); ++gene) {
        for (const char letter : genes[gene]) {
            streams[gene] = streams[gene].branch(static_cast<unsigned char>(letter));
        }
    }
    return streams;
}

/// Genes x distinct times, each a draw from the replicates that have a value.
Matrix drawSeries(const Timeline& timeline, const Matrix& values, const std::vector<KeyedDraws>& streams, Index round) {
    Matrix series(values.rows(), timeline.points());
    parallelBlocks(values.rows(), 512, {}, [&](Index first, Index size) {
        std::vector<double> present(timeline.samples());
        for (Index gene = first; gene < first + size; ++gene) {
            KeyedDraws draws = streams[gene].branch(round);
            for (Index point = 0; point < timeline.points(); ++point) {
                Index count = 0;
                for (const Index sample : timeline.replicates[point]) {
                    present[count] = values(gene, sample);
                    count += static_cast<Index>(!std::isnan(present[count]));
                }
                series(gene, point) = present[draws.below(count)];
            }
        }
    });
    return series;
}

/// Each gene's values in a new order. Its gaps stay where they are.
Matrix shuffled(Matrix values, const Timeline& timeline, const std::vector<KeyedDraws>& streams) {
    const Indices byTime = ascendingOrder(asVector(timeline.times));
    parallelBlocks(values.rows(), 512, {}, [&](Index first, Index size) {
        for (Index gene = first; gene < first + size; ++gene) {
            KeyedDraws draws = streams[gene].branch(~std::uint64_t{0});
            Indices present = byTime;
            std::erase_if(present, [&](Index sample) { return std::isnan(values(gene, sample)); });
            for (Index i = std::ssize(present) - 1; i > 0; --i) {
                std::swap(values(gene, present[i]), values(gene, present[draws.below(i + 1)]));
            }
        }
    });
    return values;
}

void addVotes(Indices& votes, const Vector& p, double cutoff) {
    for (Index gene = 0; gene < p.size(); ++gene) {
        votes[gene] += static_cast<Index>(p[gene] <= cutoff);
    }
}

std::vector<Consensus::Level> curveOf(const Indices& votes, const Indices& shuffledVotes, Index rounds) {
    std::vector<Consensus::Level> curve;
    for (Index least = 1; least <= rounds; ++least) {
        const auto enough = [least](Index count) { return count >= least; };
        Consensus::Level level{least, std::ranges::count_if(votes, enough),
                               std::ranges::count_if(shuffledVotes, enough)};
        // Without the added one, a table of pure noise would often pass with a gene or two against none.
        if (level.genes > 0) {
            level.falseDiscoveryRate =
                std::min(1.0, static_cast<double>(level.shuffledGenes + 1) / static_cast<double>(level.genes));
        }
        curve.push_back(level);
    }
    return curve;
}

} // namespace

Indices Consensus::calls() const {
    return indicesWhere(std::ssize(votes), [&](Index gene) { return threshold && votes[gene] >= *threshold; });
}

Indices Consensus::inEveryReplicate() const {
    return indicesWhere(std::ssize(votes), [&](Index gene) {
        return std::ranges::all_of(singleReplicates,
                                   [gene](const Indices& calls) { return std::ranges::binary_search(calls, gene); });
    });
}

Consensus resample(Method method, const Settings& settings, const Timeline& timeline, const Matrix& values,
                   const std::vector<std::string>& genes, const Resampling& resampling, Progress progress) {
    if (!timeline.isReplicated()) {
        throw Refusal(Refusal::Cause::NoReplicates);
    }
    Detector detector(method, Timeline(timeline.distinct), settings);
    const double rate = resampling.falseDiscoveryRate;
    const Index complete = std::ssize(std::ranges::min(timeline.replicates, {}, &Indices::size));
    const Progress perTable = progress.part(1 / static_cast<double>(2 * resampling.rounds + complete + 1));

    Consensus consensus{.votes = Indices(values.rows()), .threshold = resampling.threshold};
    consensus.average = detector.calls(detector.pValues(timeline.means(values), perTable), rate);
    for (Index replicate = 0; replicate < complete; ++replicate) {
        Indices samples;
        for (const Indices& atTime : timeline.replicates) {
            samples.push_back(atTime[replicate]);
        }
        consensus.singleReplicates.push_back(
            detector.calls(detector.pValues(pickColumns(values, samples), perTable), rate));
    }

    const std::vector<KeyedDraws> streams = streamsOf(genes, resampling.seed);
    const Matrix noise = shuffled(values, timeline, streams);
    Indices shuffledVotes(values.rows());
    for (Index round = 0; round < resampling.rounds; ++round) {
        const Vector p = detector.pValues(drawSeries(timeline, values, streams, round), perTable);
        // Shuffled genes meet the real round's cut-off. One of their own would admit none, and promise too much.
        if (const double cutoff = detector.cutoff(p, rate); cutoff >= 0) {
            addVotes(consensus.votes, p, cutoff);
            addVotes(shuffledVotes, detector.pValues(drawSeries(timeline, noise, streams, round), perTable), cutoff);
        } else {
            perTable.advance(1);
        }
    }
    consensus.curve = curveOf(consensus.votes, shuffledVotes, resampling.rounds);
    for (const Consensus::Level& level : consensus.curve) {
        if (!consensus.threshold && level.falseDiscoveryRate <= rate) {
            consensus.threshold = level.votes;
        }
    }
    return consensus;
}

} // namespace chronoscope::rhythm
