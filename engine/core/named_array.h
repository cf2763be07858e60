#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace twintrack {

/// Plain numbers with a shape. Network weights are stored this way, because a framework's own files can hold code.
struct ShapedArray {
    std::vector<std::int64_t> shape;
    std::vector<float> values; ///< row-major

    bool operator==(const ShapedArray&) const = default;
};

using NamedArrays = std::map<std::string, ShapedArray>;

} // namespace twintrack
