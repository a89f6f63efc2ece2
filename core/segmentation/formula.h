#pragma once

#include "core/data/matrix.h"

#include <exception>
#include <string>

namespace chronoscope::segmentation {

/// A stretch of a formula's text, in bytes.
struct TextSpan {
    std::size_t start = 0;
    std::size_t length = 0;
};

/// A formula of CTL or LTL.
struct Formula {
    static constexpr std::size_t mostParts = 300;

    enum class Operator { True, False, Name, Not, And, Or, Implies, Iff, Next, Finally, Globally, Until };
    enum class Paths { Unquantified, All, Some };

    struct Node {
        Operator op = Operator::True;
        Index left = 0, right = 0; ///< Earlier nodes; for a name, `left` is its place in `names`.
        Paths paths = Paths::Unquantified;

        [[nodiscard]] bool isTemporal() const { return op >= Operator::Next; }
        bool operator==(const Node&) const = default;
    };

    struct Name {
        std::string text;
        TextSpan span; ///< Of its first use.
    };

    std::vector<Node> nodes; ///< The last is the whole.
    std::vector<Name> names;

    /// LTL: it has temporal operators, and they have no A or E.
    [[nodiscard]] bool isLinear() const;
};

struct FormulaError : std::exception {
    enum class Cause {
        OperandExpected,
        OperatorExpected,
        BracketNotClosed,
        QuoteNotClosed,
        TemporalExpected, ///< After A or E.
        MixedLogics,
        TooLong,
    };

    FormulaError(Cause why, TextSpan where) : cause(why), span(where) {}

    Cause cause;
    TextSpan span;
};

/// From the tightest: ! X F G and these after A or E; U; &; |; ->; <->. "not", "and", "or" and the signs of logic do as
/// well. A name is a run of other words, or any text in quotes. Throws FormulaError.
[[nodiscard]] Formula parseFormula(std::string_view text);

/// The parts of a text between semicolons that stand outside quotes. Blank ones are left out.
[[nodiscard]] std::vector<std::string_view> splitFormulas(std::string_view text);

/// A name in a form that parseFormula reads back, whatever it holds.
[[nodiscard]] std::string quotedName(std::string_view name);

} // namespace chronoscope::segmentation
