#pragma once

#include <QStringList>
#include <QTextStream>

namespace chronoscope::cli {

enum class ExitStatus { Done = 0, UnusableInput = 1, WrongCall = 2 };

/// The whole program. `arguments` come without its name.
[[nodiscard]] ExitStatus run(const QStringList& arguments, QTextStream& out, QTextStream& err);

} // namespace chronoscope::cli
