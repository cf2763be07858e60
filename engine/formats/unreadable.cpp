#include "engine/formats/readers.h"
#include "engine/formats/text/text.h"

namespace twintrack {
namespace {

constexpr auto unreadableKinds = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\xD0\xCF\x11\xE0",
     "this is an old or password-protected Excel file. Save it as .xlsx without a password, or as CSV."},
    {"\x1F\x8B", "this is a gzip archive. Unpack it, and open the log in it."},
    {"7z\xBC\xAF", "this is a 7-Zip archive. Unpack it, and open the log in it."},
    {"LOGG", "this is a Vector BLF log. Convert it to MDF or to a candump log."},
    {"PAR1", "this is a Parquet file. Export it as CSV or HDF5."},
    {"TDSm", "this is a TDMS file. Export it as CSV or MDF."},
    {"#ROSBAG", "this is a ROS bag. Export its topics as CSV."},
    {"\x89MCAP", "this is an MCAP recording. Export its topics as CSV."},
    {"#INFOFILE", "this is a CarMaker info file. Open the .erg file beside it."},
    {"VERSION \"", "this is a DBC, which describes a CAN log. Open the log, and name this file as its DBC."},
    {"version https://git-lfs", "this is a Git LFS pointer, not the log. Fetch the log with `git lfs pull`."},
    {"%PDF", "this is a PDF document, not a log. Open the log itself."},
    {"{", "this is JSON, not a log. Open the log itself, or export it as CSV."},
    {"<?xml", "this is XML, not a log. Open the log itself, or export it as CSV."},
});

std::string_view whyUnreadable(const Input& input) {
    for (const auto& [start, message] : unreadableKinds)
        if (input.bytes.starts_with(start))
            return message;
    if (Text(input.bytes.substr(0, 4096)).content().substr(0, 64).contains('\0'))
        return "it is neither text nor a known binary format (MDF, MATLAB, HDF5, xlsx, ERG). Export the log as one of "
               "these, or as CSV.";
    return {};
}

} // namespace

bool isUnreadable(const Input& input) {
    return !whyUnreadable(input).empty();
}

Source refuse(const Input& input) {
    throw InputError("{}", translated(whyUnreadable(input)));
}

} // namespace twintrack
