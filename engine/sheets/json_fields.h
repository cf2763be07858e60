#pragma once

#include "engine/core/constants.h"
#include "engine/core/reading_at.h"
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
