#pragma once

#include "engine/log/source.h"
#include "engine/log/tyre/rig_point.h"

#include <cmath>
#include <functional>

namespace twintrack::test {

using TyreLaw = std::function<TyreForces(const TyreInput&)>;

/// Forces that saturate on a circle, in ISO-W axes. It is no Magic Formula.
inline TyreForces saturatingTyre(const TyreInput& input) {
    const double along = 20 * input.slipRatio;
    const double across = -15 * input.slipAngle - input.camber;
    const double demand = std::hypot(along, across) + 1e-12;
    const double force = input.load * std::tanh(demand) / demand;
    return {force * along, force * across};
}

/// At each load: a sweep of slip angle at two cambers, then of slip ratio at three slip angles, of 41 points each.
inline std::vector<TyreInput> rigProgramme(std::initializer_list<double> loads = {2000, 4000, 6000}) {
    std::vector<TyreInput> inputs;
    for (const double load : loads) {
        for (const double camber : {0.0, 0.05})
            for (int step = -20; step <= 20; ++step)
                inputs.push_back({load, 0, 0.0125 * step, camber});
        for (const double angle : {0.0, -0.05, 0.1})
            for (int step = -20; step <= 20; ++step)
                inputs.push_back({load, 0.015 * step, angle, 0});
    }
    return inputs;
}

/// The columns fz, slip_ratio, slip_angle, camber, fx and fy, in SI.
inline Source rigSource(const std::vector<TyreInput>& inputs, const TyreLaw& law = saturatingTyre) {
    std::array<std::vector<double>, 6> values;
    for (const TyreInput& input : inputs) {
        const TyreForces forces = law(input);
        const std::array row{input.load, input.slipRatio, input.slipAngle, input.camber, forces.fx, forces.fy};
        for (std::size_t i = 0; i < row.size(); ++i)
            values[i].push_back(row[i]);
    }
    const Table table{{{"fz", "N", values[0]},
                       {"slip_ratio", "-", values[1]},
                       {"slip_angle", "rad", values[2]},
                       {"camber", "rad", values[3]},
                       {"fx", "N", values[4]},
                       {"fy", "N", values[5]}}};
    return {.name = "rig.csv", .tables = {table}};
}

} // namespace twintrack::test
