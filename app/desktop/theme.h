#pragma once

namespace chronoscope::desktop {

enum class Theme { Light, Dark };

/// The one that the user chose last, or else the system's.
[[nodiscard]] Theme preferredTheme();
void chooseTheme(Theme theme);

void applyTheme(Theme theme);

} // namespace chronoscope::desktop
