#include "core/segmentation/formula_tokens.h"

#include <algorithm>
#include <array>

namespace chronoscope::segmentation {
namespace {

struct Spelling {
    std::string_view text;
    Token::Kind kind;
    Formula::Operator op = Formula::Operator::True;
};

const Spelling* signAt(std::string_view text) {
    using enum Formula::Operator;
    using Kind = Token::Kind;
    static constexpr std::array<Spelling, 20> signs{{
        {"<->", Kind::Operator, Iff},
        {"<=>", Kind::Operator, Iff},
        {"↔", Kind::Operator, Iff},
        {"->", Kind::Operator, Implies},
        {"=>", Kind::Operator, Implies},
        {"→", Kind::Operator, Implies},
        {"&&", Kind::Operator, And},
        {"&", Kind::Operator, And},
        {"∧", Kind::Operator, And},
        {"||", Kind::Operator, Or},
        {"|", Kind::Operator, Or},
        {"∨", Kind::Operator, Or},
        {"!", Kind::Operator, Not},
        {"~", Kind::Operator, Not},
        {"¬", Kind::Operator, Not},
        {"(", Kind::Open},
        {"[", Kind::Open},
        {")", Kind::Close},
        {"]", Kind::Close},
        {";", Kind::Semicolon},
    }};
    const auto* found = std::ranges::find_if(signs, [&](const Spelling& sign) { return text.starts_with(sign.text); });
    return found == signs.end() ? nullptr : found;
}

/// Operator::Name for any word that means nothing else.
Formula::Operator meaningOf(std::string_view word) {
    using enum Formula::Operator;
    static constexpr std::array<std::pair<std::string_view, Formula::Operator>, 6> words{
        {{"and", And}, {"or", Or}, {"not", Not}, {"implies", Implies}, {"true", True}, {"false", False}}};
    const auto* found = std::ranges::find_if(words, [&](const auto& entry) {
        return std::ranges::equal(word, entry.first, [](char a, char lower) { return a == lower || a == lower - 32; });
    });
    if (found != words.end()) {
        return found->second;
    }
    return word == "U" ? Until : Name;
}

/// A, E, AG, GF, AGEF and so on.
bool isPrefixRun(std::string_view word) {
    for (std::size_t i = 0; i < word.size(); ++i) {
        const bool quantifies = (word[i] == 'A' || word[i] == 'E') &&
                                (word.size() == 1 || (i + 1 < word.size() && word[i + 1] != 'A' && word[i + 1] != 'E'));
        if (!quantifies && word[i] != 'X' && word[i] != 'F' && word[i] != 'G') {
            return false;
        }
    }
    return true;
}

class Lexer {
public:
    explicit Lexer(std::string_view text) : text_(text) {}

    std::vector<Token> all() && {
        while (at_ < text_.size()) {
            if (isBlank()) {
                ++at_;
            } else if (const Spelling* sign = signAt(rest())) {
                take(sign->kind, sign->op, sign->text.size());
            } else if (const std::string_view closing = closingQuote(); !closing.empty()) {
                takeQuoted(closing);
            } else {
                takeWord();
            }
        }
        take(Token::Kind::End, {}, 0);
        return std::move(tokens_);
    }

private:
    [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }
    [[nodiscard]] bool isBlank() const { return std::string_view(" \t\r\n").contains(text_[at_]); }

    /// If a quote opens here. Both marks of a pair have the same length.
    [[nodiscard]] std::string_view closingQuote() const {
        if (rest().starts_with("“")) {
            return "”";
        }
        return rest().starts_with('"') ? "\"" : "";
    }

    void take(Token::Kind kind, Formula::Operator op, std::size_t length, std::string name = {}) {
        tokens_.push_back({kind, op, {at_, length}, std::move(name)});
        at_ += length;
        inName_ = false;
    }

    void takeQuoted(std::string_view closing) {
        std::string name;
        for (std::size_t i = at_ + closing.size(); i < text_.size(); ++i) {
            if (text_.substr(i).starts_with(closing)) {
                take(Token::Kind::Operator, Formula::Operator::Name, i + closing.size() - at_, std::move(name));
                return;
            }
            i += text_[i] == '\\' && i + 1 < text_.size() ? 1 : 0;
            name += text_[i];
        }
        take(Token::Kind::UnclosedQuote, {}, rest().size());
    }

    void takeWord() {
        using enum Formula::Operator;
        const std::size_t start = at_;
        while (at_ < text_.size() && !isBlank() && signAt(rest()) == nullptr && closingQuote().empty()) {
            ++at_;
        }
        const std::string_view word = text_.substr(start, at_ - start);
        const Formula::Operator meaning = meaningOf(word);
        if (inName_ && meaning != And && meaning != Or && meaning != Implies && meaning != Until) {
            tokens_.back().name.append(" ").append(word); // As the A of "vitamin A transport".
            tokens_.back().span.length = at_ - tokens_.back().span.start;
            return;
        }
        at_ = start;
        if (!isPrefixRun(word)) {
            take(Token::Kind::Operator, meaning, word.size(), std::string(word));
            inName_ = meaning == Name;
            return;
        }
        for (const char letter : word) {
            if (letter == 'A' || letter == 'E') {
                take(letter == 'A' ? Token::Kind::All : Token::Kind::Some, {}, 1);
            } else {
                take(Token::Kind::Operator, std::array{Next, Finally, Globally}[std::string_view("XFG").find(letter)],
                     1);
            }
        }
    }

    std::string_view text_;
    std::size_t at_ = 0;
    bool inName_ = false;
    std::vector<Token> tokens_;
};

} // namespace

std::vector<Token> tokensOf(std::string_view text) {
    return Lexer(text).all();
}

} // namespace chronoscope::segmentation
