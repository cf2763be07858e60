#include "engine/sheets/exports/writing.h"

#include "engine/core/constants.h"
#include "engine/core/files.h"

#include <fmt/format.h>
#include <pugixml.hpp>
#include <sys/mman.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <cmath>
#include <sstream>

namespace twintrack {

std::string oneLine(std::string_view text) {
    icu::UnicodeString units = icu::UnicodeString::fromUTF8(text);
    for (int32_t index = 0; index < units.length(); ++index)
        if (u_iscntrl(units[index]) != 0 || units[index] >= 0xFFFE)
            units.setCharAt(index, u' ');
    std::string line;
    return units.toUTF8String(line);
}

std::string originOf(const Sheet& sheet) {
    std::vector<std::string_view> logs;
    for (const LogRecord& log : sheet.logs)
        if (log.use == DataUse::Training)
            logs.push_back(log.name);
    return oneLine(fmt::format("{}, calibrated by TwinTrack {} on {}",
                               sheet.vehicle.empty() ? "Vehicle" : sheet.vehicle, sheet.version,
                               fmt::join(logs, ", ")));
}

std::array<double, 2> boundsOf(const SheetParameter& parameter) {
    std::array<double, 2> bounds = parameter.interval95.value_or(std::array{notANumber, notANumber});
    for (double& bound : bounds)
        bound = std::isfinite(bound) ? bound : notANumber;
    return bounds;
}

std::string certaintyOf(const SheetParameter& parameter) {
    const auto [lower, upper] = boundsOf(parameter);
    const std::string status(nameOf(parameter.status));
    return std::isnan(lower + upper) ? status : fmt::format("{}, 95% within {:.6g} to {:.6g}", status, lower, upper);
}

std::string yamlHead(const Sheet& sheet, std::initializer_list<std::string_view> lines) {
    return fmt::format("# Vehicle: {}\n# {}\n", originOf(sheet), fmt::join(lines, "\n# "));
}

std::string yamlLine(std::string_view key, double value, std::string_view remark) {
    const double size = std::abs(value);
    const int decimals = size > 0 ? std::clamp(6 - static_cast<int>(std::floor(std::log10(size))), 1, 12) : 1;
    return fmt::format("{}: {:.{}f}  # {}\n", key, value + 0.0, decimals, remark);
}

std::string xmlText(const pugi::xml_document& document) {
    std::ostringstream text;
    text << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    document.save(text, "  ", pugi::format_indent | pugi::format_no_declaration, pugi::encoding_utf8);
    return std::move(text).str();
}

std::string bytesWrittenBy(const std::function<bool(const char* path)>& write) {
    // The libraries print numbers with the C library, which would use the user's decimal comma.
    struct Scope {
        int descriptor = ::memfd_create("export", MFD_CLOEXEC);
        locale_t users = ::uselocale(::newlocale(LC_ALL_MASK, "C", nullptr));

        ~Scope() {
            ::freelocale(::uselocale(users));
            ::close(descriptor);
        }
    } scope;
    const std::string path = fmt::format("/proc/self/fd/{}", scope.descriptor);
    if (scope.descriptor < 0 || !write(path.c_str()))
        throw Failure(
            "The export could not be put together. Check the free memory, and the space for temporary files.");
    return readFile(path);
}

} // namespace twintrack
