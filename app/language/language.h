#pragma once

namespace twintrack {

/// In the settings: "en", "ko", or nothing to follow the system.
inline constexpr const char* languageKey = "language";

/// Sets the language of the engine's text, and of Qt's if there is an application. It also keeps numbers the same in
/// every locale, which making an application undoes: so call it again after that.
void applyLanguage();

} // namespace twintrack
