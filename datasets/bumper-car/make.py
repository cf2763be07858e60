#!/usr/bin/env python3
"""Writes the logs of a simulated bumper car. Standard library only, and no code is shared with TwinTrack.

usage: make.py FOLDER [TRAINING_LOGS VALIDATION_LOGS]     five minutes each; by default 3 and 1
"""
import json
import random
import sys
from math import atan, cos, hypot, pi, sin, sqrt, tanh
from pathlib import Path

STEP, STEPS_PER_SAMPLE, SAMPLES = 0.002, 25, 6000
G, WHEELBASE, TRACK, FULL_LOCK = 9.81, 0.87, 0.7, 2.012
NOISE = (0.01, 0.01, 0.015, 0.001, 0.001, 0.002)  # vx, vy, yaw rate, x, y, yaw
SENSOR = 0.33  # m ahead of the rear axle, wherever the riders put the centre of gravity


def clamp(value, limit):
    return max(-limit, min(limit, value))


class Load:
    """The car with an adult, and sometimes a child too. Each part is mass, x from the rear axle, y, z, gyration."""

    def __init__(self, chance):
        parts = [(230, 0.37, 0, 0.2, 0.55), (chance.uniform(55, 95), 0.22, 0.1, 0.6, 0.2)]
        if chance.random() < 0.35:
            parts.append((chance.uniform(20, 45), 0.22, -0.25, 0.5, 0.15))
        self.mass = sum(part[0] for part in parts)
        self.x, self.y, self.z = (sum(part[0] * part[i] for part in parts) / self.mass for i in (1, 2, 3))
        self.inertia = sum(m * ((x - self.x) ** 2 + (y - self.y) ** 2 + k * k) for m, x, y, _, k in parts)


def side_force(along, across, load, nominal, stiffness, friction):
    """A Magic Formula, whose stiffness and grip grow less than the load does."""
    peak = friction * load * (1.1 - 0.1 * load / nominal)
    bx = stiffness * sqrt(load / nominal) / (1.4 * peak) * atan(across / hypot(along, 0.4))
    return -peak * sin(1.4 * atan(bx + 0.3 * (bx - atan(bx))))


class Car:
    """One driven, steered wheel in front and two wheels behind. The velocities are those of the sensor."""

    def __init__(self):
        self.u = self.v = self.r = self.x = self.y = self.yaw = 0.0
        self.angle = self.motor = self.ax = self.ay = 0.0

    def advance(self, load, throttle, brake, steer):
        self.angle += STEP * clamp((steer - self.angle) / 0.14, 5.0)  # a servo with a top rate
        c, s, r = cos(self.angle), sin(self.angle), self.r
        front = load.mass * (G * load.x - self.ax * load.z) / WHEELBASE
        rear = load.mass * G - front
        leftward = load.mass * (G * load.y - self.ay * load.z) / TRACK

        sideways = self.v + (WHEELBASE - SENSOR) * r
        along, across = self.u * c + sideways * s, sideways * c - self.u * s
        # A motor with a dead band and a current limit, which freewheels above its speed.
        wanted = 420 * tanh(max(0.0, 2.2 * (throttle - 0.05) / 0.95 - along) * 300 / 420) * (throttle > 0.05)
        self.motor += STEP * (wanted - self.motor) / 0.08
        push = self.motor - 400 * tanh(1.5 * brake * along) - 0.012 * front * tanh(along / 0.05) - 6 * along
        push = clamp(push, 0.58 * front)
        side = side_force(along, across, front, 1190, 5400, 0.6) * sqrt(1 - (push / (0.6 * front)) ** 2)
        fx, fy = push * c - side * s, push * s + side * c
        moment = (WHEELBASE - load.x) * fy + load.y * fx - 6 * tanh(r / 0.1)  # the tyres scrub in a turn
        for y, weight in ((TRACK / 2, rear / 2 + leftward), (-TRACK / 2, rear / 2 - leftward)):
            weight, rolling = max(weight, 20.0), self.u - y * r
            drag = -0.012 * weight * tanh(rolling / 0.05)
            side = side_force(rolling, self.v - SENSOR * r, weight, 970, 4000, 0.8)
            fx, fy, moment = fx + drag, fy + side, moment - load.x * side - (y - load.y) * drag

        ax, ay, spin, ahead = fx / load.mass, fy / load.mass, moment / load.inertia, SENSOR - load.x
        self.ax += STEP * (ax - self.ax) / 0.05
        self.ay += STEP * (ay - self.ay) / 0.05
        self.x += STEP * (self.u * cos(self.yaw) - self.v * sin(self.yaw))
        self.y += STEP * (self.u * sin(self.yaw) + self.v * cos(self.yaw))
        self.yaw += STEP * r
        self.u, self.v = (self.u + STEP * (ax + r * self.v + spin * load.y - r * r * ahead),
                          self.v + STEP * (ay - r * self.u + spin * ahead + r * r * load.y))
        self.r += STEP * spin


def rides(chance):
    """Yields load, pedal and steering for each sample: rides of about a minute, with a stop to change riders."""
    pedal = steer = 0.0
    while True:
        load = Load(chance)
        moves = []
        for _ in range(chance.randint(20, 30)):
            kind, turn = chance.random(), chance.random()
            foot = 1.0 if kind < 0.4 else chance.uniform(0.2, 1) if kind < 0.75 else 0.0 if kind < 0.87 \
                else -chance.uniform(0.2, 1)
            hands = chance.gauss(0, 0.25) if turn < 0.3 else chance.uniform(-pi / 2, pi / 2) if turn < 0.75 \
                else chance.choice((-1, 1)) * chance.uniform(pi / 2, FULL_LOCK)
            moves.append((chance.randint(15, 75), foot, hands, chance.uniform(0.08, 0.4)))
        for samples, foot, hands, haste in [(20, 0.0, steer, 0.3), *moves, (70, -1.0, 0.0, 0.2)]:
            for _ in range(samples):
                pedal += clamp(foot - pedal, 0.25)
                steer += clamp(hands - steer, haste)
                yield load, pedal, steer


def write_log(path, seed):
    chance, noise, car = random.Random(seed), random.Random(seed + 1000), Car()
    lines = ["time [s],throttle [-],brake [-],steer [rad],vx [m/s],vy [m/s],yaw_rate [rad/s],x [m],y [m],yaw [rad]"]
    before = (0.0, 0.0, 0.0)
    for sample, (load, pedal, steer) in zip(range(SAMPLES), rides(chance)):
        inputs = (round(max(pedal, 0.0), 2), round(max(-pedal, 0.0), 2), round(steer, 3))
        for k in range(STEPS_PER_SAMPLE):
            car.advance(load, *(a + (b - a) * (k + 0.5) / STEPS_PER_SAMPLE for a, b in zip(before, inputs)))
        before = inputs
        seen = (value + noise.gauss(0, size) for value, size in zip((car.u, car.v, car.r, car.x, car.y, car.yaw), NOISE))
        lines.append(",".join(f"{round(value, 3) + 0:g}" for value in (sample * 0.05, *inputs, *seen)))
    path.write_text("\n".join(lines) + "\n")


def main():
    if len(sys.argv) not in (2, 4):
        sys.exit(__doc__)
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for name, count, seed in zip(("train", "validate"), sys.argv[2:] or (3, 1), (0, 500)):
        for number in range(1, int(count) + 1):
            write_log(folder / f"{name}-{number}.csv", seed + number)
    vehicle = {"name": "Bumper car (simulated)", "wheelbase": WHEELBASE, "mass": 320, "driven_axle": "front"}
    (folder / "vehicle.json").write_text(json.dumps(vehicle, indent=2) + "\n")


if __name__ == "__main__":
    main()
