// The blocks of MDF 2 and 3: two letters, a 16-bit size, then fields at fixed offsets. Links have 32 bits.

#include "engine/formats/mdf/conversions.h"
#include "engine/formats/mdf/measurement.h"
#include "engine/formats/readers.h"
#include "engine/formats/text/text.h"

#include <cmath>
#include <map>
#include <set>

namespace twintrack {
namespace {

class Mdf3Parser {
public:
    explicit Mdf3Parser(std::string_view bytes) : file_{bytes} { file_.bigEndian = file_.integer(24, 2) != 0; }

    Measurement parse() {
        measurement_.unfinalised = file_.all.starts_with("UnFinMF");
        for (std::uint64_t place = block(64, "HD").integer(4, 4); place != 0;) {
            if (place >= file_.all.size() && !measurement_.dataGroups.empty()) {
                measurement_.cutOff = true;
                break;
            }
            measurement_.visit(place);
            const Bytes group = block(place, "DG");
            measurement_.dataGroups.push_back(dataGroup(group));
            place = group.integer(4, 4);
        }
        // Data has no block around it. It ends at the latest where the next block starts.
        for (MdfDataGroup& group : measurement_.dataGroups)
            for (MdfPiece& piece : group.data)
                if (const auto next = starts_.upper_bound(piece.stored.placeInFile); next != starts_.end())
                    piece.stored.all = piece.stored.all.substr(0, *next - piece.stored.placeInFile);
        return std::move(measurement_);
    }

private:
    Bytes block(std::uint64_t place, std::string_view kind) {
        if (file_.part(place, 2).all != kind)
            throw InputError(
                "byte {}: a {} block should start here, so the file is damaged. Copy or export the log again.", place,
                kind);
        starts_.insert(place);
        return file_.part(place, file_.integer(place + 2, 2));
    }

    static std::string textOf(const Bytes& bytes) { return decodeText(trimmed(bytes.text()), "windows-1252"); }

    MdfDataGroup dataGroup(const Bytes& bytes) {
        const std::uint64_t ids = bytes.integer(22, 2);
        MdfDataGroup dataGroup{bytes.placeInFile, ids > 0 ? 1U : 0U, ids > 1 ? 1U : 0U};
        for (std::uint64_t place = bytes.integer(8, 4); place != 0;) {
            measurement_.visit(place);
            const Bytes group = block(place, "CG");
            dataGroup.groups.push_back(channelGroup(group));
            place = group.integer(4, 4);
        }
        if (const std::uint64_t data = bytes.integer(16, 4); data != 0 && data < file_.all.size()) {
            starts_.insert(data);
            dataGroup.data.push_back({file_.part(data, file_.all.size() - data)});
        }
        return dataGroup;
    }

    MdfChannelGroup channelGroup(const Bytes& bytes) {
        MdfChannelGroup group{
            .place = bytes.placeInFile, .recordId = bytes.integer(16, 2), .dataBytes = bytes.integer(20, 2)};
        if (!measurement_.unfinalised)
            group.records = bytes.integer(22, 4);
        for (std::uint64_t place = bytes.integer(8, 4); place != 0;) {
            measurement_.visit(place);
            const Bytes channel = block(place, "CN");
            addChannel(group, channel);
            place = channel.integer(4, 4);
        }
        return group;
    }

    void addChannel(MdfChannelGroup& group, const Bytes& bytes) {
        RecordChannel channel{textOf(bytes.part(26, 32))};
        if (const std::uint64_t longName = bytes.all.size() >= 222 ? bytes.integer(218, 4) : 0; longName != 0) {
            const Bytes text = block(longName, "TX");
            channel.name = textOf(text.part(4, text.all.size() - 4));
        }
        const bool isTime = bytes.integer(24, 2) == 1;
        if (isTime && bytes.integer(188, 2) == 0) { // not stored, but counted at the sampling interval
            channel.conversion = linearConversion(0, bytes.real(210));
            return measurement_.addChannel(group, std::move(channel), true);
        }
        channel.field = fieldOf(bytes);
        if (!channel.field)
            return measurement_.notNumbers.add(channel.name);
        if (const std::uint64_t place = bytes.integer(8, 4); place != 0) {
            const Bytes conversion = block(place, "CC");
            channel.unit = textOf(conversion.part(22, 20));
            try {
                if (!conversions_.contains(place))
                    conversions_.emplace(place, conversionOf(conversion));
            } catch (const InputError&) {
                return measurement_.unconvertible.add(channel.name);
            }
            channel.conversion = conversions_[place];
        }
        measurement_.addChannel(group, std::move(channel), isTime);
    }

    /// Types 0 to 3 are unsigned, signed, float and double in the file's byte order; 9 to 12 big, 13 to 16 little.
    [[nodiscard]] std::optional<Field> fieldOf(const Bytes& channel) const {
        const std::uint64_t code = channel.integer(190, 2);
        if ((code > 3 && code < 9) || code > 16)
            return {};
        const std::uint64_t kind = code < 9 ? code : (code - 9) % 4;
        const std::uint64_t start = channel.integer(186, 2);
        return Field{start / 8 + (channel.all.size() >= 228 ? channel.integer(226, 2) : 0),
                     static_cast<unsigned>(start % 8), static_cast<unsigned>(channel.integer(188, 2)),
                     kind == 0   ? NumberType::Unsigned
                     : kind == 1 ? NumberType::Signed
                                 : NumberType::Float,
                     code < 9 ? file_.bigEndian : code < 13};
    }

    static Conversion conversionOf(const Bytes& bytes) {
        enum Kind {
            Linear = 0,
            Interpolated = 1,
            Stepped = 2,
            Polynomial = 6,
            Exponential = 7,
            Logarithmic = 8,
            Rational = 9,
            Formula = 10,
            Words = 11,
            RangeWords = 12,
            Identity = 0xFFFF
        };
        const auto parameters = [&](std::size_t count) {
            std::vector<double> values;
            values.reserve(count);
            for (std::size_t index = 0; index < count; ++index)
                values.push_back(bytes.real(46 + 8 * index));
            return values;
        };
        switch (const std::uint64_t kind = bytes.integer(42, 2)) {
        case Linear:
            return linearConversion(bytes.real(46), bytes.real(54));
        case Interpolated:
        case Stepped:
            return tableConversion(parameters(2 * bytes.integer(44, 2)), kind == Interpolated);
        case Polynomial:
            return conversionBy([p = parameters(6)](double x) {
                const double shifted =
                    x - p[4] - (p[5] != 0 && x > p[5] / 2 - 1 ? p[5] : 0); // p[5] undoes two's complement
                return (p[1] - p[3] * shifted) / (p[2] * shifted - p[0]);
            });
        case Exponential:
        case Logarithmic:
            return conversionBy([p = parameters(7), kind](double x) {
                const double inner = p[3] == 0 ? ((x - p[6]) * p[5] - p[2]) / p[0] : (p[2] / (x - p[6]) - p[5]) / p[3];
                return (kind == Exponential ? std::log(inner) : std::exp(inner)) / (p[3] == 0 ? p[1] : p[4]);
            });
        case Rational: {
            const std::vector<double> p = parameters(6);
            return rationalConversion({p[0], p[1], p[2], p[3], p[4], p[5]});
        }
        case Formula:
            return formulaConversion(textOf(bytes.part(46, bytes.all.size() - 46)));
        case Words:
        case RangeWords:
        case Identity:
            return {};
        default:
            throw InputError("unknown conversion {}", kind);
        }
    }

    Bytes file_;
    Measurement measurement_;
    std::set<std::uint64_t> starts_;
    std::map<std::uint64_t, Conversion> conversions_;
};

} // namespace

bool isMdf3(const Input& input) {
    return (input.bytes.starts_with("MDF     ") || input.bytes.starts_with("UnFinMF ")) && !isMdf4(input);
}

Source readMdf3(const Input& input) {
    Measurement measurement = Mdf3Parser(input.bytes).parse();
    return readMeasurement(measurement, input);
}

} // namespace twintrack
