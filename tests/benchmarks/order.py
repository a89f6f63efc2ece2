"""Times segmentation and the loading of annotations, beside the same search in NumPy."""

import gzip
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"
import numpy as np

ROOT = Path(__file__).resolve().parents[2]
YEAST = ROOT.parent / "shared/data/yeast"
TERMS = ["--annotations", YEAST / "sgd_2011-12-24.gaf.gz", "--ontology", YEAST / "go_2012-01-04.obo.gz"]


def seconds(out, *arguments, runs=3):
    best = float("inf")
    for _ in range(runs):
        start = time.perf_counter()
        subprocess.run([ROOT / "build/bin/chronoscope-cli", *arguments, "--out", out], check=True, capture_output=True)
        best = min(best, time.perf_counter() - start)
    return best


def mixture_gain(x, random, k=3):
    """One start of the window mixture."""
    genes, squares = len(x), (x**2).mean(0)
    centres = x[[random.integers(genes)]]
    while len(centres) < k:
        distance = ((x[:, None] - centres) ** 2).sum(2).min(1)
        centres = np.vstack([centres, x[random.choice(genes, p=distance / distance.sum())]])
    for _ in range(10):
        members = (centres @ x.T - (centres**2).sum(1)[:, None] / 2).argmax(0) == np.arange(k)[:, None]
        centres = members @ x / np.maximum(members.sum(1), 1)[:, None]
    variances = np.full(x.shape[1], (squares - members.mean(1) @ centres**2).mean())
    centres, weights, before = np.vstack([0 * squares, centres]), np.full(k + 1, 1 / (k + 1)), -np.inf
    for _ in range(60):
        scores = centres / variances @ x.T + (np.log(weights) - (centres**2 / variances).sum(1) / 2)[:, None]
        shares = np.exp(scores - scores.max(0))
        ratios = squares / variances
        gain = (scores.max(0) + np.log(shares.sum(0))).mean() + (np.log(ratios) - ratios + 1).sum() / 2
        if gain - before < 1e-4:
            break
        before, shares = gain, shares / shares.sum(0)
        weights = shares.mean(1)
        centres = shares @ x / (genes * weights)[:, None]
        centres[0] = 0
        variances = squares - weights @ centres**2
    return gain - k * np.log(genes) / (2 * genes)


def tu_in_numpy(out):
    """The time of the search alone, on the genes that the product clustered, and its cuts for eight segments."""
    wanted = {line.split(",")[0] for line in open(Path(out, "clusters.csv"), encoding="utf-8-sig")}
    rows = [line.split("\t") for line in gzip.open(YEAST / "tu2005_ymc.tsv.gz", "rt")]
    rows = sorted(([row[0], np.array(row[2:], float)] for row in rows if row[0] in wanted), key=lambda row: row[1].mean())
    points = np.arange(36)
    x = np.array([np.interp(points, points[row > 0], np.log2(row[row > 0])) for row in dict(rows).values()])
    x -= x.mean(1, keepdims=True)
    x -= x.mean(0)
    random, start = np.random.default_rng(1), time.perf_counter()
    best = {(0, 0): (0, [])}
    for end in range(4, 37):
        for first in range(max(end - 7, 0), end - 3):
            if first not in (1, 2, 3) and end not in (33, 34, 35):
                gain = max(mixture_gain(x[:, first:end].copy(), random) for _ in range(20))
                for (at, count), (score, cuts) in list(best.items()):
                    if at == first:
                        best[end, count + 1] = max(best.get((end, count + 1), (-np.inf,)), (score + gain, cuts + [end]))
    return time.perf_counter() - start, best[36, 8][1]


def large_course(path, genes, points):
    random = np.random.default_rng(1)
    parts = [random.normal(size=(4, 5))[random.integers(4, size=genes)] for _ in range(points // 5)]
    values = np.hstack(parts) + random.normal(0, 0.7, (genes, points))
    header = ",".join(["gene"] + [f"{point}h" for point in range(points)])
    np.savetxt(path, np.c_[np.arange(genes), values], ["g%d"] + ["%.3f"] * points, ",", header=header, comments="")
    return path


def main():
    if not YEAST.exists():
        sys.exit("Skipped: the shared data are absent.")
    with tempfile.TemporaryDirectory() as out:
        Path(out, "list.txt").write_text("CDC28\nCLN1\nCLN2\n")
        print(f"Ontology and annotations, and a list tested: {seconds(out, 'enrich', '--gene-lists', Path(out, 'list.txt'), *TERMS):.2f} s")
        tu = ["segment", "--samples", YEAST / "tu2005_ymc.tsv.gz", "--segments", "8", "--window", "4,7", *TERMS]
        print(f"Tu as published, no checks: {seconds(out, *tu, '--checks', 'off', '--method', 'published'):.2f} s")
        print(f"Tu, no checks: {seconds(out, *tu, '--checks', 'off'):.2f} s")
        print(f"Tu, no checks, one thread: {seconds(out, *tu, '--checks', 'off', '--threads', '1'):.2f} s")
        print(f"Tu with checks: {seconds(out, *tu, runs=1):.2f} s")
        print("Tu's search alone in NumPy, one thread: {:.2f} s, segments ending at {}".format(*tu_in_numpy(out)))
        for genes, points in (20_000, 25), (60_000, 100):
            course = large_course(Path(out, "large.csv"), genes, points)
            print(f"{genes:,} genes x {points}, no checks: {seconds(out, 'segment', '--samples', course, '--checks', 'off', runs=1):.2f} s")


if __name__ == "__main__":
    main()
