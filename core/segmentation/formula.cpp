#include "core/segmentation/formula.h"

#include "core/segmentation/formula_tokens.h"

#include <algorithm>
#include <array>

namespace chronoscope::segmentation {
namespace {

class Parser {
    using enum Formula::Operator;
    using Cause = FormulaError::Cause;
    using Kind = Token::Kind;

public:
    explicit Parser(std::string_view text) : tokens_(tokensOf(text)) {}

    Formula whole() && {
        if (tokens_.size() > Formula::mostParts) {
            throw FormulaError(Cause::TooLong, tokens_[Formula::mostParts].span);
        }
        binary(0, true);
        if (next().kind != Kind::End) {
            fail(Cause::OperatorExpected);
        }
        const auto& nodes = formula_.nodes;
        if (std::ranges::any_of(nodes, [](const auto& node) { return node.paths != Formula::Paths::Unquantified; })) {
            for (std::size_t i = 0; i < nodes.size(); ++i) {
                if (nodes[i].isTemporal() && nodes[i].paths == Formula::Paths::Unquantified) {
                    throw FormulaError(Cause::MixedLogics, spans_[i]);
                }
            }
        }
        return std::move(formula_);
    }

private:
    [[nodiscard]] const Token& next() const { return tokens_[at_]; }

    [[noreturn]] void fail(Cause cause) const {
        throw FormulaError(next().kind == Kind::UnclosedQuote ? Cause::QuoteNotClosed : cause, next().span);
    }

    Index add(const Token& token, Index left = 0, Index right = 0) {
        formula_.nodes.push_back({token.op, left, right});
        spans_.push_back(token.span);
        return std::ssize(formula_.nodes) - 1;
    }

    /// All binary operators group to the right, which matters only for -> and U.
    Index binary(std::size_t level, bool takesUntil) {
        static constexpr std::array loosestFirst{Iff, Implies, Or, And, Until};
        if (level == loosestFirst.size() - (takesUntil ? 0 : 1)) {
            return unary();
        }
        const Index left = binary(level + 1, takesUntil);
        if (!next().is(loosestFirst[level])) {
            return left;
        }
        const Token& token = tokens_[at_++];
        return add(token, left, binary(level, takesUntil));
    }

    /// After A or E, U binds last: A[a & b U c] can mean only one thing.
    Index bracketed(bool quantified) {
        const Token& open = tokens_[at_++];
        Index inner = binary(0, !quantified);
        if (next().is(Until)) {
            const Token& until = tokens_[at_++];
            inner = add(until, inner, binary(0, true));
        }
        if (next().kind == Kind::End) {
            throw FormulaError(Cause::BracketNotClosed, open.span);
        }
        if (next().kind != Kind::Close) {
            fail(Cause::OperatorExpected);
        }
        ++at_;
        return inner;
    }

    Index quantified() {
        const Token& quantifier = tokens_[at_++];
        const Index inner = next().kind == Kind::Open ? bracketed(true) : unary();
        Formula::Node& node = formula_.nodes[inner];
        if (!node.isTemporal() || node.paths != Formula::Paths::Unquantified) {
            throw FormulaError(Cause::TemporalExpected, quantifier.span);
        }
        node.paths = quantifier.kind == Kind::All ? Formula::Paths::All : Formula::Paths::Some;
        return inner;
    }

    Index name() {
        const Token& token = tokens_[at_++];
        auto& names = formula_.names;
        const Index place = std::ranges::find(names, token.name, &Formula::Name::text) - names.begin();
        if (place == std::ssize(names)) {
            names.push_back({token.name, token.span});
        }
        return add(token, place);
    }

    Index unary() {
        const Token& token = next();
        if (token.kind == Kind::Open) {
            return bracketed(false);
        }
        if (token.kind == Kind::All || token.kind == Kind::Some) {
            return quantified();
        }
        if (token.is(Name)) {
            return name();
        }
        const bool isConstant = token.is(True) || token.is(False);
        if (!isConstant && !token.is(Not) && !token.is(Next) && !token.is(Finally) && !token.is(Globally)) {
            fail(Cause::OperandExpected);
        }
        ++at_;
        return add(token, isConstant ? 0 : unary());
    }

    std::vector<Token> tokens_;
    std::size_t at_ = 0;
    Formula formula_;
    std::vector<TextSpan> spans_; ///< Of each node's operator.
};

} // namespace

bool Formula::isLinear() const {
    return std::ranges::any_of(nodes,
                               [](const Node& node) { return node.isTemporal() && node.paths == Paths::Unquantified; });
}

Formula parseFormula(std::string_view text) {
    return Parser(text).whole();
}

std::vector<std::string_view> splitFormulas(std::string_view text) {
    std::vector<std::string_view> parts;
    TextSpan part;
    for (const Token& token : tokensOf(text)) {
        if (token.kind != Token::Kind::Semicolon && token.kind != Token::Kind::End) {
            part.start = part.length == 0 ? token.span.start : part.start;
            part.length = token.span.start + token.span.length - part.start;
        } else if (part.length > 0) {
            parts.push_back(text.substr(part.start, part.length));
            part = {};
        }
    }
    return parts;
}

std::string quotedName(std::string_view name) {
    std::string quoted = "\"";
    for (const char letter : name) {
        quoted.append(letter == '"' || letter == '\\' ? 1 : 0, '\\').push_back(letter);
    }
    return quoted + '"';
}

} // namespace chronoscope::segmentation
