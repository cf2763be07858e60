#!/usr/bin/env python3
"""Makes the demo's logs from full-rate, noise-free logs of Project Chrono's sedan. See README.md.

usage: make_demo.py FOLDER_OF_FULL_RATE_LOGS
"""
import csv
import random
import sys
from pathlib import Path

LOGS = {"train-accel-brake": "train-accel-brake", "train-circle": "train-circle", "train-mixed": "train-mixed",
        "train-sweep": "train-sweep", "validate-mixed": "test-mixed"}
EVERY = 5  # 100 Hz to 20 Hz
# channel: (standard deviation of the added noise, decimals kept)
CHANNELS = {"time": (0, 2), "throttle": (0, 3), "brake": (0, 3), "steer": (0, 5), "vx": (0.02, 3), "vy": (0.01, 3),
            "yaw_rate": (0.002, 4), "ax": (0.05, 2), "ay": (0.05, 2), "roll": (0.0002, 4), "pitch": (0.0002, 4),
            "x": (0, 2), "y": (0, 2), "yaw": (0, 4), "gear": (0, 0)}
# log: (channel, start, end, fault), in seconds
FAULTS = {"train-mixed": [("steer", 21.0, 21.0, "spike"), ("vx", 38.0, 39.5, "dropout"), ("yaw_rate", 62.0, 64.5, "stuck"),
                          ("vy", 81.0, 82.0, "missing")],
          "train-circle": [("yaw_rate", 45.0, 45.0, "spike"), (None, 70.0, 71.5, "gap")]}


def plant(rows, channel, start, end, fault):
    hit = [row for row in rows if start - 1e-6 <= row["time"] <= end + 1e-6]
    held = hit[0].get(channel)
    for row in hit:
        if fault == "gap":
            rows.remove(row)
        else:
            row[channel] = {"spike": row[channel] + 0.4, "dropout": 0, "stuck": held, "missing": None}[fault]


def main(source):
    here = Path(__file__).parent
    noise = random.Random(1)
    for name, original in LOGS.items():
        with open(source / f"{original}.csv", newline="") as file:
            header, *lines = csv.reader(file)
        titles = {title.split(" [")[0]: title for title in header}
        rows = [{channel: float(line[header.index(titles[channel])]) + noise.gauss(0, size)
                 for channel, (size, _) in CHANNELS.items()} for line in lines[::EVERY]]
        for fault in FAULTS.get(name, []):
            plant(rows, *fault)
        with open(here / f"{name}.csv", "w", newline="") as file:
            writer = csv.writer(file, lineterminator="\n")
            writer.writerow(titles[channel] for channel in CHANNELS)
            writer.writerows(["" if row[channel] is None else f"{round(row[channel], decimals) + 0.0:.8g}"
                              for channel, (_, decimals) in CHANNELS.items()] for row in rows)
    vehicle = (source / "vehicle.json").read_text().replace("Chrono sedan", "Chrono sedan (simulated)")
    (here / "vehicle.json").write_text(vehicle)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
