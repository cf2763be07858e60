#include "engine/project/stored_warm_start.h"

#include "engine/core/constants.h"
#include "engine/core/version.h"
#include "engine/sheets/json_fields.h"
#include "engine/vehicle/car_slots.h"

namespace twintrack {
namespace {

Json parameterJson(const Parameter& p) {
    return {{"words", {p.name, p.label, p.unit, p.definition}},
            {"section", p.section},
            {"numbers", {p.value, p.lower, p.upper, p.prior, p.spread, p.valueWhenOff}},
            {"logarithmic", p.logarithmic},
            {"freedom", std::to_underlying(p.freedom)},
            {"term", p.term ? Json(infoOf(*p.term).name) : Json()},
            {"kinship", p.kinship ? Json{p.kinship->family, p.kinship->place} : Json()}};
}

Parameter parameterIn(const Json& json) {
    const Json& words = json.at("words");
    const Json& numbers = json.at("numbers");
    const Json& kinship = json.at("kinship");
    return {.name = words.at(0),
            .label = words.at(1),
            .unit = words.at(2),
            .definition = words.at(3),
            .section = json.at("section"),
            .value = numbers.at(0),
            .lower = numbers.at(1).is_null() ? -infinity : numbers[1].get<double>(),
            .upper = numbers.at(2).is_null() ? infinity : numbers[2].get<double>(),
            .prior = numbers.at(3),
            .spread = numbers.at(4),
            .logarithmic = json.at("logarithmic"),
            .freedom = std::array{Freedom::Given, Freedom::Assumed, Freedom::Free}.at(json.at("freedom")),
            .term = json.at("term").is_null() ? std::nullopt : findTerm(json["term"].get<std::string>()),
            .valueWhenOff = numbers.at(5),
            .kinship = kinship.is_null() ? std::nullopt : std::optional(Kinship{kinship.at(0), kinship.at(1)})};
}

} // namespace

Json storeWarmStart(const WarmStart* start) {
    if (start == nullptr)
        return nullptr;
    const FirstGuess& guess = start->guess;
    const auto stretchesJson = [](const std::vector<Stretch>& inLog) { return writeEach(inLog, stretchJson); };
    return {{"written_by", programVersion()},
            {"inputs", start->inputs},
            {"parameters", writeEach(guess.table, parameterJson)},
            {"mass_measured", guess.massMeasured},
            {"gearbox_worth", guess.gearboxWorth},
            {"notes", guess.notes},
            {"off", writeEach(start->off, [](Term term) { return infoOf(term).name; })},
            {"held_out", writeEach(start->heldOut, stretchesJson)}};
}

std::shared_ptr<const WarmStart> loadWarmStart(const Json& json) {
    if (json.is_null() || json.at("written_by") != programVersion())
        return nullptr;
    WarmStart start{json.at("inputs"),
                    {.table = readEach(json, "parameters", parameterIn),
                     .massMeasured = json.at("mass_measured"),
                     .gearboxWorth = numberOr(json.at("gearbox_worth")),
                     .notes = json.at("notes")}};
    if (start.guess.table.size() < slot::Count)
        throw InputError("this project is damaged or cut short. Use another copy of it.");
    for (const Json& name : json.at("off"))
        if (const std::optional<Term> term = findTerm(name.get<std::string>()))
            start.off.insert(*term);
    for (const Json& inLog : json.at("held_out"))
        std::ranges::transform(inLog, std::back_inserter(start.heldOut.emplace_back()), readStretch);
    return std::make_shared<const WarmStart>(std::move(start));
}

} // namespace twintrack
