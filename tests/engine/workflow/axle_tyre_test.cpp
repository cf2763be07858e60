#include "engine/vehicle/tyre/axle_tyre.h"

#include "engine/project/project_file.h"
#include "engine/sheets/tyre/axle_tir.h"
#include "engine/sheets/tyre/tir.h"
#include "engine/sheets/tyre/tyre_file.h"
#include "engine/vehicle/car_parameters.h"
#include "engine/workflow/tyre/fit_tyre.h"
#include "engine/workflow/tyre/mount_tyre.h"
#include "engine/workflow/tyre/tyre_files.h"
#include "tests/support/folders.h"
#include "tests/support/rig_data.h"

#include <gmock/gmock.h>

#include <iostream>

namespace twintrack {
namespace {

const VehicleFacts saloonFacts{.name = "Saloon", .wheelbase = 2.8, .mass = 1600, .lf = 1.2};

/// With no tyre constant at its default.
ParameterTable carWithOwnTyres() {
    ParameterTable car = carParameters(saloonFacts, {});
    for (Parameter& parameter : car)
        if (parameter.section == Section::Tyres)
            parameter.value *= 1 + 0.2 * std::sin(static_cast<double>(&parameter - car.data()));
    return car;
}

Sheet sheetWithValuesOf(const ParameterTable& car) {
    Sheet sheet{.vehicle = "Saloon"};
    for (const Parameter& parameter : car)
        sheet.parameters.push_back({.name = parameter.name, .value = parameter.value});
    return sheet;
}

TEST(AxleTyre, ASoftenedTyreIsExportedAsTheNearestCurve) {
    for (const double softening : {0.2, 0.5}) {
        ParameterTable car = carWithOwnTyres();
        car[slot::TyreSofteningFront].value = softening;
        const MagicTyre tyre = tyreFromTir(frontTyreTir(sheetWithValuesOf(car)));
        EXPECT_THAT(tyre.propertyFile, testing::HasSubstr("softens"));
        double worst = 0;
        for (const TyreInput& input : test::rigProgramme())
            if (std::abs(input.slipAngle) < 0.18)
                worst =
                    std::max(worst, std::abs(tyre.forces(input).fy -
                                             simulatedTyreForces(constantsIn({}, valuesOf(car)), frontAxle, input).fy) /
                                        input.load);
        std::cout << "Softening " << softening << ": worst difference " << 100 * worst << "% of the load\n";
        EXPECT_LT(worst, 0.02);
    }
}

TEST(AxleTyre, AnExportedTirGivesTheSimulatorsForces) {
    for (const double sensitivity : {0.0, 0.3}) {
        ParameterTable car = carWithOwnTyres();
        car[slot::StiffnessLoadSensitivity].value = sensitivity;
        car[slot::RoadFriction].value = 0.8;
        const Sheet sheet = sheetWithValuesOf(car);
        for (const int axle : {frontAxle, rearAxle}) {
            const MagicTyre tyre = tyreFromTir(axle == frontAxle ? frontTyreTir(sheet) : rearTyreTir(sheet));
            for (const TyreInput& input : test::rigProgramme({300, 4000, 10'000}))
                for (const auto force : tyreForces)
                    ASSERT_NEAR(tyre.forces(input).*force,
                                simulatedTyreForces(constantsIn({}, valuesOf(car)), axle, input).*force, 1e-4);
        }
    }
    EXPECT_THROW(frontTyreTir({}), InputError);
}

TEST(AxleTyre, MountingGivesBackTheConstantsOfASimulatorsTyre) {
    const ParameterTable car = carWithOwnTyres();
    const LabTyre tyre{"rear", magicTyreOf(constantsIn({}, valuesOf(car)), rearAxle)};
    Project project{.vehicle = saloonFacts};
    project.settings.parameterEdits["drag"] = {.value = 0.4};
    mountTyre(project, {rearAxle}, &tyre);

    const auto& edits = project.settings.parameterEdits;
    EXPECT_EQ(edits.size(), 12);
    for (const Parameter& parameter : car)
        if (parameter.section == Section::Tyres && edits.contains(parameter.name)) {
            EXPECT_NEAR(*edits.at(parameter.name).value, parameter.value, 1e-3 * std::abs(parameter.value))
                << parameter.name;
            EXPECT_EQ(edits.at(parameter.name).fixed.value_or(false),
                      parameter.name != "tyre_stiffness_rear" && parameter.name != "friction_rear");
        }
    EXPECT_THAT(describeMounts(project), testing::ElementsAre(testing::HasSubstr("0.0% in combined slip")));
    project.vehicle.mass = 1900;
    EXPECT_THAT(describeMounts(project), testing::ElementsAre(testing::HasSubstr("put the tyre on again")));
    mountTyre(project, {rearAxle}, nullptr);
    EXPECT_EQ(edits.size(), 1);
}

TEST(AxleTyre, SetsOnlyWhatTheRigMeasured) {
    std::vector<TyreInput> inputs = test::rigProgramme({4480});
    inputs.resize(3 * std::size_t{41}); // pure slip alone
    const LabTyre tyre = fitTyre(std::array{rigEntryOf({}, test::rigSource(inputs), {})}, TyreMethod::Mf);
    Project project{.vehicle = saloonFacts};
    mountTyre(project, {frontAxle}, &tyre);
    EXPECT_THAT(project.tyreLab.mounts.parameters,
                testing::UnorderedElementsAre("tyre_stiffness_front", "friction_front", "tyre_shape_front",
                                              "tyre_curvature_front", "tyre_softening_front", "longitudinal_friction",
                                              "slip_stiffness"));
    EXPECT_NEAR(*project.settings.parameterEdits["tyre_stiffness_front"].value / (2 * 15 * 4480), 1, 0.03);
    EXPECT_THROW(mountTyre(project, {rearAxle}, &tyre), InputError);
    project.vehicle.mass.reset();
    EXPECT_THROW(mountTyre(project, {frontAxle}, &tyre), InputError);
}

TEST(AxleTyre, TheSimulatorsFollowPublicTyres) {
    if (!exists(test::sharedData("tyres/tir")))
        GTEST_SKIP() << test::sharedData("tyres/tir") << " is absent";
    for (const auto& file : std::filesystem::directory_iterator(test::sharedData("tyres/tir"))) {
        if (file.path().extension() != ".tir")
            continue;
        const LabTyre tyre = openTyre(file);
        const auto& magic = std::get<MagicTyre>(tyre.model);
        const double load = magic.nominalLoad * magic.coefficients["LFZO"];
        Project project{.vehicle = {.wheelbase = 3, .mass = 4 * load / gravity, .lf = 1.5}};
        mountTyre(project, {frontAxle, rearAxle}, &tyre);
        std::cout << describeMounts(project).front() << '\n';
        const double stiffness = (magic.forces({load, 0, -0.01}).fy - magic.forces({load, 0, 0.01}).fy) / 0.01;
        EXPECT_NEAR(*project.settings.parameterEdits["tyre_stiffness_front"].value / stiffness, 1, 0.05) << file;
    }
}

TEST(TyreLabFile, ReopensAsItWasSaved) {
    Project project{.vehicle = saloonFacts};
    TyreLab& lab = project.tyreLab;
    lab.rigs = {rigEntryOf("rig.csv", test::rigSource(test::rigProgramme()),
                           {{.units = {{RigChannel::Load, "N"}}}, RigAxes::Iso})};
    lab.rigs[0].used[4] = false;
    addTyre(lab, fitTyre(lab.rigs, TyreMethod::Mf36));
    addTyre(lab, {"own", tyreFromTir("FNOMIN = 4000 $ mine\nPCX1 = 1.5\nPDX1 = 1\nPKX1 = 20\nQBZ1 = 3\n")});
    setCoefficient(lab, 1, CoefficientKey("PDX1").index, 1.25);
    mountTyre(project, {frontAxle}, lab.tyres[0].get());

    const test::ScratchFolder folder;
    writeProjectFile(project, folder / "lab.twintrack");
    const Project read = readProjectFile(folder / "lab.twintrack");
    EXPECT_EQ(read.tyreLab.rigs.at(0).used, lab.rigs[0].used);
    EXPECT_EQ(read.tyreLab.rigs[0].choices, lab.rigs[0].choices);
    EXPECT_EQ(fingerprintOf(pointsOf(usedSweeps(read.tyreLab.rigs))), read.tyreLab.tyres.at(0)->fittedTo);
    for (std::size_t i = 0; i < 2; ++i) {
        saveTyre(*lab.tyres[i], folder / "before.tir");
        saveTyre(*read.tyreLab.tyres.at(i), folder / "after.tir");
        EXPECT_EQ(tyreText(readTyre(folder / "after.tir")), tyreText(readTyre(folder / "before.tir")));
        EXPECT_EQ(read.tyreLab.tyres[i]->method, lab.tyres[i]->method);
        EXPECT_EQ(read.tyreLab.tyres[i]->verdicts["PDY1"].standardError, lab.tyres[i]->verdicts["PDY1"].standardError);
    }
    EXPECT_THAT(tyreText(read.tyreLab.tyres[1]->model), testing::HasSubstr("PDX1 = 1.25\nPKX1 = 20\nQBZ1 = 3\n"));
    EXPECT_EQ(describeMounts(read), describeMounts(project));
}

} // namespace
} // namespace twintrack
