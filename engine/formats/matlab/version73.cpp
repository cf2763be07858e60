// MATLAB's files of version 7.3 are HDF5: a struct is a group, and cells and the elements of a struct array are
// references into the group `#refs#`. Debian 12's matio cannot read such structs, so this uses HDF5 itself.

#include "engine/formats/hdf5/file.h"
#include "engine/formats/matlab/value.h"
#include "engine/formats/readers.h"
#include "engine/formats/text/text.h"

#include <algorithm>

namespace twintrack {
namespace {

/// Leaves out links to other files, and MATLAB's own groups.
std::vector<std::string> memberNames(const H5::Group& group) {
    std::vector<std::string> names;
    const auto visit = [](hid_t, const char* name, const H5L_info_t* link, void* found) -> herr_t {
        if (link->type == H5L_TYPE_HARD && name[0] != '#')
            static_cast<std::vector<std::string>*>(found)->emplace_back(name);
        return 0;
    };
    if (H5Literate(group.getId(), H5_INDEX_NAME, H5_ITER_INC, nullptr, visit, &names) < 0)
        throw H5::GroupIException("H5Literate", "its members cannot be listed");
    return names;
}

std::string matClassOf(const H5::H5Object& object) {
    const std::vector<std::string> names = attributeStrings(object, {"MATLAB_class"});
    return names.empty() ? "" : names[0];
}

class Mat73Reader {
public:
    Mat73Reader(const H5::H5File& file, const Job& job) : file_(file), job_(job) {}

    MatValue member(const H5::Group& group, const std::string& name, int depth) {
        return group.childObjType(name) == H5O_TYPE_GROUP ? structOf(group.openGroup(name), depth)
                                                          : valueOf(group.openDataSet(name), depth);
    }

private:
    /// References may run in a circle, or fan out without end.
    bool mayEnter(int depth) {
        constexpr std::size_t mostParts = 1'000'000;
        job_.throwIfCancelled();
        if (++parts_ > mostParts)
            throw InputError(
                "it has more than {} cells and fields, which is the limit. Save each channel as one array.", mostParts);
        return depth <= deepestMatNesting;
    }

    MatValue structOf(const H5::Group& group, int depth) {
        if (group.attrExists("MATLAB_object_decode"))
            return {MatValue::Kind::Object};
        if (!mayEnter(depth) || group.attrExists("MATLAB_sparse"))
            return {};
        MatValue value{MatValue::Kind::Struct};
        for (const std::string& name : memberNames(group)) {
            MatValue field = member(group, name, depth + 1);
            // A list of references that is not a cell array holds this field of each element.
            const bool perElement = field.kind == MatValue::Kind::Cell && matClassOf(group.openDataSet(name)).empty();
            value.fields.push_back(decodeText(name, "UTF-8"));
            value.parts.push_back(perElement ? std::move(field.parts[0]) : std::vector{std::move(field)});
        }
        return value;
    }

    MatValue valueOf(const H5::DataSet& dataset, int depth) {
        if (dataset.attrExists("MATLAB_object_decode"))
            return {MatValue::Kind::Object};
        if (!mayEnter(depth) || dataset.attrExists("MATLAB_empty") || !liesInFile(dataset))
            return {};
        const auto count = static_cast<std::uint64_t>(dataset.getSpace().getSimpleExtentNpoints());
        if (dataset.getTypeClass() == H5T_REFERENCE)
            return cellsOf(dataset, count, depth);
        if (!isNumberClass(dataset.getTypeClass()))
            return {};
        if (matClassOf(dataset) != "char")
            return {MatValue::Kind::Numbers, shapeOf(dataset),
                    [dataset](std::span<double> values) { dataset.read(values.data(), H5::PredType::NATIVE_DOUBLE); }};
        constexpr std::uint64_t longestLabel = 4096;
        if (count > longestLabel)
            return {};
        std::string units(2 * count, '\0');
        dataset.read(units.data(), H5::PredType::STD_U16LE);
        return {.kind = MatValue::Kind::Text, .text = decodeText(units, "UTF-16LE")};
    }

    MatValue cellsOf(const H5::DataSet& dataset, std::uint64_t count, int depth) {
        allowance_.takeValues(1, count);
        std::vector<hobj_ref_t> references(count);
        dataset.read(references.data(), H5::PredType::STD_REF_OBJ);
        MatValue value{.kind = MatValue::Kind::Cell, .parts = {{}}};
        for (hobj_ref_t& reference : references)
            value.parts[0].push_back(file_.getRefObjType(&reference) == H5O_TYPE_GROUP
                                         ? structOf(H5::Group(file_, &reference), depth + 1)
                                         : valueOf(H5::DataSet(file_, &reference), depth + 1));
        return value;
    }

    const H5::H5File& file_;
    const Job& job_;
    std::size_t parts_ = 0;
    Allowance allowance_;
};

} // namespace

bool isMatlab73(const Input& input) {
    return input.bytes.starts_with("MATLAB 7.3");
}

Source readMatlab73(const Input& input) {
    return withHdf5File(input, [&](const H5::H5File& file, std::string& place) {
        Mat73Reader reader(file, input.job);
        MatTables tables;
        const std::vector<std::string> names = memberNames(file.openGroup("/"));
        for (std::size_t index = 0; index < names.size(); ++index) {
            input.job.report(static_cast<double>(index) / static_cast<double>(names.size()));
            const std::string name = decodeText(names[index], "UTF-8");
            place = say("variable {}", name);
            tables.add(reader.member(file.openGroup("/"), names[index], 0), {name});
        }
        return tables.finish();
    });
}

} // namespace twintrack
