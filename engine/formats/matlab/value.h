#pragma once

#include "engine/formats/arrays.h"

namespace twintrack {

/// A MATLAB variable, or a part of one, from a file of any version.
struct MatValue {
    enum class Kind : std::uint8_t { Other, Numbers, Text, Struct, Cell, Object };

    Kind kind = Kind::Other;
    std::vector<std::uint64_t> shape;            ///< of numbers; the last index runs fastest
    std::function<void(std::span<double>)> read; ///< fills in those numbers
    std::string text;
    std::vector<std::string> fields;
    std::vector<std::vector<MatValue>> parts; ///< for each field of a struct its elements, or one list of cells
};

inline constexpr int deepestMatNesting = 32;

/// Collects the numbers of variables as channels with MATLAB's own names, such as `run(2).speed`.
class MatTables {
public:
    void add(const MatValue& value, NumberArray place);
    [[nodiscard]] Source finish();

private:
    void addField(const MatValue& owner, const std::string& name, std::size_t field);

    ArrayTables tables_;
    bool holdsObjects_ = false;
};

} // namespace twintrack
