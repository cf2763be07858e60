#pragma once

#include "engine/formats/binary/records.h"

#include <map>

namespace twintrack {

/// A block of MDF 4: `##` and two letters, its size, a list of 64-bit links, then its data.
struct Mdf4Block {
    std::uint64_t place = 0;
    std::string_view kind;
    Bytes links;
    Bytes data;
    bool cutOff = false; ///< the file ends within its data

    /// Throws InputError if there is no block at `start`, or it is not of the `expected` kind where that is given.
    Mdf4Block(const Bytes& file, std::uint64_t start, std::string_view expected = {});

    [[nodiscard]] std::size_t linkCount() const { return links.all.size() / 8; }
    [[nodiscard]] std::uint64_t link(std::size_t index) const { return links.integer(8 * index, 8); }
};

/// The text of a TX block, or of the TX element of an MD block. Empty for a null link.
std::string mdf4Text(const Bytes& file, std::uint64_t place);

/// Reads CC blocks, each once.
class Mdf4Conversions {
public:
    explicit Mdf4Conversions(const Bytes& file) : file_(file) {}

    /// Throws InputError if it cannot be understood.
    Conversion at(std::uint64_t place, int depth = 0);

private:
    Conversion parse(const Mdf4Block& block, int depth);
    Conversion parseWordTable(const Mdf4Block& block, const std::vector<double>& keys, std::size_t keysPerEntry,
                              int depth);

    Bytes file_;
    std::map<std::uint64_t, Conversion> known_;
};

} // namespace twintrack
