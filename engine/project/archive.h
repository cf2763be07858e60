#pragma once

#include "engine/core/job.h"
#include "engine/core/json_fwd.h"

#include <filesystem>
#include <memory>
#include <span>

namespace twintrack {

// The container of a project: an HDF5 file of plain arrays, each with a checksum, and a JSON manifest that says what
// they are. Both classes hold the process's HDF5 lock for as long as they live.

/// Builds the file in memory, so that HDF5 never meets a full disk.
class ArchiveWriter {
public:
    explicit ArchiveWriter(Job job = {});
    ~ArchiveWriter();

    /// Gives `path` back, for the manifest. `Number` is double or float.
    template <class Number>
    std::string store(const std::string& path, std::span<const Number> numbers);
    /// The bytes of the whole file.
    std::string finish(const Json& manifest, int version);

private:
    struct File;
    std::unique_ptr<File> file_;
    Job job_;
};

/// Throws InputError if the file is of another kind or is damaged.
class ArchiveReader {
public:
    explicit ArchiveReader(const std::filesystem::path& file, Job job = {});
    ~ArchiveReader();

    [[nodiscard]] int version() const;
    [[nodiscard]] Json manifest() const;
    template <class Number>
    [[nodiscard]] std::vector<Number> load(const std::string& path) const;

private:
    struct File;
    std::unique_ptr<File> file_;
    Job job_;
};

} // namespace twintrack
