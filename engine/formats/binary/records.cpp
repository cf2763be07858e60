#include "engine/formats/binary/records.h"

#include "engine/core/constants.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace twintrack {
namespace {

void readChannelPart(const Records& records, const RecordChannel& channel, std::size_t firstRow,
                     std::span<double> values) {
    if (channel.field)
        channel.field->readInto(values, records.first + firstRow * records.stride, records.stride);
    else
        std::iota(values.begin(), values.end(), static_cast<double>(firstRow));
    if (channel.conversion)
        channel.conversion(values);
    for (double& value : values)
        value = std::isfinite(value) ? value : notANumber;
    if (channel.invalidBit && records.firstFlags != nullptr)
        for (std::size_t row = 0; row < values.size(); ++row)
            if (channel.invalidBit->rawIn(records.firstFlags + (firstRow + row) * records.flagStride) != 0)
                values[row] = notANumber;
}

} // namespace

Conversion linearConversion(double offset, double factor) {
    if (offset == 0 && factor == 1)
        return {};
    return [=](std::span<double> values) {
        for (double& value : values)
            value = value * factor + offset;
    };
}

std::vector<Column> readRecords(const Records& records, std::span<const RecordChannel> channels, const Input& input,
                                const Job& job) {
    std::vector<std::vector<double>> values(channels.size());
    parallelWithProgress(values.size(), job.part(0, 0.3),
                         [&](std::size_t index) { values[index] = newColumn(records.count); });

    // A batch of records stays in the cache while every channel is read from it.
    const std::size_t batch =
        std::max<std::size_t>(64, (std::size_t{1} << 19) / std::max<std::size_t>(records.stride, 8));
    parallelWithProgress((records.count + batch - 1) / batch, job.part(0.3, 1), [&](std::size_t index) {
        const std::size_t firstRow = index * batch;
        const std::size_t rows = std::min(batch, records.count - firstRow);
        for (std::size_t channel = 0; channel < channels.size(); ++channel)
            readChannelPart(records, channels[channel], firstRow, std::span(values[channel]).subspan(firstRow, rows));
        input.release({records.first + firstRow * records.stride, rows * records.stride});
    });

    std::vector<Column> columns;
    columns.reserve(channels.size());
    for (std::size_t channel = 0; channel < channels.size(); ++channel)
        columns.push_back({channels[channel].name, channels[channel].unit, std::move(values[channel])});
    return columns;
}

} // namespace twintrack
