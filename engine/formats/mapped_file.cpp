#include "engine/formats/mapped_file.h"

#include "engine/formats/limits.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <openssl/evp.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <functional>
#include <memory>

namespace twintrack {

MappedFile::MappedFile(const std::filesystem::path& file) {
    std::error_code error;
    if (std::filesystem::is_directory(file, error))
        throw InputError("this is a folder. Name a file.");
    size_ = std::filesystem::file_size(file, error);
    if (error)
        throw InputError("cannot be opened ({}). Check the path.", error.message());
    if (size_ == 0)
        throw InputError("the file is empty. Save or copy it again.");
    if (size_ > maxFileBytes)
        throw InputError("it is larger than {} GB, which is the limit. Split it.", maxFileBytes / 1'000'000'000);
    const int descriptor = ::open(file.c_str(), O_RDONLY | O_CLOEXEC);
    void* start = descriptor < 0 ? MAP_FAILED : ::mmap(nullptr, size_, PROT_READ, MAP_PRIVATE, descriptor, 0);
    error.assign(errno, std::generic_category());
    if (descriptor >= 0)
        ::close(descriptor);
    if (start == MAP_FAILED)
        throw InputError("cannot be opened ({}). Check the path and its permissions.", error.message());
    start_ = static_cast<char*>(start);
}

MappedFile::~MappedFile() {
    ::munmap(start_, size_);
}

void MappedFile::release(std::string_view part) const {
    if (std::less<>()(part.data(), start_) || std::greater<>()(part.data() + part.size(), start_ + size_))
        return;
    const auto offset = static_cast<std::size_t>(part.data() - start_);
    const std::size_t intoPage = offset % static_cast<std::size_t>(::getpagesize());
    ::madvise(start_ + offset - intoPage, part.size() + intoPage, MADV_DONTNEED);
}

std::string MappedFile::sha256(const std::stop_token& stop) const {
    constexpr std::size_t step = std::size_t{4} << 20;
    const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    EVP_DigestInit_ex(context.get(), EVP_sha256(), nullptr);
    for (std::size_t offset = 0; offset < size_; offset += step) {
        if (stop.stop_requested())
            throw Cancelled();
        const std::string_view part = bytes().substr(offset, step);
        EVP_DigestUpdate(context.get(), part.data(), part.size());
        release(part);
    }
    std::array<unsigned char, 32> digest{};
    EVP_DigestFinal_ex(context.get(), digest.data(), nullptr);
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

} // namespace twintrack
