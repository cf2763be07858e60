#include "engine/log/finding.h"

#include "engine/core/constants.h"
#include "engine/core/statistics.h"
#include "tests/support/drive.h"

#include <gmock/gmock.h>

#include <iostream>

namespace twintrack {
namespace {

/// Plants one fault, of random size and length, at about `moment`.
Finding plantFault(test::Drive& drive, FindingKind kind, double moment, std::mt19937& random) {
    const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
    const auto indexAt = [&](double t) {
        return static_cast<std::size_t>(std::lower_bound(drive.time.begin(), drive.time.end(), t) - drive.time.begin());
    };
    constexpr std::array roles{Role::Steer, Role::Vx, Role::Vy, Role::YawRate, Role::Ax, Role::Ay, Role::Roll};
    const Role role =
        kind == FindingKind::Jump ? (random() % 2 == 0 ? Role::X : Role::Y) : roles.at(random() % roles.size());
    std::vector<double>& values = drive.values[role];
    const std::size_t first = indexAt(moment);
    const std::size_t end = kind == FindingKind::Spike ? first + 1 + random() % 3 : indexAt(moment + between(0.3, 2));
    const double sign = random() % 2 == 0 ? 1 : -1;
    Finding fault{kind, role, {drive.time[first], drive.time[end - 1]}};
    if (kind == FindingKind::Gap) {
        const auto cut = [&](std::vector<double>& numbers) {
            numbers.erase(numbers.begin() + static_cast<std::ptrdiff_t>(first),
                          numbers.begin() + static_cast<std::ptrdiff_t>(end));
        };
        cut(drive.time);
        for (auto& entry : drive.values)
            cut(entry.second);
        fault.channel.reset();
    } else if (kind == FindingKind::Jump) {
        const double size = sign * between(3, 20);
        const std::size_t last = random() % 2 == 0 ? end : values.size();
        for (std::size_t i = first; i < last; ++i)
            values[i] += size;
    } else {
        const double size = sign * between(0.2, 1) * (quantile(values, 0.9) - quantile(values, 0.1));
        const double held = kind == FindingKind::Stuck ? values[first] : kind == FindingKind::Missing ? notANumber : 0;
        for (std::size_t i = first; i < end; ++i)
            values[i] = kind == FindingKind::Spike ? values[i] + size : held;
    }
    return fault;
}

bool matchesFault(const Finding& finding, const Finding& fault) {
    return finding.kind == fault.kind && finding.channel == fault.channel &&
           finding.stretch.start <= fault.stretch.end + 0.11 && finding.stretch.end >= fault.stretch.start - 0.11;
}

TEST(Detectors, FindPlantedFaultsInNoisyLogsAndLittleElse) {
    std::map<FindingKind, int> missed;
    int planted = 0;
    int found = 0;
    int reported = 0;
    int wrong = 0;
    double wrongSeconds = 0;
    double seconds = 0;
    for (std::uint32_t seed = 0; seed < 24; ++seed) {
        std::mt19937 random(seed);
        test::Drive drive = test::windingDrive(250, std::array{20, 25, 50, 100}.at(seed % 4));
        drive.addNoise(seed, std::array{0.3, 1.0, 2.0}.at(seed % 3));
        std::vector<Finding> faults;
        faults.reserve(24);
        for (int k = 0; k < 24; ++k)
            faults.push_back(plantFault(drive, static_cast<FindingKind>(k % 6),
                                        5 + 10 * k + 0.2 * static_cast<double>(random() % 20), random));
        const std::vector<Finding> findings = findFaults(drive.log());
        for (const Finding& fault : faults) {
            const bool hit =
                std::any_of(findings.begin(), findings.end(), [&](const Finding& f) { return matchesFault(f, fault); });
            ++(hit ? found : missed[fault.kind]);
            ++planted;
        }
        for (const Finding& finding : findings)
            if (std::none_of(faults.begin(), faults.end(),
                             [&](const Finding& fault) { return matchesFault(finding, fault); })) {
                ++wrong;
                wrongSeconds += finding.stretch.length() + drive.time[1];
            }
        reported += static_cast<int>(findings.size());
        seconds += drive.time.back();
    }
    std::cout << fmt::format("found {} of {}; {} of {} findings are wrong, and cover {:.3f}% of the time\n", found,
                             planted, wrong, reported, 100 * wrongSeconds / seconds);
    for (const auto& [kind, count] : missed)
        std::cout << fmt::format("  missed {} of kind {}\n", count, nameOf(kind));
    EXPECT_GE(found, 0.95 * planted);
    EXPECT_LT(wrong, 0.02 * reported);
    EXPECT_LT(wrongSeconds, 0.02 * seconds);
}

TEST(Detectors, LeaveHeldInputsSlowSensorsAndSaturationAlone) {
    test::Drive drive = test::windingDrive(60, 100);
    drive.addNoise(1);
    for (std::size_t i = 0; i < drive.time.size(); ++i) {
        const double t = drive.time[i];
        drive.values[Role::Throttle].push_back(std::clamp(2 * std::sin(t), 0.0, 1.0));
        drive.values[Role::Brake].push_back(std::sin(t) < -0.5 ? 0.3 : 0);
        drive.values[Role::Steer][i] = std::clamp(0.1 * std::sin(0.4 * t), -0.02 - 0.001 * std::floor(t / 15.7), 0.05);
        drive.values[Role::YawRate][i] = 0.02 * std::round(drive.values[Role::YawRate][i] / 0.02);
        for (const Role slow : {Role::Vx, Role::X, Role::Y})
            drive.values[slow][i] = drive.values[slow][i - i % 10];
        drive.values[Role::Ay][i] = drive.values[Role::Ay][i - i % 4];
    }
    EXPECT_THAT(findFaults(drive.log()), testing::IsEmpty());
}

TEST(Detectors, AStopIsAStandstillAndNotAStuckSensor) {
    test::Drive drive = test::windingDrive();
    drive.addNoise(1);
    drive.keepOnly({Role::Vx, Role::YawRate});
    for (std::size_t i = 0; i < drive.time.size(); ++i)
        for (auto& entry : drive.values)
            entry.second[i] *= std::clamp((std::abs(drive.time[i] - 30) - 3) / 5, 0.0, 1.0);
    const std::vector<Finding> findings = findFaults(drive.log());
    ASSERT_EQ(findings.size(), 1);
    EXPECT_EQ(findings[0].kind, FindingKind::Standstill);
    EXPECT_NEAR(findings[0].stretch.start, 27, 0.2);
    EXPECT_NEAR(findings[0].stretch.end, 33, 0.2);
}

TEST(Findings, AnAcceptedOneMasksJustItsSamplesAndIsNoLongerOpen) {
    test::Drive drive = test::windingDrive();
    drive.values[Role::Vy][100] = 9;
    drive.values[Role::Ay][900] = 90;
    const Log log = drive.log();
    const std::vector<Finding> findings = findFaults(log);
    ASSERT_EQ(findings.size(), 2);
    const std::vector<Mask> masks{maskFor(findings[0], log)};
    const Log masked = withoutMasked(log, masks);
    const Samples& vy = masked.find(Role::Vy)->values;
    EXPECT_TRUE(std::isnan(vy[100]));
    EXPECT_FALSE(std::isnan(vy[99] + vy[101] + masked.find(Role::Vx)->values[100]));
    EXPECT_THAT(openFindings(findings, masks, {}), testing::ElementsAre(findings[1]));
    EXPECT_THAT(openFindings(findings, masks, {&findings[1], 1}), testing::IsEmpty());
}

} // namespace
} // namespace twintrack
