#include "engine/core/version.h"

namespace twintrack {

std::string_view programVersion() {
    return TWINTRACK_VERSION;
}

} // namespace twintrack
