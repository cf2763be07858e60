#include "engine/core/json.h"

#include "engine/core/files.h"

namespace twintrack {

Json readJson(const std::filesystem::path& file) {
    try {
        return Json::parse(readFile(file));
    } catch (const Json::exception& error) {
        const std::string_view what = error.what();
        throw InputError("{}: this is not valid JSON: {}", file.string(), what.substr(what.find("] ") + 2));
    }
}

std::string toText(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace twintrack
