#pragma once

#include <algorithm>
#include <cmath>

namespace twintrack::test {

/// A bicycle with tanh tyres and an engine of limited power. It shares no code or tyre formula with TwinTrack's models.
struct ToyCar {
    static constexpr double mass = 1500;
    static constexpr double wheelbase = 2.7;
    static constexpr double lf = 1.2;

    double yawInertia = 2500;
    double frontStiffness = 90e3;
    double rearStiffness = 130e3;
    double friction = 0.9;
    double engine = 5000;
    double brakes = 12e3;

    double throttle = 0;
    double brake = 0;
    double steer = 0;

    double vx = 0;
    double vy = 0;
    double yawRate = 0;

    void advance(double seconds) {
        const int steps = static_cast<int>(std::ceil(seconds / 1e-3 - 1e-6));
        for (int i = 0; i < steps; ++i)
            step(seconds / steps);
    }

private:
    void step(double size) {
        constexpr double lr = wheelbase - lf;
        const auto tyre = [&](double stiffness, double share, double sideways) {
            const double peak = friction * mass * 9.81 * share;
            return -peak * std::tanh(stiffness * sideways / std::max(vx, 1.5) / peak);
        };
        const double front = tyre(frontStiffness, lr / wheelbase, vy + lf * yawRate - vx * steer);
        const double rear = tyre(rearStiffness, lf / wheelbase, vy - lr * yawRate);
        const double along =
            engine * throttle / (1 + vx / 25) - (brakes * brake + 200) * std::tanh(5 * vx) - 0.9 * vx * vx;
        vx += size * ((along - front * steer) / mass + vy * yawRate);
        vy += size * ((front + rear) / mass - vx * yawRate);
        yawRate += size * (lf * front - lr * rear) / yawInertia;
    }
};

} // namespace twintrack::test
