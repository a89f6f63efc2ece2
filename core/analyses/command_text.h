#pragma once

#include "core/analyses/analysis.h"

namespace chronoscope {

/// What to give chronoscope-cli for the same result, but for --out. An input that is in no file on this machine is
/// named as in unfiledInputs().
[[nodiscard]] QStringList argumentsFor(const Analysis& analysis, const Request& request);

/// The whole command, quoted for this system's shell.
[[nodiscard]] QString commandFor(const Analysis& analysis, const Request& request);

/// The inputs that were typed, simulated or came with a project, by the paths that the command has for them.
[[nodiscard]] std::map<QString, QByteArray> unfiledInputs(const Request& request);

} // namespace chronoscope
