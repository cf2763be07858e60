#include "engine/core/constants.h"
#include "engine/core/json.h"
#include "engine/formats/reader.h"
#include "engine/sheets/export_formats.h"
#include "tests/engine/sheets/saloon_sheet.h"
#include "tests/support/folders.h"

#include <gmock/gmock.h>

#include <sstream>

namespace twintrack::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string exported(std::string_view format, const Sheet& sheet) {
    return exportFormatNamed(format).write(sheet);
}

double numberAfter(const std::string& text, const std::string& key) {
    return std::stod(text.substr(text.find(key)).substr(key.size()));
}

/// Without its first row and column.
std::vector<std::vector<double>> mapCells(const std::string& csv, std::vector<double>* speeds = nullptr) {
    std::vector<std::vector<double>> rows;
    std::istringstream lines(csv);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream cells(line.substr(line.find(',') + 1));
        rows.emplace_back();
        for (std::string cell; std::getline(cells, cell, ',');)
            rows.back().push_back(std::stod(cell));
    }
    if (speeds != nullptr)
        *speeds = rows.front();
    return {rows.begin() + 1, rows.end()};
}

} // namespace

TEST(Exports, AutowareMapsAreStrictlyMonotonicAsWritten) {
    // Weak grip saturates the brakes, and a dip in the drive map would run backwards.
    const Sheet sheet =
        saloonSheet({{"road_friction", 0.3}, {saloonTable()[slot::EngineTorque + 4 * speedKnots + 1].name, -50}});
    for (const bool braking : {false, true}) {
        const auto rows = mapCells(exported(braking ? "autoware-brake-map" : "autoware-accel-map", sheet));
        ASSERT_EQ(rows.size(), 11);
        for (std::size_t row = 1; row < rows.size(); ++row)
            EXPECT_THAT(rows[braking ? row - 1 : row],
                        testing::Pointwise(testing::Gt(), rows[braking ? row : row - 1]));
    }
}

TEST(Exports, AutowareMapsGiveWhatTheCarDoes) {
    const Sheet sheet = saloonSheet();
    for (const bool braking : {false, true}) {
        std::vector<double> speeds;
        const auto rows = mapCells(exported(braking ? "autoware-brake-map" : "autoware-accel-map", sheet), &speeds);
        const Episode episode = driveFrom(speeds[8] + (braking ? 4 : -1), 6, [&](double) {
            return InputSample{braking ? 0.0F : 0.6F, braking ? 0.3F : 0.0F};
        });
        const Trajectory run = runOnce(fullVehicleSimulator(), valuesOf(saloonTable()), episode);
        const auto passing = std::ranges::min_element(
            run, {}, [&](const OutputSample& each) { return std::abs(each[output::Vx] - speeds[8]); });
        EXPECT_NEAR(rows[braking ? 3 : 6][8], (*passing)[output::Ax], 0.03 * std::abs((*passing)[output::Ax]));
    }
}

TEST(Exports, AutowareGetsFloatsItsOwnSignAndNoNegativeDelay) {
    const Sheet sheet = saloonSheet(
        {{"steer_offset", 0.01}, {"steer_delay", 0.1}, {"steer_lag", 0}, {"throttle_delay", -0.2}, {"track", 2}});
    const std::string text = exported("autoware-simulator", sheet);
    EXPECT_THAT(text, HasSubstr("\n/**:\n  ros__parameters:\n"));
    EXPECT_DOUBLE_EQ(numberAfter(text, "steer_bias:"), -0.01);
    EXPECT_DOUBLE_EQ(numberAfter(text, "steer_time_delay:"), 0.07);
    EXPECT_DOUBLE_EQ(numberAfter(text, "steer_time_constant:"), 0.03);
    EXPECT_THAT(text, HasSubstr("acc_time_delay: 0.0 "));
    EXPECT_THAT(exported("autoware-vehicle", sheet), HasSubstr("wheel_tread: 2.000000 "));
}

TEST(Exports, NothingIsMadeUpForPedalsThatWereNotLogged) {
    Sheet sheet = saloonSheet();
    sheet.wiring.speed = Role::Vx;
    EXPECT_THROW(exported("autoware-accel-map", sheet), InputError);
    EXPECT_THROW(exported("autoware-brake-map", sheet), InputError);
    EXPECT_THAT(exported("autoware-simulator", sheet), Not(HasSubstr("acc_time")));
    EXPECT_THAT(exported("carla", sheet), Not(HasSubstr("torque_curve")));
    EXPECT_THAT(exported("commonroad", sheet), Not(HasSubstr("a_max")));
    EXPECT_THAT(exported("openscenario", sheet), HasSubstr("the logs had no pedals"));
}

TEST(Exports, CarlaAndCommonRoadGetStiffnessPerLoad) {
    const Sheet sheet = saloonSheet();
    const double front = sheet.find("cornering_stiffness_front")->value;
    const double rear = sheet.find("cornering_stiffness_rear")->value;
    const Json wheels = Json::parse(exported("carla", sheet))["physics_control"]["wheels"];
    EXPECT_NEAR(wheels[0]["lat_stiff_value"].get<double>() * 0.875 * 1500 * gravity * 1.5 / 2.8, front, 1e-6);
    EXPECT_NEAR(wheels[3]["lat_stiff_value"].get<double>() * 0.875 * 1500 * gravity * 1.3 / 2.8, rear, 1e-6);
    EXPECT_NEAR(wheels[0]["radius"].get<double>(), 32.2, 1e-9);

    const std::string yaml = exported("commonroad", sheet);
    EXPECT_NEAR(numberAfter(yaml, "p_ky1:") * 1500 * gravity, -(front + rear), 1);
    EXPECT_DOUBLE_EQ(numberAfter(yaml, "\nb:"), 1.5);
}

TEST(Exports, TopSpeedStopsWhereTheDriveMapEnds) {
    const ParameterTable table = saloonTable();
    const double known =
        table[slot::SpeedKnot + speedKnots - 1].value * table[slot::WheelRadius].value / table[slot::GearRatio].value;
    EXPECT_NEAR(numberAfter(exported("commonroad", saloonSheet({{"drive_scale", 20}})), "v_max:"), known, 0.2);
}

TEST(Exports, AUsersWordsStayText) {
    const Sheet sheet = saloonSheet();
    for (const char* format : {"commonroad", "autoware-vehicle", "autoware-simulator"})
        EXPECT_THAT(exported(format, sheet), testing::AllOf(HasSubstr("--> evil: 1 "), Not(HasSubstr("\nevil"))))
            << format;
    EXPECT_THAT(exported("openscenario", sheet), HasSubstr("<Vehicle name=\"_$x=1+1 &lt;a"));
}

TEST(Exports, XmlFilesFollowTheirSchemas) {
    const std::filesystem::path schemas = sharedData("schemas");
    if (!exists(schemas) || !test::succeeds("command -v xmllint >/dev/null"))
        GTEST_SKIP() << schemas << " or xmllint is absent";
    const ScratchFolder folder;
    for (const auto& [format, schema] :
         {std::pair("ssv", "SystemStructureParameterValues.xsd"), {"openscenario", "OpenSCENARIO_1_3_1.xsd"}}) {
        const std::filesystem::path file = folder.write(format, exported(format, saloonSheet()));
        EXPECT_TRUE(test::succeeds(
            fmt::format("xmllint --noout --nonet --schema '{}' '{}'", (schemas / schema).string(), file.string())));
    }
}

TEST(Exports, TheWorkbookAndTheMatFileReadBack) {
    const ScratchFolder folder;
    Sheet sheet = saloonSheet();
    const Source workbook = readSource(folder.write("sheet.xlsx", exported("xlsx", sheet)));
    const Column& values = workbook.tables.at(0).columns.at(0);
    EXPECT_EQ(values.name, "Value");
    ASSERT_EQ(values.values.size(), sheet.parameters.size());
    EXPECT_EQ(values.values[slot::Lf], 1.3);

    sheet.parameters = {sheet.parameters[slot::Mass], sheet.parameters[slot::Lf], sheet.parameters[slot::Lf]};
    sheet.parameters[1].name = "payload:a.csv";
    sheet.parameters[2].name = "payload:a csv";
    const Source matlab = readSource(folder.write("sheet.mat", exported("mat", sheet)));
    const std::vector<Column>& intervals = matlab.tables.at(0).columns;
    ASSERT_EQ(intervals.size(), 3);
    EXPECT_EQ(intervals[0].values[1], 1501);
    EXPECT_EQ(intervals[2].name, "interval95.payload_a_csv_2");
}

} // namespace twintrack::test
