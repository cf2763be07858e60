// Plain HDF5: every dataset of numbers, and every member of numbers in a dataset of records.

#include "engine/core/hdf5_lock.h"
#include "engine/formats/arrays.h"
#include "engine/formats/readers.h"
#include "engine/formats/text/text.h"

#include <H5Cpp.h>

#include <algorithm>

namespace twintrack {
namespace {

/// Only hard links are followed, so that nothing outside the file is read.
std::vector<std::string> datasetPaths(const H5::H5File& file) {
    std::vector<std::string> paths;
    const auto visit = [](hid_t, const char* path, const H5O_info_t* object, void* found) -> herr_t {
        if (object->type == H5O_TYPE_DATASET)
            static_cast<std::vector<std::string>*>(found)->emplace_back(path);
        return 0;
    };
    if (H5Ovisit(file.getId(), H5_INDEX_NAME, H5_ITER_INC, visit, &paths) < 0)
        throw H5::FileIException("H5Ovisit", "its groups cannot be listed");
    return paths;
}

bool liesInFile(const H5::DataSet& dataset) {
    const H5::DSetCreatPropList storage = dataset.getCreatePlist();
    return storage.getExternalCount() == 0 && storage.getLayout() != H5D_VIRTUAL;
}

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
        read(type, pointers.data());
        for (const char* pointer : pointers)
            strings.push_back(decodeText(pointer == nullptr ? "" : pointer, "UTF-8"));
        H5::DataSet::vlenReclaim(pointers.data(), type, holder.getSpace());
        return strings;
    }
    std::string all(count * type.getSize(), '\0');
    read(type, all.data());
    for (std::size_t index = 0; index < count; ++index)
        strings.push_back(decodeText(trimmed(all.substr(index * type.getSize(), type.getSize()).c_str()), "UTF-8"));
    return strings;
}

std::vector<std::string> attributeStrings(const H5::DataSet& dataset, std::initializer_list<const char*> names) {
    for (const char* name : names)
        if (dataset.attrExists(name)) {
            const H5::Attribute attribute = dataset.openAttribute(name);
            return stringsOf(attribute, [&](const H5::StrType& type, void* into) { attribute.read(type, into); });
        }
    return {};
}

/// From an attribute or, as pandas has them, from `block0_items` beside `block0_values`.
std::vector<std::string> columnNamesOf(const H5::H5File& file, const H5::DataSet& dataset, const std::string& path,
                                       const std::vector<std::string>& paths) {
    const std::string items = path.substr(0, path.rfind('_')) + "_items";
    if (!path.ends_with("_values") || std::ranges::find(paths, items) == paths.end())
        return attributeStrings(dataset, {"columns", "column_names", "names", "labels"});
    const H5::DataSet names = file.openDataSet(items);
    return liesInFile(names) ? stringsOf(names, [&](const H5::StrType& type, void* into) { names.read(into, type); })
                             : std::vector<std::string>();
}

bool isNumberClass(H5T_class_t kind) {
    return kind == H5T_INTEGER || kind == H5T_FLOAT || kind == H5T_ENUM;
}

void addDataset(ArrayTables& tables, const H5::DataSet& dataset, NumberArray array) {
    const H5::DataSpace space = dataset.getSpace();
    std::vector<hsize_t> shape(static_cast<std::size_t>(space.getSimpleExtentNdims()));
    space.getSimpleExtentDims(shape.data());
    array.shape.assign(shape.begin(), shape.end());
    if (isNumberClass(dataset.getTypeClass()) && liesInFile(dataset)) {
        const std::vector<std::string> units = attributeStrings(dataset, {"unit", "units", "Unit", "Units"});
        array.unit = units.size() == 1 ? units[0] : "";
        return tables.add(array,
                          [&](std::span<double> values) { dataset.read(values.data(), H5::PredType::NATIVE_DOUBLE); });
    }
    if (dataset.getTypeClass() != H5T_COMPOUND || !liesInFile(dataset))
        return tables.skip(array.name);
    const H5::CompType record = dataset.getCompType();
    for (unsigned index = 0; index < static_cast<unsigned>(record.getNmembers()); ++index) {
        const std::string member = record.getMemberName(index);
        const std::string name = array.name + "/" + decodeText(member, "UTF-8");
        if (!isNumberClass(record.getMemberClass(index))) {
            tables.skip(name);
            continue;
        }
        const H5::CompType one(sizeof(double));
        one.insertMember(member, 0, H5::PredType::NATIVE_DOUBLE);
        tables.add({name, array.name + "/", "", array.shape},
                   [&](std::span<double> values) { dataset.read(values.data(), one); });
    }
}

} // namespace

bool isHdf5(const Input& input) {
    // The signature may follow a user block of 512 bytes, or of twice that any number of times.
    for (std::size_t at = 0; at < input.bytes.size(); at = std::max<std::size_t>(512, 2 * at))
        if (input.bytes.substr(at).starts_with("\x89HDF\r\n\x1A\n"))
            return true;
    return false;
}

Source readHdf5(const Input& input) {
    const auto lock = lockHdf5();
    H5::Exception::dontPrint();
    std::string place = "its structure";
    try {
        const H5::H5File file(input.file.string(), H5F_ACC_RDONLY);
        const std::vector<std::string> paths = datasetPaths(file);
        ArrayTables tables;
        for (std::size_t index = 0; index < paths.size(); ++index) {
            input.job.report(static_cast<double>(index) / static_cast<double>(paths.size()));
            const std::string name = decodeText(paths[index], "UTF-8");
            place = "dataset " + name;
            const H5::DataSet dataset = file.openDataSet(paths[index]);
            addDataset(
                tables, dataset,
                {name, name.substr(0, name.rfind('/') + 1), "", {}, columnNamesOf(file, dataset, paths[index], paths)});
        }
        return tables.finish();
    } catch (const H5::Exception&) {
        throw InputError("{} cannot be read. The file is cut off, damaged, open in another program, or compressed with "
                         "a filter other than gzip. Save it again.",
                         place);
    }
}

} // namespace twintrack
