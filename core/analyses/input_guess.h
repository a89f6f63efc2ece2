#pragma once

#include "core/analyses/input.h"

namespace chronoscope {

/// Reads files that were dropped without a word on what they are, and gives each a role by its content. The table with
/// the most times becomes the reference, unless `present` has one or only samples are `required`. Throws InputError.
[[nodiscard]] Inputs guessInputs(const QStringList& paths, const Inputs& present, const std::vector<Role>& required,
                                 Progress progress = {});

} // namespace chronoscope
