#include "engine/sheets/tyre/tyre_file.h"

#include "engine/core/files.h"
#include "engine/core/format_version.h"
#include "engine/core/json.h"
#include "engine/formats/text/text.h"
#include "engine/log/tyre/rig_columns.h"
#include "engine/sheets/tyre/tir.h"

namespace twintrack {
namespace {

constexpr int networkFormat = 1;
constexpr std::string_view networkKind = "tyre_network";

std::string networkText(const NetworkTyre& network, std::span<const std::string> comments) {
    Json range;
    for (std::size_t i = 0; i < NetworkTyre::inputs; ++i)
        range[std::string(nameOf(static_cast<RigChannel>(i)))] = {network.range.lowest.*tyreInputs[i],
                                                                  network.range.highest.*tyreInputs[i]};
    range["combined_slip"] = network.range.combined;
    return toText(
        {{"format", networkFormat},
         {"kind", networkKind},
         {"notes", std::vector(comments.begin(), comments.end())},
         {"equations", "SI, ISO-W axes. x = ([fz, asinh(slip_ratio / slip_scale), asinh(slip_angle / "
                       "slip_scale), camber] - centre) * gain; [fx, fy] = fz * output @ [tanh(hidden @ [x, 1]), 1]"},
         {"range", range},
         {"trained", network.trained},
         {"slip_scale", network.slipScale},
         {"centre", network.centre},
         {"gain", network.gain},
         {"hidden", network.hidden},
         {"output", network.output}});
}

/// The library would drop numbers beyond an array's size without a word.
template <class Array>
void readShaped(const Json& json, const char* key, Array& array) {
    json.at(key).get_to(array);
    if (Json(array) != json.at(key))
        throw InputError("its \"{}\" does not have the shape of a 4-12-2 network.", key);
}

NetworkTyre networkFrom(const Json& json) {
    if (json.value("kind", "") != networkKind)
        throw InputError("it is JSON, but not a tyre network. Choose a file that a tyre fit wrote.");
    requireKnownFormatIn(json, networkFormat);
    NetworkTyre network{.slipScale = json.at("slip_scale").get<double>()};
    if (!(network.slipScale > 0))
        throw InputError("its \"slip_scale\" is not positive.");
    readShaped(json, "trained", network.trained);
    readShaped(json, "centre", network.centre);
    readShaped(json, "gain", network.gain);
    readShaped(json, "hidden", network.hidden);
    readShaped(json, "output", network.output);
    for (std::size_t i = 0; i < NetworkTyre::inputs; ++i) {
        const Json& limits = json.at("range").at(std::string(nameOf(static_cast<RigChannel>(i))));
        limits.at(0).get_to(network.range.lowest.*tyreInputs[i]);
        limits.at(1).get_to(network.range.highest.*tyreInputs[i]);
    }
    json.at("range").at("combined_slip").get_to(network.range.combined);
    return network;
}

} // namespace

TyreModel tyreFromText(std::string text) {
    if (const std::size_t first = text.find_first_not_of(" \t\r\n"); first == std::string::npos || text[first] != '{')
        return tyreFromTir(std::move(text));
    try {
        return networkFrom(Json::parse(text));
    } catch (const Json::exception& error) {
        throw InputError("it is not a whole tyre network: {}", error.what());
    }
}

TyreModel readTyre(const std::filesystem::path& file) {
    constexpr std::uintmax_t largest = 10'000'000;
    if (std::error_code unknown; std::filesystem::file_size(file, unknown) > largest && !unknown)
        throw InputError("{}: it is over 10 MB, so it is no tyre file. Choose a .tir, or a network's .json.",
                         file.string());
    const std::string bytes = readFile(file);
    try {
        return tyreFromText(decodeText(bytes));
    } catch (const InputError& error) {
        throw InputError("{}: {}", file.string(), error.what());
    }
}

std::string tyreText(const TyreModel& tyre, std::span<const std::string> comments) {
    const auto* magic = std::get_if<MagicTyre>(&tyre);
    return magic != nullptr ? tirText(*magic, comments) : networkText(std::get<NetworkTyre>(tyre), comments);
}

std::string_view extensionOf(const TyreModel& tyre) {
    return std::holds_alternative<MagicTyre>(tyre) ? ".tir" : ".json";
}

} // namespace twintrack
