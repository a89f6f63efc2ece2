#include "core/data/index_sets.h"
#include "core/numeric/graph_layout.h"
#include "core/segmentation/linkage.h"
#include "core/segmentation/model_checker.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace chronoscope::tests {

using segmentation::Formula;
using segmentation::KripkeModel;

/// A random formula, kept apart from the product's parser and its tree.
struct Claim {
    char op = 'a'; ///< a b c ! & | > = X F G U
    char paths = ' ';
    std::vector<Claim> parts;

    [[nodiscard]] std::string text() const {
        if (parts.size() < 2) {
            return parts.empty() ? std::string(1, op) : std::string{paths, op, '('} + parts[0].text() + ")";
        }
        const std::map<char, std::string> longer{{'>', "->"}, {'=', "<->"}};
        return std::string{paths, '['} + parts[0].text() + " " +
               (longer.contains(op) ? longer.at(op) : std::string(1, op)) + " " + parts[1].text() + "]";
    }
};

namespace {

Claim randomClaim(int depth, bool branching, Random& random) {
    const std::string_view choices = depth == 0 ? "abc" : "a!&|>=XFGUXFGU";
    Claim claim{choices[random.below(std::ssize(choices))]};
    if (branching && std::string_view("XFGU").contains(claim.op)) {
        claim.paths = random.below(2) == 0 ? 'A' : 'E';
    }
    const int operands = std::string_view("&|>=U").contains(claim.op) ? 2 : 1;
    for (int i = 0; i < operands && (claim.op < 'a' || claim.op > 'c'); ++i) {
        claim.parts.push_back(randomClaim(depth - 1, branching, random));
    }
    return claim;
}

/// The textbook meaning on one path, given the truth of an operand at each of its steps.
bool holdsOnPath(const Claim& claim, std::size_t length, const std::function<bool(int, std::size_t)>& at) {
    if (claim.op == 'X') {
        return length > 1 && at(0, 1);
    }
    for (std::size_t step = 0; step < length; ++step) {
        if ((claim.op == 'F' && at(0, step)) || (claim.op == 'U' && at(1, step))) {
            return true;
        }
        if (claim.op != 'F' && !at(0, step)) {
            return false;
        }
    }
    return claim.op == 'G';
}

bool holdsLogically(const Claim& claim, const Indices& labels, const std::function<bool(int)>& part) {
    switch (claim.op) {
    case '!':
        return !part(0);
    case '&':
        return part(0) && part(1);
    case '|':
        return part(0) || part(1);
    case '>':
        return !part(0) || part(1);
    case '=':
        return part(0) == part(1);
    default:
        return std::ranges::contains(labels, claim.op - 'a');
    }
}

/// Every path that goes on until it meets itself. Whatever an endless path shows, one of these shows too.
void collectLassos(const KripkeModel& model, Indices& path, std::vector<Indices>& all) {
    if (std::ranges::count(path, path.back()) > 1) {
        all.push_back(path);
        return;
    }
    for (const Index next : model.states[path.back()].successors) {
        path.push_back(next);
        collectLassos(model, path, all);
        path.pop_back();
    }
}

bool holdsInState(const Claim& claim, const KripkeModel& model, Index state) {
    if (claim.paths == ' ') {
        return holdsLogically(claim, model.states[state].labels,
                              [&](int i) { return holdsInState(claim.parts[i], model, state); });
    }
    Indices start{state};
    std::vector<Indices> paths;
    collectLassos(model, start, paths);
    const auto holds = [&](const Indices& path) {
        return holdsOnPath(claim, path.size(),
                           [&](int i, std::size_t step) { return holdsInState(claim.parts[i], model, path[step]); });
    };
    return claim.paths == 'A' ? std::ranges::all_of(paths, holds) : std::ranges::any_of(paths, holds);
}

bool holdsInChain(const Claim& claim, std::span<const Indices> rest) {
    if (!std::string_view("XFGU").contains(claim.op)) {
        return holdsLogically(claim, rest.front(), [&](int i) { return holdsInChain(claim.parts[i], rest); });
    }
    return holdsOnPath(claim, rest.size(),
                       [&](int i, std::size_t step) { return holdsInChain(claim.parts[i], rest.subspan(step)); });
}

/// Random walks over five kinds of segment. Each kind has a label of its own, and some of a, b and c.
KripkeModel randomModel(Random& random) {
    std::vector<Indices> kinds;
    for (Index kind = 0; kind < 5; ++kind) {
        kinds.push_back(indicesWhere(3, [&](Index) { return random.below(2) == 0; }));
        kinds.back().push_back(3 + kind);
    }
    std::vector<segmentation::Chain> chains(1 + random.below(3));
    for (segmentation::Chain& chain : chains) {
        chain.resize(1 + random.below(6));
        std::ranges::generate(chain, [&] { return kinds[random.below(5)]; });
    }
    return segmentation::fuse(chains, 1);
}

std::vector<segmentation::Proposition> lettersOf(const Formula& formula) {
    std::vector<segmentation::Proposition> propositions;
    propositions.reserve(formula.names.size());
    for (const Formula::Name& name : formula.names) {
        propositions.push_back({{name.text[0] - 'a'}});
    }
    return propositions;
}

segmentation::Verdict verdictOn(const KripkeModel& model, std::string_view text) {
    const Formula formula = segmentation::parseFormula(text);
    return segmentation::check(formula, lettersOf(formula), model);
}

bool followsArrows(const KripkeModel& model, const Indices& path) {
    return std::ranges::adjacent_find(path, [&](Index from, Index to) {
               return !std::ranges::contains(model.states[from].successors, to);
           }) == path.end();
}

} // namespace

class ModelCheckerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void branchingTimeAgreesWithEnumeratingPaths() {
        Random random(1);
        for (int trial = 0; trial < 3000; ++trial) {
            const KripkeModel model = randomModel(random);
            const Claim claim = randomClaim(1 + trial % 3, true, random);
            const Formula formula = segmentation::parseFormula(claim.text());
            const auto truths = segmentation::truthsInStates(formula, lettersOf(formula), model);
            for (Index state = 0; state < std::ssize(model.states); ++state) {
                QVERIFY2(truths.back()[state] == holdsInState(claim, model, state), claim.text().c_str());
            }
            const segmentation::Verdict verdict = verdictOn(model, claim.text());
            const Indices& path = verdict.path;
            QCOMPARE(verdict.holds(), std::ranges::all_of(model.walks, [&](const Indices& walk) {
                         return holdsInState(claim, model, walk[0]);
                     }));
            QCOMPARE(holdsInState(claim, model, path.front()), verdict.holds());
            QVERIFY2(path.front() == model.walks[verdict.experiment].front() && followsArrows(model, path),
                     claim.text().c_str());
            // Where one path is proof, the path given must be one, and go round if the proof needs for ever.
            if (claim.paths == (verdict.holds() ? 'E' : 'A')) {
                const auto at = [&](int i, std::size_t step) {
                    return holdsInState(claim.parts[i], model, path[step]);
                };
                QVERIFY2(holdsOnPath(claim, path.size(), at) == verdict.holds(), claim.text().c_str());
                QVERIFY(claim.op != (verdict.holds() ? 'G' : 'F') || std::ranges::count(path, path.back()) > 1);
            }
        }
    }

    void linearTimeAgreesWithItsDefinition() {
        Random random(2);
        for (int trial = 0; trial < 3000; ++trial) {
            const KripkeModel model = randomModel(random);
            const Claim claim = randomClaim(1 + trial % 4, false, random);
            const segmentation::Verdict verdict = verdictOn(model, claim.text());
            for (std::size_t i = 0; i < model.chains.size(); ++i) {
                QVERIFY2(verdict.fromStart[i] == holdsInChain(claim, model.chains[i]), claim.text().c_str());
            }
            QVERIFY(verdict.fromStart[verdict.experiment] == verdict.holds() && model.observed(verdict.path));
        }
    }

    void aPathThatFusingMadeIsNotObserved() {
        const KripkeModel model = segmentation::fuse({{{0}, {1}, {2}}, {{3}, {1}, {4}}}, 0.2);
        QCOMPARE(model.walks, (std::vector<Indices>{{0, 1, 2}, {3, 1, 4}}));
        const segmentation::Verdict mixed = verdictOn(model, "AG(a -> AF c)");
        QCOMPARE(mixed.fromStart, (std::vector{false, true}));
        QCOMPARE(mixed.path, (Indices{0, 1, 4, 4}));
        QVERIFY(!model.observed(mixed.path) && model.observed({3, 1, 4, 4}));
        QVERIFY(verdictOn(model, "G(a -> F c)").holds());
        QCOMPARE(verdictOn(model, "AG(z -> AX a)").undetected, Indices{0});
    }

    void spellingsAndPrecedence() {
        const auto same = [](std::string_view one, std::string_view other) {
            return segmentation::parseFormula(one).nodes == segmentation::parseFormula(other).nodes;
        };
        QVERIFY(same("!a & b | c -> d -> e", "(((!a) & b) | c) -> (d -> e)"));
        QVERIFY(same("NOT a and b Or c implies d", "¬a ∧ b ∨ c → d"));
        QVERIFY(same("AGEF a", "A G (E F(a))"));
        QVERIFY(same("E[a & b U c]", "E((a && b) U c)"));
        QVERIFY(same("a & G b U c", "a & ((G b) U c)"));
        const Formula named =
            segmentation::parseFormula("AG(vitamin A  cell-cell transport->AX “a (b) and c”) | GO:1 | AGA1");
        QCOMPARE(named.names[0].text, "vitamin A cell-cell transport");
        QCOMPARE(named.names[1].text, "a (b) and c");
        QCOMPARE(named.names[3].text, "AGA1");
        const std::string odd = "5\" \\ ; AG";
        QCOMPARE(segmentation::parseFormula(segmentation::quotedName(odd)).names[0].text, odd);
        QCOMPARE(segmentation::splitFormulas(" F a ;; G \"b;c\"; "),
                 (std::vector<std::string_view>{"F a", "G \"b;c\""}));
    }

    void aMistakeHasItsPlace() {
        using Cause = segmentation::FormulaError::Cause;
        const std::vector<std::tuple<std::string, Cause, std::size_t>> cases{
            {"", Cause::OperandExpected, 0},           {"AG(a -> )", Cause::OperandExpected, 8},
            {"AG(a -> b", Cause::BracketNotClosed, 2}, {"F a)", Cause::OperatorExpected, 3},
            {"F \"a", Cause::QuoteNotClosed, 2},       {"a & A(b)", Cause::TemporalExpected, 4},
            {"AG(a -> F b)", Cause::MixedLogics, 8},   {std::string(100'000, '('), Cause::TooLong, Formula::mostParts}};
        for (const auto& [text, cause, place] : cases) {
            try {
                std::ignore = segmentation::parseFormula(text);
                QFAIL(text.c_str());
            } catch (const segmentation::FormulaError& error) {
                QCOMPARE(error.cause, cause);
                QCOMPARE(error.span.start, place);
            }
        }
    }

    void groupsAreCompleteAndCannotBeMergedFurther() {
        Random random(3);
        for (int trial = 0; trial < 200; ++trial) {
            std::vector<Indices> sets(12);
            std::ranges::generate(sets, [&] { return indicesWhere(6, [&](Index) { return random.below(3) == 0; }); });
            const Indices groups = segmentation::groupSimilar(sets, 0.3);
            std::map<std::pair<Index, Index>, bool> allAlike;
            for (std::size_t a = 0; a < sets.size(); ++a) {
                for (std::size_t b = 0; b < a; ++b) {
                    allAlike.emplace(std::minmax(groups[a], groups[b]), true).first->second &=
                        jaccard(sets[a], sets[b]) >= 0.3;
                }
            }
            QVERIFY(std::ranges::all_of(
                allAlike, [](const auto& entry) { return entry.second == (entry.first.first == entry.first.second); }));
        }
        const KripkeModel model = segmentation::fuse({{{1, 2}, {}, {1, 2, 3}, {}, {2, 4}}}, 0.2);
        QCOMPARE(model.walks[0], (Indices{0, 1, 0, 2, 0}));
        QCOMPARE(model.states[0].labels, (Indices{1, 2}));
    }

    void sharedOrderingsAreMaximal() {
        const auto found = segmentation::sharedOrderings(
            {{{1, 2, 3}, {4, 5}, {9}}, {{1}, {4}, {1, 2}, {4, 5, 6}}, {{7}, {1}, {5}}, {{9}, {4}}});
        QCOMPARE(found.size(), 2U);
        QVERIFY(found[0].before == Indices{1} && found[0].after == Indices{5} && found[0].steps.size() == 3);
        QVERIFY(found[1].before == (Indices{1, 2}) && found[1].after == (Indices{4, 5}) &&
                found[1].steps[1].segment == 2);
    }

    void cyclesAreLaidOutAsClockwiseRings() {
        for (Index nodes = 3; nodes <= 8; ++nodes) {
            const Indices order = Random(nodes).permutation(nodes);
            std::vector<std::pair<Index, Index>> edges;
            edges.reserve(nodes);
            for (Index i = 0; i < nodes; ++i) {
                edges.emplace_back(order[i], order[(i + 1) % nodes]);
            }
            const Eigen::Matrix2Xd at = layOutGraph(nodes, edges).centres;
            for (const auto& [from, to] : edges) {
                const Eigen::Vector2d a = at.col(from) - at.rowwise().mean();
                const Eigen::Vector2d b = at.col(to) - at.rowwise().mean();
                VERIFY_BELOW(a.x() * b.y() - a.y() * b.x(), 0);
            }
        }
    }

    void nodesNeverOverlap() {
        Random random(4);
        for (const Index nodes : {1, 2, 7, 12, 30}) {
            std::vector<std::pair<Index, Index>> edges(3 * nodes / 2);
            std::ranges::generate(edges, [&] { return std::pair{random.below(nodes), random.below(nodes)}; });
            const Eigen::Matrix2Xd at = layOutGraph(nodes, edges).centres;
            for (Index a = 0; a < nodes; ++a) {
                for (Index b = 0; b < a; ++b) {
                    VERIFY_BELOW(0.99, (at.col(a) - at.col(b)).cwiseAbs().maxCoeff());
                }
            }
        }
    }
};

const bool modelCheckerTestAdded = addSuite<ModelCheckerTest>("model_checker_test");

} // namespace chronoscope::tests

#include "model_checker_test.moc"
