// The toy car behind the co-simulation functions of FMI 2 and FMI 3. Its steering is in degrees, and its speed in km/h.
#include "tests/simulators/toy_car.h"

#include <array>
#include <cstdlib>
#include <numbers>

namespace {

using twintrack::test::ToyCar;

struct Variable {
    double ToyCar::* member;
    double inSi = 1;
};

/// By value reference.
constexpr auto variables = std::to_array<Variable>({{&ToyCar::yawInertia},
                                                    {&ToyCar::frontStiffness},
                                                    {&ToyCar::rearStiffness},
                                                    {&ToyCar::engine},
                                                    {&ToyCar::vx, 1 / 3.6},
                                                    {&ToyCar::throttle},
                                                    {&ToyCar::brake},
                                                    {&ToyCar::steer, std::numbers::pi / 180},
                                                    {&ToyCar::vx, 1 / 3.6},
                                                    {&ToyCar::vy},
                                                    {&ToyCar::yawRate}});

} // namespace

extern "C" {

void* fmi2Instantiate() {
    return new ToyCar;
}

void fmi2FreeInstance(ToyCar* car) {
    delete car;
}

int fmi2SetReal(ToyCar* car, const unsigned* references, std::size_t count, const double* values) {
    for (std::size_t i = 0; i < count; ++i)
        car->*variables.at(references[i]).member = values[i] * variables.at(references[i]).inSi;
    return 0;
}

int fmi2GetReal(ToyCar* car, const unsigned* references, std::size_t count, double* values) {
    for (std::size_t i = 0; i < count; ++i)
        values[i] = car->*variables.at(references[i]).member / variables.at(references[i]).inSi;
    return 0;
}

/// An inertia of zero is an error, and one below zero a crash.
int fmi2DoStep(ToyCar* car, double /*time*/, double size) {
    if (car->yawInertia < 0)
        std::abort();
    car->advance(size);
    return car->yawInertia == 0 ? 3 : 0;
}

int fmi3DoStep(ToyCar* car, double time, double size, bool /*final*/, bool* event, bool* end, bool* early,
               double* reached) {
    *event = *end = *early = false;
    *reached = time + size;
    return fmi2DoStep(car, time, size);
}

int doNothing() {
    return 0;
}

// The two versions differ in these only by arguments that are ignored.
asm(R"(
    .macro same target, names:vararg
    .irp name, \names
    .globl \name
    .set \name, \target
    .endr
    .endm
    same fmi2Instantiate, fmi3InstantiateCoSimulation
    same fmi2FreeInstance, fmi3FreeInstance
    same fmi2SetReal, fmi3SetFloat64
    same fmi2GetReal, fmi3GetFloat64
    same doNothing, fmi2SetupExperiment, fmi2EnterInitializationMode, fmi2ExitInitializationMode, fmi2Terminate
    same doNothing, fmi3EnterInitializationMode, fmi3ExitInitializationMode, fmi3Terminate
)");
}
