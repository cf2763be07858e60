"""usage: fmpy_trace.py FMU INPUTS.csv OUTPUTS.csv

Drives the toy FMU in FMPy, with its yaw inertia at 2000, and writes its motion as a canonical CSV.
"""
import sys

import numpy as np
from fmpy import extract, instantiate_fmu, read_model_description, simulate_fmu

fmu, inputs, outputs = sys.argv[1:]
time, throttle, brake, steer = np.loadtxt(inputs, delimiter=",", skiprows=1, usecols=range(4)).T
signals = np.rec.fromarrays([time, throttle, brake, np.degrees(steer)], names=["time", "throttle", "brake", "delta"])
folder = extract(fmu, fmu + ".unpacked")
instance = instantiate_fmu(folder, read_model_description(folder), require_functions=False)  # it has only those it needs
result = simulate_fmu(folder, fmu_instance=instance, stop_time=time[-1], output_interval=0.01, input=signals,
                      start_values={"inertia": 2000})
np.savetxt(outputs, np.column_stack([result["time"], result["speed"] / 3.6, result["body.vy"], result["body.yaw_rate"]]),
           delimiter=",", header="time [s],vx [m/s],vy [m/s],yaw_rate [rad/s]", comments="")
