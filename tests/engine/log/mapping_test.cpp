#include "engine/log/apply_mapping.h"

#include "engine/core/constants.h"
#include "engine/core/json.h"
#include "engine/log/profile.h"
#include "engine/log/time_base.h"
#include "engine/log/units.h"
#include "tests/support/drive.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <numbers>

namespace twintrack {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pointwise;
using testing::ThrowsMessage;
using Numbers = std::vector<double>;

Source sourceOf(std::vector<Column> columns, const std::string& name = "log.csv") {
    return {name, "delimited", "hash", {{std::move(columns)}}};
}

Numbers numbersOf(const Samples& samples) {
    return {samples.begin(), samples.end()};
}

Log mappedAs(const Source& source, std::vector<ColumnMapping> columns, TimeMapping time = {"t"}) {
    return applyMapping({&source, 1}, {{{std::move(time), std::move(columns)}}});
}

TEST(Units, SpellingsOfLoggersAreKnown) {
    EXPECT_DOUBLE_EQ(findUnit(Quantity::Speed, "KmPH")->inSi, 1 / 3.6);
    EXPECT_DOUBLE_EQ(findUnit(Quantity::AngularSpeed, "°/s")->inSi, std::numbers::pi / 180);
    EXPECT_DOUBLE_EQ(findUnit(Quantity::Acceleration, "G")->inSi, 9.80665);
    EXPECT_EQ(findUnit(Quantity::Speed, "deg"), nullptr);
    EXPECT_EQ(findUnit(Quantity::Speed, ""), nullptr);
    for (const RoleInfo& info : roleTable)
        EXPECT_EQ(findUnit(quantityOf(info.role), info.unit)->inSi, 1) << info.name;
}

TEST(Mapping, AppliesSignScaleAndOffsetInTheUnitAndKeepsTheFilesTimes) {
    const Source source =
        sourceOf({{"t", "ms", Numbers{5000, 5100}}, {"v", "km/h", Numbers{-9, -18}}, {"oil", "C", Numbers{80, 81}}});
    const Log log = mappedAs(source, {{.column = "v", .role = Role::Vx, .scale = 2, .offset = 18, .flipped = true}});
    EXPECT_THAT(numbersOf(log.find(Role::Vx)->time), Pointwise(DoubleNear(1e-12), {5.0, 5.1}));
    EXPECT_THAT(numbersOf(log.find(Role::Vx)->values), Pointwise(DoubleNear(1e-12), {10.0, 15.0}));
    EXPECT_EQ(log.channels.back().name, "oil");
}

TEST(Mapping, RefusesToGuess) {
    const Source source =
        sourceOf({{"t", "s", Numbers{0, 1}}, {"v", "", Numbers{1, 2}}, {"pedal", "", Numbers{0, 80}}});
    EXPECT_THAT([&] { mappedAs(source, {{"v", Role::Vx}}); },
                ThrowsMessage<InputError>(HasSubstr("\"v\" (vx) has no unit")));
    EXPECT_THAT([&] { mappedAs(source, {{"v", Role::Vx, "deg"}}); }, ThrowsMessage<InputError>(HasSubstr("km/h")));
    EXPECT_THROW(mappedAs(source, {{"pedal", Role::Throttle}}), InputError);
    EXPECT_THAT([&] { mappedAs(source, {{"v", Role::Vx, "m/s"}}, {}); },
                ThrowsMessage<InputError>(HasSubstr("fixed rate")));
    EXPECT_DOUBLE_EQ(mappedAs(source, {{"v", Role::Vx, "m/s"}}, {.rate = 50}).extent().end, 0.02);
}

TEST(Mapping, TakesGravityOutOfATiltedAccelerometer) {
    const double tilt = gravity * std::sin(0.05);
    const Source source = sourceOf({{"t", "s", Numbers{0, 1}},
                                    {"angle", "rad", Numbers{0.05, 0.05}},
                                    {"x", "m/s^2", Numbers{-tilt, -tilt}},
                                    {"y", "m/s^2", Numbers{tilt, 4 + tilt}}});
    const Log log = mappedAs(source, {{"angle", Role::Roll},
                                      {"angle", Role::Pitch},
                                      {.column = "x", .role = Role::Ax, .holdsGravity = true},
                                      {.column = "y", .role = Role::Ay, .holdsGravity = true}});
    EXPECT_THAT(numbersOf(log.find(Role::Ay)->values), Pointwise(DoubleNear(1e-12), {0.0, 4.0}));
    EXPECT_NEAR(log.find(Role::Ax)->values[0], 0, 1e-12);
}

TEST(Mapping, UnwrapsYaw) {
    const Log log = mappedAs(sourceOf({{"t", "s", Numbers{0, 1, 2}}, {"h", "deg", Numbers{350, notANumber, 10}}}),
                             {{"h", Role::Yaw}});
    EXPECT_NEAR(log.find(Role::Yaw)->values[2] * 180 / std::numbers::pi, 370, 1e-9);
}

TEST(Mapping, ASlowChannelKeepsItsOwnTimesButALossStaysMissing) {
    Numbers time(400);
    Numbers slow(400, notANumber);
    Numbers fast(400, 1);
    for (std::size_t i = 0; i < time.size(); ++i) {
        time[i] = 0.01 * static_cast<double>(i);
        slow[i] = i % 10 == 0 ? 1 : notANumber;
        fast[i] = i % 100 == 50 ? notANumber : 1;
    }
    const Log log = mappedAs(sourceOf({{"t", "s", time}, {"a", "m/s", slow}, {"b", "m/s", fast}}),
                             {{"a", Role::Vx}, {"b", Role::Vy}});
    EXPECT_EQ(log.find(Role::Vx)->time.size(), 40);
    EXPECT_EQ(log.find(Role::Vy)->time.size(), 400);
}

TEST(Mapping, MergesFilesSideBySideOrOneAfterAnother) {
    const auto merged = [](double start, Role second, double shift) {
        const std::vector sources{
            sourceOf({{"t", "s", Numbers{0, 1}}, {"v", "m/s", Numbers{1, 2}}}, "a.csv"),
            sourceOf({{"t", "s", Numbers{start, start + 1}}, {"v", "m/s", Numbers{3, 4}}}, "b.csv")};
        return applyMapping(sources,
                            {{{{"t"}, {{"v", Role::Vx}}}, {{.column = "t", .shift = shift}, {{"v", second}}}}});
    };
    EXPECT_THAT(numbersOf(merged(2, Role::Vx, 0).find(Role::Vx)->values), ElementsAre(1, 2, 3, 4));
    EXPECT_THAT(numbersOf(merged(-2, Role::Vx, 0).find(Role::Vx)->values), ElementsAre(3, 4, 1, 2));
    EXPECT_THAT([&] { merged(0, Role::Vx, 0); }, ThrowsMessage<InputError>(HasSubstr("same time")));
    EXPECT_THAT([&] { merged(1e9, Role::Vy, 0); }, ThrowsMessage<InputError>(HasSubstr("Shift")));
    EXPECT_EQ(merged(1e9, Role::Vy, -1e9).extent(), (Stretch{0, 1}));
}

TEST(TimeBase, RepairsAreNoted) {
    const auto repaired = [](const Numbers& seconds, const std::string& note) {
        const TimeBase base = makeTimeBase(seconds);
        EXPECT_THAT(base.notes, testing::Contains(HasSubstr(note)));
        return numbersOf(base.time);
    };
    EXPECT_THAT(repaired({0, 1, 1, 2, 3}, "repeat"), ElementsAre(0, 1, 2, 3));
    EXPECT_THAT(repaired({0, notANumber, 2}, "no time"), ElementsAre(0, 2));
    EXPECT_THAT(repaired({0, 1, 3, 2, 4, 5}, "sorted"), ElementsAre(0, 1, 2, 3, 4, 5));
    EXPECT_THAT(repaired({3, 2, 1}, "turned"), ElementsAre(1, 2, 3));
    EXPECT_THAT(repaired({100, 101, 0, 103, 104, 105}, "far from"), ElementsAre(100, 101, 103, 104, 105));
    EXPECT_THAT(repaired({100, 101, 102, 0, 1}, "Restarts"), ElementsAre(100, 101, 102, 103, 104));
    EXPECT_THAT(repaired({0, 1, 2, 3, 0, 1, 2}, "Restarts"), ElementsAre(0, 1, 2, 3, 4, 5, 6));
    EXPECT_THAT(repaired({100, 101, 102, 102.5, 0, 1}, "Restarts"), ElementsAre(100, 101, 102, 102.5, 103.5));
    EXPECT_THAT(makeTimeBase(Numbers{0, 1, 50}).notes, testing::IsEmpty());
}

TEST(TimeBase, ACoarseClockLosesNoRow) {
    Numbers seconds;
    for (int i = 0; i < 40; ++i)
        seconds.push_back(std::floor(i / 4.0));
    const TimeBase base = makeTimeBase(seconds);
    ASSERT_EQ(base.time.size(), 40);
    EXPECT_DOUBLE_EQ(base.time[39], 9.75);
}

TEST(TimeBase, RowsOfOneStampFillEachOthersEmptyCells) {
    EXPECT_THAT(numbersOf(makeTimeBase(Numbers{0, 1, 1, 2}).pick(Numbers{5, notANumber, 6, 7})), ElementsAre(5, 6, 7));
}

RC_GTEST_PROP(TimeBase, TimeAlwaysIncreasesAndNoRowGoesUnnoted, (const std::vector<std::int8_t>& stamps)) {
    Numbers seconds;
    for (const std::int8_t stamp : stamps)
        seconds.push_back(stamp == 7 ? notANumber : stamp / 4.0);
    const TimeBase base = makeTimeBase(seconds);
    RC_ASSERT(std::adjacent_find(base.time.begin(), base.time.end(), std::greater_equal<>()) == base.time.end());
    RC_ASSERT(base.pick(seconds).size() == base.time.size());
    RC_ASSERT(numbersOf(base.time) == seconds || !base.notes.empty());
}

TEST(Profile, ReadsBackAsWrittenAndFindsItsFilesInAnyOrder) {
    const Profile profile{
        "car",
        {{{{"t", "ms", 0, 2}, {{"v", Role::Vx, "km/h", 2, 3, true, true}}}, {{.rate = 10}, {{"s", Role::Steer}}}}}};
    EXPECT_EQ(parseProfile(Json::parse(profileText(profile)), "p.json"), profile);
    const std::vector sources{sourceOf({{"s"}}), sourceOf({{"t"}, {"v"}})};
    EXPECT_EQ(mappingFromProfile(profile, sources).files[1], profile.mapping.files[0]);
    EXPECT_EQ(matchProfile(profile, sourceOf({{"T"}, {"V"}})).value().columns[0].column, "V");
    EXPECT_THAT([&] { mappingFromProfile(profile, std::vector{sourceOf({{"t"}})}); },
                ThrowsMessage<InputError>(HasSubstr("no column \"v\"")));
}

TEST(Profile, AMisspeltFieldIsRefused) {
    const Json json = Json::parse(R"({"files": [{"columns": [{"column": "v", "role": "vx", "fliped": true}]}]})");
    EXPECT_THAT([&] { parseProfile(json, "p.json"); }, ThrowsMessage<InputError>(HasSubstr("\"fliped\"")));
    EXPECT_THAT([&] { parseProfile(Json::parse("[1]"), "p.json"); }, ThrowsMessage<InputError>(HasSubstr("p.json")));
}

} // namespace
} // namespace twintrack
