#!/usr/bin/env python3
"""Writes simulated-rig.csv: sweeps of a brush tyre, which is not a Magic Formula, with noise. Nothing is measured."""
import math
import pathlib
import random

NOISE = 15  # N, on each force and on the load
NOMINAL_LOAD = 4000  # N


def brush(load, slip_ratio, slip_angle, camber):
    """Fx and Fy in ISO-W axes, for a parabolic contact pressure and friction that falls with sliding."""
    share = load / NOMINAL_LOAD
    along = 90e3 * share**1.05 * slip_ratio / (1 + slip_ratio)
    across = -72e3 * share**0.7 * math.tan(slip_angle) / (1 + slip_ratio) - 0.9 * load * camber
    demand = math.hypot(along, across)
    if demand == 0:
        return 0, 0
    sliding = math.hypot(slip_ratio, math.tan(slip_angle))
    limit = load * (1.22 - 0.1 * share) * (0.8 + 0.2 * math.exp(-sliding / 0.35))
    force = limit * (1 - (1 - min(demand / (3 * limit), 1)) ** 3)
    return force * along / demand, force * across / demand


def sweeps():
    steps = [i / 40 - 1 for i in range(81)]
    for load in (2000, 4000, 6000):
        for camber in (0, 3):
            yield [(load, 0, 14 * step, camber) for step in steps]
        for slip_angle in (0, -3, 3, 7):
            yield [(load, 0.4 * step, slip_angle, 0) for step in steps]


def main():
    noise = random.Random(1)
    lines = ["sweep [-],fz [N],slip_ratio [-],slip_angle [deg],camber [deg],fx [N],fy [N]"]
    for number, sweep in enumerate(sweeps(), 1):
        for load, slip_ratio, slip_angle, camber in sweep:
            forces = brush(load, slip_ratio, math.radians(slip_angle), math.radians(camber))
            fz, fx, fy = (round(value + noise.gauss(0, NOISE)) for value in (load, *forces))
            lines.append(f"{number},{fz},{slip_ratio:.3g},{slip_angle:.4g},{camber},{fx},{fy}")
    pathlib.Path(__file__).with_name("simulated-rig.csv").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
