#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace twintrack {

/// What a Magic Formula coefficient belongs to, and what rig data must vary to tell its value.
namespace mf {
inline constexpr unsigned fx = 1U << 0U;
inline constexpr unsigned fy = 1U << 1U;
inline constexpr unsigned scale = 1U << 2U; ///< a scale factor: the user's to change, and never fitted
inline constexpr unsigned combined = 1U << 3U;
inline constexpr unsigned load = 1U << 4U;
inline constexpr unsigned camber = 1U << 5U;
inline constexpr unsigned pressure = 1U << 6U;
inline constexpr unsigned only52 = 1U << 7U;
inline constexpr unsigned only61 = 1U << 8U;
inline constexpr unsigned in36 = 1U << 9U; ///< one of the 36 of the truncated formula
} // namespace mf

struct CoefficientInfo {
    std::string_view name;
    unsigned traits;
    double typical; ///< a road tyre's: the centre of a fit's prior, and the value where data says nothing
    double spread;  ///< one standard deviation of that prior
    double lower;
    double upper;
    std::string_view meaning;

    [[nodiscard]] constexpr bool has(unsigned trait) const { return (traits & trait) != 0; }
};

inline constexpr auto coefficientTable = [] {
    using namespace mf;
    return std::to_array<CoefficientInfo>({
        {"PCX1", fx | in36, 1.6, 0.3, 1, 2.5, "Shape factor of Fx"},
        {"PDX1", fx | in36, 1, 0.5, 0.02, 6, "Longitudinal friction at the nominal load"},
        {"PDX2", fx | in36 | load, 0, 0.2, -3, 3, "Change of longitudinal friction with load"},
        {"PDX3", fx | camber, 0, 10, -100, 100, "Loss of longitudinal friction with camber squared"},
        {"PEX1", fx | in36, 0, 1, -20, 1, "Curvature of Fx at the nominal load"},
        {"PEX2", fx | in36 | load, 0, 1, -20, 20, "Change of Fx curvature with load"},
        {"PEX3", fx | in36 | load, 0, 1, -20, 20, "Change of Fx curvature with load squared"},
        {"PEX4", fx | in36, 0, 1, -100, 100, "Difference in Fx curvature between braking and driving"},
        {"PKX1", fx | in36, 20, 15, 0.2, 300, "Slip stiffness over load, at the nominal load"},
        {"PKX2", fx | in36 | load, 0, 10, -200, 200, "Change of slip stiffness with load"},
        {"PKX3", fx | in36 | load, 0, 0.4, -4, 4, "Exponent of slip stiffness with load"},
        {"PHX1", fx | in36, 0, 0.005, -0.1, 0.1, "Slip ratio offset"},
        {"PHX2", fx | in36 | load, 0, 0.005, -0.1, 0.1, "Change of slip ratio offset with load"},
        {"PVX1", fx | in36, 0, 0.04, -0.5, 0.5, "Fx offset over load"},
        {"PVX2", fx | in36 | load, 0, 0.04, -0.5, 0.5, "Change of Fx offset with load"},
        {"PPX1", fx | pressure, 0, 1, -5, 5, "Change of slip stiffness with pressure"},
        {"PPX2", fx | pressure, 0, 1, -10, 10, "Change of slip stiffness with pressure squared"},
        {"PPX3", fx | pressure, 0, 0.3, -5, 5, "Change of longitudinal friction with pressure"},
        {"PPX4", fx | pressure, 0, 0.5, -10, 10, "Change of longitudinal friction with pressure squared"},
        {"RBX1", fx | combined | in36, 12, 8, 0, 100, "Loss of Fx with slip angle"},
        {"RBX2", fx | combined | in36, 10, 8, 0, 100, "Fading of that loss with slip ratio"},
        {"RBX3", fx | combined | camber | only61, 0, 400, -5000, 5000, "Change of that loss with camber squared"},
        {"RCX1", fx | combined, 1, 0.2, 0.3, 2, "Shape factor of the loss of Fx"},
        {"REX1", fx | combined, 0, 1, -20, 2, "Curvature of the loss of Fx"},
        {"REX2", fx | combined | load, 0, 1, -20, 20, "Change of that curvature with load"},
        {"RHX1", fx | combined, 0, 0.01, -0.1, 0.1, "Slip angle offset of the loss of Fx"},

        {"PCY1", fy | in36, 1.4, 0.3, 0.5, 2.5, "Shape factor of Fy"},
        {"PDY1", fy | in36, 1, 0.5, 0.02, 6, "Lateral friction at the nominal load"},
        {"PDY2", fy | in36 | load, 0, 0.2, -3, 3, "Change of lateral friction with load"},
        {"PDY3", fy | in36 | camber, 0, 10, -100, 100, "Loss of lateral friction with camber squared"},
        {"PEY1", fy | in36, 0, 1, -20, 1, "Curvature of Fy at the nominal load"},
        {"PEY2", fy | in36 | load, 0, 1, -20, 20, "Change of Fy curvature with load"},
        {"PEY3", fy | in36, 0, 1, -200, 200, "Difference in Fy curvature between left and right"},
        {"PEY4", fy | in36 | camber, 0, 20, -3000, 3000, "Change of that difference with camber"},
        {"PEY5", fy | camber | only61, 0, 50, -1000, 1000, "Change of Fy curvature with camber squared"},
        {"PKY1", fy | in36, -20, 20, -400, -0.2, "Greatest cornering stiffness over the nominal load"},
        {"PKY2", fy | in36 | load, 2, 2, 0.1, 40, "Load of that greatest stiffness, over the nominal load"},
        {"PKY3", fy | in36 | camber, 0, 1, -10, 10, "Loss of cornering stiffness with camber"},
        {"PKY4", fy | load | only61, 2, 0.5, 1, 4, "Shape of cornering stiffness against load"},
        {"PKY5", fy | load | camber | only61, 0, 50, -500, 500, "Change of PKY2 with camber squared"},
        {"PKY6", fy | camber | only61, 0, 1.5, -20, 20, "Camber stiffness over load"},
        {"PKY7", fy | camber | load | only61, 0, 1, -20, 20, "Change of camber stiffness with load"},
        {"PHY1", fy | in36, 0, 0.005, -0.1, 0.1, "Slip angle offset"},
        {"PHY2", fy | in36 | load, 0, 0.005, -0.1, 0.1, "Change of slip angle offset with load"},
        {"PHY3", fy | in36 | camber | only52, 0, 0.1, -1, 1, "Change of slip angle offset with camber"},
        {"PVY1", fy | in36, 0, 0.04, -0.5, 0.5, "Fy offset over load"},
        {"PVY2", fy | in36 | load, 0, 0.04, -0.5, 0.5, "Change of Fy offset with load"},
        {"PVY3", fy | in36 | camber, 0, 1, -10, 10, "Change of Fy offset with camber"},
        {"PVY4", fy | in36 | camber | load, 0, 1, -10, 10, "Change of Fy offset with camber and load"},
        {"PPY1", fy | pressure, 0, 1, -5, 5, "Change of cornering stiffness with pressure"},
        {"PPY2", fy | pressure | load, 0, 1, -2, 3, "Change of PKY2 with pressure"},
        {"PPY3", fy | pressure, 0, 0.3, -5, 5, "Change of lateral friction with pressure"},
        {"PPY4", fy | pressure, 0, 0.5, -10, 10, "Change of lateral friction with pressure squared"},
        {"PPY5", fy | pressure | camber | only61, 0, 1, -5, 5, "Change of camber stiffness with pressure"},
        {"RBY1", fy | combined | in36, 10, 8, 0, 100, "Loss of Fy with slip ratio"},
        {"RBY2", fy | combined | in36, 8, 8, 0, 100, "Fading of that loss with slip angle"},
        {"RBY3", fy | combined, 0, 0.05, -0.3, 0.3, "Slip angle offset of that fading"},
        {"RBY4", fy | combined | camber | only61, 0, 800, -5000, 5000, "Change of that loss with camber squared"},
        {"RCY1", fy | combined, 1, 0.2, 0.3, 2, "Shape factor of the loss of Fy"},
        {"REY1", fy | combined, 0, 1, -20, 2, "Curvature of the loss of Fy"},
        {"REY2", fy | combined | load, 0, 1, -20, 20, "Change of that curvature with load"},
        {"RHY1", fy | combined, 0, 0.02, -0.1, 0.1, "Slip ratio offset of the loss of Fy"},
        {"RHY2", fy | combined | load, 0, 0.02, -0.1, 0.1, "Change of that offset with load"},
        {"RVY1", fy | combined, 0, 0.05, -1, 1, "Side force from slip ratio, over peak Fy"},
        {"RVY2", fy | combined | load, 0, 0.05, -1, 1, "Change of that side force with load"},
        {"RVY3", fy | combined | camber, 0, 0.5, -10, 10, "Change of that side force with camber"},
        {"RVY4", fy | combined, 10, 40, 0, 300, "Fading of that side force with slip angle"},
        {"RVY5", fy | combined, 1.9, 0.5, 0.5, 4, "Shape factor of that side force"},
        {"RVY6", fy | combined, 10, 15, 0, 100, "Growth of that side force with slip ratio"},

        {"LFZO", scale, 1, 0, 0, 0, "Scale of the nominal load"},
        {"LCX", scale, 1, 0, 0, 0, "Scale of the Fx shape factor"},
        {"LMUX", scale, 1, 0, 0, 0, "Scale of longitudinal friction"},
        {"LEX", scale, 1, 0, 0, 0, "Scale of Fx curvature"},
        {"LKX", scale, 1, 0, 0, 0, "Scale of slip stiffness"},
        {"LHX", scale, 1, 0, 0, 0, "Scale of the slip ratio offset"},
        {"LVX", scale, 1, 0, 0, 0, "Scale of the Fx offset"},
        {"LGAX", scale | only52, 1, 0, 0, 0, "Scale of camber in Fx"},
        {"LCY", scale, 1, 0, 0, 0, "Scale of the Fy shape factor"},
        {"LMUY", scale, 1, 0, 0, 0, "Scale of lateral friction"},
        {"LEY", scale, 1, 0, 0, 0, "Scale of Fy curvature"},
        {"LKY", scale, 1, 0, 0, 0, "Scale of cornering stiffness"},
        {"LHY", scale, 1, 0, 0, 0, "Scale of the slip angle offset"},
        {"LVY", scale, 1, 0, 0, 0, "Scale of the Fy offset"},
        {"LGAY", scale | only52, 1, 0, 0, 0, "Scale of camber in Fy"},
        {"LKYC", scale | only61, 1, 0, 0, 0, "Scale of camber stiffness"},
        {"LXAL", scale, 1, 0, 0, 0, "Scale of the loss of Fx with slip angle"},
        {"LYKA", scale, 1, 0, 0, 0, "Scale of the loss of Fy with slip ratio"},
        {"LVYKA", scale, 1, 0, 0, 0, "Scale of the side force from slip ratio"},
    });
}();

/// A coefficient's place in the table, from its name. A name that is not there does not compile.
struct CoefficientKey {
    std::size_t index = 0;

    consteval CoefficientKey(const char* name) {
        while (coefficientTable.at(index).name != name)
            ++index;
    }
};

/// A value for each row of the table.
template <class T>
struct Coefficients {
    std::array<T, coefficientTable.size()> values;

    T& operator[](CoefficientKey key) { return values[key.index]; }
    const T& operator[](CoefficientKey key) const { return values[key.index]; }
};

} // namespace twintrack
