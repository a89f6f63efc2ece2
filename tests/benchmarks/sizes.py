"""Every analysis at the usual size, with ten times the genes or samples, and with a fifth of the values missing.

    sizes.py [VERB...]             seconds of the whole command
    sizes.py --window [VERB...]    the same results worked through the window, without missing values
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from courses import CLI

GENES = 5_000
SIZES = {"usual": (1, 1), "10x genes": (10, 1), "10x samples": (1, 10)}
PAIR = "--reference reference.csv --samples samples.csv"
CALLS = {
    "inspect": "--samples samples.csv",
    "annotate": PAIR,
    "validate": "--reference reference.csv",
    "differential": "--samples samples.csv",
    "delay": PAIR,
    "agreement": PAIR + " --phases phases.csv",
    "segment": "--samples samples.csv --annotations terms.gmt",
    "enrich": "--gene-lists lists.csv --annotations terms.gmt",
    "rhythm": "--samples samples.csv",
    "replicates": "--samples samples.csv",
    "compare": "--samples samples.csv",
    "cluster": "--samples samples.csv",
    "plan": "--samples samples.csv",
    "pilot": "--samples samples.csv",
    "extend": "--reference reference.csv",
    "cycling": "--samples samples.csv",
}


def write_study(folder: Path, genes: int, more_samples: int, gaps: float) -> None:
    """Two conditions and a reference, each at 12 times with 2 replicates. More samples are half times, half replicates."""
    random = np.random.default_rng(genes + more_samples)
    times, replicates = (12, 2) if more_samples == 1 else (48, 5)
    names = [f"g{i}" for i in range(genes)]
    speed, shift = random.choice([0.07, 0.13, np.pi / 12], 30), random.uniform(0, 7, 30)
    kind, level, swing = random.integers(30, size=genes), random.uniform(4, 12, (genes, 1)), random.gamma(1, 0.6, (genes, 1))

    def course(condition: str, changed: float) -> pd.DataFrame:
        hours = np.repeat(np.arange(times) * 48 // times, replicates)
        logs = level + swing * np.sin(speed[kind, None] * hours + shift[kind, None] + changed * (kind[:, None] < 5))
        values = 2 ** (logs + random.normal(0, 0.3, logs.shape))
        values[random.random(values.shape) < gaps] = np.nan
        columns = [f"{condition}{hour}h_rep{i % replicates + 1}" for i, hour in enumerate(hours)]
        return pd.DataFrame(values.round(2), pd.Index(names, name="gene"), columns)

    course("", 0).to_csv(folder / "reference.csv")
    pd.concat([course("wt_", 0), course("mutant_", 1)], axis=1).to_csv(folder / "samples.csv")
    (folder / "phases.csv").write_text("phase,start,end\nearly,0,15\nmid,15,30\nlate,30,48\n")
    pd.DataFrame({"list": kind % 6, "gene": names})[kind < 18].to_csv(folder / "lists.csv", index=False)
    members = [np.flatnonzero(kind == term) if term < 30 else random.choice(genes, 60) for term in range(genes // 5)]
    (folder / "terms.gmt").write_text("".join(f"T{i}\tterm\t" + "\t".join(f"g{g}" for g in m) + "\n" for i, m in enumerate(members)))


def run(folder: Path, verb: str, *more: str) -> float:
    command = ["time", "-f", "%e", CLI, verb, *CALLS[verb].split(), "--out", "out", *more]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode != 0:
        raise SystemExit(f"{verb}: {done.stderr}")
    return float(done.stderr.split()[-1])


def through_window(folder: Path, verb: str) -> dict:
    run(folder, verb, "--save-project", "p.chronoscope")
    command = [CLI.with_name("chronoscope-window-study"), folder / "p.chronoscope", "--cancel"]
    lines = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()
    steps = pd.DataFrame([line.split("\t") for line in lines]).set_index(0).astype(float)
    cancels = steps.index.str.startswith("cancel")
    held, cancelled = steps[2][~cancels], steps[2][cancels]
    return {
        **{step: steps[1][step] for step in ("open", "save", "report", "workbook")},
        "figure": steps[1][steps.index.str.contains(r"\.(?:pdf|svg|png|tiff)$")].max(),
        "held ms": round(1000 * held.max()), "by": held.idxmax(),
        "cancel ms": round(1000 * cancelled.max()), "of": cancelled.idxmax().split()[1],
    }


if __name__ == "__main__":
    window = "--window" in sys.argv
    verbs = [word for word in sys.argv[1:] if word in CALLS] or list(CALLS)
    results = {}
    for size, (more_genes, more_samples) in SIZES.items():
        for gaps in (0,) if window else (0, 0.2):
            with tempfile.TemporaryDirectory() as scratch:
                write_study(Path(scratch), GENES * more_genes, more_samples, gaps)
                for verb in verbs:
                    if window:
                        results[size, verb] = through_window(Path(scratch), verb)
                    else:
                        results.setdefault(verb, {})[size + (", gaps" if gaps else "")] = run(Path(scratch), verb)
    print(pd.DataFrame.from_dict(results, orient="index").round(2).to_string())
