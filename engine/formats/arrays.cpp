#include "engine/formats/arrays.h"

#include "engine/core/constants.h"
#include "engine/core/english.h"
#include "engine/formats/input.h"
#include "engine/formats/text/heading.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace twintrack {

void ArrayTables::add(const NumberArray& array, const std::function<void(std::span<double>)>& read) {
    std::vector<std::uint64_t> shape = array.shape;
    std::erase(shape, 1);
    if (shape.empty() || shape.size() > 2 || std::ranges::contains(shape, 0))
        return skip(array.name);
    shape.resize(2, 1);
    const bool rowsFirst =
        array.columnNames.size() == shape[1] || (array.columnNames.size() != shape[0] && shape[0] >= shape[1]);
    const std::size_t rows = shape[rowsFirst ? 0 : 1];
    const std::size_t columns = shape[rowsFirst ? 1 : 0];
    allowance_.takeColumns(columns, rows);

    std::vector<double> values = newColumn(rows * columns);
    read(values);
    std::ranges::replace_if(values, [](double value) { return std::isinf(value); }, notANumber);
    const bool named = array.columnNames.size() == columns;
    const auto addVector = [&](const std::string& name, std::vector<double> numbers) {
        const Heading heading = splitHeading(name);
        vectors_.push_back(
            {array.parent, {heading.name, heading.unit.empty() ? array.unit : heading.unit, std::move(numbers)}});
    };
    if (columns == 1)
        return addVector(named ? array.parent + array.columnNames[0] : array.name, std::move(values));
    for (std::size_t column = 0; column < columns; ++column) {
        std::vector<double> numbers = newColumn(rows);
        for (std::size_t row = 0; row < rows; ++row)
            numbers[row] = values[rowsFirst ? row * columns + column : column * rows + row];
        addVector(named ? array.parent + array.columnNames[column] : fmt::format("{}({})", array.name, column + 1),
                  std::move(numbers));
    }
}

Source ArrayTables::finish() {
    using TableKey = std::pair<std::size_t, std::string>; // rows, and the parent that holds the time
    std::set<TableKey> times;
    std::size_t longest = 0;
    for (const Vector& vector : vectors_) {
        longest = std::max(longest, vector.column.values.size());
        if (vector.column.name.starts_with(vector.parent) && namesTime(vector.column.name.substr(vector.parent.size())))
            times.emplace(vector.column.values.size(), vector.parent);
    }

    constexpr std::size_t shortestSignal = 10;
    std::map<TableKey, Table, std::greater<>> tables;
    for (const Vector& vector : vectors_) {
        TableKey key{vector.column.values.size(), vector.parent};
        while (!key.second.empty() && !times.contains(key))
            key.second.pop_back();
        if (key.first < std::min(shortestSignal, longest) && !times.contains(key)) {
            skip(vector.column.name);
            continue;
        }
        tables[key].columns.push_back(vector.column);
    }
    Source source;
    for (auto& [key, table] : tables)
        source.tables.push_back(std::move(table));
    others_.noteIn(source, english("they are text, constants or arrays of other shapes"));
    return source;
}

} // namespace twintrack
