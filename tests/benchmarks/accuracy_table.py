#!/usr/bin/env python3
"""Prints the tables of docs/accuracy.md: every method on every case, and how accuracy falls with less data.

usage: accuracy_table.py TWINTRACK CASE_FOLDER... [--seconds 120 30 10]

A case is a folder of vehicle.json, train-*.csv and test-*.csv. The figures are RMSE over 5 s windows of the test logs,
which no method trains on. With --seconds, only that much from the middle of the longest training log is used.
"""
import argparse
import json
import math
import resource
import subprocess
import tempfile
from pathlib import Path

CHANNELS = ("vx", "vy", "yaw_rate")
METHODS = {"pipeline": [], "direct": ["--method", "direct"], "pinn": ["--method", "pinn"],
           "direct, single-track": ["--method", "direct", "--simulator", "single-track"]}


def run(*words):
    return subprocess.run([str(word) for word in words], check=True, capture_output=True, text=True).stdout


def excerpt(case, seconds, scratch):
    header, *rows = max((log.read_text().splitlines() for log in case.glob("train-*.csv")), key=len)
    times = [float(row.split(",")[0]) for row in rows]
    middle = (times[0] + times[-1]) / 2
    kept = [row for row, time in zip(rows, times) if abs(time - middle) <= seconds / 2]
    (scratch / "excerpt.csv").write_text("\n".join([header, *kept]) + "\n")
    return [scratch / "excerpt.csv"]


def score(program, case, training, options, scratch):
    """The pooled test RMSE of the model and of holding, and the processor time of the calibration."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    run(program, "calibrate", "--vehicle", case / "vehicle.json", "--train", *training, "--out", scratch / "p.twintrack", *options)
    seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    run(program, "export", scratch / "p.twintrack", "--format", "json", "--out", scratch / "sheet.json")
    scores = [row for log in sorted(case.glob("test-*.csv")) for row in json.loads(
        run(program, "simulate", scratch / "sheet.json", log, "--window", 5, "--out", scratch / "trace.csv", "--json"))["scores"]]

    def pooled(key, channel):
        rows = [row for row in scores if row["channel"] == channel]
        samples = sum(row["samples"] for row in rows)
        return f"{math.sqrt(sum(row['samples'] * row[key] ** 2 for row in rows) / samples):#.3g}" if rows else "–"
    return [[pooled(key, channel) for channel in CHANNELS] for key in ("rmse", "hold_rmse")], seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("cases", nargs="+", type=Path)
    parser.add_argument("--seconds", nargs="+", type=float)
    arguments = parser.parse_args()
    print("| Case | Method | vx, m/s | vy, m/s | Yaw rate, rad/s | CPU, s |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for case in arguments.cases:
            for seconds in arguments.seconds or [None]:
                training = excerpt(case, seconds, Path(folder)) if seconds else sorted(case.glob("train-*.csv"))
                name = f"{case.name}, {seconds:g} s" if seconds else case.name
                for method in list(METHODS)[:2 if seconds else None]:
                    try:
                        (model, hold), cpu = score(arguments.program, case, training, METHODS[method], Path(folder))
                    except subprocess.CalledProcessError as error:
                        print(f"| {name} | {method} | refused: {error.stderr.splitlines()[-1][:60]} | | | |", flush=True)
                        continue
                    if method == "pipeline" and not seconds:
                        print(f"| {name} | *hold the start state* | {' | '.join(hold)} | |")
                    print(f"| {name} | {method} | {' | '.join(model)} | {cpu:.1f} |", flush=True)


if __name__ == "__main__":
    main()
