#pragma once

#include "core/analyses/field.h"
#include "core/data/result_table.h"

namespace chronoscope {

/// What a form needs to turn sentences into formulas, and to check typed ones.
struct QuestionForm {
    struct Sentence {
        QString text; ///< With %1, and perhaps %2, where the user names something.
        std::function<QString(const QStringList& names)> formula;
    };

    struct Mistake {
        QString message;
        qsizetype start = 0, length = 0; ///< In the formula.
    };

    QString key; ///< Of the setting that holds the questions.
    std::vector<Sentence> sentences;
    QStringList names; ///< To complete from, the likeliest first.
    std::function<std::optional<Mistake>(const QString& formula)> check;
    std::function<Value(const QString& formula)> asking; ///< That setting with this question added.
};

/// What the window offers around a view's figure. All of it is optional.
struct ViewTools {
    QString partsLabel;   ///< What the view's parts are, if not contrasts.
    QString searchPrompt; ///< For a box whose text goes to Selection::search.

    struct Detail {
        QString heading; ///< Empty if there is nothing to show. The same heading means the same table.
        ResultTable table;
    };
    /// A table about what is selected, such as the genes of a bar. It stands in for a table of the view's own.
    std::function<Detail(const Selection&)> detail;

    /// The setting, by its key, that a click on an item chooses. The analysis then runs again.
    std::function<std::pair<QString, Value>(const std::string& item)> choice;

    std::optional<QuestionForm> questions;

    /// A threshold from 0 to 1, which redraws the figure as it is dragged.
    struct Slider {
        QString label;
        std::function<double(const Selection&)> read;
        std::function<void(Selection&, double)> write;
    };
    std::optional<Slider> slider;
};

} // namespace chronoscope
