#pragma once

#include "core/analyses/field.h"
#include "core/analyses/input.h"
#include "core/analyses/result.h"

namespace chronoscope {

struct About {
    QString id;      ///< Its verb on the command line. Never renamed.
    int version = 1; ///< Raised when its numbers change.
    QString title;
    QString question; ///< What it answers, in the user's words.
    QString description;
    std::vector<Role> required;
    std::vector<Role> optional;
    QStringList references;       ///< The papers to cite.
    bool takesFilesApart = false; ///< Several files of samples are experiments to it, and need not make one table.
    io::BareNumbers bareNumbers = io::BareNumbers::AreLabels; ///< Times, if it takes its samples as a course.

    [[nodiscard]] std::vector<Role> roles() const;
};

/// Why an analysis cannot run, and the input or setting to change.
class Problem : public InputError {
public:
    Problem(QString inputOrField, QString text) : InputError(std::move(text)), key_(std::move(inputOrField)) {}
    [[nodiscard]] const QString& key() const { return key_; }

private:
    QString key_;
};

/// Simulated files with which an analysis shows what it does.
using Example = std::map<Role, io::TextFile>;

/// All that a result depends on.
struct Request {
    Inputs inputs;
    Settings settings; ///< One for every field.
    std::uint64_t seed = 1;

    /// With what a saved reference brings for these roles, and its settings, where there is nothing else.
    [[nodiscard]] Request withCompanions(const std::vector<Role>& roles) const;

    bool operator==(const Request&) const = default;
};

/// An analysis as the window, the command line and the files see it. See definition.h for how to write one.
class Analysis {
public:
    virtual ~Analysis() = default;

    [[nodiscard]] virtual About about() const = 0;
    [[nodiscard]] virtual std::vector<FieldInfo> fields() const = 0;
    [[nodiscard]] virtual Settings defaults() const = 0;
    [[nodiscard]] virtual Example example() const = 0;

    /// Throws Problem, or Cancelled. Safe on any thread. `preview` is shown the first look, if there is one.
    [[nodiscard]] Result run(const Request& request, Progress progress = {},
                             const std::function<void(Result)>& preview = {}) const;

    [[nodiscard]] Inputs exampleInputs() const;

private:
    [[nodiscard]] virtual Result compute(const Request& request, Progress progress) const = 0;
};

/// For each of the program's questions, the analysis that answers it and then those that go with it.
[[nodiscard]] const std::vector<std::vector<const Analysis*>>& analysisFamilies();
[[nodiscard]] const std::vector<const Analysis*>& allAnalyses();
[[nodiscard]] const Analysis* findAnalysis(const QString& id);

[[nodiscard]] QString programVersion();

/// Inside a catch block: what went wrong, for the user.
[[nodiscard]] QString describeCurrentFailure();

} // namespace chronoscope
