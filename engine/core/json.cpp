#include "engine/core/json.h"

#include "engine/core/files.h"

#include <set>

namespace twintrack {
namespace {

/// JSON lets a later field hide an earlier one, and lets arrays nest until a copy overflows the stack.
Json parseStrictly(const std::string& text, const std::filesystem::path& file) {
    constexpr int deepest = 64;
    std::vector<std::set<std::string>> keysOfOpenObjects;
    const auto check = [&](int depth, Json::parse_event_t event, const Json& parsed) {
        if (depth > deepest)
            throw InputError("{}: it is nested more than {} deep, so it is none of TwinTrack's files.", file.string(),
                             deepest);
        if (event == Json::parse_event_t::object_start)
            keysOfOpenObjects.emplace_back();
        else if (event == Json::parse_event_t::object_end)
            keysOfOpenObjects.pop_back();
        else if (event == Json::parse_event_t::key &&
                 !keysOfOpenObjects.back().insert(parsed.get<std::string>()).second)
            throw InputError("{}: {} is given twice. Remove one.", file.string(), parsed.dump());
        return true;
    };
    return Json::parse(text, check, true, /*ignore_comments=*/true);
}

} // namespace

Json readJson(const std::filesystem::path& file) {
    const std::string text = readFile(file);
    if (text.find_first_not_of(" \t\r\n") == std::string::npos)
        throw InputError("{}: the file is empty. Save or copy it again.", file.string());
    try {
        return parseStrictly(text, file);
    } catch (const Json::exception& error) {
        const std::string_view what = error.what();
        if (what.contains("UTF-8") || text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
            throw InputError("{}: this is not UTF-8 text. Save it with the encoding UTF-8.", file.string());
        throw InputError("{}: this is not valid JSON: {}", file.string(), what.substr(what.find("] ") + 2));
    }
}

std::string toText(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace twintrack
