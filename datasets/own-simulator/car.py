"""usage: car.py PARAMETERS.json INPUTS.csv OUTPUTS.csv

An example of a simulator: a linear bicycle with an engine of limited power, which starts from a speed.
"""
import csv
import json
import sys
from math import tanh
from types import SimpleNamespace

MASS, WHEELBASE, LF, SUBSTEPS = 1413, 2.773, 1.42, 2
LR = WHEELBASE - LF

with open(sys.argv[1]) as file:
    p = SimpleNamespace(**json.load(file))
with open(sys.argv[2]) as file:
    rows = [SimpleNamespace(**{title.split(" [")[0]: float(cell) for title, cell in row.items()})
            for row in csv.DictReader(file)]

vx, vy, r, dt = rows[0].vx, 0.0, 0.0, (rows[1].time - rows[0].time) / SUBSTEPS
with open(sys.argv[3], "w") as file:
    print("time [s],vx [m/s],vy [m/s],yaw_rate [rad/s]", file=file)
    for now in rows:
        print(now.time, vx, vy, r, sep=",", file=file)
        for _ in range(SUBSTEPS):
            front = p.front * (vx * now.steer - vy - LF * r) / max(vx, 2)
            rear = p.rear * (LR * r - vy) / max(vx, 2)
            along = now.throttle * p.power / max(vx, 12) - (now.brake * p.brakes + p.resistance) * tanh(vx)
            vx, vy, r = (vx + dt * ((along - front * now.steer) / MASS + vy * r),
                         vy + dt * ((front + rear) / MASS - vx * r),
                         r + dt * (LF * front - LR * rear) / p.inertia)
