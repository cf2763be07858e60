#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace twintrack::test {

template <class... Numbers>
std::string littleEndian(Numbers... numbers) {
    return (std::string(reinterpret_cast<const char*>(&numbers), sizeof numbers) + ...);
}

struct LoggedFrame {
    double time = 0;
    std::uint32_t id = 0;
    std::string data;
};

/// An MDF 4 file as a CAN logger leaves it when the power goes: records of two channel groups mixed in one data
/// block, whose length and counts were never written.
inline std::string unfinalisedBusLog(const std::vector<LoggedFrame>& frames) {
    using U8 = std::uint8_t;
    using U32 = std::uint32_t;
    using U64 = std::uint64_t;
    std::string file = "UnFinMF 4.11    ";
    file.resize(60);
    file += littleEndian(U32{0x25});
    const auto block = [&](const std::string& kind, const std::vector<U64>& links, std::string data) {
        const U64 place = file.size();
        data.resize((data.size() + 7) / 8 * 8);
        file += "##" + kind + littleEndian(U32{0}, U64{24 + 8 * links.size() + data.size()}, U64{links.size()});
        for (const U64 link : links)
            file += littleEndian(link);
        file += data;
        return place;
    };
    const auto channel = [&](U64 next, const std::string& name, U8 kind, U8 type, U32 offset, U32 bits, U64 data) {
        return block("CN", {next, 0, block("TX", {}, name + '\0'), 0, 0, data, 0, 0},
                     littleEndian(kind, U8{1}, type, U8{0}, offset, bits, U32{0}, U32{0}));
    };
    block("HD", {0}, "");
    const U64 payloads = block("CG", {0, 0}, littleEndian(U64{2}, U64{0}, U64{1}, U64{0}));
    U64 first = channel(0, "CAN_DataFrame.DataBytes", 1, 10, 12, 64, payloads);
    first = channel(first, "CAN_DataFrame.ID", 0, 0, 8, 29, 0);
    first = channel(first, "Timestamp", 2, 4, 0, 64, 0);
    const U64 group = block("CG", {payloads, first}, littleEndian(U64{1}, U64{0}, U64{6}, U64{20}));
    const U64 dataGroup = block("DG", {0, group, file.size() + 56}, littleEndian(U64{1}));
    file.replace(88, 8, littleEndian(dataGroup));
    block("DT", {}, "");
    U64 offset = 0;
    for (const LoggedFrame& frame : frames) {
        file +=
            littleEndian(U8{1}, frame.time, frame.id, offset, U8{2}, static_cast<U32>(frame.data.size())) + frame.data;
        offset += 4 + frame.data.size();
    }
    return file;
}

} // namespace twintrack::test
