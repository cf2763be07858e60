#pragma once

#include <filesystem>

namespace twintrack {

/// Makes the simulator file's FMU follow the file protocol. It is unpacked beside `outputs`, and its path counts from
/// the working folder.
void runFmu(const std::filesystem::path& simulatorFile, const std::filesystem::path& parameters,
            const std::filesystem::path& inputs, const std::filesystem::path& outputs);

} // namespace twintrack
