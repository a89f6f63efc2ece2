#include "core/data/gene_matching.h"

#include <algorithm>
#include <chrono>
#include <map>
#include <unordered_map>

namespace chronoscope {
namespace {

std::string looseName(std::string name) {
    std::ranges::transform(name, name.begin(),
                           [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; });
    for (const std::string_view prefix : {"gene-", "gene:", "rna-", "transcript:", "cds-"}) {
        name.erase(0, name.starts_with(prefix) ? prefix.size() : 0);
    }
    // Elsewhere a number after a dot is part of the name: F44E5.4 and F44E5.5 are two genes of the worm.
    const bool isAccession =
        name.starts_with("ens") || (name.size() > 3 && name[2] == '_' && (name[0] == 'n' || name[0] == 'x'));
    if (const std::size_t dot = name.find_last_not_of("0123456789"); isAccession && name[dot] == '.') {
        name.erase(dot);
    }
    return name;
}

using MonthAndDay = std::pair<unsigned, unsigned>;

struct Tokens {
    std::string word;
    std::vector<unsigned> numbers;
    char joint = 0;
};

Tokens tokensOf(const std::string& name) {
    constexpr std::size_t longestDate = 10;
    Tokens tokens;
    bool inNumber = false;
    for (const char c : name.size() <= longestDate ? looseName(name) : std::string()) {
        const bool isDigit = c >= '0' && c <= '9';
        if (isDigit) {
            unsigned& number = inNumber ? tokens.numbers.back() : tokens.numbers.emplace_back();
            number = std::min(10 * number + (c - '0'), 1'000'000U);
        } else if (c == '-' || c == '/' || c == '.' || c == ' ') {
            tokens.joint = c;
        } else {
            tokens.word += c;
        }
        inNumber = isDigit;
    }
    return tokens;
}

/// With the symbols that the affected genes have been given since, and the months of a German Excel.
std::optional<MonthAndDay> monthAndDayOf(const Tokens& tokens) {
    static const std::map<std::string, unsigned> months{
        {"feb", 2},  {"mar", 3},  {"march", 3}, {"marchf", 3}, {"marc", 3},   {"mtarc", 3},
        {"mrz", 3},  {"apr", 4},  {"sep", 9},   {"sept", 9},   {"septin", 9}, {"oct", 10},
        {"okt", 10}, {"nov", 11}, {"dec", 12},  {"delec", 12}, {"dez", 12}};
    const auto month = months.find(tokens.word);
    return month != months.end() && tokens.numbers.size() == 1
               ? std::optional(MonthAndDay(month->second, tokens.numbers[0]))
               : std::nullopt;
}

std::optional<MonthAndDay> asSymbol(const std::string& name) {
    const Tokens tokens = tokensOf(name);
    return tokens.joint == 0 ? monthAndDayOf(tokens) : std::nullopt;
}

std::optional<MonthAndDay> asDate(const std::string& name) {
    const Tokens tokens = tokensOf(name);
    const auto& numbers = tokens.numbers;
    if (!tokens.word.empty() || numbers.size() != 3) {
        return tokens.joint != 0 ? monthAndDayOf(tokens) : std::nullopt;
    }
    constexpr unsigned earliestYear = 1990;
    if (numbers[0] > earliestYear) {
        return MonthAndDay(numbers[1], numbers[2]);
    }
    if (numbers[2] < earliestYear) {
        return std::nullopt;
    }
    return tokens.joint == '/' ? MonthAndDay(numbers[0], numbers[1]) : MonthAndDay(numbers[1], numbers[0]);
}

/// A worksheet holds a date as a count of days.
std::optional<MonthAndDay> asSerialDate(const std::string& name) {
    const Tokens tokens = tokensOf(name);
    if (name.size() != 5 || !tokens.word.empty() || tokens.numbers.size() != 1 || tokens.numbers[0] < 36'526 ||
        tokens.numbers[0] > 50'000) {
        return std::nullopt;
    }
    using namespace std::chrono;
    const year_month_day date(sys_days(1899y / December / 30) + days(tokens.numbers[0]));
    return MonthAndDay(date.month(), date.day());
}

struct Candidates {
    Indices wanted, offered;

    void pairIfAlone(std::vector<std::optional<Index>>& matches) const {
        if (wanted.size() == 1 && offered.size() == 1) {
            matches[wanted.front()] = offered.front();
        }
    }
};

void matchDates(const std::vector<std::string>& wanted, const std::vector<std::string>& offered,
                std::vector<std::optional<Index>>& matches) {
    std::vector<bool> claimed(offered.size());
    for (const auto& match : matches) {
        if (match) {
            claimed[*match] = true;
        }
    }
    // Where few names match at all, five digits are an Entrez number.
    const bool sameKind = 4 * std::ranges::count(claimed, true) > std::min(std::ssize(wanted), std::ssize(offered));
    std::map<std::pair<MonthAndDay, bool>, Candidates> byDay;
    const auto note = [&](const std::string& name, Index position, bool isWanted) {
        const auto date = sameKind && asSerialDate(name) ? asSerialDate(name) : asDate(name);
        if (const auto day = date ? date : asSymbol(name)) {
            Candidates& candidates = byDay[{*day, date.has_value() == isWanted}];
            (isWanted ? candidates.wanted : candidates.offered).push_back(position);
        }
    };
    for (Index i = 0; i < std::ssize(wanted); ++i) {
        if (!matches[i]) {
            note(wanted[i].substr(0, wanted[i].find('#')), i, true);
        }
    }
    for (const Index i : indicesWhere(std::ssize(offered), [&](Index at) { return !claimed[at]; })) {
        note(offered[i].substr(0, offered[i].find('#')), i, false);
    }
    for (const auto& [day, candidates] : byDay) {
        candidates.pairIfAlone(matches);
    }
}

} // namespace

bool looksLikeADate(const std::string& name) {
    return asDate(name).has_value();
}

std::vector<std::optional<Index>> matchGenes(const std::vector<std::string>& wanted,
                                             const std::vector<std::string>& offered) {
    std::unordered_map<std::string_view, Index> unclaimed(offered.size());
    for (Index i = 0; i < std::ssize(offered); ++i) {
        unclaimed.emplace(offered[i], i);
    }
    std::unordered_map<std::string, Candidates> byLooseName;
    std::vector<std::optional<Index>> matches(wanted.size());
    for (Index i = 0; i < std::ssize(wanted); ++i) {
        if (const auto exact = unclaimed.extract(wanted[i])) {
            matches[i] = exact.mapped();
        } else {
            byLooseName[looseName(wanted[i])].wanted.push_back(i);
        }
    }
    for (const auto& [name, position] : unclaimed) {
        byLooseName[looseName(std::string(name))].offered.push_back(position);
    }
    for (const auto& [name, candidates] : byLooseName) {
        candidates.pairIfAlone(matches);
    }
    matchDates(wanted, offered, matches);
    return matches;
}

} // namespace chronoscope
