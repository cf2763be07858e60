#include "engine/simulation/kernels/roll_out.h"
#include "tests/engine/simulation/test_car.h"

#include <gtest/gtest.h>

#include <numeric>

namespace twintrack {
namespace {

constexpr Kernels scalarKernels = kernelsOn<double>("scalar");

/// A car with every term at work, and away from every kink.
Constants<double> eventfulCar() {
    const ParameterTable table = test::saloonTable();
    Constants<double> car;
    for (int index = 0; index < slot::Count; ++index)
        car[index] = table[index].value + (table[index].term ? 0.31 * table[index].spread : 0);
    for (int entry = 0; entry < pedalKnots * speedKnots; ++entry)
        car[slot::EngineTorque + entry] = table[slot::EngineTorque + entry].value - 20 + 8 * std::sin(entry);
    car[slot::GearCount] = 3;
    car[slot::EngineSpeedLimit] = 330;
    for (int gear = 0; gear < 3; ++gear) {
        car[slot::GearRatio + gear] = 9 - 2.0 * gear;
        car[slot::UpshiftSpeed + gear] = 10.5 + 1.7 * gear;
        car[slot::DownshiftSpeed + gear] = 8 + 2.0 * gear;
    }
    return car;
}

/// Through two upshifts and back, weaving, on a slope.
std::vector<Episode> eventfulDrives() {
    std::vector<Episode> episodes;
    for (int variant = 0; variant < 3; ++variant) {
        episodes.push_back(test::driveFrom(
            10 + 0.4 * variant, 8 - variant,
            [&](double t) {
                return InputSample{.throttle = static_cast<float>(std::max(0.0, 0.9 * std::cos(0.36 * t))),
                                   .brake = static_cast<float>(0.4 * smoothStep(t - 4.5)),
                                   .steer = static_cast<float>(0.06 * std::sin((2 + variant) * t)),
                                   .grade = 0.01F,
                                   .bank = -0.03F};
            },
            {.road = true}));
        episodes.back().state.gear = 1;
    }
    return episodes;
}

std::vector<Sensitivity> differentiateEventful(const Constants<double>& car, std::span<const int> slots,
                                               const Kernels& kernels) {
    const std::vector<Episode> episodes = eventfulDrives();
    const std::vector<Constants<double>> constants(episodes.size(), car);
    return differentiateSingleTrack({episodes, constants, test::everyChannel.outputs, slots}, {}, kernels);
}

std::vector<int> continuousSlots() {
    std::vector<int> slots(slot::Count);
    std::ranges::iota(slots, 0);
    std::erase_if(slots, [](int index) {
        return index == slot::GearCount || (index >= slot::PedalKnot && index < slot::EngineTorque);
    });
    return slots;
}

struct DifferenceCheck {
    double worstMisfit = 0; ///< of any output, as a share of its derivative's size
    bool felt = false;
};

DifferenceCheck checkByDifference(const std::vector<Sensitivity>& exact, std::size_t column, int index, double step) {
    Constants<double> above = eventfulCar();
    Constants<double> below = above;
    above[index] += step;
    below[index] -= step;
    const auto high = differentiateEventful(above, {}, scalarKernels);
    const auto low = differentiateEventful(below, {}, scalarKernels);
    DifferenceCheck check;
    for (int channel = 0; channel < output::differentiable; ++channel) {
        double misfit = 0;
        double size = 1e-30;
        double rounding = 0; // trajectories are stored in single precision
        for (std::size_t run = 0; run < exact.size(); ++run) {
            const std::size_t times = (exact[run].trajectory.size() - 1) / residualStride;
            for (std::size_t k = 0; k < times; ++k) {
                const std::size_t sample = (k + 1) * residualStride;
                const double numeric =
                    (high[run].trajectory[sample][channel] - low[run].trajectory[sample][channel]) / (2 * step);
                misfit +=
                    std::abs(numeric - exact[run].jacobian[(column * output::differentiable + channel) * times + k]);
                size += std::abs(numeric);
                rounding += 4e-8 * std::abs(exact[run].trajectory[sample][channel]) / step;
            }
        }
        check.worstMisfit = std::max(check.worstMisfit, (misfit - rounding) / size);
        check.felt = check.felt || size > 10 * rounding;
    }
    return check;
}

TEST(Derivatives, MatchCentralDifferencesForEveryParameterAndOutput) {
    const Constants<double> car = eventfulCar();
    const ParameterTable table = test::saloonTable();
    const std::vector<int> slots = continuousSlots();
    const std::vector<Sensitivity> exact = differentiateEventful(car, slots, scalarKernels);
    int felt = 0;
    for (std::size_t column = 0; column < slots.size(); ++column) {
        const Parameter& parameter = table[slots[column]];
        const double unit = parameter.spread * (parameter.logarithmic ? car[slots[column]] : 1);
        DifferenceCheck check = checkByDifference(exact, column, slots[column], 2e-3 * unit);
        if (check.worstMisfit > 0.005) // the difference straddled a kink, such as a knot of the drive map
            check = checkByDifference(exact, column, slots[column], 1e-4 * unit);
        EXPECT_LE(check.worstMisfit, 0.005) << parameter.name;
        felt += check.felt ? 1 : 0;
    }
    EXPECT_GT(felt, 95);
}

TEST(Derivatives, VectorLanesGiveTheScalarResult) {
    const std::vector<int> slots = continuousSlots();
    const std::vector<Sensitivity> scalar = differentiateEventful(eventfulCar(), slots, scalarKernels);
    for (const Kernels* kernels : {&portableKernels, &fastestKernels()}) {
        const std::vector<Sensitivity> lanes = differentiateEventful(eventfulCar(), slots, *kernels);
        for (std::size_t run = 0; run < scalar.size(); ++run) {
            for (int channel = 0; channel < output::differentiable; ++channel)
                EXPECT_NEAR(lanes[run].trajectory.back()[channel], scalar[run].trajectory.back()[channel], 2e-4)
                    << kernels->name;
            const std::size_t rows = scalar[run].jacobian.size() / slots.size();
            for (std::size_t column = 0; column < slots.size(); ++column) {
                double misfit = 0;
                double size = 0;
                for (std::size_t row = column * rows; row < (column + 1) * rows; ++row) {
                    misfit += std::abs(lanes[run].jacobian[row] - scalar[run].jacobian[row]);
                    size += std::abs(scalar[run].jacobian[row]);
                }
                EXPECT_LE(misfit, 2e-3 * size + 1e-9) << kernels->name << ", slot " << slots[column];
            }
        }
    }
}

TEST(Derivatives, TheTapeGivesTheWeightedSumOfTheJacobiansRows) {
    const std::vector<int> slots = continuousSlots();
    std::vector<Episode> episodes = eventfulDrives();
    episodes.push_back(test::driveFrom(12, 4,
                                       [](double t) {
                                           return InputSample{.steer = static_cast<float>(0.05 * std::sin(3 * t)),
                                                              .speed = static_cast<float>(12 + t),
                                                              .acceleration = 1};
                                       },
                                       {.speedImposed = true}));
    const std::vector<Constants<double>> constants(episodes.size(), eventfulCar());
    const std::vector<Trajectory> anchors = fullVehicleSimulator().run(eventfulCar(), episodes, {});
    std::vector<std::vector<float>> weights;
    for (const Episode& episode : episodes)
        std::ranges::generate(
            weights.emplace_back(test::everyChannel.outputs.size() * (episode.steps / residualStride)),
            [row = 0.0F]() mutable { return std::sin(0.1F * row++); });
    for (const Kernels* kernels : {&scalarKernels, &portableKernels, &fastestKernels()})
        for (const std::span<const Trajectory> along : {std::span<const Trajectory>(), std::span(anchors)}) {
            const SensitivityRequest request{episodes, constants, test::everyChannel.outputs, slots, along};
            const std::vector<Sensitivity> forward = differentiateSingleTrack(request, {}, *kernels);
            const auto backward = weightedGradients(request, weights, {}, *kernels);
            for (std::size_t run = 0; run < episodes.size(); ++run)
                for (std::size_t column = 0; column < slots.size(); ++column) {
                    double sum = 0;
                    double size = 0;
                    for (std::size_t row = 0; row < weights[run].size(); ++row) {
                        const double term =
                            weights[run][row] * forward[run].jacobian[column * weights[run].size() + row];
                        sum += term;
                        size += std::abs(term);
                    }
                    EXPECT_NEAR(backward[run][column], sum, 2e-3 * size + 1e-7)
                        << kernels->name << ", run " << run << ", slot " << slots[column];
                }
        }
}

TEST(Derivatives, TheFullVehicleOnLanesGivesTheScalarResult) {
    const std::vector<Episode> episodes = eventfulDrives();
    const std::vector<Trajectory> lanes = fullVehicleSimulator().run(eventfulCar(), episodes, {});
    for (std::size_t run = 0; run < episodes.size(); ++run) {
        Trajectory scalar(lanes[run].size());
        const Rollout rollout{&episodes[run], eventfulCar(), 0, scalar.data()};
        scalarKernels.fullVehicle({&rollout, 1});
        for (int channel = 0; channel < output::differentiable; ++channel)
            EXPECT_NEAR(lanes[run].back()[channel], scalar.back()[channel], 5e-4);
    }
}

TEST(Derivatives, AnAnchoredModelFollowsItsAnchor) {
    const std::vector<Episode> episodes = eventfulDrives();
    Constants<double> other = eventfulCar();
    other[slot::DriveScale] = 0.7;
    const std::vector<Trajectory> anchors = fullVehicleSimulator().run(other, episodes, {});
    const std::vector<Constants<double>> constants(episodes.size(), eventfulCar());
    const auto free = differentiateSingleTrack({episodes, constants, {}, {}});
    const auto anchored = differentiateSingleTrack({episodes, constants, {}, {}, anchors});
    constexpr int sample = 150;
    EXPECT_GT(std::abs(free[0].trajectory[sample][output::Vx] - anchors[0][sample][output::Vx]), 0.5);
    EXPECT_NEAR(anchored[0].trajectory[sample][output::Vx], anchors[0][sample][output::Vx], 0.03);
}

} // namespace
} // namespace twintrack
