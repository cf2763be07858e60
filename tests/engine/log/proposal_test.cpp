#include "engine/log/proposal.h"

#include "engine/log/column_names.h"
#include "tests/support/drive.h"

#include <gtest/gtest.h>

namespace twintrack {
namespace {

TEST(ColumnNames, AreUnderstoodInAnyOrderCaseAndAbbreviation) {
    const std::map<std::string, Role> names{{"LatAcc", Role::Ay},
                                            {"CG Accel Lateral", Role::Ay},
                                            {"linear_acceleration.y", Role::Ay},
                                            {"YAWRATE", Role::YawRate},
                                            {"ESP_21.GyroZ", Role::YawRate},
                                            {"Gierrate", Role::YawRate},
                                            {"Vehicle Speed", Role::Vx},
                                            {"Ux_mps", Role::Vx},
                                            {"FLwhlspd", Role::WheelSpeedFl},
                                            {"Wheel Speed Rear Right", Role::WheelSpeedRr},
                                            {"SteeringWheelAngle", Role::SteeringWheel},
                                            {"TPS", Role::Throttle},
                                            {"Brake Pres Front", Role::BrakePressure},
                                            {"GPS_Latitude", Role::Latitude},
                                            {"RPM", Role::EngineSpeed}};
    for (const auto& [name, role] : names) {
        const std::optional<NameReading> reading = readColumnName(name);
        EXPECT_TRUE(reading && reading->role == role && !reading->loose) << name;
    }
    EXPECT_EQ(readColumnName("speed_km_h")->unit, "km/h");
    for (const char* name :
         {"Target Throttle", "Wind Speed", "max", "RollRate", "Steering Rate", "yaw_rate_std", "Lap Time", ""})
        EXPECT_FALSE(readColumnName(name)) << name;
}

TEST(Proposal, ACanonicalFileLeavesNoDoubt) {
    const Proposal proposal = proposeMapping(std::vector{test::windingDrive().source()});
    EXPECT_TRUE(proposal.canonical);
    EXPECT_EQ(proposal.mapping.files[0].columns.size(), 10);
}

TEST(Proposal, EveryGuessIsADoubt) {
    using Values = std::vector<double>;
    const Source source{"log.csv",
                        "delimited",
                        "",
                        {{{{"Time", "", Values{0, 20, 40}},
                           {"Speed", "", Values{90, 100, 110}},
                           {"Steering", "deg", Values{0, 90, 180}},
                           {"Brake", "bar", Values{0, 1, 9}}}}}};
    const Proposal proposal = proposeMapping({&source, 1});
    const FileMapping& file = proposal.mapping.files[0];
    EXPECT_EQ(file.time.unit, "ms");
    EXPECT_EQ(file.find(Role::Vx)->unit, "km/h");
    EXPECT_TRUE(file.find(Role::SteeringWheel));
    EXPECT_TRUE(file.find(Role::BrakePressure));
    EXPECT_EQ(proposal.doubts.size(), 2);
    EXPECT_FALSE(proposal.canonical);
}

TEST(Proposal, PrefersASoundClockToOneThatJumps) {
    std::vector<double> sound(200);
    std::vector<double> broken(200);
    for (std::size_t i = 0; i < sound.size(); ++i) {
        sound[i] = 1.7e9 + 0.01 * static_cast<double>(i);
        broken[i] = i < 5 ? 0 : sound[i] - 1.7e9 + 300;
    }
    const Source source{"log.csv", "delimited", "", {{{{"elapsed time", "", broken}, {"mocap time", "", sound}}}}};
    EXPECT_EQ(proposeMapping({&source, 1}).mapping.files[0].time.column, "mocap time");
}

} // namespace
} // namespace twintrack
