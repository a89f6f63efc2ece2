"""Differential expression on 20,000 genes x 100 samples, beside limma in R."""

import subprocess
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from courses import CLI, STAGES, median_seconds

# The fastest usual way through R: data.table for the files. It prints the median time of the statistics alone.
SCRIPT = """
suppressMessages(library(limma))
arguments <- commandArgs(TRUE)
values <- as.matrix(data.table::fread(arguments[1]), rownames = 1)
design <- model.matrix(~ rep(0:1, each = ncol(values) / 2))
test <- function() {
    if (is.integer(values)) values <- voom(values, design, colSums(values) * edgeR::calcNormFactors(values))
    topTable(eBayes(lmFit(values, design)), 2, Inf)
}
seconds <- replicate(as.integer(arguments[3]), system.time(found <<- test(), gcFirst = FALSE)[["elapsed"]])
data.table::fwrite(found, arguments[2], row.names = TRUE)
cat(median(seconds))
"""

if __name__ == "__main__":
    random = np.random.default_rng(1)
    logs = random.normal(8, 1.5, (20000, 1)) + random.normal(0, 0.5, (20000, 100)) * random.lognormal(0, 0.3, (20000, 1))
    tables = {
        "logarithms": logs.round(3),
        "20% missing": np.where(random.random(logs.shape) < 0.2, np.nan, logs.round(3)),
        "counts": random.poisson(2**logs),
    }
    print(f"{'':14}{'statistics alone (s)':>30}{'whole command (s)':>30}\n{'':14}" + f"{'limma':>12}{'ours':>9}{'ratio':>9}" * 2)
    for name, values in tables.items():
        with tempfile.TemporaryDirectory() as scratch:
            table, script = Path(scratch, "table.csv"), Path(scratch, "limma.R")
            columns = [f"{group}_rep{i}" for group in ("control", "treated") for i in range(50)]
            pd.DataFrame(values, columns=columns).rename(index="g{}".format).rename_axis("gene").to_csv(table)
            script.write_text(SCRIPT)
            in_r = ["Rscript", script, table, Path(scratch, "limma.csv")]
            alone = [float(subprocess.check_output(command)) for command in ([*in_r, "5"], [STAGES, "differential", table])]
            whole = [median_seconds(command, 5) for command in ([*in_r, "1"], [CLI, "differential", "--samples", table, "--out", scratch])]
        print(f"{name:14}" + "".join(f"{theirs:12.3f}{ours:9.3f}{theirs / ours:9.1f}" for theirs, ours in (alone, whole)))
