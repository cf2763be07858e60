#include "engine/formats/xlsx/archive.h"

#include <zip.h>

namespace twintrack {

XmlArchive::XmlArchive(std::string_view bytes) : zip_(nullptr, zip_discard) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!zip_) {
        zip_source_free(source);
        throw InputError("this workbook or zip archive is cut off or damaged. Save or copy it again.");
    }
}

bool XmlArchive::has(const std::string& name) const {
    return zip_name_locate(zip_.get(), name.c_str(), ZIP_FL_NOCASE) >= 0;
}

void XmlArchive::parse(const std::string& name, const XmlHandler& handler, const Job& job) {
    const auto damaged = [&] {
        return InputError("its part {} is missing or damaged. Save the workbook again.", name);
    };
    zip_stat_t entry;
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen(zip_.get(), name.c_str(), ZIP_FL_NOCASE),
                                                                  zip_fclose);
    if (!file || zip_stat(zip_.get(), name.c_str(), ZIP_FL_NOCASE, &entry) != 0)
        throw damaged();
    allowance_.takeUnpacked(entry.size);
    std::string buffer(std::size_t{1} << 16, '\0');
    std::uint64_t done = 0;
    const auto nextPiece = [&] {
        job.report(static_cast<double>(done) / static_cast<double>(entry.size + 1));
        const zip_int64_t size = zip_fread(file.get(), buffer.data(), buffer.size());
        done += static_cast<std::uint64_t>(size);
        if (size < 0 || done > entry.size)
            throw damaged();
        return std::string_view(buffer.data(), static_cast<std::size_t>(size));
    };
    parseXml(nextPiece, handler);
}

} // namespace twintrack
