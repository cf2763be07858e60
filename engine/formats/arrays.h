#pragma once

#include "engine/formats/limits.h"
#include "engine/formats/tally.h"

#include <functional>
#include <span>

namespace twintrack {

/// An array of numbers from a file that is a tree of them.
struct NumberArray {
    std::string name;   ///< with those of its parents
    std::string parent; ///< the start of the name, with its separator
    std::string unit;
    std::vector<std::uint64_t> shape;     ///< the last index runs fastest
    std::vector<std::string> columnNames; ///< for a matrix, where the file has them
};

/// Sorts such arrays into tables. Vectors of one length share a table, unless they have different times beside them.
/// A matrix gives channels along its longer side.
class ArrayTables {
public:
    /// Checks the limits, then has `read` fill in the values, unless this is a constant or has over two dimensions.
    void add(const NumberArray& array, const std::function<void(std::span<double>)>& read);
    /// Notes that something in the file holds no numbers.
    void skip(std::string name) { others_.add(std::move(name)); }
    [[nodiscard]] Source finish();

private:
    struct Vector {
        std::string parent;
        Column column;
    };

    std::vector<Vector> vectors_;
    LeftOut others_;
    Allowance allowance_;
};

} // namespace twintrack
