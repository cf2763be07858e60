#include "engine/vehicle/vehicle_facts.h"

#include "engine/vehicle/car_parameters.h"
#include "tests/support/folders.h"

#include <gmock/gmock.h>

#include <set>

namespace twintrack {
namespace {

std::string refusalOfVehicle(std::string_view text) {
    const test::ScratchFolder folder;
    try {
        readVehicleFacts(folder.write("vehicle.json", text));
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

TEST(VehicleFacts, AreReadAsAWindowsEditorSavesThem) {
    const test::ScratchFolder folder;
    const VehicleFacts facts =
        readVehicleFacts(folder.write("vehicle.json", "\xEF\xBB\xBF{\"name\": \"Van\",\r\n\"wheelbase\": 3, \"mass\": "
                                                      "2.5e3, \"lf\": null, \"driven_axle\": \"rear\"}\r\n"));
    EXPECT_EQ(facts, (VehicleFacts{.name = "Van", .wheelbase = 3, .mass = 2500, .drivenAxle = DrivenAxle::Rear}));
}

TEST(VehicleFacts, AnImpossibleVehicleIsRefusedByFileAndField) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"", "is empty"},
        {"[2.7]", "does not describe a vehicle"},
        {R"({"name": "Car"})", "wheelbase is not given"},
        {R"({"wheelbase": 2700})", "wheelbase is 2700"},
        {R"({"wheelbase": "2,7"})", "without quotes"},
        {R"({"wheelbase": 2.7, "mass": 1.5})", "mass is 1.5"},
        {R"({"wheelbase": 2.7, "lf": 2.9})", "lf is 2.9"},
        {R"({"wheelbase": 2.7, "mass": 1500, "yaw_inertia": 3})", "yaw_inertia is 3"},
        {R"({"wheelbase": 2.7, "Mass": 1500})", "\"Mass\" is not a known field"},
        {R"({"wheelbase": 2.7, "driven_axle": "awd"})", "driven_axle is \"awd\""}};
    for (const auto& [text, cause] : cases)
        EXPECT_THAT(refusalOfVehicle(text),
                    testing::AllOf(testing::HasSubstr("vehicle.json"), testing::HasSubstr(cause)));
}

TEST(CarParameters, HaveUniqueNamesAndStartWithinTheirBoundsAtAnySize) {
    for (const VehicleFacts& facts : {VehicleFacts{.wheelbase = 0.17, .mass = 1.6}, VehicleFacts{.wheelbase = 2.7},
                                      VehicleFacts{.wheelbase = 6, .mass = 30000, .lf = 5.5, .cgHeight = 4}}) {
        std::set<std::string> names;
        for (const Parameter& parameter : carParameters(facts, {})) {
            EXPECT_TRUE(names.insert(parameter.name).second) << parameter.name;
            EXPECT_LE(parameter.lower, parameter.value) << parameter.name;
            EXPECT_GE(parameter.upper, parameter.value) << parameter.name;
        }
    }
}

TEST(CarParameters, AnEditOutsideItsOwnBoundsIsRefused) {
    Parameter inertia = carParameters({.wheelbase = 2.7}, {})[slot::YawInertia];
    EXPECT_THROW(applyEdit(inertia, {.value = 900, .lower = 1000}), InputError);
    EXPECT_THROW(applyEdit(inertia, {.value = -1}), InputError);
}

} // namespace
} // namespace twintrack
