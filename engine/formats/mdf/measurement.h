#pragma once

#include "engine/formats/binary/records.h"
#include "engine/formats/limits.h"
#include "engine/formats/tally.h"

#include <unordered_set>

namespace twintrack {

// What versions 3 and 4 of MDF both describe: data groups hold the records of channel groups.

/// Bytes as one block stores them.
struct MdfPiece {
    Bytes stored;
    std::optional<std::uint64_t> inflatedSize; ///< where they are deflated
    std::uint32_t transposedColumns = 0;
};

using MdfData = std::vector<MdfPiece>;

/// The data bytes of a CAN frame: in the record, or where an offset in the record points.
struct MdfPayload {
    Field field;
    bool byOffset = false;
    MdfData data;            ///< what the offset counts in, unless that is
    std::uint64_t group = 0; ///< the records of the channel group at this place
};

struct MdfChannelGroup {
    std::uint64_t place = 0;
    std::uint64_t recordId = 0;
    std::optional<std::uint64_t> records; ///< unknown in an unfinalised file
    std::uint64_t dataBytes = 0;
    std::uint64_t flagBytes = 0;
    bool variableLength = false; ///< each record is a length and that many bytes
    bool busEvents = false;
    std::vector<RecordChannel> channels;
    std::optional<std::size_t> timeChannel;
    std::uint64_t timeGroup = 0; ///< the place of another group that holds this one's time
    std::optional<MdfPayload> payload;
};

struct MdfDataGroup {
    std::uint64_t place = 0;
    unsigned idBytes = 0;         ///< before each record, where several channel groups are mixed
    unsigned trailingIdBytes = 0; ///< and after it
    std::vector<MdfChannelGroup> groups;
    MdfData data;
    std::optional<MdfData> flags; ///< where they are stored apart from the data
};

struct Measurement {
    std::vector<MdfDataGroup> dataGroups;
    bool unfinalised = false;
    bool staleOffsets = false; ///< payloads must be taken in their order
    bool cutOff = false;
    LeftOut notNumbers;
    LeftOut unconvertible;
    Allowance allowance;
    std::unordered_set<std::uint64_t> visited;

    /// Throws InputError if the block was met before, as links must not run in a circle.
    void visit(std::uint64_t place);
    /// Adds the channel if it is a number within the group's records, and else notes it.
    void addChannel(MdfChannelGroup& group, RecordChannel channel, bool isTime);
};

/// Reads the records: a table for each channel group or, with a DBC, for each CAN message of a bus log.
Source readMeasurement(Measurement& measurement, const Input& input);

} // namespace twintrack
