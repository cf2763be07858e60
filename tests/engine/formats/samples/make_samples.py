#!/usr/bin/env python3
"""Writes the binary samples of this folder with other people's writers, so that our readers are not tested on
themselves. All values are made up: row i of 40 has time i / 100 and speed 10 + i / 4.

usage: make_samples.py mdf|matlab|hdf5|xlsx...     They need asammdf; scipy and hdf5storage; h5py; openpyxl.
"""
import datetime
import os
import sys
from pathlib import Path

import numpy as np

row = np.arange(40)
time = row / 100
speed = 10 + row / 4


def mdf():
    from asammdf import MDF, Signal

    def signal(name, values=row.astype("u1"), **options):
        return Signal(values, time, name=name, **options)

    def save(name, version, compression=0):
        file = MDF(version=version)
        file.configure(write_fragment_size=600)
        channels = [
            signal("speed", speed, unit="m/s"),
            signal("single", speed.astype("f4")),
            signal("big_endian", (-300 * row).astype(">i2")),
            signal("a_channel_with_a_name_of_over_32_letters", (row * 100_000).astype("u4")),
            signal("linear", unit="°C", conversion={"a": 0.5, "b": -40.0}),
            signal("rational", conversion={"P1": 1, "P2": 0, "P3": 2, "P4": 0, "P5": 1, "P6": 1}),
            signal("formula", conversion={"formula": "2 * X + 1"}),
            signal("table", conversion={"raw_0": 0, "phys_0": 0, "raw_1": 20, "phys_1": 5, "interpolation": True}),
            signal("gear", (row // 20).astype("u1"), conversion={"val_0": 0, "text_0": b"N", "val_1": 1, "text_1": b"D"}),
            signal("label", np.array([b"lap"] * 40), encoding="latin-1"),
        ]
        if version == "4.10":
            channels.append(signal("flagged", speed, invalidation_bits=row % 4 == 1))
            ranges = {"lower_0": 0, "upper_0": 9, "phys_0": 1.5, "lower_1": 10, "upper_1": 19, "phys_1": 2.5, "default": -1}
            channels.append(signal("ranges", conversion=ranges))
        file.append(channels, common_timebase=True)
        file.append([Signal(row[:8] * 2.0, time[::5], name="slow", unit="bar")])
        Path(file.save(name, overwrite=True, compression=compression)).rename(name)

    save("channels.mdf", "3.30")
    save("channels.mf4", "4.10")
    save("deflated.mf4", "4.10", compression=2)
    save("columns.mf4", "4.20")


def matlab():
    import hdf5storage
    import scipy.io

    content = {
        "t": time,
        "car": {"speed": speed, "gear": (row // 20).astype("i1"), "mass": 1500.0, "driver": "nobody"},
        "wheels": np.column_stack([speed, -speed]),
        "runs": np.array([(speed + 1,), (speed + 2,)], dtype=[("speed", "O")]),
        "cells": np.array(["text", speed + 3], dtype="O"),
        "gps": {"time": time + 5, "signals": {"values": 2 * speed, "label": "north", "unit": "m"}},
    }
    scipy.io.savemat("version5.mat", content)
    scipy.io.savemat("version7.mat", content, do_compression=True)
    Path("version73.mat").unlink(missing_ok=True)
    hdf5storage.savemat("version73.mat", content, store_python_metadata=False)


def hdf5():
    import h5py

    with h5py.File("plain.h5", "w", libver="latest") as file:
        file["time"] = time
        file.create_dataset("car/speed", data=speed.astype(">f4"), compression="gzip").attrs["units"] = "m/s"
        file["car/mass"] = 1500.0
        file["pose"] = np.column_stack([row, -row])
        file["pose"].attrs["columns"] = np.array([b"x [m]", b"y [m]"])
        file["imu"] = np.array(list(zip(time[:20], row[:20], [b"ok"] * 20)), dtype=[("t", "f8"), ("ax", "i2"), ("state", "S2")])
        file["elsewhere"] = h5py.ExternalLink("other.h5", "/secret")


def xlsx():
    import openpyxl

    book = openpyxl.Workbook()
    book.active.title = "About"
    book.active["A1"] = "Made-up values"
    sheet = book.create_sheet("Run")
    sheet["B1"] = "Slalom"
    sheet.append([])
    sheet.append([None, "when", " 속도 ", "brake", "remark"])
    sheet.append([None, None, "m/s", "bar"])
    start = datetime.datetime(2024, 5, 29, 13, 53, 59)
    for i in range(40):
        sheet.append([None, start + datetime.timedelta(seconds=time[i]), speed[i], i if i % 2 else None, 'a "b"\nc'])
    book.save("workbook.xlsx")


os.chdir(Path(__file__).parent)
for kind in sys.argv[1:]:
    {"mdf": mdf, "matlab": matlab, "hdf5": hdf5, "xlsx": xlsx}[kind]()
