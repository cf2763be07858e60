#include "engine/workflow/calibration/pipeline.h"

#include "engine/core/english.h"
#include "engine/core/version.h"
#include "engine/vehicle/car_parameters.h"
#include "engine/workflow/calibration/learning.h"
#include "engine/workflow/calibration/loss_recorder.h"

#include <spdlog/spdlog.h>

namespace twintrack {
namespace {

const VirtualVehicle& baselineVehicleOf(const Project& project) {
    const std::string& chosen = project.settings.baselineVehicle;
    return chosen.empty() ? mostSimilarVehicle(project.vehicle) : virtualVehicleNamed(chosen);
}

std::string inputsOf(const Project& project, Phase phase) {
    return fmt::format("version {}, seed {}, {}", programVersion(), project.settings.seed,
                       phase == Phase::Pretraining ? "all vehicles" : baselineVehicleOf(project).name);
}

TrainedPhase runPretraining(const Project& project, const Job& job) {
    LossRecorder recorder(job);
    Pretraining trained = learning().pretrain(project.settings.seed, recorder.job());
    return {
        inputsOf(project, Phase::Pretraining), std::move(trained.weights), recorder.curves().front(),
        english(
            "On simulated drives of {} vehicle types that it had not seen, it rebuilds roll and pitch within {:.1f}%.",
            virtualVehicles().size(), 100 * trained.heldOutError)};
}

TrainedPhase runBaseline(const Project& project, const NamedArrays& pretrained, const Job& job) {
    const VirtualVehicle& vehicle = baselineVehicleOf(project);
    LossRecorder recorder(job);
    BaselineTraining trained = learning().trainBaseline(pretrained, vehicle, project.settings.seed, recorder.job());
    const ParameterTable found = learning().baselineParameters(trained.weights, vehicle);
    const ParameterTable truth = parametersOf(vehicle);
    const auto off = [&](int index) { return 100 * (found[index].value / truth[index].value - 1); };
    return {inputsOf(project, Phase::Baseline), std::move(trained.weights), recorder.curves().front(),
            english("Of the simulated {} it finds the axle stiffnesses to {:+.1f}% and {:+.1f}% and the yaw "
                    "inertia to {:+.1f}%. "
                    "Held out, its roll and pitch errors are {:.2f} and {:.2f} of holding them.",
                    vehicle.name, off(slot::TyreStiffnessFront), off(slot::TyreStiffnessRear), off(slot::YawInertia),
                    trained.rollAgainstHold, trained.pitchAgainstHold)};
}

/// What the baseline found, as it would be in a vehicle of this table's size, mass and balance.
double carriedOver(int index, std::span<const double> baseline, const ParameterTable& table) {
    const std::vector<double> real = valuesOf(table);
    const double value = baseline[index] * similarityUnit(index, real) / similarityUnit(index, baseline);
    const auto load = [&](std::span<const double> car) {
        const double rear = car[slot::Lf] / car[slot::Wheelbase];
        return index == slot::TyreStiffnessRear ? rear : 1 - rear;
    };
    if (index == slot::TyreStiffnessFront || index == slot::TyreStiffnessRear)
        return value * load(real) / load(baseline);
    // The same speeds and accelerations in each gear.
    const double wheels = real[slot::WheelRadius] / baseline[slot::WheelRadius];
    if (index >= slot::GearRatio && index < slot::UpshiftSpeed)
        return value * wheels;
    return index >= slot::EngineTorque && index < slot::BrakeForce ? value / wheels : value;
}

bool isDriveline(int index) {
    return index >= slot::EngineInertia && index < slot::BrakeForce;
}

/// The baseline vehicle at the real one's size, with the parameters free that tailoring corrects. Of the logs it has
/// only the mass, the scales of the inputs and the zeros of roll and pitch.
ParameterTable baselineAtRealSize(const ParameterTable& baseline, const ParameterTable& guessed, const Wiring& wiring) {
    ParameterTable table(guessed.begin(), guessed.begin() + slot::Count);
    const std::vector<double> values = valuesOf(baseline);
    const auto carry = [&](int index) {
        if (table[index].freedom == Freedom::Given)
            return;
        const double value = carriedOver(index, values, table);
        table[index].lower = std::min(table[index].lower, value);
        table[index].upper = std::max(table[index].upper, value);
        expect(table[index], value);
    };
    for (const int index : learning().baselineSlots())
        carry(index);
    for (int index = 0; index < slot::Count; ++index)
        if (isDriveline(index) && table[index].freedom != Freedom::Given) {
            carry(index);
            const bool ratioInUse =
                !wiring.imposesSpeed() && index >= slot::GearRatio && index - slot::GearRatio < values[slot::GearCount];
            table[index].freedom = ratioInUse ? Freedom::Free : Freedom::Assumed;
            table[index].spread = baseline[index].spread;
        }
    if (!wiring.imposesSpeed() && table[slot::DriveScale].freedom == Freedom::Assumed)
        table[slot::DriveScale].freedom = Freedom::Free;
    return table;
}

} // namespace

bool isCurrent(const Project& project, Phase phase) {
    if (phase == Phase::PostTraining)
        return false;
    const std::optional<TrainedPhase>& trained =
        phase == Phase::Pretraining ? project.networks->pretraining : project.networks->baseline;
    return trained && trained->inputs == inputsOf(project, phase);
}

std::vector<std::string> baselineVehicleNames() {
    std::vector<std::string> names;
    for (const VirtualVehicle& vehicle : virtualVehicles())
        names.emplace_back(vehicle.name);
    return names;
}

std::string mostSimilarVehicleName(const VehicleFacts& facts) {
    return std::string(mostSimilarVehicle(facts).name);
}

std::shared_ptr<const Networks> currentNetworks(const Project& project, Phase last, const Job& job) {
    Networks networks = *project.networks;
    const double split = last == Phase::Pretraining ? 1 : 0.35;
    if (!isCurrent(project, Phase::Pretraining)) {
        networks.pretraining = runPretraining(project, job.part(0, split, english("Pre-training")));
        spdlog::info("Pre-training: {}", networks.pretraining->summary);
    }
    if (last != Phase::Pretraining && !isCurrent(project, Phase::Baseline)) {
        networks.baseline =
            runBaseline(project, networks.pretraining->weights, job.part(split, 1, english("Baseline")));
        spdlog::info("Baseline: {}", networks.baseline->summary);
    }
    return std::make_shared<const Networks>(std::move(networks));
}

CarFit postTrain(const Project& project, const Networks& networks, CarCalibration& calibration, NamedArrays& weights,
                 const Job& job) {
    const WindowSet& windows = calibration.windows();
    const ParameterTable found = learning().baselineParameters(networks.baseline->weights, baselineVehicleOf(project));
    const ParameterTable baseline =
        calibration.startFrom(baselineAtRealSize(found, calibration.guessedTable(), windows.wiring)).fittedTable();
    calibration.addStage("baseline", baseline, job);

    LearnedCar tailored = learning().tailor(networks.baseline->weights, baseline, calibration.simulator(), windows,
                                            project.settings.seed, job.part(0, 1, english("Tailoring")));
    calibration.addStage("tailored", tailored.table, job);
    weights = std::move(tailored.weights);

    // The chassis goes on from the tailored values, with the baseline's as priors. The forces along the road were read
    // from the logs, and the small terms start afresh: tailoring bent them to make up for another vehicle's driveline.
    std::vector<int> chassis(learning().baselineSlots().begin(), learning().baselineSlots().end());
    std::erase_if(chassis, [&](int index) {
        return calibration.guessedTable()[index].freedom != Freedom::Free || index == slot::BrakeForce ||
               index == slot::Drag || index == slot::RollingResistance || index == slot::DownforceFront ||
               index == slot::DownforceRear;
    });
    ParameterTable table = calibration.guessedTable();
    for (const int index : chassis) {
        const bool grip = index == slot::FrictionFront || index == slot::FrictionRear; // never less than the logs show
        expect(table[index], grip ? std::max(baseline[index].value, table[index].value) : baseline[index].value);
    }
    CarFit fit = calibration.startFrom(table);
    for (const int index : chassis)
        fit.table[index].value = tailored.table[index].value;
    return fit;
}

CarFit estimateByPinn(const Project& project, CarCalibration& calibration, NamedArrays& weights, const Job& job) {
    constexpr double horizon = 1; // s
    CarFit fit = calibration.startFrom(calibration.guessedTable());
    // The network scales the drive map; the fit that follows shapes it.
    ParameterTable start = withTermsOff(fit.fittedTable(), {Term::DriveMap, Term::RevLimiter, Term::TorqueConverter,
                                                            Term::FrictionByLog, Term::PayloadByLog});
    if (!calibration.windows().wiring.imposesSpeed() && start[slot::DriveScale].freedom == Freedom::Assumed)
        start[slot::DriveScale].freedom = Freedom::Free;
    LearnedCar learned =
        learning().trainPinn(start, splitWindows(calibration.windows(), horizon), project.settings.seed, job);
    calibration.addStage("pinn", learned.table, job);
    weights = std::move(learned.weights);
    for (std::size_t index = 0; index < start.size(); ++index)
        if (start[index].freedom == Freedom::Free && fit.table[index].freedom == Freedom::Free)
            fit.table[index].value = learned.table[index].value;
    return fit;
}

} // namespace twintrack
