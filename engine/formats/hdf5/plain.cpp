// Plain HDF5: every dataset of numbers, and every member of numbers in a dataset of records.

#include "engine/formats/arrays.h"
#include "engine/formats/hdf5/file.h"
#include "engine/formats/readers.h"
#include "engine/formats/text/text.h"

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

/// From an attribute or, as pandas has them, from `block0_items` beside `block0_values`.
std::vector<std::string> columnNamesOf(const H5::H5File& file, const H5::DataSet& dataset, const std::string& path,
                                       const std::vector<std::string>& paths) {
    const std::string items = path.substr(0, path.rfind('_')) + "_items";
    if (!path.ends_with("_values") || !std::ranges::contains(paths, items))
        return attributeStrings(dataset, {"columns", "column_names", "names", "labels"});
    return datasetStrings(file.openDataSet(items));
}

void addDataset(ArrayTables& tables, const H5::DataSet& dataset, NumberArray array) {
    array.shape = shapeOf(dataset);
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
    return withHdf5File(input, [&](const H5::H5File& file, std::string& place) {
        const std::vector<std::string> paths = datasetPaths(file);
        ArrayTables tables;
        for (std::size_t index = 0; index < paths.size(); ++index) {
            input.job.report(static_cast<double>(index) / static_cast<double>(paths.size()));
            const std::string name = decodeText(paths[index], "UTF-8");
            place = say("dataset {}", name);
            const H5::DataSet dataset = file.openDataSet(paths[index]);
            addDataset(
                tables, dataset,
                {name, name.substr(0, name.rfind('/') + 1), "", {}, columnNamesOf(file, dataset, paths[index], paths)});
        }
        return tables.finish();
    });
}

} // namespace twintrack
