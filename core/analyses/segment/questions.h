#pragma once

#include "core/analyses/segment/study.h"
#include "core/segmentation/model_checker.h"

namespace chronoscope::segment {

struct Answer {
    std::string formula;
    bool isLinear = false;
    segmentation::Verdict verdict;
    bool observed = true; ///< One experiment took the whole of its path.

    struct Wording {
        std::string question; ///< In words, if it is one of the sentences; else the formula again.
        QString reply;        ///< "Yes", "No" or "Not in control".
        QString evidence;     ///< Sentences on its path, and on what weakens it.
    };
    Wording shown;
    Wording english; ///< For its table, and to name it in a selection.

    /// The question and the reply.
    [[nodiscard]] std::string headline() const;
};

[[nodiscard]] std::vector<std::string> namesOf(const std::vector<Answer>& answers);

/// Answers the options' questions. Throws Problem, pointing at the place of a mistake.
[[nodiscard]] std::vector<Answer> answerQuestions(const Study& study);

/// Finds what is wrong with the questions' form, which needs no data. Throws Problem.
void checkQuestionsParse(const QString& query);

[[nodiscard]] QuestionForm questionForm(const std::shared_ptr<const Study>& study);

/// "A → B → C"
[[nodiscard]] std::string pathText(const Indices& states);

} // namespace chronoscope::segment
