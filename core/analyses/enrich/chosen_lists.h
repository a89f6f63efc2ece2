#pragma once

#include "core/analyses/result.h"

namespace chronoscope::enrich {

/// The selected genes, if there are several, against all that the result is about; or else the lists that the result
/// provides. Null if there is neither.
[[nodiscard]] InputPtr chosenLists(const Result& result, const Selection& selection);

} // namespace chronoscope::enrich
