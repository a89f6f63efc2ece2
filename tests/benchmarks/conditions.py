"""Clustering and comparison of time courses: speed beside mclust, size, the moderated F beside limma's, and the studies
on simulated data. Name the parts to run (peer, scale, limma, studies), or none for all."""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from courses import CLI, DATA, median_seconds, require_data

# More threads only slow R down on matrices this small.
ONE_THREAD = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}

# With its defaults, which choose the number of clusters. It prints the seconds of the clustering alone.
MCLUST = """
suppressMessages(library(mclust))
values <- as.matrix(read.csv(commandArgs(TRUE)[1], row.names = 1))
seconds <- system.time(found <- Mclust(values, verbose = FALSE))
cat(seconds[["elapsed"]], seconds[["user.self"]] + seconds[["sys.self"]], found$G)
"""

# Median-of-ratios scaling, six shared levels of time and a difference of five splines.
LIMMA = """
suppressMessages(library(limma))
arguments <- commandArgs(TRUE)
counts <- as.matrix(read.delim(arguments[1], row.names = 1))
counts <- counts[rowMeans(counts) >= 10, ]
ratios <- (log(counts) - rowMeans(log(counts)))[rowSums(counts == 0) == 0, ]
logs <- log2(t(t(counts) / exp(apply(ratios, 2, median))) + 1)
time <- as.numeric(sub(".*_(\\\\d+)_r.*", "\\\\1", colnames(logs)))
difference <- splines::bs(time, knots = 45, intercept = TRUE) * !startsWith(colnames(logs), "wt")
write.csv(logs, arguments[2])
write.csv(topTable(eBayes(lmFit(logs, model.matrix(~ factor(time) + difference))), 7:11, Inf), arguments[3])
"""


def in_r(script: str, scratch: Path, *arguments) -> str:
    (scratch / "script.R").write_text(script)
    return subprocess.check_output(["Rscript", scratch / "script.R", *arguments], text=True, env=ONE_THREAD)


def cpu_seconds(command: list, repeats: int) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    median_seconds(command, repeats)
    return (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before) / repeats


def peer(scratch: Path) -> None:
    """The example of `cluster` is the paper's four clusters, with 1,200 genes."""
    subprocess.run([CLI, "cluster", "--example", "--out", scratch], check=True, capture_output=True)
    table = scratch / "input" / "simulated-four-clusters.csv"
    command = [CLI, "cluster", "--samples", table, "--out", scratch / "out"]
    ours = median_seconds(command, 15), cpu_seconds(command, 15)
    *theirs, clusters = map(float, in_r(MCLUST, scratch, table).split())
    for clock, peers, own in zip(("wall", "CPU"), theirs, ours):
        print(f"{clock:5} mclust {peers:.2f} s ({clusters:.0f} clusters), whole command {own:.3f} s: {peers / own:.0f} times")


def write_two_conditions(path: Path, genes: int, shapes: int) -> None:
    """Ten times and one replicate. Genes follow one of `shapes` smooth courses, of which a third differ."""
    random = np.random.default_rng(1)
    waves = np.cos(np.outer(np.arange(1, 5), np.linspace(0, np.pi, 10)))
    control = random.normal(0, 0.7, (shapes, 4)) @ waves
    treated = control + (np.arange(shapes) % 3 == 0)[:, None] * random.normal(0, 0.4, (shapes, 4)) @ waves
    logs = np.hstack([control, treated])[random.integers(shapes, size=genes)]
    logs += random.normal(8, 1.5, (genes, 1)) + random.normal(0, 0.3, logs.shape)
    columns = [f"{name}_{time}h" for name in ("control", "treated") for time in range(10)]
    pd.DataFrame(logs.round(3), columns=columns).rename(index="g{}".format).rename_axis("gene").to_csv(path)


def scale(scratch: Path) -> None:
    for genes in (20_000, 60_000):
        for shapes in (10, 200):
            write_two_conditions(scratch / "table.csv", genes, shapes)
            command = [CLI, "compare", "--samples", scratch / "table.csv", "--out", scratch / "out"]
            timed = subprocess.run(["/usr/bin/time", "-f", "%e %U %S %M", *command], check=True, capture_output=True, text=True)
            wall, user, system, kilobytes = map(float, timed.stderr.split()[-4:])
            print(f"{genes} genes, {shapes:3} shapes: {wall:.1f} s, CPU {user + system:.1f} s, {kilobytes / 1024:.0f} MB")


def limma(scratch: Path) -> None:
    require_data()
    counts = DATA / "conditions" / "fission_stress.tsv.gz"
    in_r(LIMMA, scratch, counts, scratch / "logs.csv", scratch / "limma.csv")
    theirs = pd.read_csv(scratch / "limma.csv", index_col=0)
    for name, table in (("limma's logarithms", scratch / "logs.csv"), ("the counts", counts)):
        subprocess.run([CLI, "compare", "--samples", table, "--out", scratch / "out"], check=True, capture_output=True)
        ours = pd.read_csv(scratch / "out" / "comparison.csv", index_col="gene")
        print(f"From {name}: moderated F calls {(ours.moderated_q <= 0.05).sum()}, the default {ours.called.sum()}")
        if table != counts:
            print(f"limma calls {(theirs['adj.P.Val'] <= 0.05).sum()}; F differs by at most {(ours.moderated_f / theirs.F - 1).abs().max():.0e}")


def studies(_: Path) -> None:
    subprocess.run([CLI.with_name("chronoscope-conditions-study")], check=True)


if __name__ == "__main__":
    for part in sys.argv[1:] or ("peer", "scale", "limma", "studies"):
        with tempfile.TemporaryDirectory() as folder:
            globals()[part](Path(folder))
