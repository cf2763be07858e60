#!/usr/bin/env python3
"""CPU time of one start of the 4-12-2 tyre network, in TwinTrack and in SciPy's Levenberg-Marquardt (MINPACK).

usage: tyre_network_scipy.py BENCHMARKS_PROGRAM RIG.csv

The rig file has the columns of datasets/tyre-rig/simulated-rig.csv. Both sides get the same training points, network,
scaling, kind of random start and number of iterations, on one thread. SciPy gets the exact Jacobian, vectorised.
"""
import json
import os
import subprocess
import sys
import time

os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"

import numpy as np
from scipy.optimize import least_squares

NEURONS = 12


def twintrack_start(program, rig):
    command = [program, "--benchmark_filter=tyreNetworkOneStart", "--benchmark_format=json"]
    output = subprocess.run(command, env={**os.environ, "TWINTRACK_RIG": rig}, check=True, stdout=subprocess.PIPE)
    result = json.loads(output.stdout)["benchmarks"][0]
    return result["cpu_time"] / 1000, int(result["steps"]), int(result["points"])


def scipy_start(rig, iterations):
    table = np.loadtxt(rig, delimiter=",", skiprows=1)
    _, load, ratio, angle, camber, fx, fy = table[7 * np.arange(len(table)) % 20 < 14].T
    x = np.column_stack([load, np.arcsinh(ratio / 0.05), np.arcsinh(np.radians(angle) / 0.05), camber])
    x = np.column_stack([2 * (x - x.min(0)) / np.ptp(x, axis=0) - 1, np.ones(len(x))])
    share, forces = load[:, None] / load.mean(), np.column_stack([fx, fy]) / load.mean()

    def layers(weights):
        hidden = np.tanh(x @ weights[: 5 * NEURONS].reshape(NEURONS, 5).T)
        return np.column_stack([hidden, x[:, -1]]), weights[5 * NEURONS :].reshape(2, NEURONS + 1)

    def residuals(weights):
        hidden, output = layers(weights)
        return (hidden @ output.T * share - forces).T.ravel()

    done = 0

    def jacobian(weights):
        nonlocal done
        if done == iterations:  # MINPACK has no limit on iterations, only on evaluations
            raise StopIteration
        done += 1
        hidden, output = layers(weights)
        slopes = (1 - hidden[:, :-1] ** 2) * share
        rows = np.zeros((2, len(x), weights.size))
        for o in range(2):
            rows[o, :, : 5 * NEURONS] = ((slopes * output[o, :-1])[:, :, None] * x[:, None, :]).reshape(len(x), -1)
            first = 5 * NEURONS + o * (NEURONS + 1)
            rows[o, :, first : first + NEURONS + 1] = hidden * share
        return rows.reshape(-1, weights.size)

    sizes = np.concatenate([np.tile([0.2, 2, 2, 0.1, 1], NEURONS), np.full(2 * (NEURONS + 1), 0.2)])
    start = np.random.default_rng(1).uniform(-1, 1, sizes.size) * sizes
    began = time.process_time()
    try:
        least_squares(residuals, start, jacobian, method="lm", ftol=1e-15, xtol=1e-15, gtol=1e-15)
    except StopIteration:
        pass
    return time.process_time() - began, done, len(x)


def main():
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    ours = twintrack_start(sys.argv[1], sys.argv[2])
    theirs = scipy_start(sys.argv[2], ours[1])
    for name, (seconds, iterations, points) in (("TwinTrack", ours), ("SciPy", theirs)):
        print(f"{name:10} {seconds:7.3f} s of CPU for {iterations} iterations on {points} points")
    if ours[1:] != theirs[1:]:
        sys.exit("The two did not do the same work.")
    print(f"TwinTrack is {theirs[0] / ours[0]:.1f} times as fast.")


if __name__ == "__main__":
    main()
