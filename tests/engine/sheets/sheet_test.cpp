#include "engine/core/json.h"
#include "engine/sheets/export_formats.h"
#include "tests/support/folders.h"
#include "tests/support/sample_sheet.h"

#include <gmock/gmock.h>

namespace twintrack {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string refusalOf(const Json& json) {
    const test::ScratchFolder folder;
    try {
        readSheet(folder.write("car.json", toText(json)));
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

Json sheetWith(const char* pointer, const Json& value) {
    Json json = test::sampleSheet();
    json[Json::json_pointer(pointer)] = value;
    return json;
}

TEST(Sheet, ReadsBackExactly) {
    const test::ScratchFolder folder;
    EXPECT_EQ(readSheet(folder.write("car.json", exportFormatNamed("json").write(test::sampleSheet()))),
              test::sampleSheet());
}

TEST(Sheet, ListsSensorsAndConditionsApartFromTheVehicle) {
    const Json json = test::sampleSheet();
    EXPECT_EQ(json["format"], 1);
    EXPECT_EQ(json["parameters"].size(), 2U);
    EXPECT_EQ(json["parameters"]["yaw_inertia"]["interval95"], Json({190.5, 230.25}));
    EXPECT_EQ(json["sensors"]["vy_lag"]["status"], "at_bound");
    EXPECT_EQ(json["conditions"]["payload:a.csv"]["value"], 80);
}

TEST(Sheet, ABadEditIsNamed) {
    EXPECT_THAT(refusalOf(sheetWith("/parameters/yaw_inertia/value", "1,5")),
                AllOf(HasSubstr("car.json"), HasSubstr("yaw_inertia"), HasSubstr("number")));
    EXPECT_THAT(refusalOf(sheetWith("/sensors/vy_lag/status", "sure")), AllOf(HasSubstr("vy_lag"), HasSubstr("weak")));
    EXPECT_THAT(refusalOf(sheetWith("/sensors/yaw_inertia", {{"value", 1}, {"unit", "-"}})), HasSubstr("twice"));
    EXPECT_THAT(refusalOf(sheetWith("/wiring/speed", "roll")), HasSubstr("speed cannot come from roll"));
    EXPECT_THAT(refusalOf(sheetWith("/scores/0/log", 3)), HasSubstr("scores, entry 1"));
    EXPECT_THAT(refusalOf(sheetWith("/format", 2)), HasSubstr("newer TwinTrack"));
    EXPECT_THAT(refusalOf({{"wheelbase", 2.7}}), HasSubstr("not a parameter sheet"));
}

TEST(SheetCsv, KeepsNumbersExactAndTextAsText) {
    EXPECT_EQ(sheetCsv(test::sampleSheet()),
              "section,name,value,unit,lower95,upper95,status,derived,label,definition\n"
              "body,yaw_inertia,204.42857142857142,kg*m^2,190.5,230.25,identified,false,Yaw inertia,"
              "\"About z, at the centre\"\n"
              "handling,understeer_gradient,-0.001,rad/(m/s^2),,,weak,true,Understeer,Slope\n"
              "sensors,vy_lag,0.02,s,,,at_bound,false,Lag,Of vy\n"
              "conditions,payload:a.csv,80,kg,,,assumed,false,'=cmd() in a.csv,Added\n");
}

} // namespace
} // namespace twintrack
