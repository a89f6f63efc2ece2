#pragma once

#include "core/segmentation/formula.h"

namespace chronoscope::segmentation {

struct Token {
    enum class Kind { Operator, All, Some, Open, Close, Semicolon, UnclosedQuote, End };

    Kind kind = Kind::End;
    Formula::Operator op = Formula::Operator::True;
    TextSpan span;
    std::string name;

    [[nodiscard]] bool is(Formula::Operator wanted) const { return kind == Kind::Operator && op == wanted; }
};

/// The last is Kind::End.
[[nodiscard]] std::vector<Token> tokensOf(std::string_view text);

} // namespace chronoscope::segmentation
