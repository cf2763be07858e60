#!/usr/bin/env python3
"""Prints the table of docs/performance.md, with each peer timed in the same run.

usage: speed_table.py BIN_FOLDER [PART...]      parts: fit simulators import mdf window scaling

It needs NumPy. A peer that this Python lacks (Numba with SciPy, pandas, Polars, asammdf) is shown as absent.
"""
import collections
import importlib.util
import json
import math
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[2]
DALLARA = ROOT.parent / "shared/data/cases/indy-putnam"
EXPERT_SCRIPT = ROOT.parent / "shared/peers/numba_fit.py"
Run = collections.namedtuple("Run", "seconds bytes output")


def run(*words, repeats=1, **environment):
    """The quickest of some runs: its wall time, peak memory and standard output."""
    runs = []
    for _ in range(repeats):
        with tempfile.NamedTemporaryFile("r") as peak:
            began = time.perf_counter()
            # GNU time, because a child of this process would start with this process's peak.
            done = subprocess.run(["time", "-f", "%M", "-o", peak.name, *map(str, words)], cwd=ROOT, check=True,
                                  capture_output=True, text=True, env=os.environ | environment)
            runs.append(Run(time.perf_counter() - began, 1024 * int(peak.read()), done.stdout))
    return min(runs)


def peer_seconds(module, statement):
    """Without the time to start Python and import the module."""
    if importlib.util.find_spec(module) is None:
        return math.nan
    program = f"import time, {module}; began = time.perf_counter(); {statement}; print(time.perf_counter() - began)"
    return min(float(run(sys.executable, "-c", program).output.split()[-1]) for _ in range(2))


def row(work, measured, target, met):
    verdict = "peer absent" if "nan" in measured else "met" if met else "**missed**"
    print(f"| {work} | {measured} | {target} | {verdict} |", flush=True)


def benchmarks(programs, pattern):
    report = run(programs / "benchmarks", f"--benchmark_filter={pattern}", "--benchmark_format=json").output
    return json.loads(report)["benchmarks"]


def time_fit(programs, scratch):
    if not DALLARA.exists():
        return print("The Dallara's logs are absent.", file=sys.stderr)
    script = math.nan
    if EXPERT_SCRIPT.exists() and importlib.util.find_spec("numba"):
        script = json.loads(run(sys.executable, EXPERT_SCRIPT, "full").output)["solve_seconds"]

    def calibrate(*options):
        """On one thread and on two, less start-up."""
        words = [programs / "twintrack", "calibrate", "--vehicle", DALLARA / "vehicle.json", "--train",
                 *sorted(DALLARA.glob("train-*.csv")), "--out", scratch / "fit.twintrack", "--json", *options]
        return [min(json.loads(run(*words, "--threads", threads).output)["seconds"] for _ in range(2)) for threads in (1, 2)]

    fits = benchmarks(programs, "fitWithTermsChosen")
    fit = [each["real_time"] / 1000 for each in fits]
    direct = calibrate("--method", "direct", "--simulator", "single-track")
    phases = calibrate()
    row("Single-track fit, terms chosen, one thread", f"{fit[0]:.2f} s; the script {script:.2f} s: {script / fit[0]:.1f}×. "
        f"Its training error is {fits[0]['error_against_whole_fit']:.2f} of the whole fit's",
        "10×", script >= 10 * fit[0])
    row("All of `direct` on the single-track model, one thread", f"{direct[0]:.2f} s: {script / direct[0]:.1f}×", "3×",
        script >= 3 * direct[0])
    row("The three phases from nothing, one thread", f"{phases[0]:.1f} s: {phases[0] / script:.1f} of the script's time",
        "at most 8", phases[0] <= 8 * script)
    gains = [one / two for one, two in (fit, direct, phases)]
    row("Two threads against one, on these", ", ".join(f"{gain:.2f}×" for gain in gains), "1.7×", min(gains) >= 1.7)
    refit = json.loads(run(programs / "twintrack", "calibrate", scratch / "fit.twintrack", "--json", "--refit", "--mask",
                           f"{min(DALLARA.glob('train-*.csv')).name}:100-120").output)["seconds"]
    row("Refit of that last project after a new mask", f"{refit:.2f} s", "1 s", refit < 1)


def time_simulators(programs, _scratch):
    one, many, scalar, lanes = (each["times_real_time"] for each in benchmarks(programs, "fullVehicle|singleTrackJacobian"))
    row("Single-track Jacobian, lanes against scalar", f"{lanes / scalar:.1f}×", "3×", lanes >= 3 * scalar)
    row("Full vehicle on one core, one run and 64 windows", f"{one:,.0f}× and {many:,.0f}× real time", "1,000× and 4,000×",
        one >= 1000 and many >= 4000)


def start_up(programs):
    return run(programs / "twintrack", "info", ROOT / "datasets/demo/train-sweep.csv", repeats=3)


def time_import(programs, scratch):
    start = start_up(programs)
    random = np.random.default_rng(1)
    block = [",".join(f"{value:.7g}" for value in values) for values in random.normal(0, 20, (50_000, 19))]
    rows = 0
    with open(scratch / "large.csv", "w") as file:
        file.write("time [s]," + ",".join(f"channel {index}" for index in range(19)) + "\n")
        while file.tell() < 1e9:
            file.write("".join(f"{(rows + index) / 1000:.3f},{line}\n" for index, line in enumerate(block)))
            rows += len(block)
    ours = run(programs / "twintrack", "info", scratch / "large.csv", repeats=2)
    seconds, share = ours.seconds - start.seconds, (ours.bytes - start.bytes) / (rows * 20 * 8)
    pandas, polars = (peer_seconds(module, f"{module}.read_csv({str(scratch / 'large.csv')!r})") for module in ("pandas", "polars"))
    row("Import of a 1 GB CSV", f"{seconds:.2f} s; pandas {pandas:.2f} s, Polars {polars:.2f} s; memory {share:.2f} of the doubles",
        "3× pandas, 1× Polars; 1.5", 3 * seconds <= pandas and seconds <= polars and share < 1.5)


def time_mdf(programs, scratch):
    if importlib.util.find_spec("asammdf") is None:
        return row("Import of a 500 MB MDF 4", "nan", "1× asammdf", False)
    import asammdf
    start, random = start_up(programs), np.random.default_rng(1)
    stamps = np.arange(1_200_000) / 1000
    with asammdf.MDF(version="4.10") as log:
        log.append([asammdf.Signal(random.normal(0, 20, len(stamps)), stamps, name=f"channel{index}") for index in range(52)])
        log.save(scratch / "large.mf4")
    seconds = run(programs / "twintrack", "info", scratch / "large.mf4", repeats=2).seconds - start.seconds
    peer = peer_seconds("asammdf", f"asammdf.MDF({str(scratch / 'large.mf4')!r}).select([f'channel{{i}}' for i in range(52)])")
    row("Import of a 500 MB MDF 4", f"{seconds:.2f} s; asammdf {peer:.2f} s", "1× asammdf", seconds <= peer)


def time_window(programs, _scratch):
    def figures(function, **environment):
        lines = run(programs / "window_benchmark", "WindowBenchmark", function, **environment).output.splitlines()
        return {each["name"]: each["ms"] for each in (json.loads(line) for line in lines if line.startswith("{"))}

    for ratio in ("1", "2"):
        frames = figures("frames", QT_SCALE_FACTOR=ratio)
        row(f"A frame of 8 traces of 10 million samples, pixel ratio {ratio}",
            ", ".join(f"{name} {ms:.0f} ms" for name, ms in frames.items()), "16 ms", max(frames.values()) <= 16)
    hour = figures("anHour")
    stalls = {name.removeprefix("stall in "): ms for name, ms in hour.items() if name.startswith("stall") and "start" not in name}
    row("Longest stall of the window, on an hour", ", ".join(f"{name} {ms:.0f}" for name, ms in stalls.items()) + " ms", "50 ms",
        max(stalls.values()) <= 50)
    shown = run(programs / "twintrack", "--version", repeats=3).seconds + hour["start"] / 1000
    row("Window shown; that project reopened", f"{shown:.2f} s; {hour['reopen'] / 1000:.2f} s", "1 s each",
        shown <= 1 and hour["reopen"] <= 1000)


def write_long_log(file, hours):
    """The demo's simulated mixed driving at 100 Hz, again and again, with a gap of a second between."""
    source = ROOT / "datasets/demo/train-mixed.csv"
    header = source.read_text().splitlines()[0].split(",")[:11]
    logged = np.genfromtxt(source, delimiter=",", skip_header=1)
    logged = logged[np.isfinite(logged).all(axis=1)]
    times = np.arange(9900) / 100
    lap = [",".join(f"{value:.5g}" for value in values)
           for values in zip(*(np.interp(times, logged[:, 0], logged[:, column]) for column in range(1, len(header))))]
    with open(file, "w") as out:
        out.write(",".join(header) + "\n")
        for start in range(0, 3600 * hours, 100):
            out.write("".join(f"{start + moment:.2f},{line}\n" for moment, line in zip(times, lap)))


def time_scaling(programs, scratch):
    def steps(hours):
        log, project, sheet = scratch / "long.csv", scratch / "long.twintrack", scratch / "long.json"
        write_long_log(log, hours)
        twintrack = programs / "twintrack"
        runs = {"import": run(twintrack, "info", log), "check": run(twintrack, "check", log),
                "calibrate and save": run(twintrack, "calibrate", "--vehicle", ROOT / "datasets/demo/vehicle.json",
                                          "--train", log, "--out", project)}
        run(twintrack, "export", project, "--format", "json", "--out", sheet)
        return runs | {"simulate": run(twintrack, "simulate", sheet, log, "--window", 5, "--out", scratch / "trace.csv")}

    one, ten = steps(1), steps(10)
    for name in one:
        slower, larger = ten[name].seconds / one[name].seconds, ten[name].bytes / one[name].bytes
        capped = name.startswith("calibrate")
        row(f"10 hours against 1: {name}", f"{ten[name].seconds:.1f} s, {slower:.1f}×; {ten[name].bytes / 1e9:.2f} GB, {larger:.1f}×",
            "12×; 2 GB" if capped else "12×", max(slower, larger) <= 12 and not (capped and ten[name].bytes > 2e9))


PARTS = {"fit": time_fit, "simulators": time_simulators, "import": time_import, "mdf": time_mdf,
         "window": time_window, "scaling": time_scaling}

if __name__ == "__main__":
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(PARTS):
        sys.exit(__doc__)
    print("| Work | Measured | Target | |\n|---|---|---|---|")
    for part in sys.argv[2:] or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[part](Path(sys.argv[1]).resolve(), Path(folder))
