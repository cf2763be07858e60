#pragma once

#include <string>
#include <string_view>

namespace twintrack {

using Translator = std::string (*)(std::string_view english);

/// Chooses what translated() calls, from any thread. Null leaves all text English.
void setTranslator(Translator translator);

} // namespace twintrack
