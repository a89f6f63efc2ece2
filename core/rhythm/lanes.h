#pragma once

#include <cstdint>
#include <span>

/// The hot loops that need the machine's widest instructions.
namespace chronoscope::rhythm {

/// Sets of bits are padded to a multiple of this many words.
inline constexpr std::size_t wordsPerVector = 8;

/// For each of the sets that lie end to end in `sets`, how many bits it shares with `set`.
void countSharedBits(std::span<const std::uint64_t> set, const std::uint64_t* sets, std::span<std::int64_t> counts);

/// cos(rate·t) and sin(rate·t) for each t.
void cosinesAndSines(std::span<const double> times, double rate, double* cosines, double* sines);

} // namespace chronoscope::rhythm
