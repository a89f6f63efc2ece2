#include "core/analyses/segment/questions.h"

#include "core/analyses/columns.h"
#include "core/analyses/in_english.h"
#include "core/analyses/segment/vocabulary.h"
#include "core/analyses/wording.h"

namespace chronoscope::segment {
namespace {

using segmentation::Formula;

struct SentenceForm {
    QString text;
    QString formula;

    [[nodiscard]] static QString fill(const QString& pattern, const QStringList& names) {
        return pattern.contains("%2") ? pattern.arg(names.front(), names.back()) : pattern.arg(names.front());
    }

    [[nodiscard]] QString formulaFor(QStringList names) const {
        for (QString& name : names) {
            name = toQString(segmentation::quotedName(utf8(name)));
        }
        return fill(formula, names);
    }
};

std::vector<SentenceForm> sentenceForms() {
    return {{Words::tr("Is %1 always followed by %2?"), "AG(%1 -> AX AF %2)"},
            {Words::tr("Is %1 always directly followed by %2?"), "AG(%1 -> AX %2)"},
            {Words::tr("Can %1 be followed by %2?"), "EF(%1 & EX EF %2)"},
            {Words::tr("Can %1 and %2 happen together?"), "EF(%1 & %2)"},
            {Words::tr("As measured, does %1 begin before %2?"), "(!%2 U (%1 & !%2)) & F %2"},
            {Words::tr("As measured, is %1 always followed by %2?"), "G(%1 -> X F %2)"},
            {Words::tr("As measured, does %1 happen?"), "F %1"},
            {Words::tr("As measured, does %1 stop and return?"), "F(%1 & F(!%1 & F %1))"}};
}

/// The sentence whose formula this is, or nothing.
QString sentenceOf(const Formula& formula, QStringList names) {
    for (int order = 0; order < 2 && !names.isEmpty() && names.size() <= 2; ++order, std::ranges::reverse(names)) {
        const QStringList standIns = order == 0 ? QStringList{"a", "b"} : QStringList{"b", "a"};
        for (const SentenceForm& form : sentenceForms()) {
            const Formula own = segmentation::parseFormula(utf8(form.formulaFor(standIns.first(names.size()))));
            if (own.nodes == formula.nodes && own.names.front().text == "a") {
                return SentenceForm::fill(form.text, names);
            }
        }
    }
    return {};
}

QString explanationOf(segmentation::FormulaError::Cause cause) {
    using Cause = segmentation::FormulaError::Cause;
    switch (cause) {
    case Cause::OperandExpected:
        return Words::tr("A name or a formula is missing here.");
    case Cause::OperatorExpected:
        return Words::tr("An operator such as &, |, -> or U should come here. Put quotes round a name that has "
                         "brackets, “and” or “or” in it.");
    case Cause::BracketNotClosed:
        return Words::tr("This bracket is never closed.");
    case Cause::QuoteNotClosed:
        return Words::tr("This quote is never closed.");
    case Cause::TemporalExpected:
        return Words::tr("A and E need X, F, G or [a U b] after them. If this is a name, put it in quotes.");
    case Cause::MixedLogics:
        return Words::tr("This needs an A or an E before it, as the others have: CTL and LTL cannot be mixed.");
    case Cause::TooLong:
        break;
    }
    return Words::tr("The formula is too long from here on. Ask it in parts.");
}

QuestionForm::Mistake mistakeAt(std::string_view text, segmentation::TextSpan span, const QString& message) {
    return {message, toQString(text.substr(0, span.start)).size(),
            toQString(text.substr(span.start, span.length)).size()};
}

Problem problemWith(std::string_view text, const QuestionForm::Mistake& mistake) {
    return {"query",
            Words::tr("The question has a mistake at character %1. %2").arg(mistake.start + 1).arg(mistake.message) +
                u'\n' + toQString(text).insert(mistake.start, "▶")};
}

QString replyOf(const Study& study, const segmentation::Verdict& verdict, const QStringList& names) {
    const Indices failing = indicesWhere(std::ssize(verdict.fromStart), [&](Index i) { return !verdict.fromStart[i]; });
    if (failing.empty()) {
        return verdict.undetected.empty()
                   ? Words::tr("Yes")
                   : Words::tr("Yes, but %1 was never detected").arg(inQuotes(names[verdict.undetected.front()]));
    }
    const std::string where = joined(pick(textsOf(study.experiments, &Experiment::name).values, failing));
    return failing.size() == verdict.fromStart.size() ? Words::tr("No") : Words::tr("Not in %1").arg(toQString(where));
}

QString evidenceOf(const Study& study, const Answer& answer, const QStringList& names) {
    const segmentation::Verdict& verdict = answer.verdict;
    const QString path = toQString(pathText(verdict.path));
    const QString experiment = toQString(study.experiments[verdict.experiment].name);
    QStringList sentences;
    if (verdict.path.size() > 1) {
        const QString shown = answer.isLinear && study.experiments.size() > 1 ? path + " (" + experiment + u')' : path;
        sentences << (verdict.holds() ? Words::tr("For example: %1.") : Words::tr("Counterexample: %1.")).arg(shown);
    }
    if (!answer.observed) {
        sentences << Words::tr("No one experiment took this whole path: it comes from fusing their segments.");
    }
    for (const Index name : verdict.undetected) {
        sentences
            << Words::tr("%1 was detected nowhere, which does not mean that it is off.").arg(inQuotes(names[name]));
    }
    return sentences.join(u' ');
}

std::variant<Answer, QuestionForm::Mistake> tryAnswering(const Study& study, std::string_view text) {
    Formula formula;
    try {
        formula = segmentation::parseFormula(text);
    } catch (const segmentation::FormulaError& error) {
        return mistakeAt(text, error.span, explanationOf(error.cause));
    }
    segmentation::KripkeModel model = study.model;
    std::vector<segmentation::Proposition> propositions;
    QStringList names;
    for (const Formula::Name& name : formula.names) {
        const std::optional<Meaning> meaning = meaningOf(study, name.text, model);
        if (!meaning) {
            const QString nearest = nearestName(study, toQString(name.text));
            return mistakeAt(
                text, name.span,
                Words::tr("%1 is no term, gene or experiment.").arg(inQuotes(name.text)) +
                    (nearest.isEmpty() ? QString() : u' ' + Words::tr("Did you mean %1?").arg(inQuotes(nearest))));
        }
        propositions.push_back(meaning->proposition);
        names << toQString(meaning->name);
    }
    Answer answer{std::string(text), formula.isLinear(), segmentation::check(formula, propositions, model)};
    answer.observed = model.observed(answer.verdict.path);
    const auto wording = [&] {
        const QString sentence = sentenceOf(formula, names);
        return Answer::Wording{sentence.isEmpty() ? answer.formula : utf8(sentence),
                               replyOf(study, answer.verdict, names), evidenceOf(study, answer, names)};
    };
    answer.shown = wording();
    answer.english = inEnglish(wording);
    return answer;
}

} // namespace

std::string Answer::headline() const {
    return shown.question + (shown.question.ends_with('?') ? " " : ": ") + utf8(shown.reply);
}

std::vector<std::string> namesOf(const std::vector<Answer>& answers) {
    return textsOf(answers, [](const Answer& answer) { return answer.english.question; }).values;
}

std::string pathText(const Indices& states) {
    return joined(textsOf(states, stateLetter).values, " → ");
}

void checkQuestionsParse(const QString& query) {
    const std::string all = utf8(query);
    for (const std::string_view text : segmentation::splitFormulas(all)) {
        try {
            std::ignore = segmentation::parseFormula(text);
        } catch (const segmentation::FormulaError& error) {
            throw problemWith(text, mistakeAt(text, error.span, explanationOf(error.cause)));
        }
    }
}

std::vector<Answer> answerQuestions(const Study& study) {
    std::vector<Answer> answers;
    const std::string all = utf8(study.options.query);
    for (const std::string_view text : segmentation::splitFormulas(all)) {
        auto outcome = tryAnswering(study, text);
        if (const auto* mistake = std::get_if<QuestionForm::Mistake>(&outcome)) {
            throw problemWith(text, *mistake);
        }
        answers.push_back(std::get<Answer>(std::move(outcome)));
    }
    return answers;
}

QuestionForm questionForm(const std::shared_ptr<const Study>& study) {
    QuestionForm form{.key = "query", .names = likelyNames(*study)};
    for (const SentenceForm& sentence : sentenceForms()) {
        form.sentences.push_back(
            {sentence.text, [sentence](const QStringList& names) { return sentence.formulaFor(names); }});
    }
    form.check = [study](const QString& formula) -> std::optional<QuestionForm::Mistake> {
        const auto outcome = tryAnswering(*study, utf8(formula));
        const auto* mistake = std::get_if<QuestionForm::Mistake>(&outcome);
        return mistake != nullptr ? std::optional(*mistake) : std::nullopt;
    };
    form.asking = [earlier = utf8(study->options.query)](const QString& formula) {
        QStringList all{formula.trimmed()};
        std::ranges::transform(segmentation::splitFormulas(earlier), std::back_inserter(all), toQString);
        all.removeDuplicates();
        return Value(all.join("; "));
    };
    return form;
}

} // namespace chronoscope::segment
