#pragma once

#include <string_view>

namespace twintrack {

std::string_view programVersion();

} // namespace twintrack
