#include "tests/benchmarks/simulator_runs/problems.h"

#include "engine/estimation/guide.h"
#include "engine/evaluation/choose_wiring.h"
#include "engine/simulation/car_simulators.h"
#include "engine/simulation/external/protocol.h"
#include "engine/simulation/virtual_vehicles.h"
#include "engine/workflow/external.h"
#include "engine/workflow/import.h"

#include <random>

namespace twintrack::bench {
namespace {

constexpr std::array noise{0.05, 0.03, 0.005}; // of vx, vy and yaw rate

constexpr auto shownSlots =
    std::to_array<std::pair<int, const char*>>({{slot::YawInertia, "yaw_inertia"},
                                                {slot::Lf, "lf"},
                                                {slot::TyreStiffnessFront, "cornering_stiffness_front"},
                                                {slot::TyreStiffnessRear, "cornering_stiffness_rear"},
                                                {slot::RoadFriction, "friction"},
                                                {slot::DriveScale, "drive_force"},
                                                {slot::BrakeForce, "brake_force"},
                                                {slot::Drag, "drag"}});

class BuiltInBox final : public Simulator {
public:
    explicit BuiltInBox(std::vector<double> car) : car_(std::move(car)) {}

    [[nodiscard]] std::vector<Trajectory> run(std::span<const double> values, std::span<const Episode> episodes,
                                              const Job& job) const override {
        std::vector<double> car = car_;
        for (std::size_t i = 0; i < values.size(); ++i)
            car[shownSlots.at(i).first] = values[i];
        std::vector<Episode> fromRest(episodes.begin(), episodes.end());
        for (Episode& episode : fromRest)
            episode.state = {};
        return fullVehicleSimulator().run(car, fromRest, job);
    }

private:
    std::vector<double> car_;
};

Channel channelOf(Role role, const Samples& times, const std::function<double(double)>& valueAt) {
    std::vector<double> values;
    std::ranges::transform(times, std::back_inserter(values), valueAt);
    return roleChannel(role, times, std::move(values));
}

WindowSet runsOver(const Log& log) {
    const CleanedLog cleaned{log};
    std::vector<std::string> notes;
    const Wiring wiring = chooseWiring({&cleaned, 1}, notes);
    return wholeRuns(std::array{std::make_shared<const Drive>(cleaned, wiring, 0)}, wiring, 0);
}

Log asMismatchedVehicleTakes(const Log& inputs) {
    Log taken = inputs;
    for (Channel& channel : taken.channels)
        channel = channelOf(*channel.role, channel.time, [&](double time) {
            if (channel.role != Role::Steer)
                return std::pow(std::max(channel.at(time), 0.0), 1.15);
            const double late = channel.at(std::max(time - 0.04, channel.time.front()));
            return late * (0.95 + 8 * late * late);
        });
    return taken;
}

} // namespace

BlackBox builtInBox() {
    const VirtualVehicle& vehicle = virtualVehicleNamed("SUV");
    const ParameterTable car = parametersOf(vehicle);
    BlackBox box{"built-in",
                 {},
                 std::make_shared<const BuiltInBox>(valuesOf(car)),
                 {.name = "SUV", .wheelbase = vehicle.wheelbase, .mass = vehicle.mass}};
    for (const auto& [index, like] : shownSlots) {
        const double reach = index == slot::Lf ? 1.45 : 2.1;
        const double usual = car[index].value;
        box.setup.parameters.push_back({car[index].name, usual, usual / reach, usual * reach, like});
    }
    std::vector<double> times(401);
    std::ranges::generate(times, [k = 0]() mutable { return 0.05 * k++; });
    const auto between = [](double t, double from, double to) {
        return std::clamp(std::min(t - from, to - t) / 0.4, 0.0, 1.0);
    };
    box.inputs.channels = {channelOf(Role::Throttle, times,
                                     [&](double t) {
                                         return 0.6 * between(t, 0, 7) + 0.2 * between(t, 7, 12) +
                                                0.45 * between(t, 17, 21);
                                     }),
                           channelOf(Role::Brake, times, [&](double t) { return 0.3 * between(t, 14.5, 16.5); }),
                           channelOf(Role::Steer, times, [&](double t) {
                               return 0.04 * std::sin(6 * t) * between(t, 4, 7.5) +
                                      0.11 * (between(t, 8, 10.5) - between(t, 10.5, 13)) + 0.06 * between(t, 17.5, 21);
                           })};
    return box;
}

BlackBox externalBox(const std::filesystem::path& folder) {
    BlackBox box{folder.filename(), readSimulatorSetup(folder / "simulator.json"), nullptr,
                 readVehicleFacts(folder / "vehicle.json"), readCanonical(folder / "train-drive.csv")};
    box.simulator = std::make_shared<const ExternalSimulator>(box.setup, Role::Vx);
    std::erase_if(box.inputs.channels,
                  [](const Channel& some) { return infoOf(*some.role).kind != RoleKind::DriverInput; });
    return box;
}

Problem drawProblem(const BlackBox& box, bool mismatch, std::uint32_t seed) {
    std::mt19937 random(seed);
    std::uniform_real_distribution<double> unit;
    Problem problem{{.vehicle = box.facts}};
    SimulatorSetup setup = box.setup;
    for (SimulatorParameter& parameter : setup.parameters) {
        const double truth = parameter.min * std::pow(parameter.max / parameter.min, 0.43 + 0.14 * unit(random));
        const double factor = 1.2 + 0.15 * unit(random);
        problem.truth.push_back(truth);
        parameter.start =
            std::clamp(unit(random) < 0.5 ? truth * factor : truth / factor, parameter.min, parameter.max);
    }
    problem.start = parametersOf(setup);

    const Samples times = box.inputs.channels.front().time;
    Log driven = mismatch ? asMismatchedVehicleTakes(box.inputs) : box.inputs;
    for (const Role role : {Role::Vx, Role::YawRate})
        driven.channels.push_back(channelOf(role, times, [](double) { return 0; }));
    const Trajectory motion = box.simulator->run(problem.truth, runsOver(driven).episodes, {}).front();

    Log log = box.inputs;
    log.name = "simulated";
    std::normal_distribution<double> normal;
    for (int index = 0; index < std::ssize(noise); ++index)
        log.channels.push_back(channelOf(outputRoles.at(index), times, [&](double time) {
            const double position = (time - times.front()) / outputPeriod;
            const std::size_t before = std::min(static_cast<std::size_t>(position), motion.size() - 2);
            return std::lerp(motion[before][index], motion[before + 1][index], position - static_cast<double>(before)) +
                   noise.at(index) * normal(random);
        }));
    problem.runs = runsOver(log);
    problem.project.logs.push_back({.cleaned = {log}});
    return problem;
}

Eigen::VectorXd errorsOf(const Trajectory& trajectory, const WindowSet& runs) {
    const std::vector<float>& measured = runs.measured.front();
    Eigen::VectorXd errors = samplesOf(trajectory, runs.wiring.outputs).cast<double>();
    for (Eigen::Index row = 0; row < errors.size(); ++row)
        errors[row] = std::isnan(measured[row])
                          ? 0
                          : (errors[row] - measured[row]) / noise.at(row * std::ssize(noise) / errors.size());
    return errors / std::sqrt(errors.size());
}

} // namespace twintrack::bench
