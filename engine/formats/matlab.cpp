// MATLAB's files of version 4 to 7.3, through matio.

#include "engine/core/hdf5_lock.h"
#include "engine/formats/arrays.h"
#include "engine/formats/binary/field.h"
#include "engine/formats/readers.h"
#include "engine/formats/text/text.h"

#include <matio.h>

#include <algorithm>
#include <bit>
#include <limits>

namespace twintrack {
namespace {

using MatVariable = std::unique_ptr<matvar_t, decltype(&Mat_VarFree)>;

constexpr int deepestNesting = 32;
constexpr std::size_t allVariables = std::numeric_limits<std::size_t>::max();

/// matio reports damage only through a log function of the process. The HDF5 lock guards this too.
std::string& matioComplaint() {
    static std::string complaint;
    return complaint;
}

void rememberComplaint(int level, char* message) {
    constexpr int errorOrCritical = 3;
    if ((level & errorOrCritical) != 0)
        matioComplaint() = message;
}

std::span<const std::size_t> sizesOf(const matvar_t& variable) {
    return {variable.dims, variable.dims == nullptr ? 0 : static_cast<std::size_t>(variable.rank)};
}

std::uint64_t elementsOf(const matvar_t& variable) {
    std::uint64_t count = sizesOf(variable).empty() ? 0 : 1;
    for (const std::size_t size : sizesOf(variable))
        count = size > 0 && count > maxFileBytes / size ? maxFileBytes : count * size;
    return count;
}

/// The fields of a struct, element by element, or the cells of a cell array. Some may be null.
std::span<matvar_t* const> childrenOf(const matvar_t& variable) {
    const bool holds =
        (variable.class_type == MAT_C_STRUCT || variable.class_type == MAT_C_CELL) && variable.data != nullptr;
    return {static_cast<matvar_t* const*>(variable.data), holds ? variable.nbytes / sizeof(matvar_t*) : 0};
}

std::optional<Field> numberFieldOf(const matvar_t* variable) {
    if (variable == nullptr || variable->class_type < MAT_C_DOUBLE || variable->class_type > MAT_C_UINT64 ||
        variable->isComplex != 0 || variable->data == nullptr)
        return {};
    const bool isSigned = (variable->class_type - MAT_C_INT8) % 2 == 0;
    const NumberType type = variable->class_type <= MAT_C_SINGLE ? NumberType::Float
                            : isSigned                           ? NumberType::Signed
                                                                 : NumberType::Unsigned;
    const std::size_t size = Mat_SizeOfClass(variable->class_type);
    if (variable->nbytes < size * elementsOf(*variable))
        return {};
    return Field{0, 0, static_cast<unsigned>(8 * size), type, std::endian::native == std::endian::big};
}

std::string textOf(const matvar_t* variable) {
    if (variable == nullptr || variable->class_type != MAT_C_CHAR || variable->data == nullptr)
        return {};
    const bool wide = variable->data_type == MAT_T_UINT16 || variable->data_type == MAT_T_UTF16;
    return decodeText({static_cast<const char*>(variable->data), variable->nbytes},
                      wide ? "UTF16_PlatformEndian" : "UTF-8");
}

void checkMatSize(const matvar_t& variable, Allowance& allowance, int depth) {
    allowance.takeValues(1, elementsOf(variable));
    for (const matvar_t* child : childrenOf(variable))
        if (child != nullptr && depth < deepestNesting)
            checkMatSize(*child, allowance, depth + 1);
}

class MatWalk {
public:
    void add(matvar_t* variable, const NumberArray& place, int depth) {
        if (variable == nullptr || depth > deepestNesting)
            return;
        if (const std::optional<Field> field = numberFieldOf(variable)) {
            NumberArray array = place;
            array.shape.assign(sizesOf(*variable).rbegin(), sizesOf(*variable).rend());
            tables_.add(array, [&](std::span<double> values) {
                field->readInto(values, static_cast<const char*>(variable->data), field->bits / 8);
            });
        } else if (variable->class_type == MAT_C_STRUCT) {
            addStruct(*variable, place.name, depth);
        } else if (variable->class_type == MAT_C_CELL && elementsOf(*variable) <= maxChannels) {
            std::size_t number = 0;
            for (matvar_t* cell : childrenOf(*variable))
                add(cell, {fmt::format("{}{{{}}}", place.name, ++number), place.parent}, depth + 1);
        } else if (variable->class_type == MAT_C_OBJECT || variable->class_type == MAT_C_OPAQUE ||
                   variable->class_type == MAT_C_EMPTY) {
            holdsObjects_ = true;
        } else {
            tables_.skip(place.name);
        }
    }

    Source finish() {
        Source source = tables_.finish();
        if (holdsObjects_)
            source.notes.emplace_back(
                "MATLAB objects, such as a timeseries or a table, can be read only by MATLAB. Save "
                "plain arrays, as in: time = ts.Time; speed = ts.Data; save('log.mat', 'time', 'speed'), "
                "or use writetable for a CSV.");
        return source;
    }

private:
    void addStruct(matvar_t& variable, const std::string& name, int depth) {
        const std::size_t fields = Mat_VarGetNumberOfFields(&variable);
        char* const* names = Mat_VarGetStructFieldnames(&variable);
        const std::span<matvar_t* const> children = childrenOf(variable);
        const std::size_t elements = fields == 0 || names == nullptr ? 0 : children.size() / fields;
        for (std::size_t field = 0; field < fields && elements > 0; ++field) {
            const std::string fieldName = decodeText(names[field] == nullptr ? "" : names[field], "UTF-8");
            const auto at = [&](std::size_t element) { return children[element * fields + field]; };
            bool scalars = elements > 1;
            for (std::size_t element = 0; element < elements && scalars; ++element)
                scalars = numberFieldOf(at(element)) && elementsOf(*at(element)) == 1;
            if (scalars) { // one element for each sample
                tables_.add({name + "." + fieldName, name + ".", "", {elements}}, [&](std::span<double> values) {
                    for (std::size_t element = 0; element < elements; ++element)
                        values[element] =
                            numberFieldOf(at(element))->valueIn(static_cast<const char*>(at(element)->data));
                });
                continue;
            }
            for (std::size_t element = 0; element < elements; ++element)
                add(at(element),
                    placeOfField(variable, elements > 1 ? fmt::format("{}({}).", name, element + 1) : name + ".",
                                 fieldName, element),
                    depth + 1);
        }
    }

    /// Simulink, dSPACE and others keep a signal's name and unit in fields beside its values.
    static NumberArray placeOfField(matvar_t& variable, const std::string& parent, const std::string& field,
                                    std::size_t element) {
        const auto beside = [&](std::initializer_list<const char*> names) {
            for (const char* name : names)
                if (std::string text = textOf(Mat_VarGetStructFieldByName(&variable, name, element)); !text.empty())
                    return text;
            return std::string();
        };
        const std::string lower = lowerCase(field);
        if (lower != "values" && lower != "value" && lower != "data")
            return {parent + field, parent};
        const std::string label = beside({"label", "name", "Name"});
        return {label.empty() ? parent + field : label, parent, beside({"unit", "units", "Unit", "Units"})};
    }

    ArrayTables tables_;
    bool holdsObjects_ = false;
};

/// How many variables of a version 5 file are whole. matio fills a cut one with whatever.
std::size_t wholeVariables(std::string_view content) {
    constexpr std::size_t headerBytes = 128;
    const Bytes file{content, 0, content.substr(headerBytes - 2, 2) == "MI"};
    std::size_t whole = 0;
    for (std::uint64_t at = headerBytes; at + 8 <= content.size(); ++whole) {
        at += 8 + file.integer(at + 4, 4);
        if (at > content.size())
            return whole;
    }
    return allVariables;
}

} // namespace

bool isMatlab(const Input& input) {
    // Version 4 has no signature, but starts with a small binary number.
    return (input.bytes.starts_with("MATLAB ") &&
            input.bytes.substr(0, 32).find("MAT-file") != std::string_view::npos) ||
           (input.file.extension() == ".mat" && input.bytes.substr(0, 4).find('\0') != std::string_view::npos);
}

Source readMatlab(const Input& input) {
    const auto lock = lockHdf5();
    Mat_LogInitFunc("twintrack", rememberComplaint);
    const std::unique_ptr<mat_t, decltype(&Mat_Close)> file(Mat_Open(input.file.c_str(), MAT_ACC_RDONLY), Mat_Close);
    if (!file)
        throw InputError("this MATLAB file is cut off or damaged. Save or copy it again.");
    const std::size_t whole = Mat_GetVersion(file.get()) == MAT_FT_MAT5 ? wholeVariables(input.bytes) : allVariables;
    matioComplaint().clear();

    Allowance allowance;
    std::size_t count = 0;
    for (; count < whole; ++count) {
        input.job.throwIfCancelled();
        const MatVariable variable(Mat_VarReadNextInfo(file.get()), Mat_VarFree);
        if (!variable)
            break;
        checkMatSize(*variable, allowance, 0);
    }
    Mat_Rewind(file.get());

    MatWalk walk;
    for (std::size_t index = 0; index < count; ++index) {
        input.job.report(static_cast<double>(index) / static_cast<double>(count));
        const MatVariable variable(Mat_VarReadNext(file.get()), Mat_VarFree);
        const std::string name = variable && variable->name != nullptr ? decodeText(variable->name, "UTF-8") : "";
        if (variable && (!name.empty() || variable->class_type != MAT_C_UINT8)) // else the objects' own storage
            walk.add(variable.get(), {name}, 0);
    }
    if (!matioComplaint().empty())
        throw InputError("this MATLAB file is damaged ({}). Save or copy it again.",
                         decodeText(matioComplaint(), "UTF-8"));
    Source source = walk.finish();
    if (whole != allVariables)
        source.notes.push_back(fmt::format("The file is cut off in variable {}, which is left out.", whole + 1));
    return source;
}

} // namespace twintrack
