// MATLAB's files of version 4 to 7, through matio.

#include "engine/core/english.h"
#include "engine/core/hdf5_lock.h"
#include "engine/formats/binary/field.h"
#include "engine/formats/matlab/value.h"
#include "engine/formats/readers.h"
#include "engine/formats/text/text.h"

#include <matio.h>

#include <algorithm>
#include <bit>
#include <limits>

namespace twintrack {
namespace {

using MatVariable = std::unique_ptr<matvar_t, decltype(&Mat_VarFree)>;

constexpr std::size_t allVariables = std::numeric_limits<std::size_t>::max();

/// matio reports damage only through a log function of the process.
std::string& matioComplaint() {
    thread_local std::string complaint;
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
    if (variable->data == nullptr)
        return {};
    const bool wide = variable->data_type == MAT_T_UINT16 || variable->data_type == MAT_T_UTF16;
    return decodeText({static_cast<const char*>(variable->data), variable->nbytes},
                      wide ? "UTF16_PlatformEndian" : "UTF-8");
}

void checkMatSize(const matvar_t& variable, Allowance& allowance, int depth) {
    allowance.takeValues(1, elementsOf(variable));
    for (const matvar_t* child : childrenOf(variable))
        if (child != nullptr && depth < deepestMatNesting)
            checkMatSize(*child, allowance, depth + 1);
}

/// It points into `variable`.
MatValue matValueOf(matvar_t* variable, int depth) {
    if (variable == nullptr || depth > deepestMatNesting)
        return {};
    if (const std::optional<Field> field = numberFieldOf(variable))
        return {MatValue::Kind::Numbers,
                {sizesOf(*variable).rbegin(), sizesOf(*variable).rend()},
                [=](std::span<double> values) {
                    field->readInto(values, static_cast<const char*>(variable->data), field->bits / 8);
                }};
    if (variable->class_type == MAT_C_CHAR)
        return {.kind = MatValue::Kind::Text, .text = textOf(variable)};
    if (variable->class_type == MAT_C_OBJECT || variable->class_type == MAT_C_OPAQUE)
        return {MatValue::Kind::Object};
    if (childrenOf(*variable).empty())
        return {};
    MatValue value{variable->class_type == MAT_C_STRUCT ? MatValue::Kind::Struct : MatValue::Kind::Cell};
    char* const* names = Mat_VarGetStructFieldnames(variable);
    for (std::size_t field = 0; names != nullptr && field < Mat_VarGetNumberOfFields(variable); ++field)
        value.fields.push_back(decodeText(names[field] == nullptr ? "" : names[field], "UTF-8"));
    value.parts.resize(std::max<std::size_t>(value.fields.size(), 1));
    std::size_t index = 0;
    for (matvar_t* child : childrenOf(*variable))
        value.parts[index++ % value.parts.size()].push_back(matValueOf(child, depth + 1));
    return value;
}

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
    return (input.bytes.starts_with("MATLAB ") && input.bytes.substr(0, 32).contains("MAT-file")) ||
           (input.file.extension() == ".mat" && input.bytes.substr(0, 4).contains('\0'));
}

Source readMatlab(const Input& input) {
    const auto lock = lockHdf5(); // matio uses that library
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

    MatTables tables;
    for (std::size_t index = 0; index < count; ++index) {
        input.job.report(static_cast<double>(index) / static_cast<double>(count));
        const MatVariable variable(Mat_VarReadNext(file.get()), Mat_VarFree);
        if (!variable)
            throw InputError("its variable {} is damaged. Save or copy the file again.", index + 1);
        const std::string name = variable->name != nullptr ? decodeText(variable->name, "UTF-8") : "";
        if (!name.empty() || variable->class_type != MAT_C_UINT8) // else the objects' own storage
            tables.add(matValueOf(variable.get(), 0), {name});
    }
    if (!matioComplaint().empty())
        throw InputError("this MATLAB file is damaged ({}). Save or copy it again.",
                         decodeText(matioComplaint(), "UTF-8"));
    Source source = tables.finish();
    if (whole != allVariables)
        source.notes.push_back(english("The file is cut off in variable {}, which is left out.", whole + 1));
    return source;
}

} // namespace twintrack
