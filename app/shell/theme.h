#pragma once

namespace twintrack {

/// In the settings: "light", "dark", or nothing to follow the system.
inline constexpr const char* themeKey = "theme";

/// Gives the running QApplication the program's style and colours. Plots take theirs when they are made.
void applyTheme();

} // namespace twintrack
