#include "engine/project/archive.h"

#include "engine/core/hdf5_lock.h"
#include "engine/core/json.h"

#include <H5Cpp.h>
#include <libdeflate.h>

namespace twintrack {
namespace {

constexpr const char* versionAttribute = "twintrack_project";
constexpr const char* checksumAttribute = "crc32";
constexpr const char* manifestPath = "manifest";

template <class Number>
const H5::PredType& storedType() {
    if constexpr (std::is_same_v<Number, double>)
        return H5::PredType::NATIVE_DOUBLE;
    else if constexpr (std::is_same_v<Number, float>)
        return H5::PredType::NATIVE_FLOAT;
    else
        return H5::PredType::NATIVE_UCHAR;
}

template <class Number>
std::uint32_t checksumOf(std::span<const Number> numbers) {
    return libdeflate_crc32(0, numbers.data(), numbers.size_bytes());
}

void setAttribute(const H5::H5Object& object, const char* name, std::uint32_t value) {
    object.createAttribute(name, H5::PredType::STD_U32LE, H5::DataSpace()).write(H5::PredType::NATIVE_UINT32, &value);
}

[[noreturn]] void refuseAsDamaged() {
    throw InputError("this project is damaged or cut short. Use another copy of it.");
}

std::uint32_t attributeOf(const H5::H5Object& object, const char* name) {
    const H5::Attribute attribute = object.openAttribute(name);
    if (attribute.getSpace().getSimpleExtentNpoints() != 1)
        refuseAsDamaged();
    std::uint32_t value = 0;
    attribute.read(H5::PredType::NATIVE_UINT32, &value);
    return value;
}

// HDF5's exceptions are not standard ones, so none may leave this file.

template <class Read>
auto whileReading(const Read& read) {
    try {
        return read();
    } catch (const H5::Exception&) {
        refuseAsDamaged();
    }
}

template <class Write>
auto whileWriting(const Write& write) {
    try {
        return write();
    } catch (const H5::Exception& error) {
        throw Failure("The project cannot be put together in memory ({}).", error.getDetailMsg());
    }
}

} // namespace

struct ArchiveWriter::File {
    std::unique_lock<std::recursive_mutex> lock = lockHdf5();
    H5::H5File hdf5;
};

ArchiveWriter::ArchiveWriter(Job job) : file_(std::make_unique<File>()), job_(std::move(job)) {
    whileWriting([&] {
        H5::Exception::dontPrint();
        const H5::FileAccPropList access;
        access.setCore(std::size_t{1} << 22, false);
        access.setLibverBounds(H5F_LIBVER_V18, H5F_LIBVER_V18); // the first layout with checksums on its structure
        file_->hdf5 = H5::H5File("/twintrack-project-in-memory", H5F_ACC_TRUNC, H5::FileCreatPropList::DEFAULT, access);
    });
}

ArchiveWriter::~ArchiveWriter() = default;

template <class Number>
std::string ArchiveWriter::store(const std::string& path, std::span<const Number> numbers) {
    job_.throwIfCancelled();
    whileWriting([&] {
        const hsize_t size = numbers.size();
        const H5::LinkCreatPropList links;
        links.setCreateIntermediateGroup(true);
        const H5::DataSet array =
            file_->hdf5.createDataSet(path, storedType<Number>(), H5::DataSpace(1, &size),
                                      H5::DSetCreatPropList::DEFAULT, H5::DSetAccPropList::DEFAULT, links);
        if (size > 0)
            array.write(numbers.data(), storedType<Number>());
        setAttribute(array, checksumAttribute, checksumOf(numbers));
    });
    return path;
}

template std::string ArchiveWriter::store(const std::string&, std::span<const double>);
template std::string ArchiveWriter::store(const std::string&, std::span<const float>);

std::string ArchiveWriter::finish(const Json& manifest, int version) {
    store<char>(manifestPath, toText(manifest));
    return whileWriting([&] {
        setAttribute(file_->hdf5, versionAttribute, version);
        file_->hdf5.flush(H5F_SCOPE_GLOBAL);
        // H5Fget_file_image() gives only the size here: HDF5 1.10 spoils the superblock's checksum in its copy.
        const ssize_t size = H5Fget_file_image(file_->hdf5.getId(), nullptr, 0);
        void* memory = nullptr;
        file_->hdf5.getVFDHandle(&memory);
        return std::string(*static_cast<char**>(memory), size);
    });
}

struct ArchiveReader::File {
    std::unique_lock<std::recursive_mutex> lock = lockHdf5();
    H5::H5File hdf5;
};

ArchiveReader::ArchiveReader(const std::filesystem::path& file, Job job)
    : file_(std::make_unique<File>()), job_(std::move(job)) {
    H5::Exception::dontPrint();
    const htri_t isHdf5 = std::filesystem::is_regular_file(file) ? H5Fis_hdf5(file.c_str()) : -1;
    if (isHdf5 < 0)
        throw InputError("cannot be opened. Check the path and its permissions.");
    const bool isProject =
        isHdf5 > 0 && whileReading([&] {
            const H5::FileAccPropList access;
            H5Pset_file_locking(access.getId(), false, true); // a project is replaced whole, never changed in place
            file_->hdf5.openFile(file.string(), H5F_ACC_RDONLY, access);
            return file_->hdf5.attrExists(versionAttribute);
        });
    if (!isProject)
        throw InputError("this is not a TwinTrack project. Name a .twintrack file.");
}

ArchiveReader::~ArchiveReader() = default;

int ArchiveReader::version() const {
    return whileReading([&] { return static_cast<int>(attributeOf(file_->hdf5, versionAttribute)); });
}

template <class Number>
std::vector<Number> ArchiveReader::load(const std::string& path) const {
    job_.throwIfCancelled();
    return whileReading([&] {
        // An array may neither lie in another file nor be larger than this one.
        const H5::DSetAccPropList access;
        H5Pset_elink_cb(access.getId(), [](auto...) -> herr_t { return -1; }, nullptr);
        const H5::DataSet array = file_->hdf5.openDataSet(path, access);
        const auto size = static_cast<std::size_t>(array.getSpace().getSimpleExtentNpoints());
        const H5::DSetCreatPropList storage = array.getCreatePlist();
        if (storage.getLayout() == H5D_VIRTUAL || storage.getExternalCount() > 0 ||
            size > file_->hdf5.getFileSize() / sizeof(Number))
            refuseAsDamaged();
        std::vector<Number> numbers(size);
        if (size > 0)
            array.read(numbers.data(), storedType<Number>());
        if (checksumOf<Number>(numbers) != attributeOf(array, checksumAttribute))
            refuseAsDamaged();
        return numbers;
    });
}

template std::vector<double> ArchiveReader::load(const std::string&) const;
template std::vector<float> ArchiveReader::load(const std::string&) const;

Json ArchiveReader::manifest() const {
    return Json::parse(load<char>(manifestPath));
}

} // namespace twintrack
