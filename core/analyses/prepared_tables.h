#pragma once

#include "core/analyses/input.h"

namespace chronoscope {

/// A gene map that names no table's rows is a mistake, unless the table that it is for has been set aside.
enum class UnusedMap { IsRefused, IsIgnored };

/// Replaces each expression table by what analyses are to see: its rows renamed by the gene map, and without the
/// samples that its sheet excludes. Says in `notes` what it did. Throws Problem.
void prepareTables(Inputs& inputs, QStringList& notes, UnusedMap unusedMap = UnusedMap::IsRefused);

} // namespace chronoscope
