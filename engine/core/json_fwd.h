#pragma once

#include <nlohmann/json_fwd.hpp>

namespace twintrack {

/// Keeps keys in the order written, so that files read in the order of their documentation.
using Json = nlohmann::ordered_json;

} // namespace twintrack
