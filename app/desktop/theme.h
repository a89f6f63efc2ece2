#pragma once

namespace chronoscope::desktop {

enum class Theme { Light, Dark };

/// The one that matches the desktop. Ask before applying any.
[[nodiscard]] Theme systemTheme();

void applyTheme(Theme theme);

} // namespace chronoscope::desktop
