"""Rhythm detection: speed beside MetaCycle, then the studies on simulated data.

MetaCycle is not in Debian. Set METACYCLE_RSCRIPT to an Rscript that has it, such as that of conda-forge's r-metacycle.
Name the parts to run (peer, scale, studies), or none for all.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from courses import CLI, median_seconds

GENES = 20_000
PEER_GENES = 200

# It prints the seconds that meta2d takes, without the start of R. One call runs on one core.
SCRIPT = """
suppressMessages(library(MetaCycle))
arguments <- commandArgs(TRUE)
values <- read.csv(arguments[1])
times <- as.numeric(sub("ZT(\\\\d+).*", "\\\\1", names(values)[-1]))
run <- function(rows) meta2d(infile = "table", filestyle = "csv", inDF = values[rows, ], timepoints = times,
    cycMethod = arguments[2], ARSmle = "nomle", outputFile = FALSE, outIntegration = "noIntegration")
seconds <- function(count) system.time(capture.output(run(seq_len(count))))[["elapsed"]]
invisible(seconds(10))
fixed <- seconds(10)
count <- as.integer(arguments[3])
cat(fixed, (seconds(count) - fixed) / (count - 10))
"""


def write_course(path: Path, points: int, replicates: int = 1, gaps: float = 0, genes: int = GENES) -> Path:
    """Two days of logarithms, in which a fifth of the genes have a rhythm."""
    random = np.random.default_rng(1)
    times = np.tile(np.arange(points) * 48 // points, replicates)
    amplitudes = random.lognormal(0, 0.5, (genes, 1)) * (random.random((genes, 1)) < 0.2)
    waves = amplitudes * np.cos(2 * np.pi * (times - random.uniform(0, 24, (genes, 1))) / random.normal(24, 1, (genes, 1)))
    values = 8 + waves + random.normal(0, 0.3, waves.shape)
    values[random.random(values.shape) < gaps] = np.nan
    columns = [f"ZT{time}_rep{i // points + 1}" for i, time in enumerate(times)]
    pd.DataFrame(values.round(4), columns=columns).rename(index="g{}".format).rename_axis("gene").to_csv(path)
    return path


def ours(table: Path, *flags: str, repeats: int = 5) -> float:
    return median_seconds([CLI, "rhythm", "--samples", table, "--out", table.with_name("out"), *flags], repeats)


def peer(scratch: Path) -> None:
    rscript = os.environ.get("METACYCLE_RSCRIPT")
    if not rscript:
        print("MetaCycle skipped: METACYCLE_RSCRIPT is not set.")
        return
    (scratch / "peer.R").write_text(SCRIPT)
    print(f"{GENES:,} genes, in seconds. MetaCycle is scaled up from {PEER_GENES}; ours is the whole command.")
    print(f"{'':22}{'MetaCycle':>10}{'ours':>8}{'ratio':>8}{'1 thread':>10}{'ratio':>8}")
    for points in (12, 48):
        table = write_course(scratch / "table.csv", points)
        few = write_course(scratch / "few.csv", points, genes=PEER_GENES)
        for method, theirs in (("arser", "ARS"), ("jtk", "JTK"), ("lomb-scargle", "LS")):
            printed = subprocess.run([rscript, scratch / "peer.R", few, theirs, str(PEER_GENES)], check=True, capture_output=True)
            fixed, each = map(float, printed.stdout.split()[-2:])
            total = fixed + each * GENES
            both, one = (ours(table, "--method", method, *threads, repeats=3) for threads in ((), ("--threads", "1")))
            print(f"{method:14}{points:2} times{total:10.1f}{both:8.3f}{total / both:8.0f}{one:10.3f}{total / one:8.0f}")

    # The closest case once more, with nothing scaled up: both programs from their start to their files.
    table = write_course(scratch / "table.csv", 12)
    call = f"MetaCycle::meta2d('{table}', '{scratch}/peer', 'csv', seq(0, 44, 4), cycMethod = 'JTK', outIntegration = 'noIntegration')"
    theirs, own = median_seconds([rscript, "-e", call], 1), ours(table, "--method", "jtk")
    print(f"{'jtk, whole':14}12 times{theirs:10.1f}{own:8.3f}{theirs / own:8.0f}")


def scale(scratch: Path) -> None:
    print(f"\nThe default on {GENES:,} genes, in seconds: whole, with 20% missing, and the ratio")
    for points, replicates in ((12, 1), (48, 1), (12, 3), (8, 8), (48, 3), (24, 6)):
        whole, gapped = (ours(write_course(scratch / "table.csv", points, replicates, gaps), repeats=3) for gaps in (0, 0.2))
        print(f"{points:3} x {replicates}{whole:8.3f}{gapped:8.3f}{gapped / whole:6.1f}")
    table = write_course(scratch / "table.csv", 12, 3)
    print("\nOn 12 times x 3 replicates, in seconds: once, and with 36 rounds")
    for method in ("cosinor", "jtk", "arser", "lomb-scargle", "haystack", "fft-nlls"):
        print(f"{method:14}" + "".join(f"{ours(table, '--method', method, '--rounds', rounds, repeats=1):8.2f}" for rounds in ("0", "36")))


def studies(_: Path) -> None:
    print(flush=True)
    subprocess.run([CLI.with_name("chronoscope-rhythm-study")], check=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for part in (peer, scale, studies):
            if part.__name__ in sys.argv[1:] or len(sys.argv) == 1:
                part(Path(folder))
