#include "engine/formats/hdf5/file.h"

#include "engine/core/hdf5_lock.h"
#include "engine/formats/limits.h"
#include "engine/formats/text/text.h"

namespace twintrack {
namespace {

/// The strings of an attribute or a dataset, or none if it holds something else.
template <class Holder>
std::vector<std::string> stringsOf(const Holder& holder, const std::function<void(const H5::StrType&, void*)>& read) {
    const auto count = static_cast<std::uint64_t>(holder.getSpace().getSimpleExtentNpoints());
    if (holder.getTypeClass() != H5T_STRING || count == 0 || count > maxChannels ||
        holder.getStrType().getSize() > 1024)
        return {};
    const H5::StrType type = holder.getStrType();
    std::vector<std::string> strings;
    if (type.isVariableStr()) {
        std::vector<char*> pointers(count);
        read(type, static_cast<void*>(pointers.data()));
        for (const char* pointer : pointers)
            strings.push_back(decodeText(pointer == nullptr ? "" : pointer, "UTF-8"));
        H5::DataSet::vlenReclaim(static_cast<void*>(pointers.data()), type, holder.getSpace());
        return strings;
    }
    std::string all(count * type.getSize(), '\0');
    read(type, all.data());
    for (std::size_t index = 0; index < count; ++index) {
        const std::string_view padded = std::string_view(all).substr(index * type.getSize(), type.getSize());
        strings.push_back(decodeText(trimmed(padded.substr(0, padded.find('\0'))), "UTF-8"));
    }
    return strings;
}

} // namespace

Source withHdf5File(const Input& input, const std::function<Source(const H5::H5File&, std::string& place)>& read) {
    const auto lock = lockHdf5();
    H5::Exception::dontPrint();
    std::string place = say("its structure");
    try {
        return read(H5::H5File(input.file.string(), H5F_ACC_RDONLY), place);
    } catch (const H5::Exception&) {
        throw InputError("{} cannot be read. The file is cut off, damaged, open in another program, or compressed with "
                         "a filter other than gzip. Save it again.",
                         place);
    }
}

bool liesInFile(const H5::DataSet& dataset) {
    const H5::DSetCreatPropList storage = dataset.getCreatePlist();
    return storage.getExternalCount() == 0 && storage.getLayout() != H5D_VIRTUAL;
}

bool isNumberClass(H5T_class_t kind) {
    return kind == H5T_INTEGER || kind == H5T_FLOAT || kind == H5T_ENUM;
}

std::vector<std::uint64_t> shapeOf(const H5::DataSet& dataset) {
    const H5::DataSpace space = dataset.getSpace();
    std::vector<hsize_t> shape(static_cast<std::size_t>(space.getSimpleExtentNdims()));
    space.getSimpleExtentDims(shape.data());
    return {shape.begin(), shape.end()};
}

std::vector<std::string> attributeStrings(const H5::H5Object& object, std::initializer_list<const char*> names) {
    for (const char* name : names)
        if (object.attrExists(name)) {
            const H5::Attribute attribute = object.openAttribute(name);
            return stringsOf(attribute, [&](const H5::StrType& type, void* into) { attribute.read(type, into); });
        }
    return {};
}

std::vector<std::string> datasetStrings(const H5::DataSet& dataset) {
    if (!liesInFile(dataset))
        return {};
    return stringsOf(dataset, [&](const H5::StrType& type, void* into) { dataset.read(into, type); });
}

} // namespace twintrack
