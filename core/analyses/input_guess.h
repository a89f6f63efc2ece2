#pragma once

#include "core/analyses/input.h"

namespace chronoscope {

/// A table that could not be read, but may be after a correction.
class DoubtfulTable : public InputError {
public:
    DoubtfulTable(const InputError& error, QStringList files) : InputError(error), paths(std::move(files)) {}
    QStringList paths;
};

/// Reads files that were dropped without a word on what they are, and gives each a role by its content. The table with
/// the most times becomes the reference, unless `present` has one or only samples are `required`. Files of one sample
/// each are joined, as are all tables that are experiments. `tables` are some of them that have been read already.
/// Throws InputError.
[[nodiscard]] Inputs guessInputs(const QStringList& paths, const Inputs& present, const std::vector<Role>& required,
                                 Progress progress = {}, std::vector<InputPtr> tables = {},
                                 bool tablesAreExperiments = false);

/// If the one expression table that is `required` is absent but the other is there: that one and its sheet, in the
/// roles that are wanted. Otherwise nothing.
[[nodiscard]] Inputs standIns(const Inputs& present, const std::vector<Role>& required);

} // namespace chronoscope
