#pragma once

#include "engine/core/error.h"

#include <cmath>

namespace twintrack {

/// Throws InputError unless a reader of the formats from 1 to `newest` can read this one. The caller names the file.
inline void requireKnownFormat(double format, int newest) {
    if (!(format >= 1) || format != std::floor(format))
        throw InputError("its \"format\" must be a whole number from 1 up, without quotes.");
    if (format > newest)
        throw InputError("it has format {:.0f}, and this TwinTrack reads up to {}. Use a newer TwinTrack.", format,
                         newest);
}

/// The same for the field "format" of a JSON object. A file without one is of the first format.
template <class Object>
void requireKnownFormatIn(const Object& json, int newest) {
    if (const auto format = json.find("format"); format != json.end())
        requireKnownFormat(format->is_number() ? format->template get<double>() : 0, newest);
}

} // namespace twintrack
