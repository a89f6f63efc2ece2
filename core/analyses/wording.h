#pragma once

#include "core/data/matrix.h"
#include "core/data/range.h"
#include "core/data/time_unit.h"
#include "core/io/input_error.h"

namespace chronoscope {

/// The translation context of this layer.
struct Words {
    Q_DECLARE_TR_FUNCTIONS(Words)
};

/// Translated text for tables and figures, which know no Qt.
[[nodiscard]] inline std::string utf8(const QString& text) {
    return text.toStdString();
}

/// `one` for a count of 1, otherwise `several` with the count in place of %L1.
[[nodiscard]] QString counted(Index count, const QString& one, const QString& several);
[[nodiscard]] QString genesText(Index count);
[[nodiscard]] QString samplesText(Index count);

/// A heading or label as it is written inside a sentence.
[[nodiscard]] QString inSentence(const QString& label);

/// Rounded to `digits` significant ones, never in exponent form.
[[nodiscard]] QString numberText(double value, int digits = 3);

[[nodiscard]] QString wholeText(Index count);

/// A p or a q, to two digits.
[[nodiscard]] QString chanceText(double value);

/// "a, b and c"
[[nodiscard]] QString listText(const QStringList& items);

/// "a, b, c and 12 more"
[[nodiscard]] QString firstFewText(const std::vector<std::string>& names);

[[nodiscard]] QString timeText(double time, TimeUnit unit, int digits = 3);
[[nodiscard]] QString timeRangeText(Range range, TimeUnit unit);

/// A share of 1 as a whole percentage.
[[nodiscard]] QString percentText(double share, int decimals = 0);

/// "Time (h)", or "Time" if the unit is not known.
[[nodiscard]] std::string withUnit(const QString& title, TimeUnit unit);

} // namespace chronoscope
