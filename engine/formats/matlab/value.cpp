#include "engine/formats/matlab/value.h"

#include "engine/core/english.h"
#include "engine/formats/text/text.h"

#include <algorithm>

namespace twintrack {
namespace {

bool isMatScalar(const MatValue& value) {
    return value.kind == MatValue::Kind::Numbers && !value.shape.empty() &&
           std::ranges::all_of(value.shape, [](std::uint64_t size) { return size == 1; });
}

/// Simulink, dSPACE and others keep a signal's name and unit in fields beside its values.
NumberArray placeOfField(const MatValue& owner, const std::string& parent, const std::string& field,
                         std::size_t element) {
    const std::string lower = lowerCase(field);
    if (lower != "values" && lower != "value" && lower != "data")
        return {parent + field, parent};
    const auto beside = [&](std::string_view one, std::string_view other) {
        for (std::size_t index = 0; index < owner.fields.size(); ++index) {
            const std::string name = lowerCase(owner.fields[index]);
            if ((name == one || name == other) && element < owner.parts[index].size())
                return owner.parts[index][element].text;
        }
        return std::string();
    };
    const std::string label = beside("label", "name");
    return {label.empty() ? parent + field : label, parent, beside("unit", "units")};
}

} // namespace

void MatTables::add(const MatValue& value, NumberArray place) {
    if (value.kind == MatValue::Kind::Numbers) {
        place.shape = value.shape;
        tables_.add(place, value.read);
    } else if (value.kind == MatValue::Kind::Struct) {
        for (std::size_t field = 0; field < value.fields.size(); ++field)
            addField(value, place.name, field);
    } else if (value.kind == MatValue::Kind::Cell) {
        for (std::size_t index = 0; index < value.parts[0].size(); ++index)
            add(value.parts[0][index], {fmt::format("{}{{{}}}", place.name, index + 1), place.parent});
    } else {
        holdsObjects_ = holdsObjects_ || value.kind == MatValue::Kind::Object;
        tables_.skip(place.name);
    }
}

void MatTables::addField(const MatValue& owner, const std::string& name, std::size_t field) {
    const std::vector<MatValue>& elements = owner.parts[field];
    if (elements.size() > 1 && std::ranges::all_of(elements, isMatScalar)) // one element for each sample
        return tables_.add({name + "." + owner.fields[field], name + ".", "", {elements.size()}},
                           [&](std::span<double> values) {
                               for (std::size_t index = 0; index < elements.size(); ++index)
                                   elements[index].read(values.subspan(index, 1));
                           });
    for (std::size_t index = 0; index < elements.size(); ++index) {
        const std::string parent = elements.size() > 1 ? fmt::format("{}({}).", name, index + 1) : name + ".";
        add(elements[index], placeOfField(owner, parent, owner.fields[field], index));
    }
}

Source MatTables::finish() {
    Source source = tables_.finish();
    if (holdsObjects_)
        source.notes.push_back(
            english("MATLAB objects, such as a timeseries or a table, can be read only by MATLAB. Save plain "
                    "arrays, as in: time = ts.Time; speed = ts.Data; save('log.mat', 'time', 'speed'), or "
                    "use writetable for a CSV."));
    return source;
}

} // namespace twintrack
