#include "engine/log/mask.h"

#include "engine/core/json.h"

namespace twintrack {

void to_json(Json& json, const Mask& mask) {
    json = {
        {"start", mask.stretch.start}, {"end", mask.stretch.end}, {"channel", mask.channel}, {"reason", mask.reason}};
}

void from_json(const Json& json, Mask& mask) {
    mask = {{json.at("start"), json.at("end")}, json.at("channel").get<std::optional<Role>>(), json.at("reason")};
}

} // namespace twintrack
