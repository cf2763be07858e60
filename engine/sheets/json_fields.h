#pragma once

#include "engine/core/constants.h"
#include "engine/core/json.h"
#include "engine/log/log.h"

namespace twintrack {

/// JSON has no NaN and no infinity: they are written as null.
inline double numberOr(const Json& json, double ifNull = notANumber) {
    return json.is_null() ? ifNull : json.get<double>();
}

inline Json stretchJson(Stretch stretch) {
    return {{"start", stretch.start}, {"end", stretch.end}};
}

inline Stretch readStretch(const Json& json) {
    return {json.at("start"), json.at("end")};
}

/// Runs `read`, and puts `place` before the message of whatever it finds wrong.
template <class Read>
auto readingAt(std::string_view place, const Read& read) {
    try {
        return read();
    } catch (const Json::exception& error) {
        const std::string_view what = error.what();
        throw InputError("{}: {}.", place, what.substr(what.find("] ") + 2));
    } catch (const InputError& error) {
        throw InputError("{}: {}", place, error.what());
    }
}

/// `read` of each element of the array `json[key]`.
template <class Read>
auto readEach(const Json& json, const char* key, const Read& read) {
    std::vector<decltype(read(json))> elements;
    for (const Json& element : json.at(key))
        elements.push_back(readingAt(say("{}, entry {}", key, elements.size() + 1), [&] { return read(element); }));
    return elements;
}

/// An array of `write` of each element.
template <class Elements, class Write>
Json writeEach(const Elements& elements, const Write& write) {
    Json array = Json::array();
    for (const auto& element : elements)
        array.push_back(write(element));
    return array;
}

} // namespace twintrack
