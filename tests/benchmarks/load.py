"""Time and peak memory of loading 60,000 genes x 500 samples, beside data.table::fread on the same cores."""

import os
import subprocess
import tempfile

import numpy as np

from courses import STAGES

GENES, SAMPLES, REPEATS = 60_000, 500, 5
WRITE = """library(data.table); set.seed(1); a <- commandArgs(TRUE); n <- {genes} * {samples}
x <- exp(rnorm(n, 3, 2)); x <- switch(a[2], counts = as.integer(x), decimals = round(x, 3), precise = x)
fwrite(data.table(gene = paste0("g", 1:{genes}), matrix(x, {genes})), a[1])""".format(genes=GENES, samples=SAMPLES)
READ = f'library(data.table); cat(system.time(fread(commandArgs(TRUE), nThread = {os.cpu_count()}, showProgress = FALSE))[3])'


def measure(command: list) -> tuple[float, float]:
    """The median of the seconds that the command prints, and of its peak memory in MB."""
    runs = [subprocess.run(["time", "-f", "%M", *command], check=True, capture_output=True) for _ in range(REPEATS)]
    return np.median([float(run.stdout) for run in runs]), np.median([int(run.stderr.split()[-1]) for run in runs]) * 1024 / 1e6


if __name__ == "__main__":
    print(f"The matrix takes {GENES * SAMPLES * 8 / 1e6:.0f} MB.")
    print(f"{'values':>9}{'file MB':>9}{'seconds':>9}{'MB':>6}{'fread s':>9}{'MB':>6}")
    for kind in ("counts", "decimals", "precise"):
        with tempfile.TemporaryDirectory() as scratch:
            path = f"{scratch}/table.csv"
            subprocess.run(["Rscript", "-e", WRITE.replace("\n", "; "), path, kind], check=True)
            ours, peer = measure([STAGES, "load", path]), measure(["Rscript", "-e", READ, path])
            print(f"{kind:>9}{os.path.getsize(path) / 1e6:9.0f}{ours[0]:9.2f}{ours[1]:6.0f}{peer[0]:9.2f}{peer[1]:6.0f}")
