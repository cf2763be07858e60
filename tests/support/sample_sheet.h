#pragma once

#include "engine/core/constants.h"
#include "engine/sheets/sheet.h"

namespace twintrack::test {

/// A made-up sheet in which no field has its default.
inline Sheet sampleSheet() {
    return {.vehicle = "Wagen \"ü\"",
            .simulator = "full",
            .simulatorRuns = 14,
            .wiring = {Role::Vx, Role::BrakePressure, Role::SteeringWheel, true, true, {Role::Vy, Role::YawRate}},
            .parameters = {{"yaw_inertia",
                            "Yaw inertia",
                            "kg*m^2",
                            "About z, at the centre",
                            Section::Body,
                            1431.0 / 7,
                            {{190.5, 230.25}},
                            Status::Identified},
                           {"understeer_gradient",
                            "Understeer",
                            "rad/(m/s^2)",
                            "Slope",
                            Section::Handling,
                            -1e-3,
                            {{-infinity, infinity}},
                            Status::Weak,
                            true},
                           {"vy_lag", "Lag", "s", "Of vy", Section::Sensors, 0.02, {}, Status::AtBound},
                           {"payload:a.csv", "=cmd() in a.csv", "kg", "Added", Section::Conditions, 80}},
            .terms = {{"gearbox", "Gearbox", true, true, 0.25}},
            .inseparable = {{"yaw_inertia", "vy_lag", -0.98}},
            .scores = {{"a.csv", ScoredOn::HeldOut, 5, Role::Vy, {0.1, 0.3}, {0.5, 2}, 1200}},
            .notes = {"Speed is imposed."},
            .logs = {{"a.csv", "ab12", DataUse::Validation, {{{1, 2.5}, Role::Vy, "spike"}}, {{3, 4}}}},
            .settings = {Method::Pinn, "full", "van", 7, {{"gearbox", true}}, {{"drag", {0.4, 0.1, {}, 0.2, false}}}},
            .version = "0.1.0"};
}

} // namespace twintrack::test
