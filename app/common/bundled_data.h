#pragma once

namespace chronoscope {

/// In the portable Linux bundle, points its libraries at the fonts and keyboard tables beside them; they would look
/// where they were built. Call it first in main().
void useBundledData();

} // namespace chronoscope
