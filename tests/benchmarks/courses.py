"""Real time courses from ../shared/data, and the means to split them and to run the command line on the parts."""

import os
import re
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT.parent / "shared" / "data"
CLI = ROOT / "build" / "bin" / "chronoscope-cli"
STAGES = CLI.with_name("chronoscope-stages")
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@dataclass
class Course:
    values: pd.DataFrame
    times: np.ndarray

    def where(self, keep) -> "Course":
        """The samples for which keep(name, time) holds."""
        mask = np.array([bool(keep(name, time)) for name, time in zip(self.values.columns, self.times)])
        return Course(self.values.loc[:, mask], self.times[mask])

    def named(self, pattern: str) -> "Course":
        return self.where(lambda name, _: re.search(pattern, name))

    def every(self, step: int, first: int = 0) -> tuple["Course", "Course"]:
        """Every step-th time and both ends as a reference, and the other times as samples."""
        distinct = np.unique(self.times)
        kept = {*distinct[first::step], distinct[0], distinct[-1]}
        return self.where(lambda _, time: time in kept), self.where(lambda _, time: time not in kept)

    def without(self, pattern: str) -> tuple["Course", "Course"]:
        return self.where(lambda name, _: not re.search(pattern, name)), self.named(pattern)

    def on_array(self, seed: int) -> "Course":
        """Linear values as a simulated microarray of a related strain would show them."""
        random = np.random.default_rng(seed)
        genes = (len(self.values), 1)
        logs = np.log2(self.values + 0.1)
        level = logs.mean(axis=1).to_numpy()[:, None]
        logs = level + (logs - level) * random.lognormal(0, 0.35, genes) + random.normal(0, 1.2, genes)
        bound = 2 ** (random.uniform(0.6, 0.9) * logs + 4 + random.normal(0, 0.3, len(self.times)))
        seen = np.log2(random.uniform(40, 200) + bound / (1 + bound / 30000))
        return Course((seen + random.normal(0, 0.2, seen.shape)).sample(frac=0.6, random_state=seed).round(3), self.times)


def require_data() -> None:
    if not DATA.is_dir():
        print("Skipped: ../shared/data is absent.")
        raise SystemExit(0)


def median_seconds(command: list, repeats: int) -> float:
    def once() -> float:
        start = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        return time.perf_counter() - start

    return float(np.median([once() for _ in range(repeats)]))


def read(path: str, time_pattern: str) -> Course:
    values = pd.read_csv(DATA / path, sep="\t" if ".tsv" in path else ",", index_col=0).select_dtypes("number")
    values = values[values.index.notna() & ~values.index.duplicated()]
    return Course(values, np.array([float(re.search(time_pattern, name)[1]) for name in values.columns]))


def write_pair(folder: Path, reference: Course, samples: Course) -> list[str]:
    """Writes both tables under names that give no time away, and returns the flags that name them."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, course in (("reference", reference), ("samples", samples)):
        columns = [name + "".join(chr(97 + i // place % 26) for place in (676, 26, 1)) for i in range(len(course.times))]
        course.values.set_axis(columns, axis=1).rename_axis("gene").to_csv(folder / f"{name}.csv")
        if name == "reference":
            pd.DataFrame({"sample": columns, "time": course.times}).to_csv(folder / "sheet.csv", index=False)
    files = {"--reference": "reference.csv", "--reference-sheet": "sheet.csv", "--samples": "samples.csv"}
    return [word for flag, name in files.items() for word in (flag, str(folder / name))]


def annotate(flags: list[str], out: Path, environment=None) -> pd.DataFrame:
    done = subprocess.run([CLI, "annotate", *flags, "--out", out], capture_output=True, text=True, env=environment)
    if done.returncode != 0:
        raise SystemExit(done.stderr)
    return pd.read_csv(out / "times.csv")
