"""The case study (1,780 genes, 33 reference samples, 80 arrays) beside scikit-learn's per-gene loop."""

import subprocess
import tempfile
import time
import warnings
from pathlib import Path

import numpy as np
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF, ConstantKernel, WhiteKernel

from courses import CLI, DATA, STAGES, median_seconds, read, require_data

STUDY = DATA / "botulinum"
TABLES = ["--reference", STUDY / "reference.csv.gz", "--samples", STUDY / "microarrays.csv.gz"]


def polished_reference():
    course = read("botulinum/reference.csv.gz", r"(\d+)")
    values = np.log(course.values[course.values.max(axis=1) >= 10] + 0.1)
    for _ in range(20):
        values = values - values.median()
        values = values.sub(values.median(axis=1), axis=0)
    return values, course.times


def scikit_learn_seconds(values, times) -> float:
    warnings.simplefilter("ignore")  # It warns of every gene whose length scale ends at a bound.
    start = time.perf_counter()
    for gene in values.to_numpy():
        GaussianProcessRegressor(ConstantKernel() * RBF(2, (1, 12)) + WhiteKernel()).fit(times[:, None], gene)
    return time.perf_counter() - start


if __name__ == "__main__":
    require_data()
    values, times = polished_reference()
    peer = scikit_learn_seconds(values, times)
    print(f"{'scikit-learn, the fit alone':40}{peer * 1000:9.0f} ms")
    with tempfile.TemporaryDirectory() as scratch:
        table = Path(scratch, "polished.csv")
        values.to_csv(table)

        def command(*words) -> float:
            return median_seconds([CLI, *words, "--out", scratch], repeats=21)

        rows = [
            ("the fit alone", float(subprocess.check_output([STAGES, "fit", table])), 500),
            ("annotate, published", command("annotate", *TABLES, *"--method published --step 0.25 --length-scale 1,12".split()), 60),
            ("annotate, default", command("annotate", *TABLES), 30),
        ]
        for name, seconds, target in rows:
            print(f"{name:40}{seconds * 1000:9.1f} ms{peer / seconds:7.0f} times faster (target {target})")
        print(f"{'validate':40}{command('validate', *TABLES[:2]) * 1000:9.1f} ms (target 3,000)")
    window = subprocess.run([STAGES, "window", *TABLES[1::2]], check=True, capture_output=True, text=True)
    for step, seconds in (line.split("\t") for line in window.stdout.splitlines()):
        print(f"{'window: ' + step:40}{float(seconds) * 1000:9.1f} ms")
