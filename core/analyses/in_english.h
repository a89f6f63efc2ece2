#pragma once

#include <QScopedValueRollback>

namespace chronoscope {

/// The translators read it.
inline thread_local bool translationIsOff = false;

/// What `make` gives with every tr() left in English. For words that are also data, and so must not change with the
/// language: a cell of a file, the name of a gene list, or a name that a saved selection holds.
template <class Make>
[[nodiscard]] auto inEnglish(const Make& make) {
    const QScopedValueRollback off(translationIsOff, true);
    return make();
}

} // namespace chronoscope
