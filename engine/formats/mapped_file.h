#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <string_view>

namespace twintrack {

/// A file's bytes, read by the system as they are touched. Throws InputError, which does not name the file.
class MappedFile {
public:
    explicit MappedFile(const std::filesystem::path& file);
    ~MappedFile();
    MappedFile(const MappedFile&) = delete;
    MappedFile& operator=(const MappedFile&) = delete;

    [[nodiscard]] std::string_view bytes() const { return {start_, size_}; }
    /// Gives back the memory under `part`, which stays readable. Ignores bytes that are not the file's.
    void release(std::string_view part) const;
    /// In hexadecimal. Throws Cancelled.
    [[nodiscard]] std::string sha256(const std::stop_token& stop) const;

private:
    char* start_ = nullptr;
    std::size_t size_ = 0;
};

} // namespace twintrack
