#pragma once

#include "core/analyses/input.h"

namespace chronoscope {

/// Replaces each expression table by what analyses are to see: its rows renamed by the gene map, and without the
/// samples that its sheet excludes. Says in `notes` what it did. Throws Problem.
void prepareTables(Inputs& inputs, QStringList& notes);

} // namespace chronoscope
