#pragma once

#include "engine/formats/input.h"

#include <H5Cpp.h>

namespace twintrack {

/// Opens the input under the HDF5 lock, and turns the library's errors into an InputError that names `place`, which
/// `read` keeps up to date.
Source withHdf5File(const Input& input, const std::function<Source(const H5::H5File&, std::string& place)>& read);

/// False for a dataset whose values lie in other files, which are never opened.
bool liesInFile(const H5::DataSet& dataset);

bool isNumberClass(H5T_class_t kind);

/// The last index runs fastest.
std::vector<std::uint64_t> shapeOf(const H5::DataSet& dataset);

/// Of the first of these attributes that exists. Empty if it holds something else.
std::vector<std::string> attributeStrings(const H5::H5Object& object, std::initializer_list<const char*> names);
std::vector<std::string> datasetStrings(const H5::DataSet& dataset);

} // namespace twintrack
