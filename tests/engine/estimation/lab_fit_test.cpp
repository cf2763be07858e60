#include "engine/estimation/lab/network_fit.h"
#include "engine/estimation/lab/physical_fit.h"
#include "engine/estimation/lab/residual_fit.h"
#include "engine/estimation/lab/sparse_fit.h"
#include "engine/evaluation/lab/lab_score.h"
#include "engine/vehicle/lab/term_library.h"
#include "tests/support/planar_drive.h"

#include <gmock/gmock.h>

namespace twintrack::lab {
namespace {

Vehicle carSteeredInRadians() {
    Vehicle car = test::publishedBumperCar();
    car.steeringGain = 1;
    return car;
}

/// With noise of 0.01 m/s on vx and 0.004 m/s on vy.
LabData noisyDataOf(const Model& truth, double seconds) {
    test::Drive drive = test::planarDrive(truth, seconds);
    drive.addNoise(3, 0.2);
    return prepareLabData(std::array{CleanedLog{.log = drive.log(), .validationStretches = {{0, 10}}}}, 2);
}

std::vector<std::string> productsOf(const Model& model) {
    std::vector<std::string> products;
    products.reserve(model.terms.size());
    for (const SparseTerm& term : model.terms)
        products.push_back(std::to_string(term.equation) + productText(term));
    return products;
}

TEST(SparseFit, RecoversAKnownSystemFromNoisyData) {
    Model truth{Kind::KSindy, carSteeredInRadians(),
                parseLibrary("Vf': p, b*Vf, Vf*|Vf|\n Af': Af, kf*Vf*delta'\n Ar': Ar, kr*vx*r")};
    constexpr std::array coefficients{1.5, -2.0, -0.4, -3.0, -0.8, -2.5, -0.5};
    for (std::size_t i = 0; i < coefficients.size(); ++i)
        truth.terms[i].coefficient = coefficients.at(i);

    const Model found =
        fitSparse(truth.vehicle, parseLibrary(defaultLibrary()), noisyDataOf(truth, 150)).model.value_or(Model());

    ASSERT_EQ(productsOf(found), productsOf(truth));
    for (std::size_t i = 0; i < coefficients.size(); ++i)
        EXPECT_NEAR(found.terms[i].coefficient / coefficients.at(i), 1, 0.03) << productText(found.terms[i]);
}

TEST(SparseFit, RejectsAModelThatDiverges) {
    // The throttle alone explains the launches, but with nothing to slow it the car gathers speed for ever.
    const Model truth{Kind::NewtonEuler, carSteeredInRadians()};
    LabData data = noisyDataOf(truth, 100);
    std::erase_if(data.fitting,
                  [](const Window& window) { return window.measured.back()[0] < window.measured[0][0] + 1; });
    const SparseFit fit = fitSparse(truth.vehicle, parseLibrary("Vf': p"), data);
    EXPECT_FALSE(fit.model);
    EXPECT_EQ(fit.rejected, 1);
    EXPECT_FALSE(diverges(truth, data));
}

TEST(PhysicalFit, FindsTheCarThatMadeTheLogs) {
    const Model truth{Kind::NewtonEuler, carSteeredInRadians()};
    const VehicleFacts facts{.wheelbase = 0.87, .mass = 319.6, .drivenAxle = DrivenAxle::Front};
    const Vehicle found = fitPhysical(Kind::NewtonEuler, facts, noisyDataOf(truth, 70)).vehicle;
    for (const auto member :
         {&Vehicle::lf, &Vehicle::yawInertia, &Vehicle::steeringLag, &Vehicle::freeSpeed, &Vehicle::driveSlope})
        EXPECT_NEAR(found.*member / truth.vehicle.*member, 1, 0.1) << truth.vehicle.*member;
}

TEST(NetworkGradient, AgreesWithDifferencesOfTheEnginesOwnRuns) {
    const LabData data = noisyDataOf({Kind::NewtonEuler, carSteeredInRadians()}, 60);
    const std::vector<Window> windows = spreadOut(data.fitting, 3);
    Model sparse{Kind::KSindy, carSteeredInRadians(), parseLibrary("Vf': Vf*|Vf|\n Af': kf*sat(Af)\n Ar': Ar")};
    for (SparseTerm& term : sparse.terms)
        term.coefficient = -0.5;
    for (const Kind kind : {Kind::NarxMlp, Kind::KMlp, Kind::KSindyMlp}) {
        NetworkInTraining network =
            untrainedNetwork(kind, kind == Kind::KSindyMlp ? sparse : Model{kind, sparse.vehicle}, data, 1);
        network.weights += 0.02F * Eigen::VectorXf::Random(network.weights.size());
        const auto costAfter = [&](const Eigen::VectorXf& change) {
            NetworkInTraining moved = network;
            moved.weights += change;
            return velocityErrors(moved.finished(), windows, data.weights).squaredNorm();
        };
        NetworkGradient gradient;
        const double cost = gradient.evaluate(network, std::array{&windows[0], &windows[1], &windows[2]}, data.weights);
        const Eigen::VectorXf step = 1e-3F * gradient.gradient().normalized();
        EXPECT_NEAR(costAfter(0 * step) / cost, 1, 1e-4) << nameOf(kind);
        EXPECT_NEAR((costAfter(step) - costAfter(-step)) / 2e-3 / gradient.gradient().norm(), 1, 0.01) << nameOf(kind);
        EXPECT_EQ(network.finished().step({}, {0, 1, 2}).yawRate, 0) << "a parked vehicle stays so";
    }
}

TEST(LabData, KeepsFittingChoosingAndScoringApartAndOutOfMasks) {
    CleanedLog log{test::planarDrive({Kind::Kinematic, carSteeredInRadians()}, 120).log(), {{{30, 40}}}};
    const LabData data = prepareLabData({&log, 1}, 2);
    const auto overlap = [](const std::vector<Window>& windows, Stretch stretch) {
        return std::ranges::any_of(windows, [&](const Window& window) {
            return window.episode.start < stretch.end - 1e-3 &&
                   window.episode.start + period * static_cast<double>(window.inputs.size()) > stretch.start + 1e-3;
        });
    };
    EXPECT_EQ(data.scoredOn, ScoredOn::HeldOut);
    for (const auto* training : {&data.fitting, &data.choosing, &data.longRuns}) {
        EXPECT_FALSE(overlap(*training, {30, 40}));
        for (const Window& scored : data.scoring)
            EXPECT_FALSE(overlap(*training, {scored.episode.start, scored.episode.end()}));
    }
    for (const Window& window : data.choosing)
        EXPECT_FALSE(overlap(data.fitting, {window.episode.start, window.episode.end()}));
}

} // namespace
} // namespace twintrack::lab
