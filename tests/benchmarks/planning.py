"""Time of the whole `plan` command on 20,000 simulated genes at 12 times."""

import tempfile

import numpy as np

from courses import CLI, median_seconds
from scale import simulate

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        course = simulate(20_000, np.arange(0, 48, 4), 0, 1)
        np.log2(course.values).round(4).set_axis([f"{t}h" for t in course.times], axis=1).to_csv(f"{scratch}/t.csv")
        for method in ("roughness", "published"):
            command = [CLI, "plan", "--samples", f"{scratch}/t.csv", "--method", method, "--out", f"{scratch}/out"]
            print(f"{method:10}{median_seconds(command, 7):7.3f} s")
