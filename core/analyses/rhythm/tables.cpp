#include "core/analyses/rhythm/tables.h"

#include "core/analyses/columns.h"
#include "core/analyses/rhythm/detectors.h"
#include "core/analyses/wording.h"

#include <set>

namespace chronoscope::rhythms {
namespace {

using rhythm::Change;
using rhythm::Rhythm;

std::vector<Term> rhythmFlagTerms() {
    return {{},
            {"edge", utf8(Words::tr("Period at the edge"))},
            {"assumed-period", utf8(Words::tr("Period assumed"))},
            {"no-period", utf8(Words::tr("No period in range"))},
            {"constant", utf8(Words::tr("Constant"))},
            {"too-few-values", utf8(Words::tr("Too few values"))},
            {"gaps", utf8(Words::tr("Has gaps"))},
            {"few-reads", utf8(Words::tr("Few reads"))}};
}

/// None, and then in the order of rhythm::Shape.
std::vector<Term> shapeTerms() {
    return {{},
            {"cosine", utf8(Words::tr("Cosine"))},
            {"spike", utf8(Words::tr("Spike"))},
            {"narrow-box", utf8(Words::tr("Narrow box"))},
            {"wide-box", utf8(Words::tr("Wide box"))},
            {"rigid", utf8(Words::tr("Rigid"))},
            {"fast-rise", utf8(Words::tr("Fast rise"))},
            {"fast-fall", utf8(Words::tr("Fast fall"))}};
}

/// Three digits of a period.
int periodDecimals(const Study& study) {
    return std::clamp(2 - static_cast<int>(std::floor(std::log10(study.data.periods.max))), 0, 9);
}

/// The detectors that ran beside the chosen one in any condition.
std::set<rhythm::Method> otherMethods(const Study& study) {
    std::set<rhythm::Method> methods;
    for (const Condition& condition : study.conditions) {
        for (const Opinion& opinion : std::span(condition.opinions).subspan(1)) {
            methods.insert(opinion.method);
        }
    }
    return methods;
}

ResultTable rowsOf(const Study& study, const Condition& condition) {
    const Indices& genes = condition.ranked;
    const std::vector<Rhythm> found = pick(condition.rhythms, genes);
    const TimeUnit unit = study.data.unit;
    const auto votes = [&](Index gene) {
        return condition.consensus && !std::isnan(condition.rhythms[gene].p)
                   ? static_cast<double>(condition.consensus->votes[gene])
                   : missing;
    };
    const auto shape = [](const Rhythm& one) {
        return std::isnan(one.correlation) ? 0 : 1 + static_cast<int>(one.shape);
    };
    ResultTable table{
        "rhythms",
        Subject::Gene,
        0,
        {{"gene", utf8(Words::tr("Gene")), Texts{pick(study.genes(), genes)}},
         {"p", "p", numbersOf(found, &Rhythm::p)},
         {"q", "q", Numbers{toStdVector(condition.opinions.front().q(genes))}},
         {"period", withUnit(Words::tr("Period"), unit), numbersOf(found, &Rhythm::period, periodDecimals(study))},
         {"peak_time", withUnit(Words::tr("Peak"), unit), numbersOf(found, &Rhythm::peakTime, periodDecimals(study))},
         {"amplitude", utf8(Words::tr("Amplitude")), numbersOf(found, &Rhythm::amplitude)},
         {"consensus", utf8(Words::tr("Votes")), numbersOf(genes, votes, 0)},
         {"condition", utf8(Words::tr("Condition")), Texts{std::vector(genes.size(), condition.name())}},
         {"rhythmic", utf8(Words::tr("Rhythmic")),
          termsOf(
              genes, [&](Index gene) { return condition.isRhythmic(gene); }, falseOrTrue())},
         {"flag", utf8(Words::tr("Note")), termsOf(found, &Rhythm::flag, rhythmFlagTerms())},
         {"mesor", utf8(Words::tr("Level")), numbersOf(found, &Rhythm::mesor)},
         {"amplitude_error", utf8(Words::tr("Amplitude error")), numbersOf(found, &Rhythm::amplitudeError, 2)},
         {"original_p", utf8(Words::tr("Original p")), numbersOf(found, &Rhythm::originalP)},
         {"shape", utf8(Words::tr("Shape")), termsOf(found, shape, shapeTerms())},
         {"correlation", utf8(Words::tr("Correlation")), numbersOf(found, &Rhythm::correlation, 2)}},
        {"gene", "symbol", "condition", "consensus", "q", "period", "peak_time", "amplitude"}};
    for (const rhythm::Method method : otherMethods(study)) {
        const auto opinion = std::ranges::find(condition.opinions, method, &Opinion::method);
        const auto numbers = [&](Vector Opinion::* member) {
            return Numbers{opinion != condition.opinions.end() ? toStdVector(((*opinion).*member)(genes))
                                                               : std::vector(genes.size(), missing)};
        };
        const Choice name = choiceOf(method);
        const std::string key = utf8(QString(name.code).replace(u'-', u'_'));
        table.columns.push_back({key + "_p", {}, numbers(&Opinion::p)});
        table.columns.push_back({key + "_q", utf8(name.label + " q"), numbers(&Opinion::q)});
        table.leadingOnScreen.push_back(key + "_q");
    }
    return table;
}

void addDifference(ResultTable& table, const std::vector<Change>& changes, rhythm::Difference Change::* part,
                   const std::string& key, const std::string& title, const QString& noun, int decimals) {
    using rhythm::Difference;
    const auto numbers = [&](double Difference::* member, int shown) {
        return numbersOf(changes, [&](const Change& change) { return change.*part.*member; }, shown);
    };
    table.columns.insert(table.columns.end(),
                         {{key + "_change", title, numbers(&Difference::estimate, decimals)},
                          {key + "_lower", utf8(Words::tr("%1 from").arg(noun)), numbers(&Difference::lower, decimals)},
                          {key + "_upper", utf8(Words::tr("%1 to").arg(noun)), numbers(&Difference::upper, decimals)},
                          {key + "_p", {}, numbers(&Difference::p, -1)},
                          {key + "_q", utf8(noun + " q"), numbers(&Difference::q, -1)}});
}

ResultTable rowsOf(const Study& study, const Comparison& comparison) {
    const std::vector<Change> changes = pick(comparison.changes, comparison.ranked);
    ResultTable table{
        "changes",
        Subject::Gene,
        1,
        {{"contrast", {}, Texts{std::vector(changes.size(), comparison.name)}},
         {"gene", utf8(Words::tr("Gene")), Texts{pick(study.genes(), comparison.ranked)}},
         {"p", {}, numbersOf(changes, &Change::p)},
         {"q", utf8(Words::tr("Any change q")), numbersOf(changes, &Change::q)},
         {"change", utf8(Words::tr("Rhythm")), termsOf(changes, &Change::verdict, changeTerms())},
         {"level_changed", utf8(Words::tr("Level changed")), termsOf(changes, &Change::levelChanged, falseOrTrue())},
         {"rhythm_p", {}, numbersOf(changes, &Change::rhythmP)},
         {"rhythm_q", "q", numbersOf(changes, &Change::rhythmQ)}},
        {"gene", "symbol", "change", "rhythm_q", "amplitude_change", "phase_change", "level_change"}};
    addDifference(table, changes, &Change::amplitude, "amplitude", utf8(Words::tr("Δ amplitude")),
                  Words::tr("Amplitude"), 2);
    addDifference(table, changes, &Change::phase, "phase", withUnit(Words::tr("Δ peak"), study.data.unit),
                  Words::tr("Peak"), periodDecimals(study));
    addDifference(table, changes, &Change::level, "level", utf8(Words::tr("Δ level")), Words::tr("Level"), 2);
    table.columns.push_back({"period", {}, numbersOf(changes, [](const Change& one) { return one.control.period; })});
    for (const auto& [prefix, side] : {std::pair{"control_", &Change::control}, {"other_", &Change::other}}) {
        for (const auto& [key, member] : {std::pair{"amplitude", &Rhythm::amplitude},
                                          {"peak_time", &Rhythm::peakTime},
                                          {"mesor", &Rhythm::mesor}}) {
            const auto value = [wave = side, number = member](const Change& one) { return one.*wave.*number; };
            table.columns.push_back({std::string(prefix) + key, {}, numbersOf(changes, value)});
        }
    }
    return table;
}

template <class Parts>
ResultTable geneTable(const Study& study, const Parts& parts) {
    ResultTable table;
    for (const auto& part : parts) {
        appendRows(table, rowsOf(study, part));
    }
    addGeneNames(table, study.inputs.geneNames(Role::Samples));
    hideEmptyColumns(table);
    return table;
}

} // namespace

ResultTable rhythmsTable(const Study& study) {
    return geneTable(study, study.conditions);
}

ResultTable changesTable(const Study& study) {
    return geneTable(study, study.comparisons);
}

std::vector<Term> changeTerms() {
    return {{},
            {"gain", utf8(Words::tr("Gain"))},
            {"loss", utf8(Words::tr("Loss"))},
            {"amplitude", utf8(Words::tr("Amplitude"))},
            {"phase", utf8(Words::tr("Phase"))},
            {"amplitude-and-phase", utf8(Words::tr("Amplitude and phase"))}};
}

ResultTable consensusTable(const Study& study) {
    using Level = rhythm::Consensus::Level;
    ResultTable table;
    for (const Condition& condition : study.conditions) {
        const std::vector<Level>& curve = condition.consensus->curve;
        const auto chosen = [&](const Level& level) { return level.votes == condition.consensus->threshold; };
        appendRows(table, {"consensus",
                           Subject::None,
                           0,
                           {{"condition", {}, Texts{std::vector(curve.size(), condition.name())}},
                            {"votes", {}, numbersOf(curve, &Level::votes, 0)},
                            {"genes", {}, numbersOf(curve, &Level::genes, 0)},
                            {"shuffled_genes", {}, numbersOf(curve, &Level::shuffledGenes, 0)},
                            {"fdr", {}, numbersOf(curve, &Level::falseDiscoveryRate)},
                            {"threshold", {}, termsOf(curve, chosen, falseOrTrue())}}});
    }
    return table;
}

std::vector<Approach> approachesOf(const Condition& condition) {
    const rhythm::Consensus& consensus = *condition.consensus;
    std::vector<Approach> approaches;
    for (const Indices& calls : consensus.singleReplicates) {
        const std::size_t number = approaches.size() + 1;
        approaches.push_back(
            {{"replicate-" + std::to_string(number), utf8(Words::tr("Replicate %1").arg(number))}, calls});
    }
    approaches.insert(approaches.end(),
                      {{{"every-replicate", utf8(Words::tr("Every replicate"))}, consensus.inEveryReplicate()},
                       {{"average", utf8(Words::tr("Average"))}, consensus.average},
                       {{"all-samples", utf8(Words::tr("All samples"))}, condition.opinions.front().calls},
                       {{"consensus", utf8(Words::tr("Consensus"))}, condition.calls}});
    return approaches;
}

ResultTable replicatesTable(const Study& study) {
    ResultTable table;
    for (const Condition& condition : study.conditions) {
        const std::vector<Approach> approaches = approachesOf(condition);
        const auto shared = [&](const Approach& approach) { return approach.sharedWith(condition); };
        appendRows(
            table,
            {"replicates",
             Subject::None,
             0,
             {{"condition", {}, Texts{std::vector(approaches.size(), condition.name())}},
              {"data", {}, textsOf(approaches, [](const Approach& approach) { return approach.name.code; })},
              {"genes", {}, numbersOf(approaches, [](const Approach& approach) { return approach.calls.size(); })},
              {"in_consensus", {}, numbersOf(approaches, shared)}}});
    }
    return table;
}

InputPtr geneListsOf(const Study& study) {
    GeneLists found;
    const auto add = [&](const QString& name, const Indices& genes) {
        if (!genes.empty()) {
            found.lists.push_back({utf8(name), pick(study.genes(), genes)});
        }
    };

    for (const Condition& condition : study.conditions) {
        add(condition.name().empty() ? Words::tr("rhythmic")
                                     : Words::tr("rhythmic in %1").arg(toQString(condition.name())),
            condition.calls);
    }
    const std::vector<Term> terms = changeTerms();
    for (const Comparison& comparison : study.comparisons) {
        for (std::size_t kind = 1; kind < terms.size(); ++kind) {
            add(toQString(comparison.name + ": " + terms[kind].label),
                indicesWhere(std::ssize(comparison.changes), [&](Index gene) {
                    return static_cast<std::size_t>(comparison.changes[gene].verdict) == kind;
                }));
        }
    }
    found.background = pick(study.genes(), indicesWhere(std::ssize(study.genes()), [&](Index gene) {
                                return std::ranges::any_of(study.conditions, [gene](const Condition& one) {
                                    return !std::isnan(one.rhythms[gene].p);
                                });
                            }));
    return found.lists.empty() ? nullptr : inputOfLists(Words::tr("Rhythmic genes"), found);
}

} // namespace chronoscope::rhythms
