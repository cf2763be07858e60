#pragma once

#include <mutex>

namespace twintrack {

/// HDF5 is not thread-safe, destructors included. Take this lock before making the first HDF5 object, so that it is
/// released after the last one is gone.
[[nodiscard]] inline std::unique_lock<std::recursive_mutex> lockHdf5() {
    static std::recursive_mutex mutex;
    return std::unique_lock(mutex);
}

} // namespace twintrack
