#include "engine/workflow/calibration/learning.h"

#include <dlfcn.h>

#include <filesystem>

namespace twintrack {

const LearningModule& learning() {
    static const LearningModule* const loaded = [] {
        const std::filesystem::path file =
            std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "lib/twintrack/learning.so";
        void* const library = ::dlopen(file.c_str(), RTLD_LAZY);
        void* const entry = library != nullptr ? ::dlsym(library, "twintrackLearningModule") : nullptr;
        if (entry == nullptr)
            throw Failure("The networks cannot be loaded ({}). Install TwinTrack again, or use the direct method.",
                          ::dlerror());
        return reinterpret_cast<decltype(&twintrackLearningModule)>(entry)(translated);
    }();
    return *loaded;
}

} // namespace twintrack
