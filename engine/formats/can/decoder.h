#pragma once

#include "engine/formats/can/dbc.h"
#include "engine/formats/input.h"
#include "engine/formats/limits.h"

namespace twintrack {

struct CanFrame {
    double time = 0;
    std::string_view bus;
    std::uint32_t id = 0;
    std::string_view data;
};

/// Turns frames into a table for each message, with the DBC that the input's options name.
class CanDecoder {
public:
    explicit CanDecoder(const Input& input);

    void add(const CanFrame& frame);
    /// Adds the tables, and a note on the frames that gave nothing.
    void finish(Source& source);

private:
    struct Stream {
        const CanMessage* message = nullptr;
        std::vector<double> times;
        std::vector<std::vector<double>> values;
    };

    [[nodiscard]] const CanMessage* messageOf(std::uint32_t id) const;

    std::string dbcName_;
    Dbc dbc_;
    std::map<std::uint32_t, const CanMessage*> parameterGroups_;
    std::map<std::pair<std::uint32_t, std::string>, Stream> streams_;
    std::size_t frames_ = 0;
    std::size_t unknownFrames_ = 0;
    std::size_t shortFrames_ = 0;
    Allowance allowance_;
};

} // namespace twintrack
