#pragma once

#include "core/data/matrix.h"
#include "core/io/numbers.h"

#include <map>

namespace chronoscope::io {

enum class ColumnUse { Genes, Sample, Symbols, Products, Lengths, Ignored };

/// What becomes of rows that share a gene name.
enum class Repeats { HighestMean, Sum, Mean, KeepAll };

/// The user's corrections to how an expression table is read. What is unset is worked out from the file.
struct ReadOptions {
    QString worksheet;
    std::optional<bool> transposed; ///< Whether the samples are in rows.
    std::optional<int> headerLine;
    std::optional<DecimalMark> decimalMark;
    std::map<QString, ColumnUse> columns; ///< By heading, or by number from 1.
    Repeats repeats = Repeats::HighestMean;
    std::optional<bool> zeroIsMissing;
    bool shortNames = false;
};

/// A table that a correction may make readable.
class Doubt : public InputError {
public:
    explicit Doubt(const InputError& error) : InputError(error) {}
};

} // namespace chronoscope::io
