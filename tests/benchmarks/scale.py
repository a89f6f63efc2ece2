"""Time and memory of the whole `annotate` command on simulated tables of growing size, as the median of three
runs. The --large ones need 10 GB."""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from courses import CLI, Course, write_pair


def simulate(genes: int, times: np.ndarray, gaps: float, seed: int) -> Course:
    shapes, noise = np.random.default_rng(0), np.random.default_rng(seed)
    level, swing, speed, shift = (shapes.uniform(*limits, (genes, 1)) for limits in [(4, 12), (0, 2), (0.03, 0.5), (0, 7)])
    values = 2 ** (level + swing * np.sin(speed * times + shift) + noise.normal(0, 0.3, (genes, len(times))))
    values[noise.random(values.shape) < gaps] = np.nan
    return Course(pd.DataFrame(values.round(2), index=[f"g{i}" for i in range(genes)]), times)


if __name__ == "__main__":
    print(f"{'genes':>7}{'times':>7}{'samples':>9}{'missing':>9}{'seconds':>9}{'slowest':>9}{'MB':>7}{'error':>8}")
    for genes, times, samples, gaps in [
        (2000, 48, 50, 0),
        (2000, 48, 500, 0),
        (20000, 48, 50, 0),
        (20000, 48, 500, 0),
        (20000, 48, 500, 0.2),
        (5000, 12, 50, 0.2),
        (5000, 200, 50, 0),
        *([(200000, 48, 500, 0), (20000, 48, 5000, 0)] if "--large" in sys.argv else []),
    ]:
        truth = np.random.default_rng(1).uniform(1, 46, samples)
        with tempfile.TemporaryDirectory() as scratch:
            reference = simulate(genes, np.linspace(0, 47, times), gaps, 2)
            flags = write_pair(Path(scratch), reference, simulate(genes, truth, gaps, 3))
            command = ["time", "-f", "%e %M", CLI, "annotate", *flags, "--out", f"{scratch}/out"]
            runs = [subprocess.run(command, check=True, capture_output=True).stderr.split()[-2:] for _ in range(3)]
            (_, seconds, slowest), (*_, kilobytes) = np.sort(np.array(runs, dtype=float).T)
            error = np.abs(pd.read_csv(f"{scratch}/out/times.csv")["time"] - truth).mean()
        print(f"{genes:7}{times:7}{samples:9}{gaps:9.0%}{seconds:9.2f}{slowest:9.2f}{kilobytes / 1024:7.0f}{error:8.3f}")
